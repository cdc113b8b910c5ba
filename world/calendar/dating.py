"""Setting the date in the story, and naming its months and hours. Neither heals anyone."""

from collections.abc import Sequence
from typing import Any

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from rules.calendar import HOURS, MONTHS, Time
from rules.refusal import Refusal
from rules.words import folded

DATED = Kind("dated", "The world")
RENAMED = Kind("calendar_names", "People and settings")


def set_date(day: int, hour: int = 0, *, by: Member) -> Entry | None:
    """Begins the calendar, or corrects it. What is already written keeps its day."""
    with writing(by, as_gm=True) as writer:
        to, now = Time(day, hour), writer.campaign.now
        to.must_exist()
        if to == now:
            return None
        verb = "corrected the date to" if now else "began the calendar on"
        return move(writer, DATED, to, f"{by} {verb} the {writer.campaign.calendar.time(*to)}.")


def move(writer: Writer, kind: Kind, to: Time, told: str, **data: Any) -> Entry:
    """Every change of the date goes through here. Its kind's undoer calls `move_back`."""
    was, session = writer.campaign.now, writer.game_session
    in_play = session if session and session.is_playing else None
    _put(writer, to, [in_play] if in_play else [], is_correction=kind is DATED)
    return writer.add(
        kind, told, was=was and list(was), now=list(to), in_play=bool(in_play), **data
    )


def move_back(entry: Entry, writer: Writer) -> None:
    if not entry.data["was"] and writer.campaign.events.filter(is_removed=False).exists():
        raise Refusal("The calendar has events on it. Remove them first, or correct the date.")
    _retrace(entry, writer, "now", "was")


def move_again(entry: Entry, writer: Writer) -> None:
    _retrace(entry, writer, "was", "now")


def _retrace(entry: Entry, writer: Writer, start: str, end: str) -> None:
    expected, to = (Time(*entry.data[each]) if entry.data[each] else None for each in (start, end))
    if writer.campaign.now != expected:
        raise Refusal("The date has changed again since. Undo the later change first.")
    # The game session in which it was done may have ended since, and another begun.
    own = entry.game_session_id if entry.data["in_play"] else None
    sessions = [
        each
        for each in writer.campaign.game_sessions.in_brief()
        if each.is_playing or each.pk == own
    ]
    _put(writer, to, sessions, is_correction=entry.kind == DATED.key)


def _put(writer: Writer, to: Time | None, sessions: list[GameSession], is_correction: bool) -> None:
    campaign = writer.campaign
    was = campaign.day
    campaign.day, campaign.hour = to or (None, 0)
    campaign.save(update_fields=["day", "hour"])
    for session in sessions:
        first = session.first_day
        if not (to and first) or first > to.day or (is_correction and first == was):
            first = campaign.day
        campaign.game_sessions.filter(pk=session.pk).update(first_day=first, last_day=campaign.day)
        session.first_day, session.last_day = first, campaign.day


@DATED.undone_by
def _take_back(entry: Entry, writer: Writer) -> None:
    move_back(entry, writer)
    writer.reverse(entry)


@DATED.redone_by
def _set_again(entry: Entry, writer: Writer) -> None:
    move_again(entry, writer)
    writer.restore(entry)


def rename(*, months: Sequence[str], hours: Sequence[str], by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        campaign, usual, own = writer.campaign, writer.campaign.rules.calendar, {}
        for key, names, count in (("months", months, MONTHS), ("hours", hours, HOURS)):
            if len(names) != count or len({folded(n) for n in names if n.strip()}) != count:
                raise Refusal(f"The {count} {key} each need a name of their own.")
            if tuple(names) != getattr(usual, key):
                own[key] = list(names)
        if own != campaign.calendar_names:
            told = f"{by} renamed the calendar's months or hours."
            writer.add(RENAMED, told, audience=GM_ONLY, was=campaign.calendar_names, now=own)
            _name(writer, campaign.calendar_names, own)


def _name(writer: Writer, expected: dict[str, list[str]], names: dict[str, list[str]]) -> None:
    if writer.campaign.calendar_names != expected:
        raise Refusal("They have been renamed again since. Undo the later change first.")
    writer.campaign.calendar_names = names
    writer.campaign.save(update_fields=["calendar_names"])


@RENAMED.undone_by
def _name_as_before(entry: Entry, writer: Writer) -> None:
    _name(writer, entry.data["now"], entry.data["was"])
    writer.reverse(entry)


@RENAMED.redone_by
def _name_again(entry: Entry, writer: Writer) -> None:
    _name(writer, entry.data["was"], entry.data["now"])
    writer.restore(entry)
