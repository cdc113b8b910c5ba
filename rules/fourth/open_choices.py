"""Which skills a school's open choice may be, such as "High or Bugei". An empty sort is any."""

import re
from dataclasses import replace

from rules.editions.catalogues import SKILL
from rules.editions.edition import Edition
from rules.fourth.catalogue.added import skill_sorts
from rules.fourth.catalogue.records import OpenChoice
from rules.questions import Answers, Question
from rules.sheets.additions import Catalogue

WEAPON = "Weapon"
_MAIN = ("High", "Bugei", "Merchant", "Low")
OFFERED = (
    *_MAIN,
    "High or Bugei",
    "High, Bugei or Merchant",
    *(WEAPON, "Artisan", "Craft", "Lore", "Perform"),
)
# Skills that are of a sort which their names do not show.
_ALSO = {"Calligraphy": "Artisan", "Engineering": "Craft", "Forgery": "Craft", "Sailing": "Craft"}
OF_OWN_SKILL = Question(
    "sort",
    "Sort",
    "",
    "It decides which schools offer the skill as an open choice.",
    (("", "Any of the four"), *((sort, sort) for sort in _MAIN)),
)


def described(choice: OpenChoice) -> str:
    return in_words(choice.sort) + (f" at Rank {choice.rank}" if choice.rank > 1 else "")


def in_words(sort: str) -> str:
    return f"any {sort} skill" if sort else "any skill"


def fitting(rules: Edition, sort: str) -> list[str]:
    own = {each["name"]: each.get(OF_OWN_SKILL.key) for each in rules.additions.get(SKILL, ())}
    listed = skill_sorts(rules)
    wanted = set(re.split(", | or ", sort))

    def sorts_of(name: str) -> set[object]:
        main = listed.get(name) or own[name]
        # Lore (History) is a Lore skill as well as a High one.
        family = _ALSO.get(name, name.partition(" (")[0])
        return {
            *([main] if main else _MAIN),
            family,
            *([WEAPON] if name in rules.sheets.weapon_skills else []),
        }

    return [each.name for each in rules.skills if not sort or wanted & sorts_of(each.name)]


def asking_the_sort(catalogue: Catalogue) -> Catalogue:
    """A table's own skill has a sort only in this edition, where schools ask for one."""

    def describe(typed: Answers) -> str:
        sort = typed.get(OF_OWN_SKILL.key)
        return catalogue.describe(typed) + (f", {sort}" if sort else "")

    if catalogue.key != SKILL:
        return catalogue
    return replace(catalogue, questions=(*catalogue.questions, OF_OWN_SKILL), describe=describe)
