"""From a declared attempt to the pool that is rolled, with every reason."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.abilities import standing_modifiers
from rules.dice.pools import Modifier, Pool
from rules.earth import repute, wounds
from rules.earth.boosts import FEAR, is_unskilled, kinds_of
from rules.refusal import Refusal
from rules.rolls import Attempt, Plan
from rules.sheet import Sheet
from rules.words import counted, lowered

if TYPE_CHECKING:
    from rules.earth.ruleset import Earth

ROUTINE_TN = 10


def plan(rules: "Earth", sheet: Sheet, attempt: Attempt) -> Plan:
    label, base = _base(rules, sheet, attempt)
    boosts = rules.chosen_boosts(sheet, attempt)
    kinds = kinds_of(rules, sheet, attempt)
    modifiers = (
        *(boost.modifier for boost in boosts),
        *_assistance(sheet, attempt),
        *attempt.modifiers,
        *standing_modifiers(sheet, attempt, kinds),
        *(repute.price_of_infamy(rules.house, sheet, attempt) if "social" in kinds else ()),
        *_penalties(rules, sheet, kinds),
    )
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
        costs=tuple(cost for boost in boosts for cost in boost.costs),
        shows=tuple(key for key in (attempt.add, attempt.keep) if key),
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
    if pain and kinds & {"physical", "spell"}:
        yield Modifier(counted(sheet.tracks["wounds"], "Wound"), penalty=pain)
    if stress and kinds & {"mental", FEAR}:
        yield Modifier(f"{stress} Stress", penalty=stress)
