from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from rules.boosts import Boost
from rules.dice.pools import NO_RAISE_LIMIT, Modifier, any_has
from rules.dimensions import character, haste, judging
from rules.dimensions.competition import Competition
from rules.dimensions.effects import ROLL_KINDS, DimensionsEffects
from rules.dimensions.extended import Extended
from rules.favors import FAVOR_DICE, favor_boosts, favor_rules
from rules.house import APPROVAL, SOCIAL_SKILLS, HouseRule
from rules.petitions import PETITION_RULES
from rules.refusal import Refusal
from rules.rolling import planning
from rules.rolling.part import RollRules
from rules.rolling.rolls import Attempt, Circumstance, Plan, Result, Verdict
from rules.ruleset import Ruleset
from rules.sheets.abilities import AbilityRules
from rules.sheets.part import SheetRules
from rules.sheets.sheet import Detail, Sheet
from rules.tables import Table, read_difficulties, read_skills
from rules.words import counted

GRADES = (
    ("Botch", "A seventh of the TN, or less"),
    ("Failure", "Under the TN"),
    ("Marginal success", "Exactly the TN"),
    ("Success", "Over the TN"),
    ("Critical success", "Over the TN by more than 21"),
)
BOTH_SUCCEED = HouseRule(
    "both_succeed",
    "When both make their TN in a duelling competition",
    "first",
    choices=(("first", "The one who rolled first wins"), ("draw", "It is a draw")),
    group="Competitions",
    printed=False,
)


class DimensionsSheets(SheetRules):
    rings_name = "Dimensions"
    money_name = "Money"
    ranks = character.RANKS
    templates_in = "rules.dimensions"

    def fighting_skill(self, weapon: str) -> str:
        return "Fighting"


class DimensionsRolls(RollRules):
    rules: Ruleset

    difficulties = read_difficulties("rules.dimensions")
    usual_margin = 5

    def takes_target(self, sheet: Sheet, attempt: Attempt) -> bool:
        return bool(self.house[FAVOR_DICE.key]) and planning.is_social(self.rules, sheet, attempt)

    def circumstances(self, sheet: Sheet, attempt: Attempt) -> tuple[Circumstance, ...]:
        needs_a_limit = attempt.called_raises and not character.dimension_of(attempt.keep)
        limits = (
            Circumstance(d.key, f"The GM limits the Raises by {d.name}") for d in self.rules.rings
        )
        return *(limits if needs_a_limit else ()), *haste.circumstances(self.rules, sheet, attempt)

    def lead_to_win(self, plan: Plan) -> int:
        return judging.lead_to_win(plan, plan.margin)


class Dimensions(Ruleset):
    id = "dimensions"
    name = "Dimensions"
    summary = "Ten Traits for any setting, Raises of 7, five grades of result and a Success Margin."

    rings = character.DIMENSIONS
    details = (Detail("calling", "Calling"), Detail("allegiance", "Allegiance"))
    skills = read_skills("rules.dimensions")
    house_rules = (
        APPROVAL,
        SOCIAL_SKILLS,
        haste.PENALTY,
        BOTH_SUCCEED,
        FAVOR_DICE,
        *favor_rules(),
        *PETITION_RULES,
    )
    abilities = AbilityRules(roll_kinds=ROLL_KINDS)

    raise_step = judging.RAISE
    usual_tn = 21

    @cached_property
    def sheets(self) -> DimensionsSheets:
        return DimensionsSheets(self)

    @cached_property
    def rolls(self) -> DimensionsRolls:
        return DimensionsRolls(self)

    @cached_property
    def effects(self) -> DimensionsEffects:
        return DimensionsEffects(self)

    def boosts(self, sheet: Sheet, attempt: Attempt) -> tuple[Boost, ...]:
        favors = (
            favor_boosts(self.house, attempt) if self.rolls.takes_target(sheet, attempt) else ()
        )
        return *self.effects.on_roll(sheet, attempt, self._kinds(sheet, attempt)).boosts, *favors

    def plan(self, sheet: Sheet, attempt: Attempt) -> Plan:
        boosts, kinds = self.chosen_boosts(sheet, attempt), self._kinds(sheet, attempt)
        hurry = haste.sources(self, sheet, attempt)
        modifiers = (
            *(boost.modifier for boost in boosts),
            *_combined(self, sheet, attempt),
            *self.effects.by_rule(hurry, sheet, attempt, kinds).modifiers,
            *attempt.modifiers,
            *self.effects.on_roll(sheet, attempt, kinds).modifiers,
        )
        costs = [cost for boost in boosts for cost in boost.costs]
        limit = None if any_has(modifiers, NO_RAISE_LIMIT) else self._limit(sheet, attempt)
        return planning.assemble(self, sheet, attempt, modifiers, costs, raise_limit=limit)

    def judge(self, plan: Plan, total: int, tn: int) -> Verdict:
        return judging.judge(plan, total, tn)

    def judge_contest(self, results: Sequence[Result]) -> tuple[Verdict, ...]:
        return judging.judge_contest(results)

    def scene_kinds(self) -> Sequence[type]:
        return Competition, Extended

    def tables(self) -> tuple[Table, ...]:
        return (
            Table(
                "Difficulties",
                ("Difficulty", "TN"),
                [(n, str(tn)) for tn, n in self.rolls.difficulties.items()],
            ),
            Table("Results", ("Result", "A total of"), GRADES),
            Table(
                "Dimensions",
                ("Dimension", "The lower of"),
                [(d.name, ", ".join(t.name for t in d.traits)) for d in self.rings],
            ),
        )

    def tables_as_data(self) -> dict[str, Any]:
        return {
            "difficulties": [
                {"tn": tn, "name": name} for tn, name in self.rolls.difficulties.items()
            ],
            "dimensions": [
                {"name": d.name, "traits": [t.name for t in d.traits]} for d in self.rings
            ],
        }

    def _kinds(self, sheet: Sheet, attempt: Attempt) -> set[str]:
        facts = {
            "skill": attempt.skill,
            "social": planning.is_social(self, sheet, attempt),
            "contest": attempt.contested,
            "combined": attempt.helpers,
        }
        return {kind for kind, holds in facts.items() if holds}

    def _limit(self, sheet: Sheet, attempt: Attempt) -> int:
        own = character.dimension_of(attempt.keep)
        limits = [own] if own else [d for d in self.rings if d.key in attempt.circumstances]
        if attempt.called_raises and not limits:
            raise Refusal("This Base has no Dimension. Tick the one that limits your Raises.")
        return min((self.effects.rank(sheet, d.key, attempt.footing) for d in limits), default=0)


def _combined(rules: Ruleset, sheet: Sheet, attempt: Attempt) -> Iterator[Modifier]:
    """Everyone's skill adds up, but helpers past the leader's own skill get in the way."""
    for helper in attempt.helpers:
        yield Modifier(
            f"{helper.name} helps", helper.skill_rank(attempt.skill) if attempt.skill else 1
        )
    led = (
        sheet.skill_rank(attempt.skill)
        if attempt.skill
        else rules.sheets.ratings(sheet)[attempt.keep].rank
    )
    if (crowd := len(attempt.helpers) - led) > 0:
        yield Modifier(f"{counted(crowd, 'helper')} too many", penalty=crowd)


RULESET = Dimensions
