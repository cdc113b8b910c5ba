"""A new samurai: his clan, then his family and school, then the school's open choices."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.editions.arms import ARMORS, BARE_HANDS
from rules.editions.character import SORTS
from rules.editions.edition import Edition
from rules.fourth import affinity, open_choices, schools
from rules.fourth.catalogue.records import Family, OpenChoice, School
from rules.fourth.schools import ANY, FAMILY, MONKS, SCHOOL, gifts, teaching
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.sheets.origins import GuideStep
from rules.sheets.sheet import Sheet

Kin = TypeVar("Kin", Family, School)
NONE = "none"


class Creation:
    def __init__(self, rules: Edition) -> None:
        self.rules = rules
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
        last = (*self._open_choices(school), *self._outfit(school))
        return GuideStep("The last choices", intro, last, is_last=True)

    def sheet(self, name: str, answers: Answers) -> Sheet:
        family, school = self._chosen(answers)
        blank = self.rules.sheets.new_sheet(name)
        traits, pips = dict(blank.traits), dict(blank.pips)
        details = {key: str(answers[key]) for key in ("clan", "weapon", "armor") if key in answers}
        for key, kin in ((FAMILY, family), (SCHOOL, school)):
            if kin:
                traits[kin.trait] += 1
                details[key] = kin.name
        if answers["clan"] == MONKS or (school and school.is_monastic):
            pips["glory"] = 0
        sheet = replace(blank, details=details, traits=traits, pips=pips)
        return self._schooled(sheet, school, answers) if school else sheet

    def _schooled(self, sheet: Sheet, school: School, answers: Answers) -> Sheet:
        ranks, emphases = dict(school.skills), dict(school.emphases)
        for key, choice in _choices(school).items():
            chosen = str(answers.get(key, ""))
            if why := self._objection(school, choice.sort, chosen, ranks):
                raise Refusal(why, field=key)
            ranks[chosen] = choice.rank
        for name in (name for name, emphasis in school.emphases.items() if emphasis == ANY):
            emphases[name] = str(answers["emphasis"])
            if not emphases[name]:
                raise Refusal(f"Name an emphasis in {name}.", field="emphasis")
        skills = {
            skill.name: replace(
                skill,
                rank=ranks[skill.name],
                emphases=(emphases[skill.name],) if skill.name in emphases else (),
            )
            for skill in self.rules.skills
            if skill.name in ranks
        }
        details = {**sheet.details, **affinity.at_the_start(school, answers)}
        pips = {**sheet.pips, "honor": school.honor}
        return replace(sheet, skills=skills, pips=pips, details=details)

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

    def _outfit(self, school: School | None) -> tuple[Question, ...]:
        held = next(detail.choices for detail in self.rules.details if detail.key == "weapon")
        arms = tuple((name, self._described(name)) for name in held)
        worn = tuple(
            (name, f"{name}: Armor TN +{tn}, Reduction {reduction}" if tn else name)
            for name, (tn, reduction) in ARMORS.items()
        )
        return (
            Question("weapon", "Weapon in hand", self._taught_weapon(school, held), choices=arms),
            Question("armor", "Armor", "None", "The sheet can change both.", worn),
        )

    def _described(self, name: str) -> str:
        weapon = self.rules.sheets.weapons[name]
        return f"{name}: {weapon.skill}, {weapon.rating}"

    def _taught_weapon(self, school: School | None, held: Sequence[str]) -> str:
        """A weapon that the school has an emphasis in, or else one of a skill that it teaches."""
        if not school:
            return held[0]
        usable = [
            name
            for name in (*school.emphases.values(), held[0], "Yumi", BARE_HANDS, *held)
            if name in held and self.rules.sheets.weapons[name].skill in school.skills
        ]
        return usable[0] if usable else "Wakizashi"

    def _open_choices(self, school: School | None) -> tuple[Question, ...]:
        if not school:
            return ()
        return (
            *(self._open_choice(school, key, each) for key, each in _choices(school).items()),
            *affinity.questions(school),
            *(
                Question("emphasis", f"An emphasis in {name}", "")
                for name, emphasis in school.emphases.items()
                if emphasis == ANY
            ),
        )

    def _open_choice(self, school: School, key: str, choice: OpenChoice) -> Question:
        named = (
            (name, f"{name} · {SORTS[name]}" if name in SORTS else name)
            for name in open_choices.fitting(self.rules, choice.sort)
            if name not in school.skills
        )
        label = f"Your choice of {open_choices.described(choice)}"
        return Question(key, label, "", choices=(("", "Choose…"), *named))


def _choices(school: School) -> dict[str, OpenChoice]:
    """What each open choice must be, by its question's key."""
    return {f"skill_{place}": each for place, each in enumerate(school.choices, 1)}


def _key(kin: Family | School) -> str:
    """Two clans can have a family or a school of one name."""
    return f"{kin.clan}: {kin.name}"


def _summary(kin: Family | School) -> str:
    return f"{kin.name}: {gifts(kin)}" + (f". {teaching(kin)}" if isinstance(kin, School) else "")


def _offer(what: str, known: Sequence[Kin], clan: str) -> tuple[Question, Question]:
    own = [(_key(each), _summary(each)) for each in known if each.clan == clan]
    own.append((NONE, f"No {what}"))
    others: list[tuple[str, str]] = sorted(
        (_key(e), f"{_key(e)} ({gifts(e)})") for e in known if e.clan != clan
    )
    return (
        Question(what, what.title(), own[0][0], choices=tuple(own)),
        Question(
            f"other_{what}",
            f"A {what} of another clan instead",
            "",
            "If your table charges XP for this, buy it as an advantage." if what == SCHOOL else "",
            (("", "No"), *others),
            rare=True,
        ),
    )


def _pick(what: str, known: Sequence[Kin], answers: Answers) -> Kin | None:
    key = answers.get(f"other_{what}") or answers[what]
    return next((each for each in known if _key(each) == key), None)
