from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import for_gm, for_members
from campaigns.chronicle.models import Entry
from campaigns.models import Member, seats_of
from campaigns.sessions.models import GameSession
from pages.forms import Form, PickOne
from pages.responses import came_from, number_in
from play.awards.applying import apply_award, apply_debrief, debriefs_of, standing_debrief
from play.awards.drafts import Desk, add_jot, add_line, not_yet_on
from play.awards.slate import Slate
from play.awards.tray import jots_in_tray, waiting_jots
from play.evening.forms import SessionForm
from play.evening.views import find_session, save_session
from play.prompts import open_scenes


class FilingForm(Form):
    def __init__(self, data: QueryDict, gm: Member) -> None:
        super().__init__(data)
        if started := list(GameSession.objects.visible_to(gm).in_brief().exclude(started_at=None)):
            self.fields["session"] = PickOne(
                started, label="File it under", blank="The latest game session", required=False
            )


@for_gm
def debrief(request: HttpRequest, gm: Member, session_id: int) -> HttpResponse:
    session = find_session(gm, session_id)
    if session.is_planned or standing_debrief(session):
        if request.method == "POST" and "background" not in request.POST:
            messages.error(request, f"Session {session.number} is not waiting for a debrief.")
        return redirect(session)
    form = SessionForm(None, session)
    desk = Desk(gm, session, form.as_typed())
    if request.method != "POST":
        data = desk.open()
        form.bind(data)
        return _show(request, desk, data, form)
    if "apply" not in request.POST:
        return _keep(request, desk)

    def write(**told: Any) -> Entry:
        with desk.applying(request.POST):
            save_session(session, by=gm, **told)
            return apply_debrief(session, request.POST, by=gm, absent=_absent(gm, request.POST))

    form.bind(request.POST)
    if not form.submit(write):
        return _show(request, desk, request.POST, form)
    messages.success(request, "The books are closed, and each player has a receipt.")
    return redirect(session)


@for_gm
def award(request: HttpRequest, gm: Member) -> HttpResponse:
    desk = Desk(gm)
    if request.method != "POST":
        data = desk.open()
        _add_what_the_link_names(request, gm, data)
        return _show(request, desk, data, FilingForm(data, gm))
    if "apply" not in request.POST:
        return _keep(request, desk)

    def write(session: GameSession | None = None) -> Entry:
        with desk.applying(request.POST):
            return apply_award(request.POST, by=gm, session=session)

    form = FilingForm(request.POST, gm)
    if not (entry := form.submit(write)):
        return _show(request, desk, request.POST, form)
    for told in entry.effects.order_by("number").values_list("text", flat=True)[:4]:
        messages.success(request, told)
    return redirect(gm.campaign)


@for_members
@require_POST
def read_receipt(request: HttpRequest, member: Member, receipt_id: int) -> HttpResponse:
    get_object_or_404(member.receipts, pk=receipt_id).delete()
    return redirect(came_from(request, member.campaign.get_absolute_url()))


def _add_what_the_link_names(request: HttpRequest, gm: Member, data: QueryDict) -> None:
    if "session" in request.GET:
        data["session"] = request.GET["session"]
    for jot in not_yet_on(data, "jot", waiting_jots(gm).filter(pk=number_in(request, "jot") or 0)):
        add_jot(data, jot, gm.campaign.rules)
    if what := request.GET.get("add"):
        given = {"characters": "character", "scale": "scale"}
        named = {
            name: request.GET.getlist(key) for name, key in given.items() if key in request.GET
        }
        add_line(data, what, **named)


def _keep(request: HttpRequest, desk: Desk) -> HttpResponse:
    revision, anchor = desk.keep(request.POST)
    # The query makes the browser load the page again, which a fragment alone would not.
    return redirect(f"{request.path}?draft={revision}#{anchor}" if anchor else request.path)


def _show(request: HttpRequest, desk: Desk, data: QueryDict, form: Form) -> HttpResponse:
    gm, session, was_refused = desk.gm, desk.session, request.method == "POST"
    slate = Slate(data, gm, _absent(gm, data) if session else ())
    if not was_refused:
        slate.hush()
    context = {
        "slate": slate,
        "form": form,
        "session": session,
        "revision": desk.revision() if was_refused else data["revision"],
        "jots": not_yet_on(data, "jot", jots_in_tray(gm)),
        "held": not_yet_on(data, "award", slate.held),
        "scenes": open_scenes(gm) if session and session.is_playing else (),
        "was_undone": session and debriefs_of(session.pk),
    }
    return render(request, "awards/slate.html", context)


def _absent(gm: Member, data: QueryDict) -> set[int]:
    came = data.getlist("attendees")
    return {member.pk for member in seats_of(gm.campaign_id) if str(member.pk) not in came}
