"""What Wounds do, and how they heal."""

from collections.abc import Iterator
from typing import Literal

from rules.consequences import Consequence
from rules.deeds import Case, Deed
from rules.earth.character import AIR, EARTH
from rules.earth.harm.conditions import STABLE
from rules.questions import Answers, Question
from rules.sheets.sheet import Sheet

WOUND_CAP = 5

Peril = Literal["", "door", "dying", "dead"]
PERILS = {"door": "At Death's Door", "dying": "Dying", "dead": "Mortally wounded"}

# Wounds healed, and the weeks that it takes, by whether the patient is sick.
_RATES = {
    "resting": ((1, 1), (1, 2)),
    "nursed": ((2, 1), (2, 2)),
    "active": ((1, 2), (1, 3)),
}


def penalty(sheet: Sheet, house: Answers) -> int:
    felt = max(sheet.tracks["wounds"] - sheet.passive("ignored_wounds"), 0)
    return min(felt, WOUND_CAP) if house["wound_cap"] else felt


def deaths_door(sheet: Sheet, house: Answers) -> int:
    return _threshold(2, sheet, house)


def death(sheet: Sheet, house: Answers) -> int:
    return _threshold(3, sheet, house)


def peril(sheet: Sheet, house: Answers) -> Peril:
    wounds, door = sheet.tracks["wounds"], deaths_door(sheet, house)
    if wounds >= death(sheet, house) and wounds > sheet.conditions.get(STABLE, 0):
        return "dead"
    if wounds > max(door, sheet.conditions.get(STABLE, 0)):
        return "dying"
    return "door" if wounds >= door else ""


def looks(sheet: Sheet, house: Answers) -> str:
    if state := peril(sheet, house):
        return PERILS[state]
    wounds = sheet.tracks["wounds"]
    return "Badly hurt" if wounds > sheet.ring(EARTH) else "Hurt" if wounds else ""


def initiative(sheet: Sheet) -> int:
    rank = sheet.ring(AIR) + sheet.traits["void"] + sheet.traits["insight"]
    return rank + sheet.passive("initiative") - sheet.tracks["wounds"]


def _held(times: int, sheet: Sheet) -> int:
    return times * sheet.ring(EARTH) + sheet.passive("bonus_wounds")


def _threshold(times: int, sheet: Sheet, house: Answers) -> int:
    return max(_held(times, sheet) + (0 if house["tougher"] else 1), 1)


def _healed(case: Case, wounds: int, reason: str) -> Iterator[Consequence]:
    healed = min(abs(case.unless_overruled(wounds)), case.sheet.tracks["wounds"])
    yield Consequence("track", "wounds", -healed, reason)
    if healed and case.sheet.conditions.get(STABLE):
        left = case.sheet.tracks["wounds"] - healed
        yield Consequence("condition", STABLE, left if left > _held(2, case.sheet) else 0, "")


def _heal_fully(case: Case) -> Iterator[Consequence]:
    return _healed(case, case.sheet.tracks["wounds"], "time to heal")


def _heal_by_week(case: Case) -> Iterator[Consequence]:
    wounds, weeks = _RATES[str(case.answers["care"])][case.number("sick")]
    return _healed(case, case.number("weeks") // weeks * wounds, "time to heal")


HEAL_FULLY = Deed("heal", "Healing: every Wound", "Recovery", _heal_fully, "After a game session")
HEAL_BY_WEEK = Deed(
    "heal-weeks",
    "Healing by the week",
    "Recovery",
    _heal_by_week,
    "1 a week at rest, 2 if nursed, 1 in two weeks if active; sickness adds a week",
    (
        Question("weeks", "Weeks", 1, highest=520),
        Question(
            "care",
            "Spent",
            "resting",
            choices=(
                ("resting", "Resting"),
                ("nursed", "In bed, nursed with Medicine 2"),
                ("active", "Active"),
            ),
        ),
        Question("sick", "Sick or infected", False),
    ),
)
