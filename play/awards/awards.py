"""What a GM can award, as plain values. The page, the API and the demo all build these."""

from collections.abc import Collection, Sequence, Set
from dataclasses import KW_ONLY, dataclass, field
from decimal import Decimal

from campaigns.audiences import EVERYONE
from characters.favors.models import Party
from characters.models import Character
from rules.questions import Answers


@dataclass(frozen=True)
class Award:
    to: Sequence[Character]
    _: KW_ONLY
    # "everyone", "private" for each character's own player and the GM, or "gm".
    seen_by: str = "everyone"
    # The id of the jot that this takes out of the tray.
    jot: int | None = None
    # What the GM says is true of it, in the words in which an ability asks.
    ticked: Set[str] = frozenset()

    def audience_for(self, character: Character) -> str:
        return EVERYONE if self.seen_by == "everyone" else character.audience_of(self.seen_by)


@dataclass(frozen=True)
class GivePips(Award):
    scale: str
    pips: int
    reason: str
    # Fame for a deed that nobody knows of yet waits in the tray.
    held: bool = False


@dataclass(frozen=True)
class GiveXp(Award):
    amount: int
    reason: str = ""


@dataclass(frozen=True)
class GiveMoney(Award):
    amount: Decimal
    reason: str = ""


@dataclass(frozen=True)
class GiveObligation(Award):
    kind: str
    other: Party
    reason: str


@dataclass(frozen=True)
class GiveForDeed(Award):
    """The rules price the deed for each character."""

    deed: str
    answers: Answers = field(default_factory=dict)
    other: Character | None = None
    # The GM's own figure, in place of the first that the rules give.
    amount: int | None = None
    detail: str = ""
    held: bool = False


@dataclass(frozen=True, kw_only=True)
class ReleaseFame(Award):
    """Whom it is for, and who may read of it, were settled when it was held."""

    held_id: int
    to: Sequence[Character] = ()


@dataclass(frozen=True)
class GiveAgain(Award):
    """Gifts of a debrief that was undone, by their entries' numbers.

    Unless it `is_corrected`, a gift is redone, not priced afresh. Anyone else in `to` is given the
    same sort of thing on these terms. An empty `seen_by` leaves it as secret as it was.
    """

    gifts: Collection[int]
    is_corrected: bool = False
    amount: int | Decimal | None = None
    reason: str = ""
