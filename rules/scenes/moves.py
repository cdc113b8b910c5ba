from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from rules.dice.pools import Modifier
from rules.effects.lasting import Lasting
from rules.questions import Answers, Question
from rules.rolling.rerolls import SecondThrow
from rules.rolling.rolls import Attempt, Plan, Result

# The actor of a move that only the GM makes.
GM = ""
# The key of the question with which a move asks whom it is aimed at.
TARGET = "target"


class Sort(Enum):
    """The fold of a skirmish's page that holds a move. The value is the fold's heading."""

    ATTACK = "Other attacks"
    STANCE = "Stances"
    POWER = "Spells and techniques"
    VOID = "Void"
    OTHER = "Other moves"


@dataclass(frozen=True)
class Choice:
    """A move as someone sent it."""

    key: str
    answers: Answers = field(default_factory=dict)
    boosts: frozenset[str] = frozenset()
    circumstances: frozenset[str] = frozenset()
    called_raises: int = 0
    modifiers: tuple[Modifier, ...] = ()
    # For a move that is played again, by the order of the sides that it shows: the places of the
    # dice that a side chose to keep, and the GM's own totals.
    kept: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    ruled_totals: Mapping[int, int] = field(default_factory=dict)
    rerolled: Mapping[int, SecondThrow] = field(default_factory=dict)
    # The base pool that each of those places held. If another roll comes there, it is left alone.
    meant_for: Mapping[int, str] = field(default_factory=dict)
    # The entry of the campaign's library that was picked, as it then was.
    condition: Lasting | None = None


@dataclass(frozen=True)
class Given:
    """What a move is carried out with: its answers, and its roll if it has one."""

    answers: Answers
    thrown: Result | None = None

    @property
    def result(self) -> Result:
        assert self.thrown
        return self.thrown

    def number(self, key: str) -> int:
        return int(self.answers[key])

    def text(self, key: str) -> str:
        return str(self.answers[key])


@dataclass(frozen=True)
class Move:
    """Something that can be done now. Its key names the moment too, so a stale one is not found."""

    key: str
    actor: str
    label: str
    act: Callable[[Given], None]
    questions: tuple[Question, ...] = ()
    # An Attempt takes the actor's boosts. A Plan is a fixed pool, such as a Thug's.
    roll: Callable[[Answers], Attempt | Plan] | None = None
    note: str = ""
    # The scene is waiting for this, or for one of its alternatives.
    due: bool = True
    # Seldom wanted, so folded away.
    rare: bool = False
    # A GM's tool that belongs beside this participant on the board.
    about: str = ""
    # Its boosts are paid for only when the dice are shown, so that they stay secret until then.
    sealed: bool = False
    # The form also picks a character from outside the scene, given as the answer "who".
    brings_someone: bool = False
    # It may pick several at once, and "who" then has them all, with spaces between.
    brings_several: bool = False
    # Its note is a warning, to be read on a page of its own.
    asks_first: bool = False
    # A GM's tool that is not offered while the scene is only prepared.
    only_live: bool = False
    # A move of a Turn has a sort, and is folded away with the others of that sort. One with none
    # stays in sight, unless it is rare or a GM's tool.
    sort: Sort | None = None
    # What he most likely does now. The first such move of his is the page's one large button.
    is_usual: bool = False
    # Whom it is aimed at, if it does not ask.
    target: str = ""
    # It does nothing but end its actor's Turn.
    ends_turn: bool = False
    # It comes of a secret that its actor's player does not know, so only the GM is offered it.
    is_gms_alone: bool = False
    # The form also offers the conditions in the campaign's library.
    takes_condition: bool = False

    @property
    def is_rolled(self) -> bool:
        return self.roll is not None

    @property
    def is_one_tap(self) -> bool:
        return not (self.questions or self.roll or self.brings_someone or self.asks_first)


def of_sort(sort: Sort, moves: Iterable[Move]) -> Iterator[Move]:
    return (replace(move, sort=sort) for move in moves)
