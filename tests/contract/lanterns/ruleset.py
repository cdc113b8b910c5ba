"""A tiny house ruleset. The contract tests put its folder on the path of `rules`, no more."""

from rules.pips import Scale
from rules.rolling import planning
from rules.rolling.rolls import Verdict
from rules.ruleset import Ruleset
from rules.sheets.abilities import ability_boosts, standing_modifiers
from rules.sheets.sheet import Ring, Skill, Trait


class Lanterns(Ruleset):
    id = "lanterns"
    name = "Lanterns"
    summary = "Two Traits and a flame."
    rings = (Ring("flame", "Flame", (Trait("wick", "Wick"), Trait("oil", "Oil"))),)
    skills = (Skill("Kindling", "wick"), Skill("Carrying", "oil"))
    scales = {"light": Scale("light", "Light", 0, 30, start=10)}
    raise_step = 3
    usual_tn = 9

    def boosts(self, sheet, attempt):
        return tuple(ability_boosts(sheet, attempt, set()))

    def plan(self, sheet, attempt):
        boosts = self.chosen_boosts(sheet, attempt)
        modifiers = [
            *(b.modifier for b in boosts),
            *attempt.modifiers,
            *standing_modifiers(sheet, attempt, set()),
        ]
        return planning.assemble(
            self, sheet, attempt, modifiers, [c for b in boosts for c in b.costs], raise_limit=1
        )

    def judge(self, plan, total, tn):
        return (
            Verdict("success", "It catches")
            if total >= self.raised_tn(plan)
            else Verdict("failure", "It gutters")
        )

    def judge_contest(self, results):
        dimmer = sorted(result.total for result in results)[-2]
        return tuple(
            Verdict("success", "Wins") if r.total > dimmer else Verdict("failure", "Loses")
            for r in results
        )


RULESET = Lanterns
