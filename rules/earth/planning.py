"""From a declared attempt to the pool that is rolled, with every reason."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.dice.pools import Modifier, Pool
from rules.earth.boosts import FEAR, is_unskilled
from rules.earth.character import ELEMENTS, House
from rules.refusal import Refusal
from rules.rolls import Attempt, Plan
from rules.sheet import Sheet
from rules.words import counted

if TYPE_CHECKING:
    from rules.earth.ruleset import Earth

ROUTINE_TN = 10
WOUND_CAP = 5


def plan(rules: "Earth", sheet: Sheet, attempt: Attempt) -> Plan:
    label, base = _base(rules, sheet, attempt)
    boosts = rules.chosen_boosts(sheet, attempt)
    modifiers = (
        *(boost.modifier for boost in boosts),
        *_assistance(sheet, attempt),
        *attempt.modifiers,
        *_penalties(rules, sheet, attempt),
    )
    unskilled = is_unskilled(sheet, attempt)
    start = Pool(base.rolled, base.kept, explodes_on=None if unskilled else 10)
    pool, notes = rules.settle(start, modifiers)
    tn = None if attempt.tn is None else attempt.tn + sum(each.tn for each in modifiers)
    if unskilled:
        notes += ("Unskilled: the dice do not explode, and there are no Raises.",)
    elif sheet.skill_rank(attempt.skill) and tn is not None and tn <= ROUTINE_TN:
        notes += (f"At TN {ROUTINE_TN} or less, the GM may let the skilled skip the roll.",)
    return Plan(
        label,
        base,
        pool,
        modifiers,
        notes,
        tn=tn,
        called_raises=attempt.called_raises,
        free_raises=0 if unskilled else sum(each.free_raises for each in modifiers),
        raise_limit=0 if unskilled else rules.raise_limit(sheet),
        costs=tuple(cost for boost in boosts for cost in boost.costs),
        shows=tuple(key for key in (attempt.add, attempt.keep) if key),
    )


def wound_penalty(sheet: Sheet, house: House) -> int:
    wounds = sheet.tracks["wounds"]
    return min(wounds, WOUND_CAP) if house["wound_cap"] else wounds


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
    if attempt.purpose == FEAR:
        label += " to resist Fear"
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


def _penalties(rules: "Earth", sheet: Sheet, attempt: Attempt) -> Iterator[Modifier]:
    trait = rules.traits.get(attempt.keep) if attempt.skill else None
    casting = attempt.skill == "Spellcraft" and any(r.key == attempt.keep for r in ELEMENTS)
    wounds, stress = sheet.tracks["wounds"], sheet.tracks["stress"]
    if wounds and (casting or (trait and trait.physical)):
        yield Modifier(counted(wounds, "Wound"), penalty=wound_penalty(sheet, rules.house))
    if stress and (attempt.purpose == FEAR or (trait and trait.mental)):
        yield Modifier(f"{stress} Stress", penalty=stress)
