"""A roll in words, and as the plain data from which its dice are drawn."""

from collections.abc import Sequence
from typing import Any

from play.rolling.models import Roll
from rules.rolling.rolls import Plan
from rules.ruleset import Ruleset
from rules.words import counted, listed, lowered

HIDDEN_TN = "a hidden TN"


def reasons(plan: Plan) -> list[tuple[str, str]]:
    """Why the pool is what it is."""
    base = (plan.base.source, plan.base.effect.removeprefix("+") or "0k0")
    return [base, *((modifier.source, modifier.effect) for modifier in plan.modifiers)]


def goal(rules: Ruleset, plan: Plan, shows_tn: bool = False) -> str:
    called = f"{counted(plan.called_raises, 'Raise')} called" if plan.called_raises else ""
    if plan.tn is None:
        return called
    tn = HIDDEN_TN if plan.hides_tn and not shows_tn else f"TN {rules.raised_tn(plan)}"
    return tn + (f" ({called})" if called else "")


def outline(rules: Ruleset, roll: Roll) -> dict[str, Any]:
    """What everyone who sees the roll may know."""
    result = roll.result
    return {
        "who": roll.who,
        "label": result.plan.label,
        "total": result.total,
        "goal": goal(rules, result.plan),
        "verdict": result.verdict.words if result.verdict else "",
        "success": result.verdict.success if result.verdict else None,
        "by_hand": result.by_hand,
    }


def in_full(rules: Ruleset, roll: Roll, shows_tn: bool = False) -> dict[str, Any]:
    result = roll.result
    dice = [
        {"place": at, "text": str(die), "kept": at in result.kept, "rerolled": die.rerolled}
        for at, die in sorted(enumerate(result.dice), key=lambda each: -each[1].value)
    ]
    return outline(rules, roll) | {
        "pool": str(result.plan.pool),
        "goal": goal(rules, result.plan, shows_tn),
        "dice": dice,
        "reasons": reasons(result.plan),
        "notes": result.plan.notes,
        "windfall": next((cost.reason for cost in result.plan.costs if cost.amount < 0), ""),
    }


def for_entry(rules: Ruleset, rolls: Sequence[Roll]) -> list[dict[str, Any]]:
    """An entry can be revealed later, so it holds no pool that is secret."""
    return [(in_full if not roll.secrecy else outline)(rules, roll) for roll in rolls]


def in_words(rules: Ruleset, rolls: Sequence[Roll]) -> str:
    sides = [outline(rules, roll) for roll in rolls]
    if len(sides) > 1:
        totals = listed(f"{side['who']} ({side['label']}, {side['total']})" for side in sides)
        winner = next((side for side in sides if side["success"]), None)
        end = f"{winner['who']} {lowered(winner['verdict'])}" if winner else "Nobody wins"
        return f"A contest between {totals}. {end}."
    side = sides[0]
    how = " with real dice" if side["by_hand"] else ""
    told = f"{side['who']} rolled {side['label']}{how}: {side['total']}"
    if rolls[0].result.plan.tn is not None:
        told += f" against {side['goal']}"
    return f"{told}. {side['verdict']}." if side["verdict"] else f"{told}."
