"""What the buyer of an advantage or a disadvantage may choose for it."""

from collections.abc import Mapping

from rules.catalogue.entries import Entry
from rules.editions import character
from rules.editions.edition import Edition
from rules.fourth import affinity, open_choices, schools
from rules.sheets.sheet import Sheet

SCHOOL_SKILLS, ELEMENTS, NOT_DEFICIENT = "school", "elements", "not_deficient"


def choices(rules: Edition, entry: Entry, sheet: Sheet) -> Mapping[str, str]:
    match entry.asks:
        case "skill":
            return {name: name for name in _skills(rules, entry.among, sheet)}
        case "ring":
            rings = character.ELEMENTS if entry.among == ELEMENTS else character.RINGS
            weak = affinity.leanings(rules, sheet).get(affinity.DEFICIENCY)
            barred = weak if entry.among == NOT_DEFICIENT else None
            return {ring.key: ring.name for ring in rings if ring.key != barred}
        case "trait":
            return {t.key: t.name for ring in character.ELEMENTS for t in ring.traits}
        case "clan":
            return {clan: clan for clan in schools.clans(schools.families(rules))}
        case "weapon":
            return {n: n for n, each in sorted(rules.sheets.weapons.items()) if each.use != "arrow"}
    return {}


def _skills(rules: Edition, sort: str, sheet: Sheet) -> list[str]:
    """His own come first."""
    if sort == SCHOOL_SKILLS:
        return _school_skills(rules, sheet)
    listed = open_choices.fitting(rules, sort)
    own = [n for n in sorted(sheet.skills) if n in listed or not sort or n.startswith(f"{sort} (")]
    return list(dict.fromkeys((*own, *listed)))


def _school_skills(rules: Edition, sheet: Sheet) -> list[str]:
    """Any skill of his that fits one of the school's open choices may have been that choice."""
    if not (school := schools.school_of(rules, sheet)):
        return sorted(sheet.skills) or _skills(rules, "", sheet)
    fitting = {name for each in school.choices for name in _skills(rules, each.sort, sheet)}
    return list(dict.fromkeys((*school.skills, *sorted(fitting & sheet.skills.keys()))))
