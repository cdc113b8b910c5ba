"""What the roll panel shows between choosing a skill and rolling it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from play.rolling import telling
from play.rolling.aiming import takes_target
from play.rolling.blackmail import blackmail_links
from play.rolling.forms import RollForm
from rules.boosts import Boost
from rules.dice.expression import Expression
from rules.dice.odds import odds_of
from rules.refusal import Refusal
from rules.rolling.chances import chance_of_draw, chance_of_success, chance_to_win, percent
from rules.rolling.planning import without_illegal_boosts
from rules.rolling.rolls import Attempt, Plan
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet


@dataclass(frozen=True)
class BoostOffer:
    boost: Boost
    chosen: bool
    # The chance with this boost, if it is not yet chosen and would change the odds.
    chance: str


def preview(form: RollForm) -> dict[str, Any]:
    """Even a faulty form goes on showing its boosts, so that no tick is lost."""
    character = form.character
    rules, sheet = character.rules, character.sheet_known_to(form.member)
    had_errors = bool(form.errors)
    attempt, against = form.attempt(), form.cleaned_data.get("against")
    shown: dict[str, Any] = {
        "form": form,
        "character": character,
        "answering": form.contest.opened_in.text if form.contest else "",
        "outlook": None,
        "contested": attempt.contested,
        "takes_rivals": True,
        "takes_target": takes_target(rules, sheet, attempt),
    }
    shown["blackmail"] = list(blackmail_links(form)) if shown["takes_target"] else []
    try:
        attempt = without_illegal_boosts(rules, sheet, form.aimed_attempt())
        shown["outlook"] = outlook(rules, rules.plan(sheet, attempt), against)
    except Refusal as refusal:
        # A target that is yet to be chosen is no mistake.
        if not had_errors and refusal.field != "target":
            form.refuse(refusal)
    if form.named and form.named.needs_target and not attempt.target:
        # The target sets the TN, so until there is one no boost has odds to show.
        attempt = replace(attempt, tn=None)
    return (
        shown
        | choices(rules, sheet, attempt, against)
        | {
            "is_choosing": bool(form.contest) or _is_choosing(form),
            "difficulty": rules.rolls.difficulty_in_words(attempt.tn or 0),
            "tn_is_set": attempt.contested
            or rules.set_tn(sheet, attempt) is not None
            or bool(form.named and (form.named.needs_target or not form.named.can_fail)),
        }
    )


def _is_choosing(form: RollForm) -> bool:
    """Whether the skill and Trait are still in question, and so not folded away."""
    if form["skill"].errors or form["keep"].errors or "choosing" in form.data:
        return True
    if form.named and (form.named.level or form.named.needs_target):
        return bool(form.named.level)
    return not form["skill"].value()


def choices(
    rules: Ruleset, sheet: Sheet, attempt: Attempt, against: Expression | None
) -> dict[str, Any]:
    ticked = attempt.circumstances
    return {
        "offers": offers(rules, sheet, attempt, against),
        "circumstances": [
            (each, each.key in ticked) for each in rules.rolls.circumstances(sheet, attempt)
        ],
    }


def outlook(rules: Ruleset, plan: Plan, against: Expression | None = None) -> dict[str, Any]:
    probability = _probability(rules, plan, against)
    return {
        "label": plan.label,
        "in_brief": telling.in_brief(rules, plan),
        "pool": str(plan.pool),
        "takes_raises": plan.takes_raises,
        "reasons": telling.reasons(plan),
        "reminders": telling.reminders(plan),
        "notes": (*plan.notes, *_draws(rules, plan, against)),
        "goal": f"to beat {against.pool}" if against else telling.goal(rules, plan),
        "probability": probability,
        "chance": "" if probability is None else percent(probability),
        "mean": round(odds_of(plan.pool).mean),
    }


def offers(
    rules: Ruleset, sheet: Sheet, attempt: Attempt, against: Expression | None
) -> list[BoostOffer]:
    boosts = rules.boosts(sheet, attempt)

    def chance_of(tried: Attempt) -> str:
        try:
            return _chance(rules, rules.plan(sheet, tried), against)
        except Refusal:
            return ""

    as_it_is = chance_of(attempt)

    def chance_with(boost: Boost) -> str:
        rivals = {other.key for other in boosts if boost.group and other.group == boost.group}
        chance = chance_of(replace(attempt, boosts=attempt.boosts - rivals | {boost.key}))
        return "" if chance == as_it_is else chance

    return [
        BoostOffer(boost, True, "")
        if boost.key in attempt.boosts
        else BoostOffer(boost, False, chance_with(boost))
        for boost in boosts
    ]


def _chance(rules: Ruleset, plan: Plan, against: Expression | None) -> str:
    probability = _probability(rules, plan, against)
    return "" if probability is None else percent(probability)


def _probability(rules: Ruleset, plan: Plan, against: Expression | None) -> float | None:
    if against:
        return chance_to_win(rules, plan, rules.rolls.plan_expression(against))
    return None if plan.hides_tn and plan.tn is not None else chance_of_success(rules, plan)


def _draws(rules: Ruleset, plan: Plan, against: Expression | None) -> Iterator[str]:
    if plan.rerolls_ties and against:
        yield "A tie is rolled again, and the chance counts that."
    if plan.margin:
        rival = rules.rolls.plan_expression(against or Expression(plan.pool))
        whom = against.pool if against else "an equal pool"
        yield f"Against {whom}, the chance of a draw is {chance_of_draw(rules, plan, rival):.1%}."
