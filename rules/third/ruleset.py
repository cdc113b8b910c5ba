from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rules import waiting
from rules.acts import Act, Change
from rules.consequences import Aftermath
from rules.deeds import Deed
from rules.editions import attempts, healing
from rules.editions.character import SKILLS
from rules.editions.edition import Edition
from rules.editions.house_rules import shared_rules
from rules.editions.prices import Prices
from rules.editions.reference import shared_tables
from rules.editions.scenes.arenas import EditionArena
from rules.house import HouseRule
from rules.pips import Scale
from rules.questions import Answers
from rules.rolling.rolls import Attempt, Plan, Verdict
from rules.rolling.second_chances import SecondChance
from rules.sheets.additions import Catalogue
from rules.sheets.samurai import HONOR_RANKS
from rules.sheets.sheet import Ability, Detail, Sheet, Skill
from rules.tables import Table
from rules.third import (
    distance,
    downtime,
    honor,
    kata,
    mastery,
    reference,
    repute,
    training,
    vassals,
    void,
)
from rules.third.deeds import DEEDS, GLORY_AMOUNTS, ThirdAwards, glory_deeds
from rules.third.effects import ThirdEffects
from rules.third.rolls import TEN_DICE, ThirdRolls
from rules.third.scenes import KINDS, TABLES
from rules.third.sheets import ThirdSheets

RIDING = HouseRule(
    "riding_rank",
    "Horsemanship needed for Full Attack or Full Defense on horseback",
    3,
    highest=10,
    group="Skirmishes",
    printed=False,
)


class Third(Edition):
    id = "third"
    name = "Third Edition"
    summary = "Skill mastery, eleven uses of Void, the Focus-or-Strike duel and Honor rolls."

    house_rules = (
        *shared_rules(start_honor=25),
        TEN_DICE,
        RIDING,
        *distance.HOUSE_RULES,
        *GLORY_AMOUNTS,
    )
    conditions = (void.ENCOURAGED, void.DEPRIVED)
    # This edition's Defense is rolled with Agility.
    printed_skills = tuple(
        replace(each, trait="agility") if each.name == "Defense" else each for each in SKILLS
    )
    arena = EditionArena
    named_rolls = (*attempts.NAMED_ROLLS, repute.READ_HONOR, repute.RECOGNIZE)
    abilities = replace(
        Edition.abilities,
        kinds=(*Edition.abilities.kinds, "Dojo", "Path", "Vassal family"),
        terms=(*kata.TIMES, training.TECHNIQUE_RANK),
    )

    @cached_property
    def sheets(self) -> ThirdSheets:
        return ThirdSheets(self)

    @cached_property
    def rolls(self) -> ThirdRolls:
        return ThirdRolls(self)

    @cached_property
    def effects(self) -> ThirdEffects:
        return ThirdEffects(self)

    @cached_property
    def advancement(self) -> Prices:
        return Prices(self.sheets, emphases_grow_dearer=True, advantages_double_in_play=True)

    @cached_property
    def awards(self) -> ThirdAwards:
        return ThirdAwards(self)

    @cached_property
    def deeds(self) -> Mapping[str, Deed]:  # type: ignore[override]
        listed = (*glory_deeds(self.house), *DEEDS, healing.rest(self.sheets))
        return {deed.key: deed for deed in listed}

    def catalogues(self) -> tuple[Catalogue, ...]:
        return *training.catalogues(self), vassals.catalogue(self), *super().catalogues()

    @cached_property
    def details(self) -> tuple[Detail, ...]:  # type: ignore[override]
        return tuple(vassals.offering_them(self, each) for each in super().details)

    def own_details(self) -> tuple[Detail, ...]:
        return tuple(training.details(self))

    def granted_abilities(self, sheet: Sheet) -> tuple[Ability, ...]:
        return *training.benefits(self, sheet), *vassals.benefits(self, sheet)

    def ability_note(self, sheet: Sheet, ability: Ability) -> str:
        path = training.replacement((*sheet.abilities, *self.granted_abilities(sheet)), ability)
        return f"Not in use: {path.name} takes its place." if path else kata.idle(sheet, ability)

    def objection(self, before: Sheet, after: Sheet) -> str:
        return next(training.objections(self, before, after), "")

    def other_names(self, sheet: Sheet) -> Mapping[str, str]:
        return vassals.names(self, sheet)

    @cached_property
    def scales(self) -> Mapping[str, Scale]:
        listed = (
            Scale(
                "honor", "Honor", 0, 59, int(self.house["start_honor"]), HONOR_RANKS, inward=True
            ),
            Scale("glory", "Glory", -100, 100, int(self.house["start_glory"]), needs_witness=True),
            Scale("infamy", "Infamy", 0, 100, needs_witness=True),
            Scale("status", "Status", -100, 100, start=10),
        )
        return {scale.key: scale for scale in listed}

    def skill_note(self, skill: Skill) -> str:
        return mastery.reached(skill.rank).title

    def set_tn(self, sheet: Sheet, attempt: Attempt) -> int | None:
        tn = repute.set_tn(self, attempt)
        return super().set_tn(sheet, attempt) if tn is None else tn

    def plan(self, sheet: Sheet, attempt: Attempt) -> Plan:
        if attempt.purpose in (repute.READING, repute.RECOGNIZING):
            # The TN would give away the other's fame or Insight Rank.
            attempt = replace(attempt, hides_tn=True)
        plan = super().plan(sheet, attempt)
        if attempt.purpose == repute.RECOGNIZING and attempt.target:
            plan = replace(plan, label=plan.label.replace("someone, aimed at ", "", 1))
        return void.on_a_roll(self, sheet, attempt, honor.on_a_roll(attempt, plan))

    def aftermath(self, sheet: Sheet, attempt: Attempt, verdict: Verdict) -> Aftermath:
        learned = repute.learned(attempt, verdict)
        return Aftermath(learned, consequences=tuple(honor.stakes(attempt, verdict)))

    def second_chances(self, sheet: Sheet, attempt: Attempt) -> tuple[SecondChance, ...]:
        return tuple(honor.second_chances(self, sheet, attempt))

    def acts(self, sheet: Sheet) -> tuple[Act, ...]:
        every = (*downtime.acts(self, sheet), *kata.acts(sheet), *waiting.wait(sheet))
        if self.sheets.wound_track(sheet).is_out:
            return tuple(act for act in every if act.key in ("sleep", "wait"))
        return every

    def after_nights(self, sheet: Sheet, nights: int, answers: Answers) -> Change:
        points = min(nights, void.regainable(self, sheet))
        return healing.after_nights(self.deeds[healing.REST], sheet, nights, points)

    def scene_kinds(self) -> Sequence[type]:
        return KINDS

    def tables(self) -> tuple[Table, ...]:
        own = (each for each in (*training.tables(self), vassals.table(self)) if each.rows)
        defaults = [replace(each, title=f"{each.title} (defaults)") for each in shared_tables(self)]
        deeds = reference.glory(self.awards), *self.awards.tables("glory")
        return *reference.TABLES, *deeds, *TABLES, *own, *defaults


RULESET = Third
