"""Writing threads and clues, and moving clocks."""

from typing import Any

from campaigns.audiences import EVERYONE, GM_ONLY, narrowest
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.models import Character
from pages.forms import LONGEST_NAME
from rules.refusal import Refusal
from rules.words import quoted
from world.lore import keeping
from world.lore.models import NamedLore
from world.threads.models import Clock, Clue, Thread


def save_thread(
    thread: Thread | None,
    *,
    by: Member,
    segments: int | None = None,
    shows_clock: bool | None = None,
    **fields: Any,
) -> Thread:
    """With 0 `segments` it has no clock. Whatever is not passed stays as it is."""
    with writing(by, as_gm=True) as writer:
        thread = thread or Thread(campaign=writer.campaign)
        keeping.fresh(writer, thread)
        _must_be_named(thread, fields)
        keeping.keep_named(writer, thread, **fields)
        _set_clock(writer, thread, segments, shows_clock)
        return thread


def set_closed(thread: Thread, *, is_closed: bool, by: Member) -> Entry | None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, thread)
        told = f"The {thread.in_prose} was {'closed' if is_closed else 'opened again'}"
        how: dict[str, Any] = {"kind": keeping.HAPPENED, "told_to": thread.audience}
        return keeping.keep(writer, thread, told, is_closed=is_closed, **how)


def move_clock(thread: Thread, *, steps: int, by: Member) -> Entry | None:
    """It is moved from where it stands now, so that two pages' taps add up."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, thread)
        clock = Clock.objects.visible_to(by).filter(thread=thread).first()
        if not clock:
            raise Refusal(f"{quoted(thread.name)} has no clock.")
        filled = clock.filled + steps
        if not 0 <= filled <= clock.segments:
            why = f"stands at {clock}, and cannot move {'on' if steps > 0 else 'back'} {abs(steps)}"
            raise Refusal(f"The clock of {quoted(thread.name)} {why}.")
        verb = "moved on to" if steps > 0 else "went back to"
        if filled == clock.segments:
            verb = "is full, at"
        return keeping.keep(
            writer,
            clock,
            f"The clock of {quoted(thread.name)} {verb} {filled} of {clock.segments}",
            kind=keeping.HAPPENED,
            told_to=narrowest(thread.audience, clock.audience),
            about=[thread],
            filled=filled,
        )


def save_clue(clue: Clue | None, *, by: Member, **fields: Any) -> Clue:
    """A new one needs a `name` and a `thread`. Who knows it is changed only by giving it."""
    with writing(by, as_gm=True) as writer:
        clue = clue or Clue(campaign=writer.campaign)
        keeping.fresh(writer, clue, fields.get("thread"))
        _must_be_named(clue, fields)
        if not fields.get("thread", clue.thread_id):
            raise Refusal("Choose the thread that it belongs to.", field="thread")
        person = fields.get("person")
        if person and not Character.objects.visible_to(by).filter(pk=person.pk).exists():
            raise Refusal("That character is not in this campaign.", field="person")
        keeping.keep_named(writer, clue, **fields | {"audience": clue.audience})
        return clue


def remove(row: Thread | Clue, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, row)
        keeping.remove(writer, row)


def _must_be_named(row: NamedLore, fields: dict[str, Any]) -> None:
    name = fields.get("name", row.name)
    if not name.strip() or len(name) > LONGEST_NAME:
        raise Refusal(f"Put the {row.noun} in 1 to {LONGEST_NAME} characters.", field="name")


def _set_clock(writer: Writer, thread: Thread, segments: int | None, shows: bool | None) -> None:
    clock = Clock.objects.filter(thread=thread).first()
    standing = clock if clock and not clock.is_removed else None
    if segments is None:
        segments = standing.segments if standing else 0
    if not segments:
        if standing:
            keeping.remove(writer, standing, f"the clock of {quoted(thread.name)}")
        return
    if shows is None:
        shows = bool(standing and not standing.secrecy)
    audience, filled = EVERYONE if shows else GM_ONLY, standing.filled if standing else 0
    keeping.keep(
        writer,
        clock or Clock(campaign=writer.campaign, thread=thread),
        f"The clock of {quoted(thread.name)} stands at {filled} of {segments}",
        kind=keeping.HAPPENED if shows else keeping.PREPARED,
        told_to=narrowest(thread.audience, audience),
        about=[thread],
        segments=segments,
        filled=filled,
        audience=audience,
        is_removed=False,
    )
