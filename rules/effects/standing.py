"""What effects do to a character's standing: to the pips that he is awarded, and at a purchase."""

from collections.abc import Iterator, Set
from contextlib import suppress
from typing import NamedTuple

from rules.effects.bearers import Bearer, Moment, Source
from rules.effects.formulas import Fault
from rules.effects.lexicon import PIPS
from rules.effects.reading import Reading, Unknown
from rules.effects.vocabulary import Asked, AwardModifier, Grant


class Adjustment(NamedTuple):
    source: Source
    pips: int


def adjustments(bearer: Bearer, scale: str, pips: int, ticked: Set[str]) -> Iterator[Adjustment]:
    """What each source adds to a gain or a loss. Together they never turn one into the other."""
    sign, size = (1 if pips > 0 else -1), abs(pips)
    moment = Moment(numbers={PIPS: size})
    changes = [
        (source, _change(Reading(bearer, source, moment), scale, sign, ticked))
        for source in (bearer.by_topic.get("award", ()) if pips else ())
    ]
    for source, change in sorted(changes, key=lambda each: (-each[1], each[0].key)):
        if change := max(change, -size):
            size += change
            yield Adjustment(source, sign * change)


def _change(reading: Reading, scale: str, sign: int, ticked: Set[str]) -> int:
    total = 0
    for effect in reading.source.effects:
        if isinstance(effect, AwardModifier) and effect.scale == scale:
            with suppress(Fault, Unknown):
                doubts = reading.doubts(effect.when)
                if doubts is not None and (effect.of == "gains") == (sign > 0):
                    is_so = all(isinstance(each, Asked) and each.words in ticked for each in doubts)
                    total += reading.amount(effect.amount) if is_so else 0
    return total


def award_ticks(bearer: Bearer) -> Iterator[tuple[str, str]]:
    """What only the GM can say of an award to him: its scale, and the words of the tick box."""
    for source in bearer.by_topic.get("award", ()):
        for effect in source.effects:
            if isinstance(effect, AwardModifier):
                yield from ((effect.scale, c.words) for c in effect.when if isinstance(c, Asked))


def grants(bearer: Bearer, source: Source) -> Iterator[tuple[Grant, int]]:
    """What the source gives him as he takes it, each with its amount."""
    reading = Reading(bearer, source)
    for effect in source.effects:
        with suppress(Fault, Unknown):
            if isinstance(effect, Grant) and reading.holds(effect.when):
                yield effect, reading.amount(effect.amount)
