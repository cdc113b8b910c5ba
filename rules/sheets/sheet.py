"""A character as the rules see him, and the parts from which a ruleset builds its sheet."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from rules.dice.pools import Secrecy
from rules.effects.bearers import Source
from rules.effects.lasting import Lasting
from rules.effects.vocabulary import Asked, Chosen, Effect, FigureModifier, Switch
from rules.sheets.attacks import Attack

HIGHEST_RANK = 10


@dataclass(frozen=True)
class Trait:
    """A Rank that is typed on the sheet."""

    key: str
    name: str
    start: int = 2
    # The most that a player may give himself; the GM can go on to HIGHEST_RANK.
    limit: int = 5
    physical: bool = False
    mental: bool = False
    # For a Rank that the rules work out unless one is typed: what its 0 means.
    unset: str = ""


@dataclass(frozen=True)
class Ring:
    """The lowest of its Traits. A Ring that stands alone is its own single Trait."""

    key: str
    name: str
    traits: tuple[Trait, ...]

    @property
    def stands_alone(self) -> bool:
        return len(self.traits) == 1


@dataclass(frozen=True)
class Skill:
    name: str
    trait: str
    rank: int = 0
    social: bool = False
    emphases: Sequence[str] = ()
    # Its heading, where the list is long enough to fold.
    group: str = ""


@dataclass(frozen=True)
class Detail:
    """A line that places a character, such as his clan, or with `choices` a part of his kit."""

    key: str
    name: str
    suggestions: tuple[str, ...] = ()
    # The first choice is the default. A detail with choices is as secret as the numbers.
    choices: tuple[str, ...] = ()
    # The choice that means that he has none, where that is not the default.
    none: str = ""
    # It is typed freely, and yet a roll or an award can depend on it.
    is_read_by_rules: bool = False
    # Whether a character's sheet has a place for this detail.
    is_shown_on: Callable[["Sheet"], bool] = lambda sheet: True

    def choices_with(self, held: str | None) -> tuple[str, ...]:
        """He may keep what he has, though it is no longer offered."""
        is_withdrawn = self.choices and held and held not in self.choices
        return (*self.choices, str(held)) if is_withdrawn else self.choices


@dataclass(frozen=True)
class Track:
    """A count of harm, such as Wounds."""

    key: str
    name: str
    highest: int = 99


@dataclass(frozen=True)
class Level:
    """A stretch of a track, from its `first` count to its `last`."""

    name: str
    first: int
    last: int
    effect: str = ""


@dataclass(frozen=True)
class Points:
    """Tokens that refill when a game session starts."""

    key: str
    name: str
    allowance: int
    spent: int = 0

    @property
    def short_name(self) -> str:
        return self.name.removesuffix(" Point")

    @property
    def left(self) -> int:
        return max(self.allowance - self.spent, 0)


@dataclass(frozen=True)
class Rating:
    """Anything with a Rank that dice can be rolled from."""

    key: str
    name: str
    rank: int
    group: str


@dataclass(frozen=True)
class Condition:
    """A state that the GM puts a character in. Its strength is 1 unless it has a unit."""

    key: str
    name: str
    help: str = ""
    unit: str = ""
    # In these, "Degree" is its strength.
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Ability:
    """A technique, kata, advantage, disadvantage or item, as the table wrote it."""

    key: str
    name: str
    kind: str
    text: str = ""
    effects: tuple[Effect, ...] = ()
    # The answers to the ruleset's questions about the ability itself, such as a spell's range.
    terms: Mapping[str, int] = field(default_factory=dict)
    when: Literal["always", "toggled", "limited"] = "always"
    uses: int = 1
    switched_on: bool = False
    secret: bool = False
    # For a secret ability, this is "gm" if even its owner's player does not know of it.
    seen_by: str = ""
    # For a spell: the key of its Ring, and its Mastery Level. One of the catalogue's that has no
    # Ring is cast with whichever Element he chooses.
    element: str = ""
    mastery: int = 0
    # A spell's keywords, such as Jade.
    tags: tuple[str, ...] = ()
    # The key of the entry in the campaign's library that it follows, if it follows one.
    library: str = ""
    # The key of the catalogue's entry that it follows, and the rank and the choice that he took.
    catalogue: str = ""
    rank: int = 0
    choice: str = ""
    # He bought it or was given it, so it is not one of those that his school owes him.
    is_extra: bool = False

    @property
    def is_granted(self) -> bool:
        """The catalogue gives it for his school, skill or kit, so it is never stored."""
        return self.key == self.catalogue

    @property
    def secrecy(self) -> Secrecy:
        if not self.secret:
            return ""
        return "gm" if self.seen_by == "gm" else "private"

    @property
    def is_working(self) -> bool:
        return self.when == "always" or self.switched_on

    @cached_property
    def can_be_switched(self) -> bool:
        """A roll has tick boxes. A figure or a rule has none, so the ability is switched on."""
        standing = [each for each in self.effects if isinstance(each, FigureModifier | Switch)]
        if self.when == "always":
            return any(isinstance(c, Asked | Chosen) for each in standing for c in each.when)
        return self.when == "toggled" or bool(standing)

    @cached_property
    def source(self) -> Source:
        state: Any = "switched on" if self.switched_on else "working"
        return Source(self.key, self.name, self.effects, self.kind, self.secrecy, state)


@dataclass(frozen=True)
class Sheet:
    name: str
    traits: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    pips: Mapping[str, int] = field(default_factory=dict)
    # The scales as they stood when the game session began, which may still set its points.
    opening_pips: Mapping[str, int] = field(default_factory=dict)
    spent: Mapping[str, int] = field(default_factory=dict)
    tracks: Mapping[str, int] = field(default_factory=dict)
    conditions: Mapping[str, int] = field(default_factory=dict)
    details: Mapping[str, str] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    # For `pips`, `opening_pips` and `tracks`: by how much each is more than the table knows.
    untold: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    lasting: tuple[Lasting, ...] = ()
    attacks: tuple[Attack, ...] = ()
    # Then he has his school's techniques and his skills' masteries without anyone typing them.
    follows_catalogue: bool = False
    # After his first school: each Insight Rank at which he joined a school or a path, and its id.
    # The id is empty for a Rank at which he chose to go on as before.
    schooling: tuple[tuple[int, str], ...] = ()
    # The keys of the granted abilities that he has switched on.
    in_use: tuple[str, ...] = ()

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """What has been read from its effects. A sheet never changes, so this never goes stale."""
        return {}

    @cached_property
    def has_effects(self) -> bool:
        return bool(self.abilities or self.lasting or self.conditions or self.follows_catalogue)

    @property
    def has_secrets(self) -> bool:
        return any(a.secret for a in self.abilities) or any(each.secrecy for each in self.lasting)

    @cached_property
    def degrees(self) -> Mapping[str, int]:
        """The strength of each condition that he is in, whether it was set or lasts a while."""
        found = {key: strength for key, strength in self.conditions.items() if strength}
        for each in self.lasting:
            if each.condition:
                found[each.condition] = max(found.get(each.condition, 0), each.degree)
        return found

    def secrecy_of_condition(self, key: str) -> Secrecy:
        """A condition is as open as the most open of its causes."""
        causes = [each.secrecy for each in self.lasting if each.condition == key]
        if self.conditions.get(key) or "" in causes or not causes:
            return ""
        return "private" if "private" in causes else "gm"

    def knowing(self, known: Set[Secrecy]) -> "Sheet":
        """Without the abilities and the lasting effects that such a reader does not know of."""
        if not self.has_secrets:
            return self
        return replace(
            self,
            abilities=tuple(each for each in self.abilities if each.secrecy in known),
            lasting=tuple(each for each in self.lasting if each.secrecy in known),
        )

    def with_lasting(self, key: str, lasting: Lasting | None) -> "Sheet":
        others = [each for each in self.lasting if each.key != key]
        every = [*others, lasting] if lasting else others
        return replace(self, lasting=tuple(sorted(every, key=lambda each: each.key)))

    def ring(self, ring: Ring) -> int:
        return min(self.traits[trait.key] for trait in ring.traits)

    def skill_rank(self, name: str) -> int:
        return self.skills[name].rank if name in self.skills else 0
