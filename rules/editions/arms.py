"""Weapons and armor."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.questions import Answer
from rules.sheets.attacks import Attack
from rules.tables import read_table

BARE_HANDS = "Bare Hands"
USUAL_WEAPON, USUAL_ARROW = "Katana", "Willow Leaf Arrow"
# It ends the key of a weapon that is held there.
IN_THE_OFF_HAND = " (off hand)"
IS_CONJURED = " (conjured)"
# The keyword of a weapon that a lasting effect has put in his hand.
CONJURED = "conjured"
SIZES = {"small": "Small", "medium": "Medium", "large": "Large"}
KEYWORDS = {"samurai": "Samurai", "peasant": "Peasant", "ninja": "Ninja"}
# Each armor's bonus to TN, and its Reduction.
ARMORS = {
    "None": (0, 0),
    "Ashigaru armor": (3, 1),
    "Light armor": (5, 3),
    "Heavy armor": (10, 5),
    "Riding armor": (4, 4),
}


@dataclass(frozen=True)
class Weapon:
    name: str
    skill: str
    # "melee", "ranged", "either" or "arrow".
    use: str
    rolled: int = 0
    kept: int = 0
    bow_strength: int = 0
    # For one that deals this many Wounds without a roll.
    fixed_damage: int = 0
    # Its size, and who uses it.
    keywords: frozenset[str] = frozenset()
    # For one of an NPC's own attacks, whose pools stand in place of all these dice.
    own: Attack | None = None
    # The listed weapon of which it is a special one, as a named blade is a Katana.
    counts_as: str = ""
    is_off_hand: bool = False
    # The key of the lasting effect that conjured it.
    conjured_by: str = ""

    @property
    def key(self) -> str:
        if self.own:
            return self.own.key
        return self.name + IN_THE_OFF_HAND if self.is_off_hand else self.name

    def in_the_off_hand(self) -> "Weapon":
        return replace(self, is_off_hand=True)

    @property
    def is_harmless(self) -> bool:
        return bool(self.own and self.own.damage.is_empty and not self.fixed_damage)

    @property
    def rating(self) -> str:
        if self.bow_strength:
            return f"Strength {self.bow_strength}"
        return str(self.fixed_damage or f"{self.rolled}k{self.kept}")


def weapon_from(row: Mapping[str, Answer]) -> Weapon:
    rolled, k, kept = str(row["damage"]).partition("k")
    dice = (int(rolled), int(kept)) if k else (0, 0)
    fixed = 0 if k else int(rolled or 0)
    name, skill, use = (str(row[key]) for key in ("name", "skill", "use"))
    keywords = frozenset(str(row["keywords"]).split())
    return Weapon(name, skill, use, *dice, int(row["bow_strength"] or 0), fixed, keywords)


def as_weapon(attack: Attack, namesake: Weapon | None) -> Weapon:
    """An attack that is named for a listed weapon has its skill, its reach and its keywords."""
    like = namesake or Weapon("", "", "melee")
    fixed = max(attack.damage.bonus, 0) if attack.damage.is_empty else 0
    return Weapon(attack.name, like.skill, like.use, 0, 0, 0, fixed, like.keywords, attack)


WEAPONS = {row["name"]: weapon_from(row) for row in read_table("rules.editions", "weapons")}
