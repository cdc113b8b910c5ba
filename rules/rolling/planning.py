"""The steps from an attempt to a plan that every roll-and-keep ruleset takes."""

from collections.abc import Sequence
from dataclasses import replace

from rules.boosts import Cost
from rules.dice.pools import (
    EMPTY_RAISE,
    MOST_DICE,
    NO_RAISE_LIMIT,
    NO_TN_PENALTIES,
    Modifier,
    Pool,
    any_has,
)
from rules.refusal import Refusal
from rules.rolling.part import HasRolls
from rules.rolling.rolls import Attempt, Plan
from rules.sheets.sheet import Sheet
from rules.words import folded, lowered


def assemble(
    rules: HasRolls,
    sheet: Sheet,
    attempt: Attempt,
    modifiers: Sequence[Modifier],
    costs: Sequence[Cost],
    *,
    raise_limit: int | None,
    unskilled: bool = False,
    own_base: tuple[str, Modifier] | None = None,
) -> Plan:
    """Roll skill and rating, and keep rating. Unskilled dice neither explode nor Raise."""
    if attempt.called_raises and not attempt.takes_raises:
        raise Refusal("A Raise would buy nothing on this roll.", field="raises")
    modifiers = without_lifted_penalties(modifiers)
    if unskilled:
        modifiers = [_as_a_bar(m) if EMPTY_RAISE in m.switches else m for m in modifiers]
    label, base = own_base or usual_base(rules, sheet, attempt)
    pool, notes = rules.rolls.settle(
        Pool(base.rolled, base.kept, explodes_on=None if unskilled else 10), modifiers
    )
    if unskilled:
        notes += ("Unskilled: the dice do not explode, and there are no Raises.",)
    set_tn = None if attempt.contested else rules.set_tn(sheet, attempt)
    tn = attempt.tn if set_tn is None else set_tn
    if pool.second_throw == "failure" and (tn is None or attempt.contested):
        # Nothing here tells a failure as the dice fall, so there is no second throw to pay for.
        pool = replace(pool, second_throw="")
    if pool.second_throw != "failure":
        costs = [cost for cost in costs if not cost.is_for_a_second_throw]
    if any_has(modifiers, NO_RAISE_LIMIT):
        raise_limit = None
    free_raises = 0 if unskilled else sum(each.free_raises for each in modifiers)
    plan = Plan(
        label,
        base,
        pool,
        tuple(modifiers),
        notes,
        tn=None if tn is None else tn + sum(each.tn for each in modifiers),
        hides_tn=attempt.hides_tn,
        margin=attempt.margin,
        called_raises=attempt.called_raises + max(attempt.raises_needed - free_raises, 0),
        free_raises=free_raises,
        raises_needed=attempt.raises_needed,
        raise_limit=0 if unskilled else raise_limit,
        takes_raises=attempt.takes_raises,
        costs=tuple(costs),
        shows=tuple(key for key in (attempt.add, attempt.keep) if key),
    )
    return rules.rolls.check_raises(plan)


def without_lifted_penalties(modifiers: Sequence[Modifier]) -> Sequence[Modifier]:
    """A modifier with no key is a part of the TN itself, as a secret part of an Armor TN is."""
    if not any_has(modifiers, NO_TN_PENALTIES):
        return modifiers
    eased = (replace(each, tn=0) if each.key and each.tn > 0 else each for each in modifiers)
    return [each for each in eased if each.does_something]


def _as_a_bar(modifier: Modifier) -> Modifier:
    why = f"{modifier.source} needs a Raise, and an unskilled roll has none"
    return Modifier(why, penalty=MOST_DICE, secret=modifier.secret)


def without_illegal_boosts(rules: HasRolls, sheet: Sheet, attempt: Attempt) -> Attempt:
    """Unticking one boost, or changing the skill, can take away the right to another."""
    while True:
        legal = attempt.boosts & {boost.key for boost in rules.boosts(sheet, attempt)}
        if legal == attempt.boosts:
            return attempt
        attempt = replace(attempt, boosts=legal)


def is_social(rules: HasRolls, sheet: Sheet, attempt: Attempt) -> bool:
    """By the ruleset's list, the character's own mark, or the house rule."""
    if not attempt.skill:
        return False
    marked = [folded(name.strip()) for name in str(rules.house.get("social_skills", "")).split(",")]
    skills = (rules.sheets.find_skill(attempt.skill, sheet), rules.sheets.find_skill(attempt.skill))
    return folded(attempt.skill) in marked or any(skill and skill.social for skill in skills)


def usual_base(rules: HasRolls, sheet: Sheet, attempt: Attempt) -> tuple[str, Modifier]:
    ratings = rules.sheets.ratings(sheet)
    keep = ratings[attempt.keep]
    if attempt.skill:
        name, rank = attempt.skill, sheet.skill_rank(attempt.skill)
    elif attempt.add:
        name, rank = ratings[attempt.add].name, ratings[attempt.add].rank
    else:
        name, rank = "", 0
    label = f"{name}/{keep.name}" if name else keep.name
    source = f"{name} {rank} + {keep.name} {keep.rank}" if name else f"{keep.name} {keep.rank}"
    for named in rules.named_rolls:
        if named.attempt.purpose == attempt.purpose:
            label += f" to {lowered(named.name)}"
    if attempt.target and not attempt.target.is_rival:
        label += f", aimed at {attempt.target.name}"
    return label, Modifier(source, rank + keep.rank, keep.rank)
