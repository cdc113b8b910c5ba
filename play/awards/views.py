from collections.abc import Callable
from functools import partial
from typing import Unpack
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import for_gm, for_members
from campaigns.chronicle.models import Entry
from campaigns.models import Member, seats_of
from campaigns.schedule import SessionDetails
from campaigns.sessions.models import GameSession
from pages.forms import Form, PickOne
from pages.responses import came_from, number_in
from play.awards import merging, worksheets
from play.awards.applying import apply_award, apply_debrief
from play.awards.clashes import clashes_in
from play.awards.composing import add_jot, add_line, left_to_the_calendar, not_yet_on
from play.awards.debriefs import standing_debrief
from play.awards.developments_form import DevelopmentsForm
from play.awards.forms import SlateForm
from play.awards.models import Worksheet
from play.awards.receipts import mark_as_read, unread_by
from play.awards.slate import Slate
from play.awards.worksheets import FILING, PAGE_KEYS
from play.evening.forms import SessionForm
from play.evening.views import find_session
from play.scenes.models import open_scenes
from play.tray.jots import waiting_jots, worth_of


class FilingForm(Form):
    def __init__(self, data: QueryDict, gm: Member) -> None:
        super().__init__(data)
        if started := list(GameSession.objects.visible_to(gm).in_brief().exclude(started_at=None)):
            self.fields[FILING] = PickOne(
                started, label="File it under", blank="The latest game session", required=False
            )


@for_gm
def award(request: HttpRequest, gm: Member) -> HttpResponse:
    def write(lines: SlateForm, session: GameSession | None = None) -> Entry:
        entry = apply_award(lines.awards(), by=gm, session=session)
        for effect in entry.effects.order_by("number")[:4]:
            messages.success(request, effect.text)
        return entry

    return _work_on_a_slate(request, gm, None, write)


@for_gm
def debrief(request: HttpRequest, gm: Member, session_id: int) -> HttpResponse:
    session = find_session(gm, session_id)
    if session.is_planned or standing_debrief(session):
        return _too_late(request, gm, session)

    def write(lines: SlateForm, **details: Unpack[SessionDetails]) -> Entry:
        changes = lines.developments.chosen() if lines.developments else ()
        entry = apply_debrief(session, lines.awards(), by=gm, details=details, developments=changes)
        messages.success(request, "The books are closed, and each player has a receipt.")
        return entry

    return _work_on_a_slate(request, gm, session, write)


@for_members
@require_POST
def read_receipt(request: HttpRequest, member: Member, receipt_id: int) -> HttpResponse:
    mark_as_read(get_object_or_404(unread_by(member), pk=receipt_id), by=member)
    return redirect(came_from(request, member.campaign.get_absolute_url()))


def _work_on_a_slate(
    request: HttpRequest, gm: Member, session: GameSession | None, write: Callable[..., Entry]
) -> HttpResponse:
    """Every button keeps the worksheet. Only Apply goes on to `write`."""
    if request.method != "POST":
        worksheet = worksheets.open_worksheet(gm, session)
        data = _with_filing(worksheet, request.GET)
        if not session:
            _add_what_the_link_names(request, gm, data)
        form, lines = slate_forms(data, gm, session)
        lines.hush()
        keys = worksheets.keys_for_a_page(worksheet, lines.data)
        return _show(request, session, worksheet, form, lines, keys)
    worksheet, anchor = worksheets.keep(request.POST, gm, session)
    if "apply" not in request.POST:
        return _back_to_the_page(request, worksheet, anchor)
    form, lines = slate_forms(_with_filing(worksheet, request.POST), gm, session)
    if why := _unseen_in(worksheet, request.POST, form, lines):
        messages.error(request, f"Nothing was applied. {why}")
        return _back_to_the_page(request, worksheet, "")
    if form.submit(partial(write, lines)):
        worksheets.clear(worksheet)
        return redirect(session.get_absolute_url() if session else gm.campaign)
    # A refusal rolls the save back, so this is still the page that sent it.
    keys = {name: request.POST.get(name, "") for name in PAGE_KEYS}
    return _show(request, session, worksheet, form, lines, keys)


