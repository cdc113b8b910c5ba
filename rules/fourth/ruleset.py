from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from rules import waiting
from rules.acts import Act, Change
from rules.boosts import Boost
from rules.consequences import Aftermath, Consequence
from rules.deeds import Deed
from rules.editions import attempts, healing
from rules.editions.edition import Edition
from rules.editions.reference import shared_tables
from rules.editions.scenes.arenas import EditionArena
from rules.effects.lexicon import SPELL_DAMAGE
from rules.fourth import (
    affinity,
    moving,
    open_choices,
    reference,
    rolling,
    schools,
    sleep,
    two_weapons,
)
from rules.fourth.catalogue.added import Added
from rules.fourth.conditions import AFRAID, ENDED_BY_A_NIGHT, conditions
from rules.fourth.creation import Creation
from rules.fourth.deeds import default_deeds
from rules.fourth.effects import FourthEffects
from rules.fourth.house_rules import HOUSE_RULES
from rules.fourth.learning import rows
from rules.fourth.learning.part import FourthCatalogue
from rules.fourth.rolls import FourthRolls
from rules.fourth.scenes import KINDS, TABLES
from rules.fourth.sheets import FourthSheets
from rules.fourth.switches import FEAR, GRAPPLE, RECOVERY
from rules.fourth.veterans import Veterans
from rules.pips import Scale
from rules.questions import Answers
from rules.rolling.rolls import Attempt, Plan, Verdict
from rules.rolling.second_chances import SecondChance
from rules.sheets.additions import Catalogue
from rules.sheets.sheet import Ability, Condition, Detail, Sheet, Skill
from rules.tables import Table


