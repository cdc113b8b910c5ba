"""The skills, weapons and armor that its packs add to one campaign's ruleset."""

from collections.abc import Mapping
from functools import lru_cache

from rules.editions import arms, character
from rules.editions.catalogues import SKILL, WEAPON
from rules.fourth.catalogue.packs.claims import unshadowed
from rules.fourth.catalogue.shelf import shelf_of
from rules.ruleset import Ruleset
from rules.sheets.sheet import Skill


class Added:
    """Each method gives either those on offer, or those of removed packs."""

    def __init__(self, rules: Ruleset) -> None:
        self.kit, self.own = shelf_of(rules.supplements).kit, rules.additions

    def skills(self, *, withdrawn: bool) -> list[Skill]:
        every = unshadowed(self.kit.skills, self.own.get(SKILL, ()))
        return [each.as_skill() for each in every if each.is_withdrawn == withdrawn]

    def weapons(self, *, withdrawn: bool) -> dict[str, arms.Weapon]:
        every = unshadowed(self.kit.weapons, self.own.get(WEAPON, ()))
        return {each.name: each.as_weapon() for each in every if each.is_withdrawn == withdrawn}

    def armors(self, *, withdrawn: bool) -> dict[str, tuple[int, int]]:
        every = (each for each in self.kit.armors if each.is_withdrawn == withdrawn)
        return {each.name: (each.tn, each.reduction) for each in every}


@lru_cache(maxsize=128)
def skill_sorts(rules: Ruleset) -> Mapping[str, str]:
    """High, Bugei, Merchant or Low, for each skill but the table's own."""
    added = unshadowed(shelf_of(rules.supplements).kit.skills, rules.additions.get(SKILL, ()))
    return character.SORTS | {each.name: each.sort for each in added}
