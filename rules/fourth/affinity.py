"""A shugenja's School Rank counts one higher in his affinity, and one lower in his deficiency."""

from collections.abc import Iterator

from rules.dice.pools import Modifier
from rules.editions.character import ELEMENTS, RINGS
from rules.editions.edition import Edition
from rules.editions.spells import is_shugenja
from rules.effects.bearers import Moment
from rules.effects.lexicon import TRAIT
from rules.fourth.catalogue.records import School
from rules.fourth.schools import PICKED, school_of, schools
from rules.fourth.switches import LEANING, MASTERY_LIMIT
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.sheets.sheet import Ability, Detail, Sheet

AFFINITY, DEFICIENCY = "affinity", "deficiency"
BY_SCHOOL = "The school's"
_RANKS = {AFFINITY: 1, DEFICIENCY: -1}
DETAILS = tuple(
    Detail(
        key,
        key.title(),
        choices=(BY_SCHOOL, "None", *(ring.name for ring in RINGS)),
        is_shown_on=is_shugenja,
    )
    for key in _RANKS
)


def leanings(rules: Edition, sheet: Sheet) -> dict[str, str]:
    """The keys of the Rings for which he has an affinity or a deficiency."""
    school = school_of(rules, sheet)
    if sheet.schooling and not (school and "shugenja" in school.tags):
        joined = {id for _, id in sheet.schooling}
        school = next((s for s in schools(rules) if s.id in joined and s.affinity), school)
    taught = {AFFINITY: school.affinity, DEFICIENCY: school.deficiency} if school else {}
    found = {}
    for key in _RANKS:
        typed = sheet.details.get(key) or BY_SCHOOL
        ring = taught.get(key, "") if typed == BY_SCHOOL else typed.lower()
        if ring in (each.key for each in RINGS):
            found[key] = ring
    return found


def on_casting(rules: Edition, sheet: Sheet, element: str) -> Iterator[Modifier]:
    for key, ring in leanings(rules, sheet).items():
        if ring == element:
            yield Modifier(f"{key.title()}: {ring.title()}", _RANKS[key])


def rank_in(rules: Edition, sheet: Sheet, element: str) -> int:
    changes = sum(each.rolled for each in on_casting(rules, sheet, element))
    spell = Moment({TRAIT: {element}, LEANING: leaning(rules, sheet, element)})
    changes += rules.effects.figure(sheet, MASTERY_LIMIT, moment=spell)
    return rules.sheets.ratings(sheet)["school_rank"].rank + changes


def leaning(rules: Edition, sheet: Sheet, element: str) -> set[str]:
    """Whether that Element is his affinity or his deficiency."""
    return {key for key, ring in leanings(rules, sheet).items() if ring == element}


def why_beyond_him(rules: Edition, sheet: Sheet, spell: Ability) -> str:
    """Why he cannot learn a spell: its Mastery Level is above his School Rank in its Element."""
    if not rules.casting(spell):
        return ""
    elements = [spell.element] if spell.element else [ring.key for ring in ELEMENTS]
    rank, element = max((rank_in(rules, sheet, each), each) for each in elements)
    if spell.mastery <= rank:
        return ""
    return (
        f"{spell.name} is of Mastery Level {spell.mastery}, and {sheet.name}'s School Rank "
        f"counts as {rank} in {element.title()}."
    )


def questions(school: School) -> Iterator[Question]:
    if names := _offered(school):
        choices = tuple((name, name) for name in names)
        help = "Your School Rank counts one higher for its spells."
        yield Question(AFFINITY, "Element", names[0], help, choices)


def at_the_start(school: School, answers: Answers) -> dict[str, str]:
    details = {AFFINITY: school.affinity.title(), DEFICIENCY: school.deficiency.title()}
    if names := _offered(school):
        details[AFFINITY] = str(answers.get(AFFINITY, ""))
        if details[AFFINITY] not in ("", *names):
            raise Refusal(f"{school.name} does not allow that affinity.", field=AFFINITY)
    return {key: name or "None" for key, name in details.items()} if any(details.values()) else {}


def _offered(school: School) -> list[str]:
    return [ring.name for ring in PICKED.get(school.affinity, ()) if ring.key != school.deficiency]
