"""Which points may be spent on a roll."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.dice.pools import Modifier
from rules.rolls import Attempt, Boost, Circumstance, Cost
from rules.sheet import Sheet
from rules.words import counted, folded

if TYPE_CHECKING:
    from rules.earth.ruleset import Earth

FEAR = "fear"
VOID_RANK = "void_rank"
INFAMOUS_SKILLS = ("Intimidation", "Temptation")
KNOWN = Circumstance("known", "They know who I am")


def lacks_skill(sheet: Sheet, attempt: Attempt) -> bool:
    return bool(attempt.skill) and not sheet.skill_rank(attempt.skill)


def is_unskilled(sheet: Sheet, attempt: Attempt) -> bool:
    return lacks_skill(sheet, attempt) and VOID_RANK not in attempt.boosts


def is_social(rules: "Earth", sheet: Sheet, attempt: Attempt) -> bool:
    if not attempt.skill:
        return False
    marked = [folded(name.strip()) for name in str(rules.house["social_skills"]).split(",")]
    skills = (rules.find_skill(attempt.skill, sheet), rules.find_skill(attempt.skill))
    return folded(attempt.skill) in marked or any(skill and skill.social for skill in skills)


def circumstances(rules: "Earth", sheet: Sheet, attempt: Attempt) -> Iterator[Circumstance]:
    takes_glory = is_social(rules, sheet, attempt) and attempt.skill not in INFAMOUS_SKILLS
    if takes_glory and rules.house["glory_needs_recognition"]:
        yield KNOWN


def point_boosts(rules: "Earth", sheet: Sheet, attempt: Attempt) -> Iterator[Boost]:
    legal = _legal_points(rules, sheet, attempt)
    for points in rules.points(sheet):
        if points.key not in legal or not points.left:
            continue
        pips = rules.costs_of_spending(points.key)
        costs = (
            Cost("points", points.key),
            *(Cost("pips", *gain, f"spending a {points.name}") for gain in pips.items()),
        )
        note = f"{points.left} left"
        if pips:
            note += f"; adds {counted(pips['taint'], 'pip')} of Taint"
        if points.key == "void" and lacks_skill(sheet, attempt):
            rank = Modifier(f"Void Point, for Rank 1 in {attempt.skill}", rolled=1)
            yield Boost(VOID_RANK, rank, costs, note)
        else:
            dice = 3 if points.key == "taint" else 1
            yield Boost(points.key, Modifier(points.name, dice, dice), costs, note)


def _legal_points(rules: "Earth", sheet: Sheet, attempt: Attempt) -> set[str]:
    legal = {"void", "taint"}
    if is_unskilled(sheet, attempt):
        return legal
    if attempt.skill or attempt.purpose == FEAR:
        legal.add("honor")
    if attempt.skill in INFAMOUS_SKILLS:
        legal.add("infamy")
    elif is_social(rules, sheet, attempt) and (
        KNOWN.key in attempt.circumstances or not rules.house["glory_needs_recognition"]
    ):
        legal.add("glory")
    return legal