class Fourth(Edition):
    id = "fourth"
    name = "Fourth Edition"
    summary = "Clans, families and schools, priced advancement, five stances and a wound track."

    house_rules = (*HOUSE_RULES, *two_weapons.HOUSE_RULES)
    arena = EditionArena
    named_rolls = (*attempts.NAMED_ROLLS, rolling.RESIST_FEAR)

    abilities = replace(
        Edition.abilities,
        kinds=(*Edition.abilities.kinds[:-2], "Kiho", "Tattoo", "Spell", "Item"),
        roll_kinds={
            **attempts.ROLL_KINDS,
            FEAR: "Resisting Fear",
            GRAPPLE: "Grappling",
            RECOVERY: "Recovering from a condition",
            SPELL_DAMAGE: "A spell's damage",
        },
    )

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:  # type: ignore[override]
        return conditions(self.house)

    @cached_property
    def printed_skills(self) -> tuple[Skill, ...]:
        return *super().printed_skills, *Added(self).skills(withdrawn=False)

    @cached_property
    def sheets(self) -> FourthSheets:
        return FourthSheets(self)

    @cached_property
    def rolls(self) -> FourthRolls:
        return FourthRolls(self)

    @cached_property
    def effects(self) -> FourthEffects:
        return FourthEffects(self)

    @cached_property
    def scales(self) -> Mapping[str, Scale]:
        listed = (
            Scale("honor", "Honor", 0, 100, int(self.house["start_honor"]), inward=True),
            Scale("glory", "Glory", 0, 100, int(self.house["start_glory"]), needs_witness=True),
            Scale("infamy", "Infamy", 0, 100, needs_witness=True),
            Scale("status", "Status", -100, 100, start=10),
            Scale("taint", "Taint", 0, 100),
        )
        return {scale.key: scale for scale in listed}

    @cached_property
    def catalogue(self) -> FourthCatalogue:
        return FourthCatalogue(self)

    def granted_abilities(self, sheet: Sheet) -> tuple[Ability, ...]:
        return self.catalogue.granted(sheet)

    @cached_property
    def deeds(self) -> Mapping[str, Deed]:  # type: ignore[override]
        rest = healing.rest(self.sheets, *ENDED_BY_A_NIGHT)
        return {deed.key: deed for deed in (*default_deeds(self.scales), rest)}

    @cached_property
    def guide(self) -> Creation:
        return Creation(self, self.catalogue)

    @cached_property
    def veterans(self) -> Veterans:
        return Veterans(self.guide)

    def own_details(self) -> tuple[Detail, ...]:
        return two_weapons.detail(self.sheets), *affinity.DETAILS

    def derived(self, sheet: Sheet) -> Mapping[str, str]:
        leanings = affinity.leanings(self, sheet).items()
        pace = moving.pace(
            self.effects.rank(sheet, "water"),
            partial(self.effects.figure, sheet),
            partial(self.effects.switched, sheet),
        )
        return {
            **super().derived(sheet),
            "Move": f"{pace.simple or pace.free} ft",
            **{key.title(): ring.title() for key, ring in leanings},
        }

    def objection(self, before: Sheet, after: Sheet) -> str:
        known = {(each.key, each.element, each.mastery) for each in before.abilities}
        new = (
            each for each in after.abilities if (each.key, each.element, each.mastery) not in known
        )
        why = next(filter(None, (self.ability_note(after, each) for each in new)), "")
        return f"{why} Only the GM can grant it sooner." if why else ""

    def ability_note(self, sheet: Sheet, ability: Ability) -> str:
        return affinity.why_beyond_him(self, sheet, ability)

    def catalogues(self) -> tuple[Catalogue, ...]:
        return *schools.catalogues(self), *map(open_choices.asking_the_sort, super().catalogues())

    def boosts(self, sheet: Sheet, attempt: Attempt) -> tuple[Boost, ...]:
        return *super().boosts(sheet, attempt), *rolling.free_boosts(self, sheet, attempt)

    def plan(self, sheet: Sheet, attempt: Attempt) -> Plan:
        plan = super().plan(sheet, attempt)
        if sheet.has_effects and (allowed := rolling.rerolls(self, sheet, attempt)):
            plan = replace(plan, rerolls=allowed)
        adds_honor = attempt.purpose == FEAR
        return replace(plan, shows=(*plan.shows, "honor")) if adds_honor else plan

    def second_chances(self, sheet: Sheet, attempt: Attempt) -> tuple[SecondChance, ...]:
        return rolling.second_chances(self, sheet, attempt)

    def acts(self, sheet: Sheet) -> tuple[Act, ...]:
        return sleep.act(self.sheets, sheet), *waiting.wait(sheet)

    def set_tn(self, sheet: Sheet, attempt: Attempt) -> int | None:
        if attempt.purpose == FEAR:
            return 5 + 5 * attempt.level
        return super().set_tn(sheet, attempt)

    def aftermath(self, sheet: Sheet, attempt: Attempt, verdict: Verdict) -> Aftermath:
        if attempt.purpose != FEAR or verdict.success or not self.house["fear_dice"]:
            return Aftermath()
        dice = max(attempt.level, sheet.conditions.get(AFRAID.key, 0))
        return Aftermath(consequences=(Consequence("condition", AFRAID.key, dice, ""),))

    def after_nights(self, sheet: Sheet, nights: int, answers: Answers) -> Change:
        points = sheet.spent.get("void", 0) if self.sheets.regains_void(sheet) else 0
        return healing.after_nights(self.deeds[healing.REST], sheet, nights, points)

    def scene_kinds(self) -> Sequence[type]:
        return KINDS

    def tables_as_data(self) -> dict[str, Any]:
        return super().tables_as_data() | rows.as_data(self.catalogue)

    def tables(self) -> tuple[Table, ...]:
        figures = (
            reference.ROLLS,
            reference.VOID,
            *reference.of_a_fight(self),
            *TABLES,
            reference.DUEL,
            reference.FIGURES,
        )
        return *figures, *self.awards.tables(), *shared_tables(self), *schools.tables(self)


RULESET = Fourth
