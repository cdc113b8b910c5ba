"""What a sheet says of a Rank that is new, and of what its school still owes."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.catalogue.entries import Entry
from rules.catalogue.learning import Course, Owed
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet


@dataclass(frozen=True)
class Growth:
    schools: Sequence[str] = ()
    owed: Sequence[Owed] = ()
    # A Rank for which he has yet to choose, and what he has by it unless he chooses otherwise.
    new_rank: int = 0
    course: Course | None = None
    # Each technique of that course, with what it does.
    gained: Sequence[tuple[Entry, str]] = ()


def growth_of(rules: Ruleset, sheet: Sheet, *, is_choosing: bool) -> Growth:
    """Only whoever `is_choosing` for him is told what is left to choose."""
    if not (sheet.follows_catalogue and (catalogue := rules.catalogue)):
        return Growth()
    learner = catalogue.learner(sheet)
    if not is_choosing:
        return Growth(learner.schools())
    is_new = learner.rank > 1 and learner.rank in learner.open_ranks
    if not (is_new and (course := learner.course_at(learner.rank))):
        return Growth(learner.schools(), learner.owed)
    gained = [(e, rules.effects.says(catalogue.ability(e))) for e in course.techniques]
    return Growth(learner.schools(), learner.owed, learner.rank, course, gained)
