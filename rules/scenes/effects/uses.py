"""One use of a power, as it was declared. A scene stores it until its last step is settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules.dice.pools import Secrecy
from rules.effects.bearers import Moment, Source
from rules.effects.reading import Reading
from rules.effects.vocabulary import Power
from rules.rolling.rolls import Result
from rules.scenes.effects.arena import arena_of
from rules.scenes.events import Only
from rules.scenes.stage import Stage
from rules.words import listed


def known_only_to(who: str, secrecy: Secrecy) -> Only:
    """Who reads of something on his sheet that is this secret."""
    return {"": None, "private": (who,), "gm": ()}[secrecy]


def numbers_of(stage: Stage[Any], result: Result) -> dict[str, int]:
    """What formulas can name of a roll that has been judged."""
    excess = result.total - (stage.rules.raised_tn(result.plan) or 0)
    return {"raises": result.verdict.raises if result.verdict else 0, "excess": max(excess, 0)}


@dataclass(frozen=True, kw_only=True)
class Use:
    user: str
    name: str
    power: Power
    # The key of the ability or lasting effect that has the power, and its place there.
    source: str = ""
    place: int = 0
    secrecy: Secrecy = ""
    is_spell: bool = False
    # What a lasting effect brings to its own powers.
    degree: int = 1
    given: Mapping[str, int] = field(default_factory=dict)
    targets: tuple[str, ...] = ()
    # What the called Raises buy, by `RaiseOption.buys`, and how many Raises that takes.
    bought: Mapping[str, int] = field(default_factory=dict)
    raises_needed: int = 0
    # The words of the clauses that the table has said are true.
    ticked: tuple[str, ...] = ()
    # Those whom the table has ticked, by the words of the tick.
    picked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # What the Raises buy that is only told.
    for_the_story: tuple[str, ...] = ()
    # The Ring with which he casts a spell that lets him choose.
    element: str = ""
    numbers: Mapping[str, int] = field(default_factory=dict)
    # Its own roll was made with the product's dice, so damage and healing follow with no tap.
    rolls_on: bool = False
    # It followed an occasion, and so brings about none. That keeps triggers from looping.
    is_triggered: bool = False
    # Each target's Wounds as its steps began, from which a later step knows the Damage.
    wounds_before: Mapping[str, int] = field(default_factory=dict)

    @property
    def only(self) -> Only:
        return known_only_to(self.user, self.secrecy)

    @property
    def is_quiet(self) -> bool:
        """A step that changes nothing goes untold, lest it flood the log or hint at a secret."""
        return self.is_triggered or bool(self.secrecy)

    @property
    def open_name(self) -> str:
        """What the table may call it."""
        if not self.secrecy:
            return self.name
        return "a spell" if self.is_spell else "something unseen"

    def cause(self, stage: Stage[Any]) -> str:
        if self.secrecy or self.targets == (self.user,):
            return self.open_name
        return f"{stage.name(self.user)}'s {self.name}"

    def reading(self, stage: Stage[Any], target: str = "") -> Reading:
        arena = arena_of(stage)
        source = Source(self.source, self.name, (), degree=self.degree, given=self.given)
        numbers = self.numbers
        if target in self.wounds_before:
            taken = arena.sheet(target).tracks["wounds"] - self.wounds_before[target]
            numbers = {"damage": max(taken, 0), **numbers}
        moment = Moment({}, numbers, arena.bearer(target) if target else None)
        return Reading(arena.bearer(self.user), source, moment)

    def after(self, stage: Stage[Any], result: Result) -> "Use":
        """With the Excess of its successful roll, and the Raises that bought nothing else."""
        numbers = numbers_of(stage, result)
        numbers["raises"] = max(numbers["raises"] - self.raises_needed, 0)
        return replace(self, numbers={**self.numbers, **numbers}, rolls_on=not result.by_hand)

    def announce(self, stage: Stage[Any], verb: str = "") -> None:
        """Of a secret power the table sees only that he acts, and of a free one not even that."""
        name, seen = stage.name(self.user), self.seen_targets(stage)
        verb, at = verb or ("casts" if self.is_spell else "uses"), self.upon(stage)
        takes_an_action = self.power.action != "free" and not self.is_triggered
        if self.secrecy and (self.is_spell or takes_an_action):
            openly = f"{verb} a spell{at}" if self.is_spell else "acts"
            stage.tell(f"{name} {openly}.", self.user, *(seen if self.is_spell else ()))
        told = f"{name} {verb} {self.name}{at}."
        if self.is_triggered and self.targets == (self.user,):
            told = f"{self.name} works on {name}."
        stage.tell(told, self.user, *seen, only=self.only)

    def seen_targets(self, stage: Stage[Any]) -> Sequence[str]:
        return arena_of(stage).in_sight(self.targets, self.user)

    def upon(self, stage: Stage[Any]) -> str:
        if self.power.whom == "self" or not (seen := self.seen_targets(stage)):
            return ""
        names = ("themselves" if who == self.user else stage.name(who) for who in seen)
        return f" on {listed(names)}"
