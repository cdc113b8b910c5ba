"""A roll that stays face down until the other sides have made theirs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rules.rolling.rolls import Attempt, Result
from rules.scenes.moves import Given, Move
from rules.scenes.stage import Stage
from rules.scenes.state import State, Step


@dataclass(kw_only=True)
class Sealing(State):
    sealed: dict[str, Result] = field(default_factory=dict)


@dataclass(kw_only=True)
class SealedRoll(Step):
    """Its result waits in `state.sealed`."""

    label: str = "Roll"
    # What the table is told meanwhile, after the actor's name.
    told: str = "is ready"

    def attempt(self, stage: Stage[Any]) -> Attempt:
        raise NotImplementedError

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        def declare(given: Given) -> None:
            stage.tell(f"{stage.name(self.actor)} {self.told}.", self.actor)
            self.seal(stage, given.result)

        yield Move("roll", self.actor, self.label, declare, roll=lambda _: self.attempt(stage))

    def by_itself(self, stage: Stage[Any]) -> None:
        self.seal(stage, stage.throw(self.actor, self.attempt(stage)))

    def seal(self, stage: Stage[Any], result: Result) -> None:
        stage.state.sealed[self.actor] = result
