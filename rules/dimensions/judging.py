from collections.abc import Sequence

from rules.rolling.rolls import Plan, Result, Verdict, with_raises

RAISE = 7
CRITICAL = 21


def judge(plan: Plan, total: int, tn: int) -> Verdict:
    tn += RAISE * plan.called_raises
    raises = plan.called_raises + plan.free_raises
    if total < tn:
        return Verdict("botch", "Botch") if total * 7 <= tn else Verdict("failure", "Failure")
    if total == tn:
        return Verdict("marginal", with_raises("Marginal success", raises), raises)
    if total > tn + CRITICAL:
        return Verdict("critical", with_raises("Critical success", raises), raises)
    return Verdict("success", with_raises("Success", raises), raises)


def lead_to_win(plan: Plan, margin: int) -> int:
    return max(margin + RAISE * plan.called_raises, 1)


def judge_contest(results: Sequence[Result]) -> tuple[Verdict, ...]:
    """The Success Margin is the contest's, whichever side declared it."""
    margin = max(result.plan.margin for result in results)
    best, *rest = sorted(results, key=lambda result: -result.total)
    if not best.dice or best.total - rest[0].total < lead_to_win(best.plan, margin):
        needed = lead_to_win(best.plan, margin)
        return (Verdict("failure", f"Draws: a lead of {needed} was needed"),) * len(results)
    raises = best.plan.called_raises + best.plan.free_raises
    won = Verdict("success", with_raises("Wins", raises), raises)
    return tuple(won if result is best else Verdict("failure", "Loses") for result in results)
