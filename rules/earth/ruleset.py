from collections.abc import Mapping, Sequence
from functools import cached_property

from rules.dice.pools import Pool, trade_extra_dice
from rules.earth import boosts, character, judging, planning
from rules.earth.house_rules import HOUSE_RULES
from rules.pips import Scale
from rules.rolls import Attempt, Boost, Circumstance, NamedRoll, Plan, Result, Verdict
from rules.ruleset import Ruleset
from rules.sheet import Points, Sheet, Track
from rules.tables import read_table
from rules.words import counted


class Earth(Ruleset):
    id = "earth"
    name = "Chapter of Earth"
    summary = "Raises of 10, Honor and Glory Points, Favors and Blackmail, Wounds that take dice."
    character_noun = "samurai"

    rings = (*character.ELEMENTS, character.VOID)
    ranks = (character.INSIGHT,)
    details = character.DETAILS
    tracks = (character.WOUNDS, character.STRESS)
    skills = character.SKILLS
    skill_limit = 5
    factions = tuple(f"{clan} Clan" for clan in character.CLANS)
    house_rules = HOUSE_RULES

    raise_step = judging.RAISE
    difficulties = {int(r["tn"]): r["name"] for r in read_table("rules.earth", "difficulties")}
    usual_tn = 15
    named_rolls = (
        NamedRoll("Resist Fear", Attempt("willpower", add="insight", purpose=boosts.FEAR)),
    )

    @cached_property
    def scales(self) -> Mapping[str, Scale]:
        return character.scales(self.house)

    def points(self, sheet: Sheet) -> tuple[Points, ...]:
        return character.points(sheet, self.house)

    def costs_of_spending(self, points: str) -> Mapping[str, int]:
        cost = int(self.house["taint_cost"])
        return {"taint": cost} if points == "taint" and cost else {}

    def track_note(self, sheet: Sheet, track: Track) -> str:
        if track is character.WOUNDS:
            dice, rolls = planning.wound_penalty(sheet, self.house), "physical"
        else:
            dice, rolls = sheet.tracks[track.key], "mental"
        return f"-{counted(dice, 'die', 'dice')} on {rolls} skills" if dice else ""

    def circumstances(self, sheet: Sheet, attempt: Attempt) -> tuple[Circumstance, ...]:
        return tuple(boosts.circumstances(self, sheet, attempt))

    def boosts(self, sheet: Sheet, attempt: Attempt) -> tuple[Boost, ...]:
        return tuple(boosts.point_boosts(self, sheet, attempt))

    def plan(self, sheet: Sheet, attempt: Attempt) -> Plan:
        return self.check_raises(planning.plan(self, sheet, attempt))

    def cap_dice(self, pool: Pool) -> Pool:
        return trade_extra_dice(pool)

    def raise_limit(self, sheet: Sheet) -> int:
        return sheet.traits["void"]

    def judge(self, plan: Plan, total: int, tn: int) -> Verdict:
        return judging.judge(plan, total, tn)

    def judge_contest(self, results: Sequence[Result]) -> tuple[Verdict, ...]:
        return judging.judge_contest(results)


RULESET = Earth
