"""The school or the path in which a character spends each new Rank."""

from collections.abc import Sequence
from typing import Any

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.learning.asking import despite, learner_for, must_be_as_asked
from characters.models import Character
from characters.review import pending
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import listed, sentence

SCHOOLING = Kind("schooling", "Sheets")
SUBJECT = "schooling"


def choose_course(
    character: Character,
    *,
    rank: int,
    school: str,
    by: Member,
    asked_despite: Sequence[str] | None = None,
) -> Entry:
    """`school` is the id of a school or a path. Going on as before needs nobody's approval."""
    with changing(character, by) as writer:
        character.must_be_active()
        if not character.follows_catalogue:
            raise Refusal(f"{character}'s sheet does not follow the catalogue yet.")
        learner = learner_for(character, by)
        if rank > learner.rank:
            raise Refusal(f"{character} has not reached Rank {rank}.")
        if rank not in learner.open_ranks:
            raise Refusal(f"{character}'s Rank {rank} is already settled.")
        course = next((each for each in learner.courses(rank) if each.id == school), None)
        if not course:
            raise Refusal("That school is no longer in the catalogue.")
        must_be_as_asked(course.objections, asked_despite)
        needs_leave = bool(course.objections) and not by.is_gm
        if not course.is_usual and (needs_leave or pending.must_wait(by)):
            wish = despite(f"{course} at Rank {rank}", course.objections)
            terms = {"rank": rank, "school": school, "asked_despite": course.objections}
            return pending.ask(writer, character, "choose_course", wish, SUBJECT, 0, **terms)
        learned = listed(each.name for each in course.techniques)
        told = f"At Rank {rank}, {character} took {course}" + (
            f" and learned {learned}" if learned else ""
        )
        # Going on names no school, so that correcting the sheet's school corrects this Rank too.
        step = [rank, "" if course.is_usual else school]
        return _record(writer, character, [*character.schooling, step], told)


def reopen_rank(character: Character, *, rank: int, by: Member) -> Entry:
    """Take back the latest choice, which was made at that Rank."""
    with changing(character, by) as writer:
        character.must_be_active()
        *earlier, latest = sorted(character.schooling) or [[None, ""]]
        if latest[0] != rank:
            raise Refusal(f"{character}'s latest choice is not that of Rank {rank}.")
        if latest[1] and pending.must_wait(by):
            wish = f"to choose again for Rank {rank}"
            return pending.ask(writer, character, "reopen_rank", wish, SUBJECT, rank=rank)
        return _record(writer, character, earlier, f"{character} will choose again for Rank {rank}")


def _record(writer: Writer, character: Character, after: list[Any], told: str) -> Entry:
    data: dict[str, Any] = {"before": character.schooling, "after": after}
    _store(character, after)
    audience = character.numbers_audience
    return writer.add(SCHOOLING, sentence(told), audience=audience, about=[character], **data)


def _store(character: Character, schooling: list[Any]) -> None:
    character.schooling = schooling
    character.save(update_fields=["schooling"])


@SCHOOLING.undone_by
def _undo(entry: Entry, writer: Writer) -> None:
    character = entry.characters.get()
    if character.schooling != entry.data["after"]:
        raise Refusal(f"{character}'s schools have changed again since. Undo that first.")
    _store(character, entry.data["before"])
    writer.reverse(entry, about=[character])


@SCHOOLING.redone_by
def _redo(entry: Entry, writer: Writer) -> None:
    character = entry.characters.get()
    if character.schooling != entry.data["before"]:
        raise Refusal(f"{character}'s schools have changed since this was undone.")
    _store(character, entry.data["after"])
    writer.restore(entry, about=[character])
