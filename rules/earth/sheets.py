from collections.abc import Mapping
from functools import cached_property

from rules.earth import arms, character
from rules.earth.harm import rest, stress, wounds
from rules.earth.standing import repute
from rules.ruleset import Ruleset
from rules.sheets import samurai
from rules.sheets.part import SheetRules
from rules.sheets.sheet import Sheet, Track
from rules.words import counted


class EarthSheets(SheetRules):
    rules: Ruleset

    character_noun = "samurai"
    ranks = (character.INSIGHT,)
    skill_limit = 5
    factions = samurai.FACTIONS
    family_names = samurai.FAMILY_NAMES
    templates_in = "rules.earth"
    telling_figures = ("Initiative", "Death's Door")

    @cached_property
    def weapons(self) -> Mapping[str, arms.Weapon]:
        own = map(arms.own_weapon, self.rules.additions.get(arms.WEAPON, ()))
        return arms.WEAPONS | {weapon.name: weapon for weapon in own}

    def fighting_skill(self, weapon: str) -> str:
        return self.weapons.get(weapon, self.weapons[arms.UNARMED]).skill

    def track_note(self, sheet: Sheet, track: Track) -> str:
        if track is not character.WOUNDS:
            dice, rolls = stress.penalty(self.rules, sheet), "mental"
        elif peril := wounds.peril(self.rules, sheet):
            return wounds.PERILS[peril]
        else:
            dice, rolls = wounds.penalty(self.rules, sheet), "physical"
        return f"-{counted(dice, 'die', 'dice')} on {rolls} skills" if dice else ""

    def lasting_points(self, sheet: Sheet) -> tuple[str, ...]:
        return (rest.DAYS_MENDING,) if sheet.tracks["wounds"] else ()

    def is_past_death(self, sheet: Sheet) -> bool:
        return wounds.peril(self.rules, sheet) == "dead"

    def looks(self, sheet: Sheet) -> str:
        return wounds.looks(self.rules, sheet)

    def warnings(self, sheet: Sheet) -> tuple[str, ...]:
        return tuple(repute.warnings(self.house, sheet))
