"""From a declared attempt to the pool that is rolled, in either edition."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache

from rules.boosts import Boost
from rules.dice.pools import MOST_DICE, NO_RAISE_LIMIT, Modifier, any_has
from rules.editions import spells
from rules.editions.arms import IN_THE_OFF_HAND, IS_CONJURED
from rules.editions.attempts import (
    ATTACK,
    DAMAGE,
    DEFENDING,
    FIGURES,
    OWN_ATTACK,
    emphasis_key,
)
from rules.editions.rolls import EditionRolls
from rules.editions.switches import CANNOT, RAISES_UP_TO, VOID_ON_ROLLS
from rules.effects.bearers import Source
from rules.effects.on_a_roll import Bearing
from rules.effects.vocabulary import RollModifier
from rules.favors import FAVOR_DICE, favor_boosts
from rules.refusal import Refusal
from rules.rolling.planning import assemble, without_lifted_penalties
from rules.rolling.rolls import Attempt, Plan
from rules.sheets.sheet import Sheet
from rules.words import counted, folded


def takes_raises(rolls: EditionRolls, attempt: Attempt) -> bool:
    is_idle = attempt.purpose in (*FIGURES, DEFENDING, *rolls.raises_buy_nothing)
    return attempt.takes_raises and not is_idle


def boosts(rolls: EditionRolls, sheet: Sheet, attempt: Attempt) -> Iterator[Boost]:
    attempt = _without_a_stray_skill(attempt)
    kinds = rolls.kinds_of(sheet, attempt)
    for name in _emphases(sheet, attempt):
        if not (_applies_by_itself(name, attempt) or _is_for_another(rolls, name, attempt)):
            yield Boost(emphasis_key(name), rolls.emphasis(sheet, attempt, name), group="emphasis")
    if rolls.takes_void(sheet, attempt) and not rolls.effects.bars(sheet, "void", attempt.footing):
        is_barred = rolls.effects.bars(sheet, VOID_ON_ROLLS, attempt.footing)
        for each in rolls.void_boosts(sheet, attempt):
            # Void that is spent on the Initiative Score adds no die, and so is not barred.
            if not (is_barred and each.modifier.rolled):
                yield each
    yield from _bearing(rolls, sheet, attempt, kinds).boosts
    if "social" in kinds and rolls.house[FAVOR_DICE.key]:
        yield from favor_boosts(rolls.house, attempt)


def one_of(
    rolls: EditionRolls, sheet: Sheet, attempt: Attempt, sources: Sequence[Source], group: str
) -> Iterator[Boost]:
    """Sources that the rules themselves offer, as boosts of which a roll takes only one."""
    for each in rolls.effects.by_rule(sources, sheet, attempt, frozenset()).boosts:
        yield replace(each, group=group)


def plan(rolls: EditionRolls, sheet: Sheet, attempt: Attempt) -> Plan:
    if attempt.purpose in FIGURES:
        attempt = replace(attempt, tn=None, called_raises=0, helpers=())
    attempt = _without_a_stray_skill(attempt)
    if not takes_raises(rolls, attempt):
        attempt = replace(attempt, takes_raises=False)
    chosen = rolls.rules.chosen_boosts(sheet, attempt) if attempt.boosts else ()
    modifiers = [*(boost.modifier for boost in chosen), *standing(rolls, sheet, attempt)]
    modifiers = list(without_lifted_penalties([*modifiers, *_hindrances(rolls, sheet, attempt)]))
    if attempt.contested or (attempt.tn is None and rolls.rules.set_tn(sheet, attempt) is None):
        # With no TN of its own to raise, a penalty comes off the total.
        modifiers = [replace(m, tn=0, bonus=m.bonus - m.tn) if m.tn else m for m in modifiers]
    costs = [cost for boost in chosen for cost in boost.costs]
    if attempt.purpose == spells.CAST and not attempt.stake:
        costs.append(spells.cost(sheet, rolls.sheets.slots(sheet), attempt.keep))
    limit = None if any_has(modifiers, NO_RAISE_LIMIT) else _most_raises(rolls, sheet, attempt)
    unskilled = rolls.is_unskilled(sheet, attempt)
    if unskilled:
        modifiers = [each for each in modifiers if not _gives_only_raises(each)]
    if attempt.raises_needed:
        _check_reach(attempt.raises_needed, modifiers, limit, unskilled)
    planned = assemble(
        rolls.rules,
        sheet,
        attempt,
        modifiers,
        costs,
        raise_limit=limit,
        unskilled=unskilled,
        own_base=rolls.own_base(sheet, attempt),
    )
    if attempt.contested:
        planned = replace(planned, rerolls_ties=True, needs_winner=attempt.needs_winner)
    elif planned.tn is None:
        return planned
    # What was paid for is used up by this roll, and does not come back with a second chance.
    free = frozenset(boost.key for boost in chosen if not boost.costs)
    is_eased = attempt.is_unhindered or not rolls.feels_wounds(attempt)
    again = replace(attempt, boosts=free, holdings=(), is_unhindered=is_eased)
    return replace(planned, attempt=again)


def standing(rolls: EditionRolls, sheet: Sheet, attempt: Attempt) -> Iterator[Modifier]:
    """All that bears on the roll without being chosen, but for Wounds."""
    kinds = rolls.kinds_of(sheet, attempt)
    plain = [name for name in _emphases(sheet, attempt) if _applies_by_itself(name, attempt)]
    if plain and not any(key.startswith("emphasis-") for key in attempt.boosts):
        yield rolls.emphasis(sheet, attempt, plain[0])
    yield from attempt.modifiers
    yield from _printed_bonus(rolls, sheet, attempt)
    yield from _bearing(rolls, sheet, attempt, kinds).modifiers
    yield from rolls.own_modifiers(sheet, attempt, kinds)


def _most_raises(rolls: EditionRolls, sheet: Sheet, attempt: Attempt) -> int | None:
    usual, effects = rolls.most_raises(sheet, attempt), rolls.effects
    if usual is None or not sheet.has_effects or RAISES_UP_TO.key not in effects.mentions(sheet):
        return usual
    moment = effects.rolling(sheet, attempt, rolls.kinds_of(sheet, attempt)).moment
    higher = effects.switched(sheet, RAISES_UP_TO.key, attempt.footing, moment)
    return max([usual, *(each.amount for each in higher)])


def _without_a_stray_skill(attempt: Attempt) -> Attempt:
    """The dice of these rolls are fixed, whatever skill the form was left on."""
    is_stray = attempt.skill and attempt.purpose in (DAMAGE, OWN_ATTACK, spells.CAST)
    return replace(attempt, skill="") if is_stray else attempt


def _check_reach(
    needed: int, modifiers: Sequence[Modifier], limit: int | None, unskilled: bool
) -> None:
    """Refuse a maneuver that needs too many Raises, naming it and not the Raises field."""
    needs = f"That needs {counted(needed, 'Raise')}"
    if unskilled:
        raise Refusal(f"{needs}, and an unskilled roll has no Raises.")
    free = sum(each.free_raises for each in modifiers)
    if limit is not None and needed > limit + free:
        besides = f" besides {counted(free, 'Free Raise')}" if free > 0 else ""
        raise Refusal(f"{needs}, and you can call at most {counted(limit, 'Raise')}{besides}.")


def _gives_only_raises(modifier: Modifier) -> bool:
    return bool(modifier.free_raises) and not replace(modifier, free_raises=0).effect


def _emphases(sheet: Sheet, attempt: Attempt) -> Sequence[str]:
    return sheet.skills[attempt.skill].emphases if attempt.skill in sheet.skills else ()


def _applies_by_itself(emphasis: str, attempt: Attempt) -> bool:
    """Whether an ability names the weapon in hand or the roll, as Iaijutsu (Focus) does."""
    held = attempt.footing.weapon.removesuffix(IN_THE_OFF_HAND) if attempt.footing else ""
    return folded(emphasis) in (folded(held.removesuffix(IS_CONJURED)), attempt.purpose)


def _is_for_another(rolls: EditionRolls, emphasis: str, attempt: Attempt) -> bool:
    """Whether, in a scene, an ability names another weapon or another stage of a duel."""
    others = ("assessment", "focus", *map(folded, rolls.sheets.weapons))
    return bool(attempt.purpose) and folded(emphasis) in others


def _bearing(rolls: EditionRolls, sheet: Sheet, attempt: Attempt, kinds: Set[str]) -> Bearing:
    is_barring = rolls.barred_when_unskilled and rolls.is_unskilled(sheet, attempt)
    barred = rolls.barred_when_unskilled if is_barring else frozenset()
    return rolls.sheets.effects.on_roll(sheet, attempt, kinds, barred)


def _printed_bonus(rolls: EditionRolls, sheet: Sheet, attempt: Attempt) -> Iterator[Modifier]:
    """The +5 of an NPC's 6k4+5, which a base pool has no place for."""
    if not sheet.attacks or not (own := rolls.sheets.wielded(sheet, attempt).own):
        return
    if attempt.purpose == DAMAGE and own.damage.bonus:
        yield Modifier(own.name, bonus=own.damage.bonus)
    elif own.attack.bonus and rolls.own_attack(sheet, attempt):
        yield Modifier(own.name, bonus=own.attack.bonus)


