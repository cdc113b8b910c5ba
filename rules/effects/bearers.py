"""What the interpreter is told about the people in a moment, and about the moment itself."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal
from weakref import WeakKeyDictionary

from rules.boosts import Cost
from rules.dice.pools import Secrecy
from rules.effects.sorting import RollEffect, mentioned, mentions_a_target, roll_effects, topic_of
from rules.effects.vocabulary import Effect, FigureModifier


@dataclass(frozen=True)
class Footing:
    """What a fight knows of one person, beyond his sheet."""

    stance: str = ""
    # When this is empty, he holds the weapon on his sheet.
    weapon: str = ""
    # The states that the fight itself holds for him, each with its degree.
    states: tuple[tuple[str, int], ...] = ()
    initiative: int | None = None
    round: int = 0
    # What secrets add to that Initiative, each with how secret it is.
    secret_initiative: tuple[tuple[Secrecy, int], ...] = ()
    # What `knowing` has left out of it.
    unknown_initiative: int = 0

    def knowing(self, known: Set[Secrecy]) -> "Footing":
        """With the Initiative that a reader of the `known` secrets believes him to have."""
        if not self.secret_initiative:
            return self
        unknown = sum(part for secrecy, part in self.secret_initiative if secrecy not in known)
        seeming = (self.initiative or 0) - unknown
        return replace(self, initiative=seeming, secret_initiative=(), unknown_initiative=unknown)


@dataclass(frozen=True)
class Source:
    """An ability, a condition, a stance or something lasting: whatever has effects."""

    key: str
    name: str
    effects: tuple[Effect, ...]
    kind: str = ""
    secrecy: Secrecy = ""
    # "chosen" is off until it is ticked on a roll. "switched on" also answers its tick boxes.
    state: Literal["working", "switched on", "chosen"] = "working"
    # What choosing it uses up, and how the boost says so.
    costs: tuple[Cost, ...] = ()
    note: str = ""
    degree: int = 1
    given: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def memos(self) -> WeakKeyDictionary[object, dict[Hashable, Any]]:
        """What each ruleset that is still in use has worked out about it."""
        return WeakKeyDictionary()

    @cached_property
    def topics(self) -> frozenset[str]:
        return frozenset(map(topic_of, self.effects))

    @cached_property
    def figures(self) -> Mapping[str, Sequence[FigureModifier]]:
        """Figures are asked for many times on every page, so they are sorted out once."""
        found: dict[str, list[FigureModifier]] = {}
        for effect in self.effects:
            if isinstance(effect, FigureModifier):
                found.setdefault(effect.figure, []).append(effect)
        return found

    @cached_property
    def on_own_rolls(self) -> Sequence[RollEffect]:
        return tuple(roll_effects(self.effects, on_others=False))

    @cached_property
    def on_others_rolls(self) -> Sequence[RollEffect]:
        return tuple(roll_effects(self.effects, on_others=True))

    @cached_property
    def mentions(self) -> frozenset[str]:
        return mentioned(self.effects)

    @cached_property
    def needs_a_target(self) -> bool:
        return any(mentions_a_target(each.effect) for each in self.on_own_rolls)


@dataclass(frozen=True)
class Bearer:
    """A person whose effects are read. `number` and `fact` give None for what is not known."""

    sources: Sequence[Source]
    number: Callable[[str], int | None]
    fact: Callable[[str], Set[str] | None]
    # What paying that many of those points would cost him, or None if he cannot.
    cost: Callable[[str, int], Cost | None]
    spent: Mapping[str, int]
    footing: Footing | None = None
    # Everyone may know his sheet, so a reason can show what it took from there.
    is_open: bool = False
    # The conditions that only a secret has put him in, and that are not in plain sight.
    secret_conditions: Set[str] = frozenset()
    # The numbers that a secret of his has changed, each with how secret it is.
    secret_numbers: Mapping[str, Secrecy] = field(default_factory=dict)

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        return {}

    @cached_property
    def by_topic(self) -> Mapping[str, Sequence[Source]]:
        """His working sources, by each figure, switch and occasion that they bear on."""
        found: dict[str, list[Source]] = {}
        for source in self.sources:
            for topic in source.topics if source.state != "chosen" else ():
                found.setdefault(topic, []).append(source)
        return found


@dataclass(frozen=True)
class Moment:
    """A roll, a blow or a step of a power. A fact that is left out has no value."""

    facts: Mapping[str, Set[str]] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)
    target: Bearer | None = None


NO_MOMENT = Moment()
