"""What the roller's effects, and his target's, do to one roll."""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules.boosts import Boost, Cost
from rules.dice.pools import (
    EMPTY_RAISE,
    REROLL_FAILURE,
    SKILLED,
    Modifier,
    Secrecy,
    any_has,
    combined,
    most_secret,
)
from rules.effects.bearers import Bearer, Moment, Source
from rules.effects.formulas import Fault, name_key
from rules.effects.lexicon import LENT_RANK, OTHER_TRAIT, RANK_OF, SKILL
from rules.effects.reading import Reading, Unknown
from rules.effects.sorting import RollEffect, lends_a_rank
from rules.effects.vocabulary import (
    Clause,
    Effect,
    FigureModifier,
    Priced,
    Reminder,
    RollModifier,
    Switch,
)
from rules.words import folded


@dataclass(frozen=True)
class Rolling:
    """A roll as its ruleset sees it."""

    moment: Moment
    # The Rating whose Rank is rolled and kept, and those whose Ranks are only rolled.
    keeps: str = ""
    adds: tuple[str, ...] = ()
    ticked: Set[str] = frozenset()
    purpose: str = ""
    # A roll such as damage is changed only by the effects that name its purpose.
    must_be_named: bool = False
    # For a roll with no skill of its own: the one in use, for the effects that name its purpose.
    skill_in_use: str = ""
    # The kinds of ability that it cannot use.
    barred: Set[str] = frozenset()
    # It is shown to a player, so what comes from a sheet that is not open counts for nothing.
    is_foreseen: bool = False


@dataclass
class Bearing:
    """`modifiers` count by themselves, and `boosts` when they are chosen."""

    modifiers: list[Modifier] = field(default_factory=list)
    boosts: list[Boost] = field(default_factory=list)


class _Applying(NamedTuple):
    place: int
    effect: Effect
    reading: Reading
    # The clauses that only the table can answer.
    doubts: tuple[Clause, ...]
    modifier: Modifier


# Says when a boost applies and what it costs, from its doubts, its price and the uses left.
Terms = Callable[[Sequence[Clause], Priced | None, int | None], str]
_UNSEEN = "depends on the target"


def bearing_on(roller: Bearer, roll: Rolling, terms: Terms) -> Bearing:
    found, is_lent = Bearing(), False
    for source in roller.sources:
        if source.kind not in roll.barred and (fitting := _fitting(source.on_own_rolls, roll)):
            # However many of his abilities would lend him a Rank, he has just the one.
            fitting = [e for e in fitting if not lends_a_rank(e.effect)] if is_lent else fitting
            own = _from_own(roller, source, fitting, roll, terms)
            if f"switch {LENT_RANK}" in source.topics:
                is_lent |= any_has(own.modifiers, SKILLED)
            found.modifiers += own.modifiers
            found.boosts += own.boosts
    target = roll.moment.target
    for source in target.sources if target else ():
        if target and source.on_others_rolls and source.state != "chosen":
            _add_imposed(found, roller, target, source, roll, terms)
    return found


def _fitting(candidates: Sequence[RollEffect], roll: Rolling) -> list[RollEffect]:
    """Those that are for this kind of roll, this skill and this Trait."""
    found = []
    for each in candidates:
        if isinstance(each.effect, FigureModifier):
            if each.effect.figure.removeprefix(RANK_OF) not in (roll.keeps, *roll.adds):
                continue
        elif roll.must_be_named and roll.purpose not in each.named:
            continue
        facts = _moment_for(each, roll).facts
        if not any(among.isdisjoint(facts[fact]) for fact, among in each.needs):
            found.append(each)
    return found


def _moment_for(candidate: RollEffect, roll: Rolling) -> Moment:
    moment = roll.moment
    if roll.skill_in_use and roll.purpose in candidate.named:
        return replace(moment, facts={**moment.facts, SKILL: {folded(roll.skill_in_use)}})
    return moment


def _from_own(
    roller: Bearer, source: Source, fitting: Sequence[RollEffect], roll: Rolling, terms: Terms
) -> Bearing:
    """A sheet plans a roll for each skill, so what is the same on all is worked out once."""
    key = source.key, source.key in roll.ticked, *(each.place for each in fitting)
    found: Bearing | None = roller.memo.get(key)
    if not found:
        found = Bearing()
        _add_own(found, source, list(_applying(roller, source, fitting, roll)), roll, terms)
        if all(each.is_steady for each in fitting):
            roller.memo[key] = found
    return found


