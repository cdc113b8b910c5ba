"""A source's effects, sorted once by what they bear on, so that a roll passes most of them by."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.dice.pools import ROLL_SWITCHES
from rules.effects import formulas
from rules.effects.faults import amounts_of, parts_of
from rules.effects.lexicon import (
    LENT_RANK,
    NUMBERS,
    OTHER_TRAIT,
    RANK_OF,
    ROLL,
    SKILL,
    SKILL_GROUP,
    TRAIT,
)
from rules.effects.vocabulary import (
    AwardModifier,
    Effect,
    FigureModifier,
    Grant,
    Is,
    Power,
    Reminder,
    Reroll,
    RollModifier,
    Story,
    Switch,
)
from rules.words import folded

TARGET, ON_OTHERS = "(target)", "(on others)"


class RollEffect(NamedTuple):
    # Its place among its source's effects.
    place: int
    effect: Effect
    # Facts that every roll has, each with the values of which it must have one.
    needs: tuple[tuple[str, frozenset[str]], ...]
    # The kinds of roll that it names.
    named: frozenset[str]
    # Once it has what it needs, it does the same on all of one person's rolls.
    is_steady: bool


def roll_effects(effects: Sequence[Effect], *, on_others: bool) -> Iterator[RollEffect]:
    for place, effect in enumerate(effects):
        if _changes_a_roll(effect) and getattr(effect, "on_others", False) == on_others:
            needs = tuple(
                (each.fact, frozenset(map(folded, each.among)))
                for each in effect.when
                if isinstance(each, Is)
                and each.fact in (ROLL, SKILL, SKILL_GROUP, TRAIT)
                and not (each.negated or each.of_target)
            )
            named = frozenset(kind for fact, among in needs if fact == ROLL for kind in among)
            yield RollEffect(place, effect, needs, named, _is_steady(effect, len(needs)))


def topic_of(effect: Effect) -> str:
    """The question to which an effect can be an answer."""
    match effect:
        case FigureModifier():
            return f"figure {effect.figure}"
        case Switch():
            return f"switch {effect.switch}"
        case Power():
            return f"power {effect.trigger}"
        case Reroll():
            return effect.sort
        case Reminder():
            return f"reminder {effect.at}"
        case AwardModifier() | Grant() | Story():
            return effect.sort
    return ROLL


def mentions_a_target(effect: Effect) -> bool:
    for _, part in parts_of(effect):
        names = (name for _, amount in amounts_of(part) for name in formulas.read(amount).names)
        if getattr(part, "of_target", False) or any(name.whose == "target" for name in names):
            return True
    return False


def mentioned(effects: Sequence[Effect]) -> frozenset[str]:
    """The keys of their numbers, figures and switches, and TARGET and ON_OTHERS if they apply."""
    found: set[str] = set()
    for effect in effects:
        if mentions_a_target(effect):
            found.add(TARGET)
        if getattr(effect, "on_others", False):
            found.add(ON_OTHERS)
        if isinstance(effect, Switch):
            found.add(effect.switch)
        if isinstance(effect, FigureModifier):
            found.add(effect.figure)
        amounts = (amount for _, part in parts_of(effect) for _, amount in amounts_of(part))
        found.update(name.key for amount in amounts for name in formulas.read(amount).names)
    return frozenset(found)


def lends_a_rank(effect: Effect) -> bool:
    return isinstance(effect, Switch) and effect.switch == LENT_RANK


def _is_steady(effect: Effect, needs: int) -> bool:
    if isinstance(effect, FigureModifier) or lends_a_rank(effect):
        return False
    if isinstance(effect, Switch) and effect.choice:
        return False
    facts = sum(isinstance(each, Is) for each in effect.when)
    return facts == needs and mentioned([effect]).isdisjoint({TARGET, *NUMBERS})


def _changes_a_roll(effect: Effect) -> bool:
    match effect:
        case Switch():
            return effect.switch in (*ROLL_SWITCHES, OTHER_TRAIT, LENT_RANK)
        case FigureModifier():
            return effect.figure.startswith(RANK_OF)
        case Reminder():
            return effect.at == ROLL
    return isinstance(effect, RollModifier)
