"""A whole NPC of a school and a Rank: made as a player's samurai is, and then given years of XP."""

from collections.abc import Iterator, Set
from dataclasses import replace
from random import Random

from rules.editions import character
from rules.fourth import affinity
from rules.fourth.catalogue.records import School
from rules.fourth.creation import NONE, Creation, key_of
from rules.fourth.schools import FAMILY, MONKS, SCHOOL, clans
from rules.given_names import MEN, WOMEN, fitting_name
from rules.questions import Answer, Answers, Question
from rules.refusal import Refusal
from rules.sheets.origins import Veteran
from rules.sheets.sheet import HIGHEST_RANK, Sheet

# What each role values besides the Traits of its skills.
_VALUED = {
    "bushi": ("agility", "reflexes", "stamina", "willpower"),
    "courtier": ("awareness", "willpower", "intelligence"),
    "ninja": ("agility", "reflexes"),
    "monk": ("void", "agility", "stamina"),
}
_MAIN_SKILLS = {"courtier": ("Courtier", "Etiquette", "Sincerity"), "shugenja": ("Spellcraft",)}
_FOR_WOMEN = ("unicorn_utaku_battle_maiden",)
# No Trait or skill starts higher than this.
_HIGHEST_AT_CREATION = 4


class Veterans:
    ranks = range(1, 6)

    def __init__(self, creation: Creation) -> None:
        self.creation, self.rules = creation, creation.rules

    def schools(self) -> dict[str, dict[str, str]]:
        every = self.creation.schools
        by_clan = {c: {s.id: s.name for s in every if s.clan == c} for c in clans(every)}
        return {clan: some for clan, some in by_clan.items() if some}

    def make(self, school_id: str, rank: int, taken: Set[str], chance: Random) -> Veteran:
        school = next((each for each in self.creation.schools if each.id == school_id), None)
        if not school or rank not in self.ranks:
            raise Refusal("There is no such school or Rank. Choose one from the list.")
        answers = self._answers(school, chance)
        sheet = self.creation.sheet("", answers)
        among = WOMEN if school.id in _FOR_WOMEN else (*WOMEN, *MEN)
        # A monk's order stands where a family would, and is no part of his name.
        family = "" if school.clan == MONKS else sheet.details.get(FAMILY, "")
        name = fitting_name(family, taken, chance, among)
        sheet, xp = self._grown(replace(sheet, name=name), school, rank, chance)
        due = self.creation.catalogue.learner(sheet).suggested()
        learned = (replace(each.as_ability(), key=f"later-{each.key}") for each in due)
        sheet = replace(sheet, abilities=(*sheet.abilities, *learned))
        return Veteran(sheet, self.creation.belongings(answers), xp)

    def _answers(self, school: School, chance: Random) -> dict[str, Answer]:
        """He is of the family for which the school is named, if there is one."""
        kin = [each for each in self.creation.families if each.clan == school.clan]
        named = [each for each in kin if each.name in school.name]
        family = key_of(chance.choice(named or kin)) if kin else NONE
        answers: dict[str, Answer] = {"clan": school.clan, FAMILY: family, SCHOOL: key_of(school)}
        while True:
            step = self.creation.step(answers)
            for question in step.questions:
                answers[question.key] = _answer(question, answers, chance)
            if step.is_last:
                return answers

    def _grown(self, sheet: Sheet, school: School, rank: int, chance: Random) -> tuple[Sheet, int]:
        """He spends his starting XP, and then as much more as brings him to that Rank."""
        prices, spent = self.rules.advancement, 0
        leads = self._leads(sheet, school, chance)
        while True:
            is_short = prices.progress(sheet).rank < rank
            for _, price, after in sorted(self._purchases(sheet, leads), key=lambda each: each[0]):
                fits = is_short or spent + price <= prices.starting_xp
                if fits and prices.progress(after).rank <= rank and _is_legal(after, rank):
                    sheet, spent = after, spent + price
                    break
            else:
                return sheet, spent

    def _leads(self, sheet: Sheet, school: School, chance: Random) -> dict[str, float]:
        """How many Ranks each Trait and skill is kept ahead of the rest."""
        leads = {key: chance.uniform(0, 0.5) for key in (*sheet.traits, *sheet.skills)}
        ring = affinity.leanings(self.rules, sheet).get(affinity.AFFINITY)
        favoured = (t.key for each in character.RINGS if each.key == ring for t in each.traits)
        for key in {*favoured, *(key for tag in school.tags for key in _VALUED.get(tag, ()))}:
            leads[key] += 0.8
        main = {name for tag in school.tags for name in _MAIN_SKILLS.get(tag, ())}
        if not main:
            main.add(self.rules.sheets.weapon_of(sheet).skill)
        for name, skill in sheet.skills.items():
            leads[name] += 2.5 if name in main else 1.5 if name in school.emphases else 1
            leads[skill.trait] += 0.1
        return leads

    def _purchases(
        self, sheet: Sheet, leads: dict[str, float]
    ) -> Iterator[tuple[float, int, Sheet]]:
        """Each with how far ahead it would be, its price, and the sheet that it makes."""
        prices = self.rules.advancement
        for trait in (each for ring in character.RINGS for each in ring.traits):
            rank = sheet.traits[trait.key] + 1
            after = replace(sheet, traits={**sheet.traits, trait.key: rank})
            # Skills rise about twice as fast as Traits do.
            yield 2 * (rank - leads[trait.key]) - 3, prices.trait_price(trait, rank), after
        for name, skill in sheet.skills.items():
            rank = skill.rank + 1
            after = replace(sheet, skills={**sheet.skills, name: replace(skill, rank=rank)})
            yield rank - leads[name], prices.skill_price(rank), after


def _answer(question: Question, answers: Answers, chance: Random) -> Answer:
    """The suggested answer, or else any that he has not given to another question."""
    offered = dict(question.choices)
    unused = [key for key in offered if key and key not in answers.values()]
    # A blank takes the weapon in his hand from the outfit.
    is_open = not (question.default or question.rare or answers.get("weapon") in offered)
    return chance.choice(unused) if is_open and unused else question.default


def _is_legal(sheet: Sheet, rank: int) -> bool:
    highest = _HIGHEST_AT_CREATION if rank == 1 else HIGHEST_RANK
    return max([*sheet.traits.values(), *(each.rank for each in sheet.skills.values())]) <= highest