def _add_own(
    found: Bearing, source: Source, applying: Sequence[_Applying], roll: Rolling, terms: Terms
) -> None:
    plain: list[Modifier] = []
    is_unseen = False
    for place, effect, reading, doubts, modifier in applying:
        priced = effect if isinstance(effect, Priced) and (effect.prices or effect.limit) else None
        if modifier.reminder:
            found.modifiers.append(modifier)
        elif not (doubts or priced):
            plain.append(modifier)
            is_unseen |= reading.has_pried
        elif source.state != "chosen" or source.key in roll.ticked:
            try:
                costs = reading.costs(priced, place) if priced else ()
                note = terms(doubts, priced, reading.uses_left(priced, place) if priced else None)
            except (Fault, Unknown):
                continue
            if costs is not None:
                key = f"{source.key}.{place}"
                found.boosts.append(_boost(key, modifier, costs, note, reading.has_pried))
    if source.state != "chosen":
        plain = [each for each in plain if each.does_something]
        for secrecy in dict.fromkeys(each.secret for each in plain):
            found.modifiers.append(combined([each for each in plain if each.secret == secrecy]))
    elif plain or any(not each.modifier.reminder for each in applying):
        modifier = combined(plain or [Modifier(source.name, secret=source.secrecy)])
        found.boosts.append(_boost(source.key, modifier, source.costs, source.note, is_unseen))


def _boost(
    key: str, modifier: Modifier, costs: Sequence[Cost], note: str, is_unseen: bool
) -> Boost:
    if modifier == Modifier(modifier.source, secret=modifier.secret, switches=(REROLL_FAILURE,)):
        costs = [replace(cost, is_for_a_second_throw=True) for cost in costs]
    note = ", ".join(filter(None, (note, _UNSEEN if is_unseen else "")))
    return Boost(key, modifier, tuple(costs), note)


def _add_imposed(
    found: Bearing, roller: Bearer, target: Bearer, source: Source, roll: Rolling, terms: Terms
) -> None:
    """Only the GM reads an ability of a target whose sheet is not open to everyone."""
    is_told = not source.secrecy and (target.is_open or not source.kind)
    if roll.is_foreseen and not is_told:
        return
    turned = replace(roll, moment=replace(roll.moment, target=replace(roller, is_open=True)))
    fitting = _fitting(source.on_others_rolls, roll)
    for place, _, _, doubts, own in _applying(target, source, fitting, turned):
        modifier = replace(
            own, source=f"The target's {source.name}", secret="" if is_told else "gm"
        )
        key, when = f"target.{source.key}.{place}", terms(doubts, None, None)
        if not doubts:
            found.modifiers.append(modifier)
            continue
        found.boosts.append(Boost(key, modifier, note=when))
        if not is_told and key not in roll.ticked:
            # The roller could not be asked, so the GM is left to rule on it.
            words = f"Not counted: {modifier.effect}, {when}"
            found.modifiers.append(Modifier(modifier.source, secret="gm", reminder=words))


def _applying(
    bearer: Bearer, source: Source, candidates: Sequence[RollEffect], roll: Rolling
) -> Iterator[_Applying]:
    """One that a closed sheet denies is kept with no dice, so that its offer tells nothing."""
    for candidate in candidates:
        place, effect = candidate.place, candidate.effect
        reading = Reading(bearer, source, _moment_for(candidate, roll))
        try:
            doubts, is_denied = reading.apparent_doubts(effect.when)
            if doubts is None:
                continue
            modifier = _modifier(effect, reading, roll)
            if reading.secrecy:
                modifier = replace(modifier, secret=most_secret(modifier.secret, reading.secrecy))
        except (Fault, Unknown):
            continue
        if reading.has_pried and not modifier.reminder:
            secrecy: Secrecy = source.secrecy if roll.is_foreseen else "gm"
            modifier = Modifier(source.name) if is_denied or roll.is_foreseen else modifier
            yield _Applying(place, effect, reading, doubts, replace(modifier, secret=secrecy))
        elif modifier.does_something:
            yield _Applying(place, effect, reading, doubts, modifier)


def _modifier(effect: Effect, reading: Reading, roll: Rolling) -> Modifier:
    amount, source = reading.amount, reading.source
    name, secret, key = source.name, source.secrecy, source.key
    match effect:
        case RollModifier():
            return Modifier(
                name,
                amount(effect.rolled),
                amount(effect.kept),
                amount(effect.total),
                max(amount(effect.penalty), 0),
                amount(effect.free_raises),
                effect.explodes_on,
                amount(effect.tn),
                effect.rerolls_ones,
                secret,
                key=key,
            )
        case FigureModifier():
            ranks = amount(effect.amount)
            kept = ranks if effect.figure == RANK_OF + roll.keeps else 0
            return Modifier(name, ranks, kept, secret=secret, key=key)
        case Switch(switch=switch, choice=other) if switch == OTHER_TRAIT:
            usual = roll.keeps or next(iter(roll.adds), other)
            own, better = (reading.bearer.number(name_key(each)) or 0 for each in (usual, other))
            gain = max(better - own, 0)
            return Modifier(name, gain, gain if roll.keeps else 0, secret=secret, key=key)
        case Switch(switch=switch) if switch == LENT_RANK:
            if any(reading.moment.facts[SKILL]) and not reading.moment.numbers["skill"]:
                return Modifier(name, 1, secret=secret, switches=(SKILLED,), key=key)
        case Switch(switch=switch) if switch == EMPTY_RAISE:
            return Modifier(name, free_raises=-1, secret=secret, switches=(switch,), key=key)
        case Switch():
            return Modifier(name, secret=secret, switches=(effect.switch,), key=key)
        case Reminder():
            return Modifier(name, secret=secret, reminder=effect.words, key=key)
    return Modifier(name)
