from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rules.editions import arms, stat_blocks, wounds
from rules.editions.edition import Edition
from rules.editions.effects import WOUND_LEVEL
from rules.editions.sheets import EditionSheets
from rules.editions.switches import ARMOR_BONUS, SLOTS
from rules.effects.bearers import Footing, Moment
from rules.effects.lexicon import TRAIT
from rules.fourth import conjuring, schools, switches, two_weapons
from rules.fourth.catalogue.added import Added
from rules.fourth.conditions import FASTING
from rules.sheets.sheet import Points, Rating, Sheet, Skill
from rules.words import folded


class FourthSheets(EditionSheets):
    rules: Edition

    armor_tn_name = "Armor TN"
    bare_armor_tn = 5
    armor_reduces = True
    templates_in = "rules.fourth"
    telling_figures = ("Damage", armor_tn_name, "Reduction")

    @property
    def wound_levels(self) -> tuple[int, ...]:
        return 5, *[int(self.house["wound_levels"])] * 7

    @cached_property
    def _added(self) -> Added:
        return Added(self.rules)

    @cached_property
    def printed_weapons(self) -> Mapping[str, arms.Weapon]:
        return arms.WEAPONS | self._added.weapons(withdrawn=False)

    @cached_property
    def known_weapons(self) -> Mapping[str, arms.Weapon]:
        return {**self._added.weapons(withdrawn=True), **self.weapons}

    @cached_property
    def armors(self) -> Mapping[str, tuple[int, int]]:
        return arms.ARMORS | self._added.armors(withdrawn=False)

    @cached_property
    def known_armors(self) -> Mapping[str, tuple[int, int]]:
        return {**self.armors, **self._added.armors(withdrawn=True)}

    @cached_property
    def _skills_by_name(self) -> Mapping[str, Skill]:
        every = (*self._added.skills(withdrawn=True), *reversed(self.rules.skills))
        return {folded(skill.name): skill for skill in every}

    def at_work(self, sheet: Sheet) -> Sheet:
        """His sheet with what the catalogue grants him, which comes after his own abilities."""
        if not sheet.follows_catalogue or (sheet.abilities and sheet.abilities[-1].is_granted):
            return sheet
        if (self, "at work") not in sheet.memo:
            every = (*sheet.abilities, *self.rules.granted_abilities(sheet))
            sheet.memo[self, "at work"] = replace(sheet, abilities=every) if every else sheet
        working: Sheet = sheet.memo[self, "at work"]
        return working

    def ratings(self, sheet: Sheet) -> Mapping[str, Rating]:
        ratings, catalogue = super().ratings(sheet), self.rules.catalogue
        if sheet.traits["school_rank"]:
            return ratings
        usual = ratings["school_rank"]
        rank = (catalogue.school_rank(sheet) if sheet.schooling and catalogue else 0) or usual.rank
        rank += self.effects.figure(sheet, switches.SCHOOL_RANK)
        return {**ratings, usual.key: replace(usual, rank=max(rank, 0))}

    def slots(self, sheet: Sheet) -> Sequence[Points]:
        def with_effects(slot: Points) -> Points:
            element = Moment({TRAIT: {slot.key.removeprefix("slot-")}})
            more = self.effects.figure(sheet, SLOTS, moment=element)
            return replace(slot, allowance=max(slot.allowance + more, 0)) if more else slot

        return tuple(map(with_effects, super().slots(sheet)))

    def conjured(self, sheet: Sheet) -> arms.Weapon | None:
        if not sheet.lasting:
            return None
        if (self, "conjured") not in sheet.memo:
            sheet.memo[self, "conjured"] = conjuring.conjured(self.known_weapons, sheet)
        weapon: arms.Weapon | None = sheet.memo[self, "conjured"]
        return weapon

    def as_it_counts(self, sheet: Sheet, track: wounds.WoundTrack) -> wounds.WoundTrack:
        # The level is what is being worked out, so no clause about it holds.
        unknown = Moment({WOUND_LEVEL: set()})
        held = {e.choice for e in self.effects.switched(sheet, switches.HELD_AT.key, None, unknown)}
        if switches.UNHURT in held:
            return wounds.WoundTrack(track.limits, "Healthy", 0)
        if held and not track.is_out:
            felt = self.effects.figure(sheet, "down_penalty") or wounds.PENALTIES["Down"]
            eased = wounds.eased(self.effects, sheet, felt, None, unknown)
            return wounds.WoundTrack(track.limits, "Down", eased, felt)
        return track

    def second_weapons(self, sheet: Sheet, held: arms.Weapon) -> Sequence[arms.Weapon]:
        return two_weapons.pair(self, sheet, held.key)[1:]

    def worn_tn(self, sheet: Sheet, footing: Footing | None) -> int:
        return super().worn_tn(sheet, footing) + self.effects.figure(sheet, ARMOR_BONUS, footing)

    def read_wound_track(self, sheet: Sheet) -> wounds.WoundTrack:
        return stat_blocks.own_wound_track(self.effects, sheet) or super().read_wound_track(sheet)

    def dodging(self, sheet: Sheet, footing: Footing | None, moment: Moment) -> int:
        """With a flat Armor TN, Void, a Guard and his other conditions still count."""
        effects = self.effects
        if effects.switched(sheet, switches.FLAT_TN.key, footing, moment):
            keys = {each.key for each in (*effects.states, *self.rules.conditions)}
            return self.tn_from(keys, sheet, footing, moment)
        tn = super().dodging(sheet, footing, moment) + two_weapons.guard(self, sheet, footing)
        if effects.switched(sheet, switches.DULL_TN.key, footing, moment):
            return tn - 4 * effects.rank(sheet, "reflexes", footing)
        return tn

    def tn_of_stance(self, sheet: Sheet, footing: Footing, moment: Moment) -> int:
        is_flat = self.effects.switched(sheet, switches.FLAT_TN.key, footing, moment)
        return 0 if is_flat else super().tn_of_stance(sheet, footing, moment)

    def regains_void(self, sheet: Sheet) -> bool:
        bars = {each.source.key for each in self.effects.switched(sheet, switches.NO_REST.key)}
        if bars == {FASTING}:
            immune = self.effects.switched(sheet, switches.IMMUNE)
            return any(each.choice == switches.HUNGER for each in immune)
        return not bars

    def lasting_points(self, sheet: Sheet) -> tuple[str, ...]:
        lasting = super().lasting_points(sheet)
        return lasting if self.regains_void(sheet) else (*lasting, "void")

    def mastery_insight(self, sheet: Sheet) -> int:
        """The catalogue's masteries add it themselves."""
        if sheet.follows_catalogue:
            return 0
        ranks = map(sheet.skill_rank, ("Courtier", "Etiquette"))
        return sum((3 if rank >= 3 else 0) + (7 if rank >= 7 else 0) for rank in ranks)

    def most_emphases(self, rank: int) -> int:
        """A skill allows one emphasis at Rank 1, and one more at each odd Rank."""
        return (rank + 1) // 2

    def taught_emphasis(self, sheet: Sheet, skill: str) -> str:
        school = schools.school_of(self.rules, sheet)
        return school.emphases.get(skill, "").replace(schools.ANY, "") if school else ""
