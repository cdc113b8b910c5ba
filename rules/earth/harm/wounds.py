"""What Wounds do, and how they heal."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from rules.consequences import Consequence, sleeping
from rules.deeds import Case, Deed
from rules.earth.character import AIR, EARTH
from rules.earth.harm.conditions import STABLE
from rules.earth.keys import on
from rules.effects.bearers import Footing, Source
from rules.effects.durations import A_DAY, A_NIGHT
from rules.effects.vocabulary import RollModifier
from rules.questions import Question
from rules.sheets.part import HasSheets
from rules.sheets.sheet import Sheet
from rules.sheets.table_effects import effects_of
from rules.words import counted

WOUND_CAP = 5
HEAL_FULLY, HEAL_BY_WEEK = "heal", "heal-weeks"

Peril = Literal["", "door", "dying", "dead"]
PERILS = {"door": "At Death's Door", "dying": "Dying", "dead": "Mortally wounded"}
LEVELS = {"unhurt": "Unhurt", "hurt": "Hurt", "badly_hurt": "Badly hurt", **PERILS}
_PAIN = (RollModifier(penalty="Degree", when=(on("physical", "spell", "strike"),)),)

# Wounds healed, and the weeks that it takes, by whether the patient is sick.
_RATES = {
    "resting": ((1, 1), (1, 2)),
    "nursed": ((2, 1), (2, 2)),
    "active": ((1, 2), (1, 3)),
}
CARE = Question(
    "care",
    "Spent",
    "resting",
    choices=(
        ("resting", "Resting"),
        ("nursed", "In bed, nursed with Medicine 2"),
        ("active", "Active"),
    ),
)
SICK = Question("sick", "Sick or infected", False)


def penalty(rules: HasSheets, sheet: Sheet, footing: Footing | None = None) -> int:
    if not (taken := sheet.tracks["wounds"]):
        return 0
    felt = max(taken - effects_of(rules).figure(sheet, "ignored_wounds", footing), 0)
    return min(felt, WOUND_CAP) if rules.house["wound_cap"] else felt


def pain(rules: HasSheets, sheet: Sheet, footing: Footing | None) -> Iterator[Source]:
    if dice := penalty(rules, sheet, footing):
        yield Source("wounds", counted(sheet.tracks["wounds"], "Wound"), _PAIN, degree=dice)


def deaths_door(rules: HasSheets, sheet: Sheet) -> int:
    return _threshold(2, rules, sheet)


def death(rules: HasSheets, sheet: Sheet) -> int:
    return _threshold(3, rules, sheet)


def peril(rules: HasSheets, sheet: Sheet) -> Peril:
    """A fight asks this of everyone before every move, so the sheet remembers the answer."""
    key = rules, "peril"
    if key not in sheet.memo:
        sheet.memo[key] = _peril(rules, sheet)
    known: Peril = sheet.memo[key]
    return known


def _peril(rules: HasSheets, sheet: Sheet) -> Peril:
    wounds, door = sheet.tracks["wounds"], deaths_door(rules, sheet)
    if wounds < door:
        return ""
    if wounds <= sheet.degrees.get(STABLE, 0):
        return "door"
    return "dead" if wounds >= death(rules, sheet) else "dying" if wounds > door else "door"


def level(rules: HasSheets, sheet: Sheet) -> str:
    """The key, among `LEVELS`, of how hurt he looks."""
    wounds = sheet.tracks["wounds"]
    hurt = "badly_hurt" if wounds > sheet.ring(EARTH) else "hurt" if wounds else "unhurt"
    return peril(rules, sheet) or hurt


def looks(rules: HasSheets, sheet: Sheet) -> str:
    return LEVELS[level(rules, sheet)] if sheet.tracks["wounds"] else ""


def initiative(rules: HasSheets, sheet: Sheet, footing: Footing | None = None) -> int:
    effects = effects_of(rules)
    rank = sum(effects.rank(sheet, key, footing) for key in (AIR.key, "void", "insight"))
    return rank + effects.figure(sheet, "initiative", footing) - sheet.tracks["wounds"]


def _held(times: int, rules: HasSheets, sheet: Sheet) -> int:
    effects = effects_of(rules)
    return times * effects.rank(sheet, EARTH.key) + effects.figure(sheet, "bonus_wounds")


def _threshold(times: int, rules: HasSheets, sheet: Sheet) -> int:
    return max(_held(times, rules, sheet) + (0 if rules.house["tougher"] else 1), 1)


def rate(case: Case) -> tuple[int, int]:
    """So many Wounds heal in so many weeks."""
    return _RATES[str(case.answers["care"])][case.number("sick")]


def healed(rules: HasSheets, case: Case, wounds: int) -> Iterator[Consequence]:
    closed = min(abs(case.unless_overruled(wounds)), case.sheet.tracks["wounds"])
    yield Consequence("track", "wounds", -closed, "time to heal")
    if closed and case.sheet.conditions.get(STABLE):
        left = case.sheet.tracks["wounds"] - closed
        is_in_peril = left > _held(2, rules, case.sheet)
        yield Consequence("condition", STABLE, left if is_in_peril else 0, "")


def _heal_fully(rules: HasSheets, case: Case) -> Iterator[Consequence]:
    yield from healed(rules, case, case.sheet.tracks["wounds"])
    yield from sleeping(case.sheet, A_NIGHT)


def _heal_by_week(rules: HasSheets, case: Case) -> Iterator[Consequence]:
    wounds, weeks = rate(case)
    yield from healed(rules, case, case.number("weeks") // weeks * wounds)
    if case.number("weeks"):
        yield from sleeping(case.sheet, 7 * A_DAY * case.number("weeks"))


def deeds(rules: HasSheets) -> Iterator[Deed]:
    fully = partial(_heal_fully, rules)
    yield Deed(HEAL_FULLY, "Healing: every Wound", "Recovery", fully, "After a game session")
    yield Deed(
        HEAL_BY_WEEK,
        "Healing by the week",
        "Recovery",
        partial(_heal_by_week, rules),
        "1 a week at rest, 2 if nursed, 1 in two weeks if active; sickness adds a week",
        (Question("weeks", "Weeks", 1, highest=520), CARE, SICK),
        comes_with_time=True,
    )
