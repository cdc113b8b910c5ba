from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaigns import schedule
from campaigns.access import for_gm
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from pages.forms import posted
from pages.responses import came_from, form_page
from play.evening.forms import PlanForm, SessionForm
from play.evening.gathering import say_if_coming
from play.evening.ics import as_ics
from play.evening.running import start_session
from world.access import for_members, for_players


def find_session(member: Member, session_id: int) -> GameSession:
    session = get_object_or_404(GameSession.objects.visible_to(member), pk=session_id)
    session.campaign = member.campaign
    return session


@for_gm
def plan(request: HttpRequest, gm: Member) -> HttpResponse:
    return form_page(
        request,
        PlanForm(posted(request), initial={"number": schedule.next_number(gm.campaign)}),
        partial(schedule.plan_session, by=gm),
        title="Plan a game session",
        intro="The players see its title, date and time. Next you can prepare for it, unseen.",
        button="Plan it",
        back=gm.campaign.get_absolute_url(),
        then=GameSession.get_absolute_url,
    )


@for_gm
@require_POST
def start(request: HttpRequest, gm: Member, session_id: int | None = None) -> HttpResponse:
    start_session(None if session_id is None else find_session(gm, session_id), by=gm)
    return redirect(gm.campaign.url("screen") if "screen" in request.POST else gm.campaign)


@for_gm
def edit(request: HttpRequest, gm: Member, session_id: int) -> HttpResponse:
    session = find_session(gm, session_id)
    return form_page(
        request,
        SessionForm(posted(request), session),
        partial(schedule.edit_session, session, by=gm),
        title=f"Edit Session {session.number}",
        button="Save",
        back=session.get_absolute_url(),
    )


@for_gm
@require_POST
def delete(request: HttpRequest, gm: Member, session_id: int) -> HttpResponse:
    session = find_session(gm, session_id)
    schedule.delete_session(session, by=gm)
    messages.success(request, f"Session {session.number} is deleted.")
    return redirect(gm.campaign.url("sessions"))


@for_players
@require_POST
def reply(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    session = find_session(member, session_id)
    say_if_coming(session, answer=request.POST.get("answer", ""), by=member)
    return redirect(came_from(request, session.get_absolute_url()))


@for_members
def ics(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    session = find_session(member, session_id)
    if not session.date:
        raise Http404
    name = f"{member.campaign.slug}-session-{session.number}.ics"
    return HttpResponse(
        as_ics(session, request.build_absolute_uri(session.get_absolute_url())),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
