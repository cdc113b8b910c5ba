"""The questions that the rules put to a person's effects, apart from what they do to a roll."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.boosts import Cost
from rules.dice.pools import Secrecy
from rules.effects.bearers import NO_MOMENT, Bearer, Moment, Source
from rules.effects.formulas import Fault, name_key
from rules.effects.lexicon import RANK_OF, READ_AS_IT_COUNTS
from rules.effects.reading import Reading, Unknown
from rules.effects.vocabulary import Clause, Power, Reminder, Switch

Sort = TypeVar("Sort", Switch, Reminder)


@dataclass(frozen=True)
class Switched:
    source: Source
    choice: str
    amount: int


@dataclass(frozen=True)
class Note:
    """A reminder at the moment when it matters."""

    name: str
    words: str
    secrecy: Secrecy = ""

    def __str__(self) -> str:
        return f"{self.name}: {self.words}"


@dataclass(frozen=True)
class Usable:
    """A power whose clauses may hold. `reading.costs(power, place)` says what it takes."""

    power: Power
    place: int
    reading: Reading
    doubts: tuple[Clause, ...]

    @property
    def source(self) -> Source:
        return self.reading.source

    @property
    def key(self) -> str:
        return f"{self.source.key}.{self.place}"


def figure(
    bearer: Bearer, key: str, moment: Moment = NO_MOMENT, feeds: Set[str] = frozenset()
) -> int:
    """All that his effects add to a figure. `feeds` is what is worked out from that figure."""
    total = 0
    for source in bearer.by_topic.get(f"figure {key}", ()):
        reading = Reading(bearer, source, moment, feeds)
        for effect in source.figures[key]:
            try:
                total += reading.amount(effect.amount) if reading.holds(effect.when) else 0
            except (Fault, Unknown):
                continue
    return total


def switches(bearer: Bearer, key: str, moment: Moment = NO_MOMENT) -> Iterator[Switched]:
    for effect, _, reading in _each(bearer, Switch, f"switch {key}", moment):
        if effect.switch == key and not (effect.on_others or effect.prices or effect.limit):
            try:
                if reading.holds(effect.when):
                    yield Switched(reading.source, effect.choice, reading.amount(effect.amount))
            except (Fault, Unknown):
                continue


def affordable(bearer: Bearer, key: str) -> Iterator[tuple[Switched, tuple[Cost, ...]]]:
    """The switches that he can pay for, of a kind that `can_be_priced`, each with what it takes."""
    for effect, place, reading in _each(bearer, Switch, f"switch {key}", NO_MOMENT):
        try:
            if effect.switch == key and reading.holds(effect.when):
                found = Switched(reading.source, effect.choice, reading.amount(effect.amount))
                if (costs := reading.costs(effect, place)) is not None:
                    yield found, costs
        except (Fault, Unknown):
            continue


def with_traits_as_they_count(bearer: Bearer) -> Bearer:
    """Those Traits that a switch names. Their own figures still read them as on the sheet."""
    named = {each.choice: each.source.secrecy for each in switches(bearer, READ_AS_IT_COUNTS)}
    if not named:
        return bearer
    ranks = {
        name_key(key): max((bearer.number(name_key(key)) or 0) + figure(bearer, RANK_OF + key), 0)
        for key in named
    }
    return replace(
        bearer,
        number=lambda key: ranks[key] if key in ranks else bearer.number(key),
        secret_numbers={name_key(key): secrecy for key, secrecy in named.items() if secrecy},
    )


def reminders(bearer: Bearer, at: str, moment: Moment = NO_MOMENT) -> Iterator[Note]:
    """One that may matter is shown, since a reminder too many does no harm."""
    for effect, _, reading in _each(bearer, Reminder, f"reminder {at}", moment):
        try:
            if effect.at == at and reading.apparent_doubts(effect.when)[0] is not None:
                yield Note(reading.source.name, effect.words, reading.source.secrecy)
        except Fault:
            continue


def powers(bearer: Bearer, trigger: str = "", moment: Moment = NO_MOMENT) -> Iterator[Usable]:
    """Those that follow that occasion or, with none, those that he uses when he chooses."""
    for source in (each for each in bearer.sources if f"power {trigger}" in each.topics):
        # Using a power is choosing its ability. One that is switched off follows no occasion.
        if source.state == "chosen" and trigger and not source.costs:
            continue
        for place, effect in enumerate(source.effects):
            if isinstance(effect, Power) and effect.trigger == trigger:
                reading = Reading(bearer, source, moment)
                if (doubts := _doubts(reading, effect.when)) is not None:
                    yield Usable(effect, place, reading, doubts)


def _doubts(reading: Reading, clauses: tuple[Clause, ...]) -> tuple[Clause, ...] | None:
    try:
        return reading.doubts(clauses)
    except Fault:
        return None


def _each(
    bearer: Bearer, sort: type[Sort], topic: str, moment: Moment
) -> Iterator[tuple[Sort, int, Reading]]:
    for source in bearer.by_topic.get(topic, ()):
        for place, effect in enumerate(source.effects):
            if isinstance(effect, sort):
                yield effect, place, Reading(bearer, source, moment)
