"""What a book lists besides its entries. Packs are stored in this shape."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from rules.catalogue.entries import Record, Requirement


class Family(Record):
    id: str
    name: str
    clan: str
    trait: str


class OpenChoice(Record):
    """A skill that the player picks. An empty `sort` is any, and another is as "High or Bugei"."""

    sort: str = ""
    rank: int = 1


class SpellChoice(Record):
    count: int
    # A Ring's key, "any", "maho", or "!" and the key of the one Ring that it may not be.
    element: str = "any"
    keyword: str = ""
    ignores_deficiency: bool = False


class School(Record):
    id: str
    name: str
    clan: str
    sort: Literal["basic", "advanced", "path"] = "basic"
    # Its role, such as "bushi", and pairs such as "crab_bushi". Prices and requirements read them.
    tags: tuple[str, ...] = ()
    trait: str = ""
    # In pips.
    honor: int = 0
    skills: Mapping[str, int] = Field(default_factory=dict)
    emphases: Mapping[str, str] = Field(default_factory=dict)
    choices: tuple[OpenChoice, ...] = ()
    # The key of a Ring, or empty. An affinity that the player picks is "any" or "nonvoid".
    affinity: str = ""
    deficiency: str = ""
    # The ids of the spells, advantages and disadvantages that every student has.
    spells: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()
    spell_choices: tuple[SpellChoice, ...] = ()
    kiho: int = 0
    # How many tattoos each Rank gives, where no technique of the school says so.
    tattoos: tuple[int, ...] = ()
    # Each item as the book lists it, such as "Light or Heavy Armor".
    outfit: tuple[str, ...] = ()
    koku: float = 0
    requires: tuple[Requirement, ...] = ()
    # Its pack was removed. Nobody may join it, and it goes on teaching those who have.
    is_withdrawn: bool = False

    @property
    def is_monastic(self) -> bool:
        return "monk" in self.tags
