"""What one character may take from the catalogue, and what it costs him."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from rules.catalogue.entries import Entry
from rules.sheets.sheet import Ability

# The sorts of entry that a character chooses. The others come with a school, a skill or his kit.
CHOSEN = ("advantages", "disadvantages", "spells", "kata", "kiho", "tattoos")
# Those of which a school can owe him some.
OWED = ("spells", "kiho", "tattoos")
DISADVANTAGES = "disadvantages"


@dataclass(frozen=True)
class Owed:
    """Entries that his school gives him, and that he has yet to choose."""

    sort: str
    count: int
    # As in "2 Earth spells".
    words: str
    # The Element that all of them must have, if there is one.
    element: str = ""
    # Words that find them in the picker.
    search: str = ""


@dataclass(frozen=True)
class Offer:
    entry: Entry
    # In XP, at each rank that he could take. An entry without ranks has only rank 0.
    # A disadvantage gives its price.
    prices: dict[int, int]
    # Why only the GM can let him have it.
    objections: tuple[str, ...] = ()
    # It is one of those that his school owes him.
    is_owed: bool = False
    # His own copy, if taking the entry would raise that copy's rank.
    raises: Ability | None = None
    # The first rank's price for most people, where his differs.
    usual_price: int | None = None

    @property
    def is_exhausted(self) -> bool:
        """He has it, and it cannot be taken again or at a higher rank."""
        return not self.prices

    @property
    def lowest_price(self) -> int:
        return min(self.prices.values(), default=0)

    @property
    def is_allowed(self) -> bool:
        return bool(self.prices) and not self.objections


@dataclass(frozen=True)
class Course:
    """A school or a path in which he could spend one Rank."""

    id: str
    name: str
    clan: str
    sort: str
    # The Rank that he would have in it, or 0 for a path.
    rank: int
    techniques: tuple[Entry, ...]
    objections: tuple[str, ...] = ()
    # It is where he gains the Rank unless he chooses otherwise.
    is_usual: bool = False

    def __str__(self) -> str:
        return f"{self.name} {self.rank}" if self.rank else self.name


class Learner(Protocol):
    @property
    def rank(self) -> int:
        """How many Ranks he has to spend in schools."""

    @property
    def owed(self) -> Sequence[Owed]: ...

    @property
    def open_ranks(self) -> Sequence[int]:
        """The Ranks for which he can still choose a school or a path."""

    def offer(self, entry: Entry) -> Offer: ...

    def suggested(self) -> Sequence[Entry]:
        """A sensible choice of all that he is owed."""

    def need_for(self, entry: Entry) -> str:
        """Why he cannot give up an entry that he has."""

    def schools(self) -> Sequence[str]:
        """Each of his schools with his Rank in it, and his paths."""

    def course_at(self, rank: int) -> Course | None:
        """How he spends that Rank."""

    def courses(self, rank: int) -> Sequence[Course]:
        """Every way in which he could spend that Rank, with those that he may take first."""
