"""What every skirmish shares: two sides, Rounds, and Turns."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from rules.questions import Question
from rules.scenes.kinds import Role, SceneKind
from rules.scenes.moves import GM, Given, Move
from rules.scenes.stage import S, Stage
from rules.scenes.state import State
from rules.scenes.tactics import FightTactic
from rules.words import counted, listed

SIDES = {"party": "With the party", "foes": "Against the party"}
SIDE = Question("side", "Side", "foes", choices=tuple(SIDES.items()))


@dataclass(kw_only=True)
class Combatant:
    who: str
    side: str
    # When this is empty, he holds the weapon on his sheet.
    weapon: str = ""
    disarmed: bool = False
    prone: bool = False
    mounted: bool = False
    last_target: str = ""


@dataclass(kw_only=True)
class Order:
    """What the GM told one of a group to do on his Turn. Moves are given by their names."""

    round: int
    serial: int
    stance: str = ""
    # Whom he attacks. Thugs have one target for each of them who is yet to attack.
    targets: list[str] = field(default_factory=list)
    doing: str = ""
    # How many moves he has made for it, and whether all the Thugs who had a target have attacked.
    acts: int = 0
    is_spent: bool = False


@dataclass(kw_only=True)
class Rounds(State):
    fighters: Mapping[str, Combatant] = field(default_factory=dict)
    # It is 0 until the first Round begins.
    round: int = 0
    # The last Round that was fought with someone standing on each side.
    last_contested: int = 0
    orders: dict[str, Order] = field(default_factory=dict)
    orders_given: int = 0

    @property
    def headline(self) -> str:
        if not self.round:
            return "Over before the first Round" if self.ended else "Before the first Round"
        if self.ended:
            return f"Over after {counted(self.last_contested or self.round, 'Round')}"
        return f"Round {self.round}"


class SkirmishKind(SceneKind[S]):
    key = "skirmish"
    name = "Skirmish"
    roles: ClassVar[tuple[Role, ...]] = (
        Role("party", "The party's side", starts_with_party=True),
        Role("foes", "Their foes", required=False, takes_copies=True),
    )
    is_set_piece = rolls_for_them = True
    tactic: ClassVar[FightTactic]

    @abstractmethod
    def who_is_up(self, stage: Stage[S]) -> Sequence[str]:
        """Those whose Turn it is, and who can go on with it."""

    @abstractmethod
    def yet_to_act(self, stage: Stage[S]) -> Sequence[str]:
        """Those whose Turn is still to come this Round, in order."""

    @abstractmethod
    def moves_of_turn(self, stage: Stage[S], who: str) -> Iterable[Move]: ...

    def heads(self, stage: Stage[S], who: str) -> int:
        """How many attackers this fighter stands for."""
        return 1


def start_round(stage: Stage[Rounds]) -> None:
    stage.state.round += 1
    stage.tell(f"Round {stage.state.round}.", beat="round")


def pass_turn(stage: Stage[Rounds], people: Sequence[str]) -> None:
    """Announce whose Turn it is. Hidden fighters get a separate line, which is kept secret."""
    for hidden in (False, True) if stage.is_watched else ():
        if some := [who for who in people if (who in stage.state.hidden) == hidden]:
            stage.tell(f"The Turn passes to {listed(map(stage.name, some))}.", *some, beat="turn")


def beaten(fighters: Iterable[Combatant], standing: Iterable[Combatant]) -> set[str]:
    """The sides on which nobody is standing."""
    return {each.side for each in fighters} - {each.side for each in standing}


def award_field(stage: Stage[Any], winners: Iterable[str]) -> None:
    stage.tell(f"The field belongs to {listed(map(stage.name, winners)) or 'nobody'}.")


def join_move(stage: Stage[Any], enlist: Callable[[str, Given], None], *asked: Question) -> Move:
    def join(given: Given) -> None:
        for who in given.text("who").split():
            stage.bring_in(who)
            enlist(who, given)
            stage.tell(f"{stage.name(who)} joins the fight.", who)

    label = "Bring someone in"
    return Move(
        "join", GM, label, join, (SIDE, *asked), due=False, brings_someone=True, brings_several=True
    )
