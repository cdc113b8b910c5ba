"""Keeping what is typed on an award page between requests, however many tabs have it open."""

import secrets

from django.db import transaction
from django.http import QueryDict

from campaigns.chronicle.writing import lock_campaign
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from play.awards import merging
from play.awards.composing import obey, opening_lines, without_rest_by_default
from play.awards.debriefs import standing_debrief
from play.awards.merging import LINES, Typed
from play.awards.models import Worksheet
from play.evening.forms import SessionForm

# A late award's game session comes from its link, so that it is never one left from another day.
FILING = "session"
PAGE_KEYS = ("page", "shown", "keystrokes")
_PAGES_OWN = ("csrfmiddlewaretoken", "once", "background", FILING, *PAGE_KEYS)
_BUTTONS = ("apply", "add", "remove", "use", "drop", "release", "quote", "mine", "theirs", "both")
_PAGES_REMEMBERED = 8


def open_worksheet(gm: Member, session: GameSession | None) -> Worksheet:
    """The worksheet of a game session's debrief, or with no session that of the GM's award page."""
    owner = {"game_session": session} if session else {"gm": gm}
    worksheet = Worksheet.objects.filter(**owner).first() or Worksheet(**owner)
    typed, untouched = worksheet.typed, worksheet.untouched
    typed.pop(FILING, None)
    if session:
        # What was not typed in follows the game session, which may have been edited since.
        stored = SessionForm(None, session).as_typed()
        own = {name: typed.get(name, []) for name in stored if name in untouched}
        began = merging.marks_of({name: untouched[name] for name in own})
        typed |= stored
        merging.merge(typed, worksheet.clashes, own, began)
        worksheet.untouched = stored
        if LINES not in typed and not standing_debrief(session):
            typed |= opening_lines(session, gm)
        if LINES in typed:
            typed[LINES] = without_rest_by_default(typed[LINES], gm.campaign)
    return worksheet


@transaction.atomic
def keep(posted: QueryDict, gm: Member, session: GameSession | None) -> tuple[Worksheet, str]:
    """Store what that page changed and obey its button. Also returns the id to show."""
    lock_campaign(gm)
    gm.must_be_gm()
    if session:
        session.refresh_from_db()
    worksheet, sent, anchor = open_worksheet(gm, session), typed_in(posted), ""
    page, keystrokes = _storable(posted.get("page", ""))[:40], _count(posted.get("keystrokes", ""))
    heard, began = _last_heard(worksheet, posted)
    if "background" in posted and keystrokes < heard:
        # It was overtaken on the way by a later save from the same page.
        return worksheet, anchor
    merging.merge(worksheet.typed, worksheet.clashes, sent, began)
    others = [each for each in worksheet.pages if each[0] != page][-_PAGES_REMEMBERED:]
    worksheet.pages = [*others, [page, keystrokes, merging.marks_of(sent)]]
    if "apply" not in posted:
        data = merging.as_data(worksheet.typed)
        anchor = obey(posted, data, worksheet.clashes, gm)
        worksheet.typed = dict(data.lists())
    worksheet.revision += 1
    _save(worksheet)
    return worksheet, anchor


def has_unsaved_typing(worksheet: Worksheet, posted: QueryDict) -> bool:
    return merging.marks_of(typed_in(posted)) != _last_heard(worksheet, posted)[1]


def _last_heard(worksheet: Worksheet, posted: QueryDict) -> tuple[int, Typed]:
    """A page that never got the answer to a save goes on from what it sent then."""
    for page, keystrokes, marks in worksheet.pages:
        if page and page == posted.get("page"):
            return keystrokes, marks
    return 0, merging.unpacked(posted.get("shown", ""))


def keys_for_a_page(worksheet: Worksheet, data: QueryDict) -> dict[str, str]:
    """What a page sends back, so that its own changes can be told from those of other pages."""
    # A line that its link added is not stored, so it counts as the page's own change.
    drawn = typed_in(data) | {LINES: worksheet.typed.get(LINES, [])}
    shown = merging.packed(merging.marks_of(drawn))
    return {"page": secrets.token_hex(6), "shown": shown, "keystrokes": "0"}


def clear(worksheet: Worksheet) -> None:
    """Once it is applied, the chronicle is the record of it."""
    worksheet.typed, worksheet.untouched, worksheet.clashes = {}, {}, {}
    worksheet.save()


def typed_in(posted: QueryDict) -> Typed:
    return {
        _storable(name): [_storable(value) for value in values]
        for name, values in posted.lists()
        if name not in (*_PAGES_OWN, *_BUTTONS)
    }


def _save(worksheet: Worksheet) -> None:
    """Save it, dropping the fields of any line that has been removed."""
    lines = [
        each
        for each in worksheet.typed.get(LINES, [])
        if any(worksheet.typed.get(f"{each}-what", []))
    ]
    kept = {"", merging.WORLD, *lines}
    worksheet.typed = {n: v for n, v in worksheet.typed.items() if merging.line_of(n) in kept}
    worksheet.typed[LINES] = lines
    worksheet.clashes = {n: v for n, v in worksheet.clashes.items() if merging.line_of(n) in kept}
    worksheet.save()


def _storable(text: str) -> str:
    return text.replace("\0", "")


def _count(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
