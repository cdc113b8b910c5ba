"""From a declared attempt to the pool that is rolled, with every reason."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rules.abilities import standing_modifiers
from rules.dice.pools import Modifier, Pool
from rules.earth import repute, spells, wounds
from rules.earth.arms import armor_modifiers
from rules.earth.boosts import FEAR, FINAL, is_unskilled, kinds_of
from rules.earth.conditions import condition_modifiers
from rules.refusal import Refusal
from rules.rolls import Attempt, Cost, Plan
from rules.sheet import Sheet
from rules.words import counted, lowered

if TYPE_CHECKING:
    from rules.earth.ruleset import Earth

ROUTINE_TN = 10


def plan(rules: "Earth", sheet: Sheet, attempt: Attempt) -> Plan:
    sheet = _as_it_counts(sheet, attempt)
    label, base = _base(rules, sheet, attempt)
    boosts = rules.chosen_boosts(sheet, attempt)
    kinds = kinds_of(rules, sheet, attempt)
    modifiers = (
        *(boost.modifier for boost in boosts),
        *_assistance(sheet, attempt),
        *attempt.modifiers,
        *standing_modifiers(sheet, attempt, kinds),
        *(repute.price_of_infamy(rules.house, sheet, attempt) if "social" in kinds else ()),
        *armor_modifiers(sheet, kinds, attempt.facts if attempt.purpose else attempt.circumstances),
        *condition_modifiers(sheet, attempt, kinds),
        *_penalties(rules, sheet, kinds),
    )
    if FINAL in attempt.facts:
        modifiers = tuple(m for m in (replace(each, penalty=0) for each in modifiers) if m.effect)
    costs = tuple(cost for boost in boosts for cost in boost.costs)
    if attempt.purpose == spells.CAST:
        costs += (_slot(rules, sheet, attempt, costs),)
    unskilled = is_unskilled(sheet, attempt)
    start = Pool(base.rolled, base.kept, explodes_on=None if unskilled else 10)
    pool, notes = rules.settle(start, modifiers)
    set_tn = None if attempt.contested else rules.set_tn(sheet, attempt)
    tn = attempt.tn if set_tn is None else set_tn
    if tn is not None:
        tn += sum(each.tn for each in modifiers)
    # The TN to recognize someone would give his fame away.
    hides_tn = attempt.hides_tn or attempt.purpose == repute.RECOGNIZE.attempt.purpose
    if unskilled:
        notes += ("Unskilled: the dice do not explode, and there are no Raises.",)
    elif sheet.skill_rank(attempt.skill) and tn is not None and tn <= ROUTINE_TN and not hides_tn:
        notes += (f"At TN {ROUTINE_TN} or less, the GM may let the skilled skip the roll.",)
    return Plan(
        label,
        base,
        pool,
        modifiers,
        notes,
        tn=tn,
        hides_tn=hides_tn,
        called_raises=attempt.called_raises,
        free_raises=0 if unskilled else sum(each.free_raises for each in modifiers),
        raise_limit=0 if unskilled else rules.raise_limit(sheet),
        costs=costs,
        shows=tuple(key for key in (attempt.add, attempt.keep) if key),
    )


def _as_it_counts(sheet: Sheet, attempt: Attempt) -> Sheet:
    if not attempt.as_if:
        return sheet
    tracks = {key: amount for key, amount in attempt.as_if if key in sheet.tracks}
    conditions = {key: amount for key, amount in attempt.as_if if key not in tracks}
    return replace(
        sheet, tracks={**sheet.tracks, **tracks}, conditions={**sheet.conditions, **conditions}
    )


def _slot(rules: "Earth", sheet: Sheet, attempt: Attempt, boosts: Sequence[Cost]) -> Cost:
    void = next(points.left for points in rules.points(sheet) if points.key == "void")
    return spells.cost(
        sheet, rules.house, attempt.keep, void - boosts.count(Cost("points", "void"))
    )


def _base(rules: "Earth", sheet: Sheet, attempt: Attempt) -> tuple[str, Modifier]:
    ratings = rules.ratings(sheet)
    keep = ratings[attempt.keep]
    if attempt.skill:
        name, rank = attempt.skill, sheet.skill_rank(attempt.skill)
    elif attempt.add:
        name, rank = ratings[attempt.add].name, ratings[attempt.add].rank
    else:
        name, rank = "", 0
    label = f"{name}/{keep.name}" if name else keep.name
    source = f"{name} {rank} + " * bool(name) + f"{keep.name} {keep.rank}"
    for named in rules.named_rolls:
        if named.attempt.purpose == attempt.purpose:
            label += f" to {lowered(named.name)}"
    if attempt.target:
        label += f", aimed at {attempt.target.name}"
    return label, Modifier(source, rank + keep.rank, keep.rank)


def _assistance(sheet: Sheet, attempt: Attempt) -> Iterator[Modifier]:
    void = sheet.traits["void"]
    if len(attempt.helpers) > void:
        most = counted(void, "helper")
        raise Refusal(f"With Void {void}, {sheet.name} can use at most {most}.", field="helpers")
    for helper in attempt.helpers:
        if helper.skill_rank(attempt.skill):
            yield Modifier(f"{helper.name} assists", 1, 1)
        else:
            yield Modifier(f"{helper.name} assists, unskilled", 1, 0)


def _penalties(rules: "Earth", sheet: Sheet, kinds: set[str]) -> Iterator[Modifier]:
    pain, stress = wounds.penalty(sheet, rules.house), sheet.tracks["stress"]
    if pain and kinds & {"physical", "spell", "strike"}:
        yield Modifier(counted(sheet.tracks["wounds"], "Wound"), penalty=pain)
    if stress and kinds & {"mental", FEAR}:
        yield Modifier(f"{stress} Stress", penalty=stress)
