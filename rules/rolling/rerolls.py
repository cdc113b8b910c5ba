"""A second throw that an ability allows once the first has been seen."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.dice.pools import Modifier, Pool
from rules.dice.sources import Die
from rules.effects import vocabulary
from rules.effects.bearers import Bearer, Moment
from rules.effects.describing import Describer
from rules.effects.formulas import Fault
from rules.effects.reading import Reading, Unknown
from rules.rolling.part import HasRolls
from rules.rolling.planning import without_illegal_boosts
from rules.rolling.rolls import Plan, Reroll, Result, highest
from rules.rolling.secrets import plan_to_roll
from rules.sheets.sheet import Sheet
from rules.words import raised, sentence


@dataclass(frozen=True)
class SecondThrow:
    """A reroll that was taken, with the dice that it followed and those that then fell."""

    key: str
    first: tuple[Die, ...]
    dice: tuple[Die, ...]
    by_hand: bool = False


def allowed_by(bearer: Bearer, moment: Moment, describer: Describer) -> Iterator[Reroll]:
    """What his effects will allow after that roll. Only the table is asked about its target."""
    for source in bearer.by_topic.get(vocabulary.Reroll.sort, ()):
        reading = Reading(bearer, source, replace(moment, target=None))
        for place, effect in enumerate(source.effects):
            if not isinstance(effect, vocabulary.Reroll):
                continue
            try:
                doubts, costs = reading.doubts(effect.when), reading.costs(effect, place)
                rolled, kept, total = map(
                    reading.amount, (effect.rolled, effect.kept, effect.total)
                )
                uses = reading.amount(effect.limit.times) if effect.limit else 0
            except (Fault, Unknown):
                continue
            if doubts is not None and costs is not None:
                yield Reroll(
                    f"reroll-{source.key}-{place}",
                    Modifier(source.name, rolled, kept, total, secret=source.secrecy),
                    sentence(raised(describer.effect(replace(effect, when=doubts)))),
                    effect.keeps == "better",
                    effect.needs_a_failure,
                    costs,
                    uses,
                    effect.trait,
                    effect.skill,
                )


def open_after(rules: HasRolls, sheet: Sheet, result: Result) -> list[Reroll]:
    """Those that this result allows and that he can still pay for. There is no third throw."""
    if not result.dice or result.other_total is not None:
        return []
    has_failed = bool(result.verdict and not result.verdict.success)
    return [
        each
        for each in result.plan.rerolls
        if (has_failed or not each.needs_a_failure) and can_pay(rules, sheet, each)
    ]


def can_pay(rules: HasRolls, sheet: Sheet, reroll: Reroll) -> bool:
    left = {each.key: each.left for each in rules.points(sheet)}
    return all(
        sheet.spent.get(cost.key, 0) < reroll.uses
        if cost.is_tally
        else left.get(cost.key, 0) >= cost.amount
        for cost in reroll.costs
        if cost.kind == "points"
    )


def second_plan(rules: HasRolls, sheet: Sheet, first: Plan, reroll: Reroll) -> Plan:
    """With another skill or Trait it is planned afresh, and what was paid for is used up."""
    plan, attempt = first, first.attempt
    if attempt and (reroll.trait or reroll.skill):
        other = replace(
            attempt, keep=reroll.trait or attempt.keep, skill=reroll.skill or attempt.skill
        )
        plan = plan_to_roll(rules, sheet, without_illegal_boosts(rules, sheet, other))
    if reroll.dice.does_something:
        modifiers = (*plan.modifiers, reroll.dice)
        base = Pool(plan.base.rolled, plan.base.kept, explodes_on=plan.pool.explodes_on)
        pool, notes = rules.rolls.settle(base, modifiers)
        plan = replace(plan, pool=pool, modifiers=modifiers, notes=notes)
    return replace(plan, pool=replace(plan.pool, second_throw=""), costs=first.costs)


def after(
    rules: HasRolls, sheet: Sheet, first: Result, reroll: Reroll, throw: SecondThrow
) -> Result:
    """The throw that stands, not yet judged."""
    plan = second_plan(rules, sheet, first.plan, reroll)
    second = Result(plan, throw.dice, highest(throw.dice, plan.pool.kept), throw.by_hand)
    keeps_first = reroll.keeps_the_better and first.total >= second.total
    kept, other = (first, second) if keeps_first else (second, first)
    return replace(kept, verdict=None, other_total=other.total)


def in_words(name: str, reroll: Reroll, stands: Result) -> str:
    by = "" if reroll.dice.secret else f" by {reroll.dice.source}"
    return f"{name} threw again{by}, and set aside a total of {stands.other_total}."