def slate_forms(data: QueryDict, gm: Member, session: GameSession | None) -> tuple[Form, SlateForm]:
    """The page's own fields, and its lines."""
    if session:
        came = data.getlist("attendees")
        absent = {each.pk for each in seats_of(gm.campaign_id) if str(each.pk) not in came}
        slate = Slate(gm, session, closes=True)
        developments = DevelopmentsForm(data, gm, session, slate.party)
        return SessionForm(data, session), SlateForm(data, slate, absent, developments)
    form = FilingForm(data, gm)
    late = form.cleaned_data.get(FILING) if form.is_valid() else None
    return form, SlateForm(data, Slate(gm, late))


def _unseen_in(worksheet: Worksheet, posted: QueryDict, form: Form, lines: SlateForm) -> str:
    """Nothing is applied that the page did not show."""
    if worksheet.clashes and any(clashes_in(lines, form, worksheet.clashes)):
        return "Something was changed in two places. Choose what to keep."
    sent = worksheets.typed_in(posted)
    if merging.marks_of_lines(worksheet.typed) != merging.marks_of_lines(sent):
        return "The lines were changed or applied in another tab. Check them as they are now."
    return ""


def _too_late(request: HttpRequest, gm: Member, session: GameSession) -> HttpResponse:
    if request.method != "POST":
        return redirect(session)
    worksheet = worksheets.open_worksheet(gm, session)
    if session.is_planned or not worksheets.has_unsaved_typing(worksheet, request.POST):
        if "background" not in request.POST:
            messages.error(request, f"Session {session.number} is not waiting for a debrief.")
        return redirect(session)
    # The debrief stands, so the lines are read as those of a late award.
    lines = SlateForm(request.POST, Slate(gm, session)).lines
    context = {"session": session, "form": SessionForm(request.POST, session), "lines": lines}
    return render(request, "awards/too_late.html", context)


def _with_filing(worksheet: Worksheet, asked: QueryDict) -> QueryDict:
    return merging.as_data(worksheet.typed | {FILING: asked.getlist(FILING)})


def _add_what_the_link_names(request: HttpRequest, gm: Member, data: QueryDict) -> None:
    for jot in not_yet_on(data, "jot", waiting_jots(gm).filter(pk=number_in(request, "jot") or 0)):
        add_jot(data, jot, gm.campaign.rules)
    if what := request.GET.get("add"):
        given = {"characters": "character", "scale": "scale"}
        named = {
            name: request.GET.getlist(key) for name, key in given.items() if key in request.GET
        }
        add_line(data, what, known_as=f"link {what} {named}", **named)


def _back_to_the_page(request: HttpRequest, worksheet: Worksheet, anchor: str) -> HttpResponse:
    # A new query makes the browser load the page again, which a fragment alone would not.
    query = {"draft": worksheet.revision, FILING: request.POST.get(FILING, "")[:20]}
    asked = urlencode({name: value for name, value in query.items() if value})
    return redirect(f"{request.path}?{asked}" + (f"#{anchor}" if anchor else ""))


def _show(
    request: HttpRequest,
    session: GameSession | None,
    worksheet: Worksheet,
    form: Form,
    lines: SlateForm,
    page_keys: dict[str, str],
) -> HttpResponse:
    slate = lines.slate
    jots = (each for each in slate.jots.values() if each.noted_in.number not in slate.claimed)
    held = (each for each in slate.held.values() if each.held_in.number not in slate.claimed)
    context = {
        "slate": slate,
        "lines": lines.lines,
        "developments": lines.developments,
        "form": form,
        "session": session,
        "page_keys": page_keys,
        "clashes": list(clashes_in(lines, form, worksheet.clashes)),
        "jots": not_yet_on(lines.data, "jot", jots),
        "left_to_the_calendar": left_to_the_calendar,
        "worth_of": partial(worth_of, gm=slate.gm),
        "held": not_yet_on(lines.data, "award", held),
        "scenes": open_scenes(slate.gm) if session and session.is_playing else (),
    }
    return render(request, "awards/slate.html", context)
