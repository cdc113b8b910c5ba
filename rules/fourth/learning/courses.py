"""Where a character may spend a Rank: his school, a path, an advanced school or a second one."""

from collections.abc import Iterator

from rules.catalogue.learning import Course
from rules.fourth.catalogue.records import School
from rules.fourth.learning.requirements import unmet
from rules.fourth.learning.standing import Standing
from rules.fourth.learning.terms import opener, openings
from rules.words import listed

SORTS = {"path": "Path", "advanced": "Advanced school", "basic": "School"}


def course(before: Standing, school: School, *, is_checked: bool = True) -> Course:
    """`before` is how he stood at the Rank before."""
    rank = 0 if school.sort == "path" else before.training.ranks.get(school.id, 0) + 1
    taught = before.index.techniques_of(school)
    is_usual = school is before.training.present
    return Course(
        school.id,
        school.name,
        school.clan,
        SORTS[school.sort],
        rank,
        tuple(each for each in taught if rank in (0, each.rank)),
        tuple(_objections(before, school)) if is_checked and not is_usual else (),
        is_usual,
    )


def _objections(before: Standing, school: School) -> Iterator[str]:
    training, name = before.training, before.sheet.name
    roles = {"bushi", "shugenja"}
    if (his := roles & before.tags) and roles & set(school.tags) - his:
        yield "Nobody trains as both a bushi and a shugenja."
    if school.sort == "path":
        yield from _to_a_path(before, school)
    elif not any(training.ranks.values()):
        yield "The first Rank is spent in the school that the sheet names."
    elif school.id in training.ranks:
        if not _has_finished_an_advanced_school(before):
            yield f"{name} has left this school."
        return
    elif school.sort == "basic":
        yield from _to_a_second_school(before, school)
    yield from unmet(before, school.requires)


def _has_finished_an_advanced_school(before: Standing) -> bool:
    present = before.training.present
    if not present or present.sort != "advanced":
        return False
    return before.training.ranks[present.id] >= len(before.index.techniques_of(present))


def _to_a_path(before: Standing, path: School) -> Iterator[str]:
    training, name = before.training, before.sheet.name
    if any(each.name == path.name for each in training.schools if each.sort == "path"):
        yield f"{name} has already taken this path."
    if "champion" in path.tags and not any(each.sort == "judged" for each in path.requires):
        yield "The GM judges this: has won the title."
    replaced = next((each.rank for each in before.index.techniques_of(path)), 0)
    reached = training.ranks.get(training.present.id, 0) + 1 if training.present else 0
    if replaced and replaced != reached:
        yield f"It takes the place of a school's Rank {replaced}."


def _to_a_second_school(before: Standing, school: School) -> Iterator[str]:
    joined = sum(each.sort == "basic" for each in before.training.schools)
    if openings(before, "second school") < joined:
        again = " once more" if joined > 1 else ""
        yield f"It needs the advantage {opener('second school').name}{again}."
    if missing := [name for name in school.skills if not before.sheet.skill_rank(name)]:
        yield f"It needs a Rank in {listed(missing)}."
