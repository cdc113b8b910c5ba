from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import for_gm, for_members
from campaigns.chronicle.writing import writing
from campaigns.models import Member, seats_of
from campaigns.sessions.models import GameSession
from characters.pips.held import count_held
from pages.forms import Form, PickOne
from pages.responses import came_from, number_in
from play.awards import drafts
from play.awards.applying import apply_award, apply_debrief, debriefs_of, standing_debrief
from play.awards.models import Draft
from play.awards.slate import Slate, add_jot, add_line, jots_on
from play.awards.tray import jots_in_tray, waiting_jots
from play.evening.forms import SessionForm
from play.evening.views import find_session, save_session
from rules.refusal import Refusal


@for_gm
def debrief(request: HttpRequest, gm: Member, session_id: int) -> HttpResponse:
    session = find_session(gm, session_id)
    if session.is_planned or standing_debrief(session):
        if request.method == "POST" and "background" not in request.POST:
            messages.error(request, f"Session {session.number} is not waiting for a debrief.")
        return redirect(session)

    stored = SessionForm(None, session).as_typed()

    def opened(draft: Draft) -> QueryDict:
        if draft.typed:
            return drafts.restore(draft, stored)
        data = drafts.as_data(stored)
        add_line(data, "xp", everyone="on")
        for deed in gm.campaign.rules.closing_deeds():
            add_line(data, deed, everyone="on")
        return data

    def apply(data: QueryDict, form: Form) -> str:
        save_session(session, by=gm, **form.cleaned_data)
        apply_debrief(session, data, by=gm, absent=_absent(gm, data))
        messages.success(request, "The books are closed, and each player has a receipt.")
        return session.get_absolute_url()

    owner = {"game_session": session}
    return _slate_page(
        request, gm, owner, opened, lambda data: SessionForm(data, session), apply, session, stored
    )


@for_gm
def award(request: HttpRequest, gm: Member) -> HttpResponse:
    started = list(GameSession.objects.visible_to(gm).in_brief().exclude(started_at=None))

    def opened(draft: Draft) -> QueryDict:
        """A link adds its line to whatever is already drafted."""
        data = drafts.as_data(draft.typed if draft.typed.get("line") else {})
        if "session" in request.GET:
            data["session"] = request.GET["session"]
        jot = waiting_jots(gm).filter(pk=number_in(request, "jot") or 0).first()
        if jot and str(jot.pk) not in jots_on(data):
            add_jot(data, jot, gm.campaign.rules)
        elif what := request.GET.get("add"):
            given = {
                "characters": request.GET.getlist("character"),
                "scale": request.GET.getlist("scale"),
            }
            add_line(data, what, **{name: values for name, values in given.items() if values})
        return data

    def heading(data: QueryDict) -> Form:
        form = Form(data)
        if started:
            form.fields["session"] = PickOne(
                started, label="File it under", blank="The latest game session", required=False
            )
        return form

    def apply(data: QueryDict, form: Form) -> str:
        entry = apply_award(data, by=gm, session=form.cleaned_data.get("session"))
        for told in entry.effects.order_by("number").values_list("text", flat=True)[:4]:
            messages.success(request, told)
        Draft.objects.filter(gm=gm).update(typed={})
        return gm.campaign.get_absolute_url()

    return _slate_page(request, gm, {"gm": gm}, opened, heading, apply)


@for_members
@require_POST
def read_receipt(request: HttpRequest, member: Member, receipt_id: int) -> HttpResponse:
    get_object_or_404(member.receipts, pk=receipt_id).delete()
    return redirect(came_from(request, member.campaign.get_absolute_url()))


def _slate_page(
    request: HttpRequest,
    gm: Member,
    owner: dict[str, Any],
    opened: Callable[[Draft], QueryDict],
    heading: Callable[[QueryDict], Form],
    apply: Callable[[QueryDict, Form], str],
    session: GameSession | None = None,
    stored: dict[str, list[str]] | None = None,
) -> HttpResponse:
    if request.method != "POST":
        draft = Draft.objects.filter(**owner).first() or Draft(**owner)
        data = opened(draft)
        return _show(request, gm, draft.revision, data, heading(data), session)
    data = request.POST.copy()
    with writing(gm, as_gm=True):
        draft = Draft.objects.filter(**owner).first() or Draft(**owner)
        revision, is_current = draft.revision, data.get("revision") == str(draft.revision)
        if "apply" not in data:
            anchor = ""
            if not is_current:
                data = drafts.catch_up(draft, data)
            if "background" not in data:
                anchor, draft.revision = drafts.rearrange(data, gm), draft.revision + 1
            drafts.keep(draft, data, stored or {})
            # The query makes the browser load the page again, which a fragment alone would not.
            return redirect(
                f"{request.path}?draft={draft.revision}#{anchor}" if anchor else request.path
            )
    form = heading(data)

    def write(**_: Any) -> str:
        with writing(gm, as_gm=True):
            if not is_current:
                raise Refusal("This draft changed in another tab. Check it, then apply it again.")
            draft.revision += 1
            drafts.keep(draft, data, stored or {})
            return apply(data, form)

    if url := form.submit(write):
        return redirect(url)
    return _show(request, gm, revision, data, form, session, tried=True)


def _show(
    request: HttpRequest,
    gm: Member,
    revision: int,
    data: QueryDict,
    form: Form,
    session: GameSession | None,
    tried: bool = False,
) -> HttpResponse:
    slate = Slate(data, gm, _absent(gm, data) if session else ())
    if not tried:
        slate.hush()
    context = {
        "slate": slate,
        "form": form,
        "session": session,
        "revision": revision,
        "jots": [jot for jot in jots_in_tray(gm) if str(jot.pk) not in jots_on(data)],
        "held": count_held(gm),
        "was_undone": session and debriefs_of(session.pk),
    }
    return render(request, "awards/slate.html", context)


def _absent(gm: Member, data: QueryDict) -> set[int]:
    came = data.getlist("attendees")
    return {member.pk for member in seats_of(gm.campaign_id) if str(member.pk) not in came}
