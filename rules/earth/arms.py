"""Weapons and armor."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from rules.dice.pools import Modifier
from rules.questions import Answers
from rules.sheets.sheet import Detail, Sheet
from rules.tables import read_table

UNARMED = "Unarmed strike"
RANGED, LIGHT_WEAPON = "ranged", "light weapon"


@dataclass(frozen=True)
class Weapon:
    name: str
    weight: str
    skill: str
    # "melee"; "either", when it can also be thrown; "short" or "long", when it only flies.
    reach: str

    def damage(self, house: Answers) -> int:
        return 1 if self.weight == "light" else int(house[f"{self.weight}_damage"])

    def extra_wounds(self, raises: int, void: int, house: Answers) -> int:
        if self.weight == "light":
            return 0
        return raises if self.weight == "heavy" and not house["heavy_cap"] else min(raises, void)


WEAPON_ROWS = read_table("rules.earth", "weapons")
WEAPONS = {r["name"]: Weapon(r["name"], r["class"], r["skill"], r["reach"]) for r in WEAPON_ROWS}

# Dice rolled and kept: against melee, against a Light weapon in melee, and against a ranged attack.
ARMORS = {
    "Ashigaru armor": ((1, 0), (1, 0), (0, 0)),
    "Light armor": ((2, 0), (2, 0), (1, 0)),
    "Heavy armor": ((2, 1), (3, 1), (2, 0)),
}
KIT = (
    Detail(
        "weapon", "Weapon", choices=("Katana", *sorted(set(WEAPONS) - {"Katana"})), none=UNARMED
    ),
    Detail("armor", "Armor", choices=("None", *ARMORS)),
)


def weapon_of(sheet: Sheet) -> str:
    return sheet.details.get("weapon") or "Katana"


def armor_modifiers(sheet: Sheet, kinds: Set[str], facing: Set[str]) -> Iterator[Modifier]:
    name = sheet.details.get("armor", "")
    if name in ARMORS and "defense" in kinds:
        rolled, kept = ARMORS[name][2 if RANGED in facing else LIGHT_WEAPON in facing]
        if rolled:
            yield Modifier(name, rolled, kept)
    elif name == "Heavy armor" and "physical" in kinds:
        yield Modifier(name, penalty=1)
