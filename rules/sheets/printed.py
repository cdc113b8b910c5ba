"""The part of a ruleset that brings a sheet to the figures that a stat block prints."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from rules.sheets.sheet import Ability, Sheet

# The names of the abilities that hold such figures.
DEFENSES, INITIATIVE = "Defenses", "Initiative"
ATTACKS, WOUND_LEVELS = "Attacks as printed", "Wound levels"
NAMES = (DEFENSES, INITIATIVE, ATTACKS, WOUND_LEVELS)
# By its key, a wound level's top and its penalty.
Levels = Mapping[str, tuple[int, int]]


@dataclass(frozen=True)
class Printed:
    armor_tn: int | None = None
    reduction: int | None = None
    initiative: str = ""
    levels: Levels = field(default_factory=dict)
    # How many Wounds he can take, where no levels are given.
    total: int = 0
    # Whether his attacks are printed ones, which already count his abilities.
    attacks: bool = False


class PrintedRules:
    """A ruleset that says nothing works every figure out from the sheet."""

    kind: ClassVar[str] = "Technique"

    @property
    def figure_names(self) -> Mapping[str, str]:
        """By its field of `Printed`, each figure's name among the derived ones."""
        return {}

    def abilities_for(self, printed: Printed, sheet: Sheet) -> list[Ability]:
        """Those that the sheet needs. Each takes the place of any that it has by that name."""
        return []

    def usual_damage(self, sheet: Sheet, weapon: str) -> str:
        """The pool that a listed weapon rolls in his hand, if it rolls one."""
        return ""


def at_rest(sheet: Sheet) -> Sheet:
    """Unhurt, and with nothing in force: as a stat block prints him."""
    return replace(sheet, conditions={}, lasting=(), tracks=dict.fromkeys(sheet.tracks, 0))
