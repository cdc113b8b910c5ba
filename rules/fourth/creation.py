"""A new samurai: his clan, then his family and school, then all that the school leaves open."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.editions.edition import Edition
from rules.fourth import affinity, emphases, open_choices, schools
from rules.fourth.catalogue.added import skill_sorts
from rules.fourth.catalogue.records import Family, OpenChoice, School
from rules.fourth.learning import starting
from rules.fourth.learning.learner import FourthLearner
from rules.fourth.learning.part import FourthCatalogue
from rules.fourth.outfit import Outfit
from rules.fourth.schools import FAMILY, MONKS, SCHOOL, gifts, teaching
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.sheets.origins import Belongings, GuideStep
from rules.sheets.sheet import Sheet, Skill

Kin = TypeVar("Kin", Family, School)
NONE = "none"


class Creation:
    def __init__(self, rules: Edition, catalogue: FourthCatalogue) -> None:
        self.rules, self.catalogue = rules, catalogue
        self.families, self.schools = schools.families(rules), schools.schools(rules)

    def step(self, answers: Answers) -> GuideStep:
        if "clan" not in answers:
            clans = tuple((clan, clan) for clan in schools.clans((*self.families, *self.schools)))
            intro = "A family and a school come next. They give Traits, skills and Honor."
            return GuideStep("Choose a clan", intro, (Question("clan", "Clan", "", choices=clans),))
        if SCHOOL not in answers:
            clan = str(answers["clan"])
            asked = (*_offer(FAMILY, self.families, clan), *_offer(SCHOOL, self.schools, clan))
            return GuideStep(f"{clan}: family and school", "Every Trait starts at 2.", asked)
        family, school = self._chosen(answers)
        intro = " ".join(f"{_summary(each)}." for each in (family, school) if each)
        # The spells that he can choose depend on it.
        leaning = tuple(affinity.questions(school)) if school else ()
        if leaning and leaning[0].key not in answers:
            return GuideStep("Your affinity", intro, leaning)
        learner = self._learner(self._untaught("The student", answers))
        last = (
            *self._open_choices(school),
            *Outfit(self.rules, school).questions(),
            *starting.questions(learner),
        )
        return GuideStep(
            "The last choices", intro, last, is_last=True, notes=tuple(starting.notes(learner))
        )

    def sheet(self, name: str, answers: Answers) -> Sheet:
        sheet, school = self._untaught(name, answers), self._chosen(answers)[1]
        if not school:
            return sheet
        sheet = replace(sheet, skills=self._skills(school, answers))
        learner = self._learner(sheet)
        fee = starting.fee(learner)
        entries = (
            *starting.gifts(learner),
            *(fee[:1] if fee else ()),
            *starting.chosen(learner, answers),
        )
        own = (replace(each.as_ability(), key=f"first-{each.key}", text="") for each in entries)
        return replace(sheet, abilities=tuple(own))

    def belongings(self, answers: Answers) -> Belongings:
        school = self._chosen(answers)[1]
        fee = starting.fee(self._learner(self._untaught("", answers)))
        gear = Outfit(self.rules, school).gear(answers)
        return Belongings(gear, school.koku if school else 0, {fee[0].name: fee[1]} if fee else {})

    def _learner(self, sheet: Sheet) -> FourthLearner:
        return self.catalogue.learner(sheet, in_play=False)

    def _untaught(self, name: str, answers: Answers) -> Sheet:
        """His sheet before the choices of the last step."""
        family, school = self._chosen(answers)
        blank = self.rules.sheets.new_sheet(name)
        traits, pips = dict(blank.traits), dict(blank.pips)
        details = {key: str(answers[key]) for key in ("clan", "weapon", "armor") if key in answers}
        for key, kin in ((FAMILY, family), (SCHOOL, school)):
            if kin:
                details[key] = kin.name
            if kin and kin.trait:
                traits[kin.trait] += 1
        if answers["clan"] == MONKS or (school and school.is_monastic):
            pips["glory"] = 0
        if school:
            details |= affinity.at_the_start(school, answers)
            pips["honor"] = school.honor
        return replace(blank, details=details, traits=traits, pips=pips, follows_catalogue=True)

    def _skills(self, school: School, answers: Answers) -> dict[str, Skill]:
        ranks = dict(school.skills)
        for key, choice in _choices(school).items():
            chosen = str(answers.get(key, ""))
            if why := self._objection(school, choice.sort, chosen, ranks):
                raise Refusal(why, field=key)
            ranks[chosen] = choice.rank
        named = emphases.at_the_start(school, answers)
        return {
            skill.name: replace(skill, rank=ranks[skill.name], emphases=named.get(skill.name, ()))
            for skill in self.rules.skills
            if skill.name in ranks
        }

    def _objection(self, school: School, sort: str, chosen: str, taken: Container[str]) -> str:
        if not chosen:
            return "Choose a skill."
        if chosen in school.skills:
            return f"{school.name} already teaches {chosen}. Pick another."
        if chosen in taken:
            return f"{chosen} is already chosen. Pick another."
        if chosen not in open_choices.fitting(self.rules, ""):
            return f"There is no skill called {chosen}."
        if chosen not in open_choices.fitting(self.rules, sort):
            allowed = open_choices.in_words(sort)
            return f"{school.name} allows {allowed} here, and {chosen} is not one."
        return ""

    def _chosen(self, answers: Answers) -> tuple[Family | None, School | None]:
        return _pick(FAMILY, self.families, answers), _pick(SCHOOL, self.schools, answers)

    def _open_choices(self, school: School | None) -> tuple[Question, ...]:
        if not school:
            return ()
        return (
            *(self._open_choice(school, key, each) for key, each in _choices(school).items()),
            *emphases.questions(self.rules, school),
        )

    def _open_choice(self, school: School, key: str, choice: OpenChoice) -> Question:
        named = (
            (name, f"{name} · {sort}" if (sort := skill_sorts(self.rules).get(name)) else name)
            for name in open_choices.fitting(self.rules, choice.sort)
            if name not in school.skills
        )
        label = f"Your choice of {open_choices.described(choice)}"
        return Question(key, label, "", choices=(("", "Choose…"), *named))


def _choices(school: School) -> dict[str, OpenChoice]:
    """What each open choice must be, by its question's key."""
    return {f"skill_{place}": each for place, each in enumerate(school.choices, 1)}


def key_of(kin: Family | School) -> str:
    """Two clans can have a family or a school of one name."""
    return f"{kin.clan}: {kin.name}"


def _summary(kin: Family | School) -> str:
    return f"{kin.name}: {gifts(kin)}" + (f". {teaching(kin)}" if isinstance(kin, School) else "")


def _offer(what: str, known: Sequence[Kin], clan: str) -> tuple[Question, Question]:
    own = [(key_of(each), _summary(each)) for each in known if each.clan == clan]
    own.append((NONE, f"No {what}"))
    others: list[tuple[str, str]] = sorted(
        (key_of(e), f"{key_of(e)} ({gifts(e)})") for e in known if e.clan != clan
    )
    return (
        Question(what, what.title(), own[0][0], choices=tuple(own)),
        Question(
            f"other_{what}",
            f"A {what} of another clan instead",
            "",
            "It costs XP, as the advantage Different School." if what == SCHOOL else "",
            (("", "No"), *others),
            rare=True,
        ),
    )


def _pick(what: str, known: Sequence[Kin], answers: Answers) -> Kin | None:
    key = answers.get(f"other_{what}") or answers[what]
    return next((each for each in known if key_of(each) == key), None)
