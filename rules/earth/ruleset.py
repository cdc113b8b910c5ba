from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rules.acts import Change
from rules.boosts import Boost
from rules.calendar import ROKUGAN
from rules.consequences import Aftermath
from rules.deeds import Deed
from rules.earth import arms, boosts, character, judging, planning, reference, spells
from rules.earth.awards import EarthAwards
from rules.earth.effects import EarthEffects
from rules.earth.harm import conditions, rest, stress, wounds
from rules.earth.harm.conditions import BREAK_FREE
from rules.earth.house_rules import HOUSE_RULES
from rules.earth.keys import ESCAPE
from rules.earth.rolls import EarthRolls
from rules.earth.scenes import KINDS
from rules.earth.scenes.arena import EarthArena
from rules.earth.sheets import EarthSheets
from rules.earth.standing import glory, honor, repute
from rules.pips import Scale
from rules.questions import Answers
from rules.rolling.rolls import Attempt, Plan, Result, Verdict
from rules.ruleset import Ruleset
from rules.sheets import samurai
from rules.sheets.abilities import AbilityRules
from rules.sheets.additions import Catalogue
from rules.sheets.sheet import Ability, Detail, Points, Sheet
from rules.tables import Table
from rules.words import counted


class Earth(Ruleset):
    id = "earth"
    name = "Chapter of Earth"
    summary = "Raises of 10, Honor and Glory Points, Favors and Blackmail, Wounds that take dice."

    rings = (*character.ELEMENTS, character.VOID)
    tracks = (character.WOUNDS, character.STRESS)
    skills = character.SKILLS
    house_rules = HOUSE_RULES
    conditions = conditions.CONDITIONS
    calendar = ROKUGAN
    rest_questions = rest.QUESTIONS

    abilities = AbilityRules(
        kinds=("Technique", "Kata", "Advantage", "Disadvantage", "Item", "Spell"),
        terms=(spells.RANGE,),
        roll_kinds=boosts.ROLL_KINDS,
        spell_kind=spells.KIND,
        spell_rings=character.ELEMENTS,
        spell_terms=(spells.RANGE.key,),
        highest_mastery=spells.NAMED.highest_level,
    )

    arena = EarthArena

    raise_step = judging.RAISE
    usual_tn = 15
    named_rolls = (
        stress.RESIST_FEAR,
        repute.SENSE,
        repute.RECOGNIZE,
        repute.GOSSIP,
        repute.MEND,
        stress.MEDITATE,
        BREAK_FREE,
        spells.NAMED,
    )

    @cached_property
    def sheets(self) -> EarthSheets:
        return EarthSheets(self)

    @cached_property
    def rolls(self) -> EarthRolls:
        return EarthRolls(self)

    @cached_property
    def effects(self) -> EarthEffects:
        return EarthEffects(self)

    @cached_property
    def awards(self) -> EarthAwards:
        return EarthAwards(self)

    @cached_property
    def deeds(self) -> Mapping[str, Deed]:  # type: ignore[override]
        listed = (
            *honor.deeds(self),
            *glory.DEEDS.values(),
            glory.PETITION,
            *repute.DEEDS,
            *repute.positions(self),
            *wounds.deeds(self),
            stress.DOWNTIME,
            stress.SOLACE,
        )
        return {deed.key: deed for deed in listed}

    @cached_property
    def scales(self) -> Mapping[str, Scale]:
        return character.scales(self.house)

    @cached_property
    def details(self) -> tuple[Detail, ...]:  # type: ignore[override]
        return *samurai.DETAILS, *arms.kit(self.sheets.weapons)

    def catalogues(self) -> tuple[Catalogue, ...]:
        return (arms.catalogue(self.house),)

    def points(self, sheet: Sheet) -> tuple[Points, ...]:
        return (*character.points(sheet, self.house), *spells.slots(sheet, self.house))

    def derived(self, sheet: Sheet) -> Mapping[str, str]:
        return {
            "Initiative": str(wounds.initiative(self, sheet)),
            "Death's Door": counted(wounds.deaths_door(self, sheet), "Wound"),
            "Death": counted(wounds.death(self, sheet), "Wound"),
        }

    def closing_deeds(self) -> tuple[str, ...]:
        healing = wounds.HEAL_BY_WEEK if self.house["healing"] == "week" else wounds.HEAL_FULLY
        return healing, stress.DOWNTIME.key

    def after_nights(self, sheet: Sheet, nights: int, answers: Answers) -> Change:
        return rest.after_nights(self, sheet, nights, answers)

    def scene_kinds(self) -> Sequence[type]:
        return KINDS

    def tables(self) -> tuple[Table, ...]:
        return reference.tables(self.sheets.weapons.values(), self.awards)

    def tables_as_data(self) -> dict[str, Any]:
        return reference.as_data()

    def set_tn(self, sheet: Sheet, attempt: Attempt) -> int | None:
        if attempt.purpose == spells.CAST:
            return spells.tn(attempt.level)
        return (
            stress.composure_tn(sheet) if attempt.purpose == "meditate" else repute.set_tn(attempt)
        )

    def aftermath(self, sheet: Sheet, attempt: Attempt, verdict: Verdict) -> Aftermath:
        if attempt.purpose == "meditate" and verdict.success:
            return Aftermath(consequences=(stress.meditated(sheet, verdict.raises),))
        if attempt.purpose == ESCAPE and verdict.success:
            return Aftermath(consequences=tuple(conditions.lifted(sheet, "entangled")))
        return repute.aftermath(self, attempt, verdict)

    def casting(self, spell: Ability) -> Attempt | None:
        return spells.attempt(spell.element, spell.mastery) if spells.is_castable(spell) else None

    def boosts(self, sheet: Sheet, attempt: Attempt) -> tuple[Boost, ...]:
        return tuple(boosts.all_boosts(self, sheet, planning.with_its_blow(attempt)))

    def plan(self, sheet: Sheet, attempt: Attempt) -> Plan:
        return planning.plan(self, sheet, attempt)

    def judge(self, plan: Plan, total: int, tn: int) -> Verdict:
        return judging.judge(plan, total, tn)

    def judge_contest(self, results: Sequence[Result]) -> tuple[Verdict, ...]:
        return judging.judge_contest(results)


RULESET = Earth
