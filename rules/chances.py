"""The chance that a planned roll succeeds. Apart from `Ruleset` so that only odds load numpy."""

from dataclasses import replace

from rules.dice.odds import odds_of
from rules.rolls import Plan
from rules.ruleset import Ruleset


def chance_of_success(rules: Ruleset, plan: Plan) -> float | None:
    tn = rules.raised_tn(plan)
    if plan.pool.is_empty:
        return 0.0
    return None if tn is None else odds_of(plan.pool).at_least(tn)


def chance_to_win(rules: Ruleset, plan: Plan, rival: Plan) -> float:
    if plan.pool.is_empty:
        return 0.0
    return odds_of(plan.pool).lead_over(odds_of(rival.pool)).at_least(rules.lead_to_win(plan))


def chance_of_draw(rules: Ruleset, plan: Plan, rival: Plan) -> float:
    rival = replace(rival, margin=plan.margin)
    return max(1 - chance_to_win(rules, plan, rival) - chance_to_win(rules, rival, plan), 0)


def percent(chance: float) -> str:
    """Never rounds a mere likelihood up to certainty, or a slim hope down to none."""
    if 0 < chance < 0.005:
        return "under 1%"
    if 0.995 <= chance < 1:
        return "over 99%"
    return f"{chance:.0%}"
