"""The part of a ruleset that makes new characters and prices what XP buys."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from rules.sheets.origins import Guide, VeteranMaker
from rules.sheets.sheet import Sheet, Skill, Trait

ADVANTAGE, DISADVANTAGE = "Advantage", "Disadvantage"


@dataclass(frozen=True)
class Progress:
    """The measure that sets a character's Rank, such as Insight."""

    name: str
    points: int
    rank: int
    to_next: int
    # The Rank that is typed over it, if one is.
    typed_rank: int = 0

    @property
    def next_rank(self) -> int:
        return self.rank + 1


class Advancement(Protocol):
    """What a ruleset that prices advancement tells the XP ledger."""

    starting_xp: int
    disadvantage_cap: int
    # The sorts of advantage, where they differ in how they are bought.
    advantage_sorts: Mapping[str, str]

    def trait_price(self, trait: Trait, rank: int) -> int: ...

    def skill_price(self, rank: int) -> int: ...

    def emphasis_price(self, skill: Skill) -> int:
        """The price of the next emphasis in that skill."""

    def advantage_price(self, cost: int, sort: str, *, in_play: bool) -> int: ...

    def needs_consent(self, sort: str) -> bool:
        """Whether such an advantage is bought only with the GM's say."""

    def progress(self, sheet: Sheet) -> Progress: ...


class HasAdvancement:
    """What a ruleset declares about how characters begin and grow."""

    @property
    def advancement(self) -> Advancement | None:
        """It is None where the table types its own prices."""
        return None

    @property
    def guide(self) -> Guide | None:
        """It is None where a new character is simply typed in."""
        return None

    @property
    def veterans(self) -> VeteranMaker | None:
        """It is None where an NPC cannot be made from a school and a Rank."""
        return None

    def objection(self, before: Sheet, after: Sheet) -> str:
        """Why a player may not make this change to his sheet. The GM always may."""
        return ""