@lru_cache(maxsize=64)
def _pain(level: str, penalty: int) -> Source:
    return Source("wounds", level, (RollModifier(tn="Degree"),), degree=penalty)


def _hindrances(rolls: EditionRolls, sheet: Sheet, attempt: Attempt) -> Iterator[Modifier]:
    """His Wounds, and whatever keeps him from this roll altogether."""
    if attempt.purpose == DAMAGE or attempt.is_unhindered:
        return
    track = rolls.sheets.wound_track(sheet)
    if track.is_out:
        yield Modifier("Out, and cannot act", penalty=MOST_DICE)
    if not (track.felt or sheet.has_effects):
        return
    kinds = rolls.kinds_of(sheet, attempt)
    moment = replace(rolls.effects.rolling(sheet, attempt, kinds).moment, target=None)
    penalty = rolls.sheets.wound_penalty(sheet, attempt.footing, moment)
    if penalty and rolls.feels_wounds(attempt):
        pain = _pain(track.level, penalty)
        yield from rolls.effects.by_rule([pain], sheet, attempt, kinds).modifiers
    # He can always resist, so a roll of a bare Trait is never barred.
    deeds = {"act": {"skill", spells.CAST}, "attack": {ATTACK}, "cast": {spells.CAST}}
    for each in rolls.effects.switched(sheet, CANNOT.key, attempt.footing, moment):
        if kinds & deeds.get(each.choice, set()):
            why = f"{each.source.name}, and cannot {CANNOT.choices[each.choice]}"
            yield Modifier(why, penalty=MOST_DICE, secret=each.source.secrecy)
            return
