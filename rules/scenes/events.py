"""What a move brought about, in order. `play` writes each to the chronicle and the sheets."""

from dataclasses import dataclass
from typing import Literal

from rules.boosts import Cost
from rules.consequences import Consequence
from rules.questions import Answers
from rules.rolling.rolls import Result

# Who sees an event: everyone, or the GM and the players of these participants.
Only = tuple[str, ...] | None
# What a line is to a fight's log: the start of a Round or a Turn, or a detail that it leaves out.
Beat = Literal["", "round", "turn", "aside"]


@dataclass(frozen=True)
class Told:
    text: str
    about: tuple[str, ...] = ()
    only: Only = None
    # The same with true names, where the text has stand-ins.
    for_the_gm: str = ""
    beat: Beat = ""


@dataclass(frozen=True)
class Side:
    who: str
    name: str
    result: Result
    # The number by which a Choice names this side when its move is played again.
    place: int = 0


@dataclass(frozen=True)
class Rolled:
    sides: tuple[Side, ...]
    only: Only = None


@dataclass(frozen=True)
class Paid:
    who: str
    costs: tuple[Cost, ...]
    only: Only = None


@dataclass(frozen=True)
class Befell:
    who: str
    what: Consequence
    only: Only = None


@dataclass(frozen=True)
class Won:
    """A Favor or Blackmail, from or over someone in the scene."""

    who: str
    kind: str
    over: str
    reason: str
    only: Only = None
    # It is tied to him alone, even if he has a faction.
    is_personal: bool = False


@dataclass(frozen=True)
class Earned:
    """A deed for the GM's tray, which she awards, changes or lets pass."""

    who: str
    deed: str
    answers: Answers
    # The other party, if there is one.
    against: str = ""
    only: Only = ()


@dataclass(frozen=True)
class Died:
    who: str
    how: str
    only: Only = None


@dataclass(frozen=True)
class Revealed:
    """A secret NPC, whom everyone now knows by name."""

    who: str
    only: Only = None


Event = Told | Rolled | Paid | Befell | Won | Earned | Died | Revealed
