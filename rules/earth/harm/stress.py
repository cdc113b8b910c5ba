from collections.abc import Iterator
from dataclasses import replace

from rules.consequences import Consequence
from rules.deeds import Case, Deed
from rules.earth.harm.conditions import PASSING, lifted
from rules.earth.judging import RAISE
from rules.earth.keys import FEAR, FEARLESS, on
from rules.effects.bearers import Footing, Source
from rules.effects.vocabulary import RollModifier
from rules.rolling.rolls import Attempt, NamedRoll, Plan, Result
from rules.sheets.part import HasSheets
from rules.sheets.sheet import Sheet
from rules.sheets.table_effects import effects_of

_STRAIN = (RollModifier(penalty="Degree", when=(on("mental", FEAR),)),)
_IS_FEARLESS = (FEAR, FEARLESS)


def _shed(case: Case, reason: str) -> Iterator[Consequence]:
    shed = min(abs(case.unless_overruled(1)), case.sheet.tracks["stress"])
    yield Consequence("track", "stress", -shed, reason)


def _downtime(case: Case) -> Iterator[Consequence]:
    yield from _shed(case, "quiet days")
    for condition in PASSING:
        yield from lifted(case.sheet, condition.key)


DOWNTIME = Deed(
    "downtime",
    "Downtime",
    "Recovery",
    _downtime,
    "Sheds 1 Stress, and passing conditions",
    comes_with_time=True,
)
SOLACE = Deed(
    "solace",
    "Peace of mind, well earned",
    "Recovery",
    lambda case: _shed(case, "peace of mind"),
    "Sheds 1 Stress or more",
)

RESIST_FEAR = NamedRoll(
    "Resist Fear", Attempt("willpower", add="insight", purpose=FEAR), force="Fear"
)
MEDITATE = NamedRoll("Meditate", Attempt("void", "Meditation", purpose="meditate"))


def penalty(rules: HasSheets, sheet: Sheet, footing: Footing | None = None) -> int:
    if not (stress := sheet.tracks["stress"]):
        return 0
    return max(stress - effects_of(rules).figure(sheet, "ignored_stress", footing), 0)


def strain(rules: HasSheets, sheet: Sheet, footing: Footing | None) -> Iterator[Source]:
    if dice := penalty(rules, sheet, footing):
        yield Source("stress", f"{sheet.tracks['stress']} Stress", _STRAIN, degree=dice)


def is_overwrought(rules: HasSheets, sheet: Sheet) -> bool:
    """Whether each gain of Stress now risks a Loss of Face."""
    return sheet.tracks["stress"] > effects_of(rules).rank(sheet, "willpower")


def against_fear(rules: HasSheets, sheet: Sheet, attempt: Attempt, plan: Plan) -> Plan:
    """The plan keeps what `from_fear` asks, since keeping lower dice later can bring Stress."""
    causes = effects_of(rules).switched(sheet, FEARLESS, attempt.footing)
    told = (f"{c.source.name}: Fear brings no Stress." for c in causes if not c.source.secrecy)
    kept = replace(RESIST_FEAR.attempt, about=frozenset([_IS_FEARLESS] if causes else []))
    return replace(plan, attempt=kept, notes=(*plan.notes, *told))


def from_fear(own: Result, fear: Result) -> int:
    """Failing to beat a Fear costs 1 Stress, and 1 more for each full ten short."""
    is_fearless = own.plan.attempt and _IS_FEARLESS in own.plan.attempt.about
    if is_fearless or (own.verdict and own.verdict.success):
        return 0
    return 1 + max(fear.total - own.total, 0) // RAISE


def composure_tn(sheet: Sheet) -> int:
    return 10 + 5 * sheet.tracks["stress"]


def meditated(sheet: Sheet, raises: int) -> Consequence:
    """Meditation lowers Stress, but never removes the last point."""
    shed = max(min(1 + raises, sheet.tracks["stress"] - 1), 0)
    return Consequence("track", "stress", -shed, "meditation")
