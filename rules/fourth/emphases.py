"""The emphases that a new student has, where his school leaves some for him to name."""

from collections.abc import Iterator

from rules.editions.edition import Edition
from rules.fourth.catalogue.records import School
from rules.fourth.schools import ANY
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.tables import read_table


def questions(rules: Edition, school: School) -> Iterator[Question]:
    for skill, key in _open(school).items():
        if usual := _usual(rules, skill):
            choices = tuple((name, name) for name in usual)
            yield Question(key, f"An emphasis in {skill}", usual[0], choices=choices)
            yield Question(f"own_{key}", f"Another emphasis in {skill} instead", "", rare=True)
        else:
            yield Question(key, f"An emphasis in {skill}", "")


def at_the_start(school: School, answers: Answers) -> dict[str, tuple[str, ...]]:
    found = {
        skill: tuple(each.strip() for each in named.split(","))
        for skill, named in school.emphases.items()
    }
    for skill, key in _open(school).items():
        if not (named := str(answers.get(f"own_{key}") or answers.get(key, ""))):
            raise Refusal(f"Name an emphasis in {skill}.", field=key)
        found[skill] = (named,)
    return found


def _open(school: School) -> dict[str, str]:
    """The key of the question for each such skill."""
    skills = [skill for skill, named in school.emphases.items() if named == ANY]
    return {skill: f"emphasis_{at}" if at > 1 else "emphasis" for at, skill in enumerate(skills, 1)}


def _usual(rules: Edition, skill: str) -> list[str]:
    for row in read_table("rules.fourth", "emphases"):
        if row["skill"] == skill:
            return row["emphases"].split("; ")
    return [each.name for each in rules.sheets.weapons.values() if each.skill == skill]
