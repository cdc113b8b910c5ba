from dataclasses import replace

from rules.editions import stat_blocks, wounds
from rules.editions.edition import Edition
from rules.editions.sheets import EditionSheets
from rules.sheets.sheet import Sheet
from rules.third import kata, mastery, training, void


class ThirdSheets(EditionSheets):
    rules: Edition

    armor_tn_name = "TN to be hit"
    bare_armor_tn = 0
    armor_reduces = False
    templates_in = "rules.third"
    telling_figures = ("Damage", armor_tn_name)

    @property
    def wound_levels(self) -> tuple[int, ...]:
        return *[2] * 7, 5

    def read_wound_track(self, sheet: Sheet) -> wounds.WoundTrack:
        return stat_blocks.own_wound_track(self.effects, sheet) or super().read_wound_track(sheet)

    def at_work(self, sheet: Sheet) -> Sheet:
        """His sheet with what his dojo, paths and family give, less what is replaced or lapsed."""
        held = {each.key for each in sheet.abilities}
        granted = (each for each in self.rules.granted_abilities(sheet) if each.key not in held)
        every = (*sheet.abilities, *granted)
        working = tuple(
            each
            for each in every
            if not (training.replacement(every, each) or kata.idle(sheet, each))
        )
        return sheet if working == sheet.abilities else replace(sheet, abilities=working)

    def mastery_insight(self, sheet: Sheet) -> int:
        return sum(mastery.insight(skill.rank) for skill in sheet.skills.values())

    def most_emphases(self, rank: int) -> int | None:
        return mastery.reached(rank).emphases

    def lasting_points(self, sheet: Sheet) -> tuple[str, ...]:
        return (*super().lasting_points(sheet), *kata.tallies(sheet), *self.barred_points(sheet))

    def barred_points(self, sheet: Sheet) -> tuple[str, ...]:
        return ("void",) if void.regains_none(self.rules, sheet) else ()

    def warnings(self, sheet: Sheet) -> tuple[str, ...]:
        return tuple(training.misfits(self.rules, sheet))
