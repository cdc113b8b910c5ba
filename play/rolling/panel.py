"""What the roll panel shows between choosing a skill and rolling it."""

from dataclasses import dataclass, replace
from typing import Any

from play.rolling import telling
from rules.chances import chance_of_success, chance_to_win, percent
from rules.dice.expression import Expression
from rules.dice.odds import odds_of
from rules.refusal import Refusal
from rules.rolls import Attempt, Boost, Plan
from rules.ruleset import Ruleset
from rules.sheet import Sheet


@dataclass(frozen=True)
class Offer:
    boost: Boost
    chosen: bool
    # The chance with this boost, if it is not yet chosen.
    chance: str


def outlook(rules: Ruleset, plan: Plan, against: Expression | None = None) -> dict[str, Any]:
    return {
        "label": plan.label,
        "pool": str(plan.pool),
        "reasons": telling.reasons(plan),
        "notes": plan.notes,
        "goal": f"to beat {against.pool}" if against else telling.goal(rules, plan),
        "chance": _chance(rules, plan, against),
        "mean": round(odds_of(plan.pool).mean),
    }


def without_illegal_boosts(rules: Ruleset, sheet: Sheet, attempt: Attempt) -> Attempt:
    """Unticking one boost, or changing the skill, can take away the right to another."""
    while True:
        legal = attempt.boosts & {boost.key for boost in rules.boosts(sheet, attempt)}
        if legal == attempt.boosts:
            return attempt
        attempt = replace(attempt, boosts=legal)


def offers(
    rules: Ruleset, sheet: Sheet, attempt: Attempt, against: Expression | None
) -> list[Offer]:
    boosts = rules.boosts(sheet, attempt)

    def chance_with(boost: Boost) -> str:
        rivals = {other.key for other in boosts if boost.group and other.group == boost.group}
        boosted = replace(attempt, boosts=attempt.boosts - rivals | {boost.key})
        try:
            return _chance(rules, rules.plan(sheet, boosted), against)
        except Refusal:
            return ""

    return [
        Offer(boost, True, "")
        if boost.key in attempt.boosts
        else Offer(boost, False, chance_with(boost))
        for boost in boosts
    ]


def _chance(rules: Ruleset, plan: Plan, against: Expression | None) -> str:
    if against:
        return percent(chance_to_win(rules, plan, rules.plan_expression(against)))
    chance = chance_of_success(rules, plan)
    return "" if chance is None else percent(chance)
