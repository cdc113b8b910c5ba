"""What Void, Free Raises, helpers, second tries and Fear do to a Fourth Edition roll."""

from collections.abc import Iterator, Set
from dataclasses import replace
from functools import partial

from rules.boosts import Boost, Cost
from rules.dice.pools import Modifier
from rules.editions import attempts, planning, spells
from rules.editions.edition import Edition
from rules.editions.states import VOID_SPENT
from rules.effects.bearers import Source
from rules.effects.vocabulary import Reroll as RerollEffect
from rules.effects.vocabulary import RollModifier
from rules.fourth import affinity, two_weapons
from rules.fourth.switches import FEAR, VOID_TWICE, VOID_TWICE_OVER
from rules.rolling.rerolls import allowed_by
from rules.rolling.rolls import Attempt, Circumstance, NamedRoll, Reroll
from rules.rolling.second_chances import SecondChance
from rules.sheets.sheet import Sheet

RESIST_FEAR = NamedRoll("Resist Fear", Attempt("willpower", purpose=FEAR), level="Fear Rank")

RETRY, ALL_ROLL = "retry", "all-roll"
_MOST_LOWERINGS = 10
_NEED_NEWS = ("intelligence", "perception")
_A_KEPT_DIE = (RollModifier(rolled="1", kept="1"),)
_TWO_KEPT_DICE = (RollModifier(rolled="2", kept="2"),)
_A_RANK = (RollModifier(rolled="1"),)
_SPEED = (RollModifier(total="10"),)


def void_boosts(rules: Edition, sheet: Sheet, attempt: Attempt) -> Iterator[Boost]:
    if not (left := rules.sheets.void_points(sheet).left):
        return
    use = partial(Source, state="chosen", costs=(Cost("points", "void"),), note=f"{left} left")
    uses = [use("void", "Void Point", _A_KEPT_DIE)]
    if left > 1 and attempt.purpose != attempts.DAMAGE and _has_two_uses(rules, sheet, attempt):
        two = (Cost("points", "void", 2),)
        uses.append(use(VOID_TWICE_OVER, "Two Void Points", _TWO_KEPT_DICE, costs=two))
    if rules.rolls.is_unskilled(sheet, replace(attempt, boosts=frozenset())):
        uses.append(use(attempts.VOID_RANK, f"Void Point, for Rank 1 in {attempt.skill}", _A_RANK))
    if attempt.purpose == attempts.INITIATIVE:
        uses.append(use("void-initiative", "Void Point, for speed", _SPEED))
    yield from planning.one_of(rules.rolls, sheet, attempt, uses, "Void Point")


def has_switch(rules: Edition, sheet: Sheet, attempt: Attempt, key: str) -> bool:
    """With the weapon that the roll is made with, which an NPC's roll from the sheet may name."""
    if f"switch {key}" not in rules.effects.bearer(sheet, attempt.footing).by_topic:
        return False
    roll = rules.effects.rolling(sheet, attempt, rules.rolls.kinds_of(sheet, attempt))
    return bool(
        rules.effects.switched(sheet, key, attempt.footing, replace(roll.moment, target=None))
    )


def _has_two_uses(rules: Edition, sheet: Sheet, attempt: Attempt) -> bool:
    has_spent = attempt.footing and VOID_SPENT in dict(attempt.footing.states)
    return not has_spent and has_switch(rules, sheet, attempt, VOID_TWICE.key)


def free_boosts(rules: Edition, sheet: Sheet, attempt: Attempt) -> Iterator[Boost]:
    if (
        attempt.contested
        or attempt.purpose in (*attempts.FIGURES, attempts.DEFENDING)
        or rules.rolls.is_unskilled(sheet, attempt)
    ):
        return
    chosen = (
        b.modifier for b in planning.boosts(rules.rolls, sheet, attempt) if b.key in attempt.boosts
    )
    giving = [*chosen, *planning.standing(rules.rolls, sheet, attempt)]
    # Open Free Raises are spent first. A lowering is as secret as the last one that it needs.
    giving.sort(key=lambda each: ("", "private", "gm").index(each.secret))
    secrecies = [each.secret for each in giving for _ in range(each.free_raises)]
    free = sum(each.free_raises for each in giving)
    for spent in range(1, min(free, _MOST_LOWERINGS) + 1):
        name, secret = f"A TN {5 * spent} lower", secrecies[spent - 1]
        lowering = Modifier(name, free_raises=-spent, tn=-5 * spent, secret=secret)
        yield Boost(f"lower-{spent}", lowering, group="lowering of the TN")


def circumstances(rules: Edition, sheet: Sheet, attempt: Attempt) -> Iterator[Circumstance]:
    if can_retry(rules, sheet, attempt):
        label = "A second try at +10 TN"
        if attempt.keep in _NEED_NEWS:
            label += ", now that something has changed"
        yield Circumstance(RETRY, label)
    if attempt.helpers and attempt.skill and not attempt.purpose:
        yield Circumstance(ALL_ROLL, "Each of us must roll, so only the best Rank helps")


def second_chances(rules: Edition, sheet: Sheet, attempt: Attempt) -> tuple[SecondChance, ...]:
    if not can_retry(rules, sheet, attempt):
        return ()
    terms = (
        "Only if something has changed, such as new information."
        if attempt.keep in _NEED_NEWS
        else "Unless the GM rules that there is no second try."
    )
    # A Rank bought with Void lasted one roll, and an unskilled roll has no Raises.
    again = replace(
        attempt,
        circumstances=attempt.circumstances | {RETRY},
        called_raises=0 if rules.rolls.is_unskilled(sheet, attempt) else attempt.called_raises,
    )
    return (SecondChance(RETRY, "A second try", "Try again at +10", again, terms),)


def rerolls(rules: Edition, sheet: Sheet, attempt: Attempt) -> tuple[Reroll, ...]:
    effects = rules.effects
    bearer = effects.bearer(sheet, attempt.footing)
    if RerollEffect.sort not in bearer.by_topic:
        return ()
    roll = effects.rolling(sheet, attempt, rules.rolls.kinds_of(sheet, attempt))
    return tuple(allowed_by(bearer, roll.moment, effects.describer))


def can_retry(rules: Edition, sheet: Sheet, attempt: Attempt) -> bool:
    is_plain = attempt.skill and not attempt.purpose and not attempt.contested
    return bool(is_plain) and attempts.ATTACK not in rules.rolls.kinds_of(sheet, attempt)


def modifiers(
    rules: Edition, sheet: Sheet, attempt: Attempt, kinds: Set[str]
) -> Iterator[Modifier]:
    helpers = attempt.helpers
    if ALL_ROLL in attempt.circumstances:
        best = max((sheet, *helpers), key=lambda each: each.skill_rank(attempt.skill))
        helpers = () if best is sheet else (best,)
    for helper in helpers:
        if rank := helper.skill_rank(attempt.skill):
            yield Modifier(f"{helper.name}'s {attempt.skill} {rank}", bonus=rank)
    if attempt.purpose == spells.CAST:
        yield from affinity.on_casting(rules, sheet, attempt.keep)
    yield from two_weapons.penalty(rules.sheets, sheet, attempt, kinds)
    if RETRY in attempt.circumstances and can_retry(rules, sheet, attempt):
        yield Modifier("A second try", tn=10, key=RETRY)
    if FEAR in kinds and (honor := sheet.pips["honor"] // 10):
        yield Modifier(f"Honor Rank {honor}", bonus=honor)
