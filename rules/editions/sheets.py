from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from rules.dice.pools import Modifier
from rules.editions import arms, attempts, catalogues, character, spells, switches, wounds
from rules.editions.house_rules import SESSIONS_REFILL
from rules.effects import asking
from rules.effects.bearers import NO_MOMENT, Footing, Moment
from rules.ruleset import Ruleset
from rules.sheets import samurai
from rules.sheets.bearing import Attempted
from rules.sheets.part import SheetRules
from rules.sheets.sheet import Points, Rating, Sheet, Track
from rules.sheets.table_effects import TableEffects, effects_of
from rules.words import folded


class EditionSheets(SheetRules, ABC):
    rules: Ruleset

    character_noun = "samurai"
    npcs_have_attacks = True
    ranks = (character.INSIGHT_RANK, character.SCHOOL_RANK)
    factions = samurai.FACTIONS
    family_names = samurai.FAMILY_NAMES
    armor_tn_name: ClassVar[str]
    bare_armor_tn: ClassVar[int]
    armor_reduces: ClassVar[bool]

    @property
    @abstractmethod
    def wound_levels(self) -> tuple[int, ...]:
        """How many times Earth each level holds."""

    @abstractmethod
    def mastery_insight(self, sheet: Sheet) -> int: ...

    @property
    def effects(self) -> TableEffects:
        return effects_of(self.rules)

    @property
    def printed_weapons(self) -> Mapping[str, arms.Weapon]:
        return arms.WEAPONS

    @cached_property
    def weapons(self) -> Mapping[str, arms.Weapon]:
        own = map(catalogues.own_weapon, self.rules.additions.get(catalogues.WEAPON, ()))
        return {**self.printed_weapons, **{weapon.name: weapon for weapon in own}}

    @property
    def armors(self) -> Mapping[str, tuple[int, int]]:
        return arms.ARMORS

    @property
    def known_weapons(self) -> Mapping[str, arms.Weapon]:
        """With any that are no longer offered, and that a sheet may still have."""
        return self.weapons

    @property
    def known_armors(self) -> Mapping[str, tuple[int, int]]:
        return self.armors

    @cached_property
    def weapon_skills(self) -> Set[str]:
        return {weapon.skill for weapon in self.known_weapons.values()}

    @cached_property
    def _held_by_name(self) -> Mapping[str, arms.Weapon]:
        known = self.known_weapons.items()
        return {folded(name): each for name, each in known if each.use != "arrow"}

    def at_work(self, sheet: Sheet) -> Sheet:
        """His sheet with just the abilities that count for now."""
        return sheet

    def weapon_of(self, sheet: Sheet, key: str = "") -> arms.Weapon:
        """With no key it is the first of his own attacks, or else the weapon on his sheet."""
        if (conjured := self.conjured(sheet)) and key in ("", conjured.key):
            return conjured
        for attack in sheet.attacks:
            if key in ("", attack.key):
                return arms.as_weapon(attack, self._held_by_name.get(folded(attack.name)))
        named = key or sheet.details.get("weapon") or arms.USUAL_WEAPON
        if weapon := self.known_weapons.get(named):
            return weapon
        second = self.known_weapons.get(named.removesuffix(arms.IN_THE_OFF_HAND))
        return second.in_the_off_hand() if second else self.weapons[arms.BARE_HANDS]

    def conjured(self, sheet: Sheet) -> arms.Weapon | None:
        """What a lasting effect has put in his hand, in place of whatever he held."""
        return None

    def second_weapons(self, sheet: Sheet, held: arms.Weapon) -> Sequence[arms.Weapon]:
        """What he has in his other hand."""
        return ()

    def wielded(self, sheet: Sheet, attempt: Attempted) -> arms.Weapon:
        if attempt.footing:
            return self.weapon_of(sheet, attempt.footing.weapon)
        named = (a.key for a in sheet.attacks if attempts.choice_of(a) in attempt.circumstances)
        return self.weapon_of(sheet, next(named, ""))

    def damage(self, sheet: Sheet, weapon: arms.Weapon) -> Modifier:
        if weapon.own:
            pool = weapon.own.damage
            return Modifier(f"{weapon.name} {pool.rolled}k{pool.kept}", pool.rolled, pool.kept)
        if weapon.bow_strength:
            strength = min(sheet.traits["strength"], weapon.bow_strength)
            weapon = self.known_weapons.get(
                sheet.details.get("arrow", ""), self.weapons[arms.USUAL_ARROW]
            )
        else:
            strength = 0 if weapon.use == "ranged" else sheet.traits["strength"]
        source = f"{weapon.name} {weapon.rating}" + (f" + Strength {strength}" if strength else "")
        return Modifier(source, weapon.rolled + strength, weapon.kept)

    def worn(self, sheet: Sheet) -> tuple[int, int]:
        """What he wears adds to his TN, and takes from each hit."""
        tn, reduction = self.known_armors.get(sheet.details.get("armor", ""), (0, 0))
        return tn, reduction if self.armor_reduces else 0

    def reduction(
        self,
        sheet: Sheet,
        footing: Footing | None = None,
        moment: Moment = NO_MOMENT,
        ignored: Set[str] = frozenset(),
    ) -> int:
        """`ignored` is what the attacker's effects ignore."""
        if switches.REDUCTION in ignored:
            return 0
        worn = 0 if switches.WORN_REDUCTION in ignored else self.worn(sheet)[1]
        added = self.effects.figure(self.at_work(sheet), switches.REDUCTION, footing, moment)
        return max(worn + added, 0)

    def armor_tn(
        self,
        sheet: Sheet,
        footing: Footing | None = None,
        moment: Moment = NO_MOMENT,
        ignored: Set[str] = frozenset(),
    ) -> int:
        sheet = self.at_work(sheet)
        worn = 0 if switches.WORN_TN in ignored else self.worn_tn(sheet, footing)
        tn = self.bare_armor_tn + worn + self.dodging(sheet, footing, moment)
        if footing and switches.STANCE_TN in ignored:
            tn -= max(self.tn_of_stance(sheet, footing, moment), 0)
        return tn

    def worn_tn(self, sheet: Sheet, footing: Footing | None) -> int:
        return self.worn(sheet)[0]

    def dodging(self, sheet: Sheet, footing: Footing | None, moment: Moment) -> int:
        """What his Reflexes and his effects add to the TN to hit him."""
        added = self.effects.figure(sheet, switches.ARMOR_TN, footing, moment)
        return 5 * self.effects.rank(sheet, "reflexes", footing) + added

    def tn_of_stance(self, sheet: Sheet, footing: Footing, moment: Moment) -> int:
        return self.tn_from({footing.stance}, sheet, footing, moment)

    def tn_from(self, keys: Set[str], sheet: Sheet, footing: Footing | None, moment: Moment) -> int:
        """What just those stances, states and conditions add to the TN to hit him."""
        bearer = self.effects.bearer(sheet, footing)
        sources = [each for each in bearer.sources if each.key in keys]
        return asking.figure(replace(bearer, sources=sources), switches.ARMOR_TN, moment)

    def insight(self, sheet: Sheet) -> int:
        return (
            character.plain_insight(sheet)
            + self.mastery_insight(sheet)
            + self.effects.figure(sheet, "insight")
        )

    def insight_rank(self, sheet: Sheet) -> int:
        return sheet.traits["insight"] or character.rank_at(self.insight(sheet))

    def wound_track(self, sheet: Sheet) -> wounds.WoundTrack:
        """Every pool on a page asks for it, so it is kept with the sheet."""
        if (self, "wounds") not in sheet.memo:
            sheet.memo[self, "wounds"] = self.as_it_counts(sheet, self.read_wound_track(sheet))
        track: wounds.WoundTrack = sheet.memo[self, "wounds"]
        return track

    def as_it_counts(self, sheet: Sheet, track: wounds.WoundTrack) -> wounds.WoundTrack:
        """At the level at which an effect holds him, whatever his Wounds."""
        return track

    def read_wound_track(self, sheet: Sheet) -> wounds.WoundTrack:
        return wounds.wound_track(self.effects, sheet, self.wound_levels)

    def rounded(self, sheet: Sheet) -> Sheet:
        """Wounds count only by their level, unless an effect reads them or a secret moves it."""
        key = character.WOUNDS.key
        if sheet.untold or sheet.has_secrets or key in self.effects.mentions(sheet):
            return sheet
        limits = self.wound_track(sheet).limits
        most = next((most for most in limits if sheet.tracks[key] <= most), limits[-1] + 1)
        return replace(sheet, tracks={**sheet.tracks, key: most})

    def wound_penalty(self, sheet: Sheet, footing: Footing | None, moment: Moment) -> int:
        """On one roll, where an effect that eases it may depend on his stance or on the roll."""
        track = self.wound_track(sheet)
        if not (track.felt and (footing or sheet.has_effects)):
            return track.penalty
        return wounds.eased(self.effects, sheet, track.felt, footing, moment)

    def ratings(self, sheet: Sheet) -> Mapping[str, Rating]:
        rank = self.insight_rank(sheet)
        school = sheet.traits["school_rank"] or rank
        return {
            **super().ratings(sheet),
            "insight": Rating("insight", "Insight Rank", rank, "Ranks"),
            "school_rank": Rating("school_rank", "School Rank", school, "Ranks"),
        }

    def void_points(self, sheet: Sheet) -> Points:
        return Points("void", "Void Point", sheet.traits["void"], sheet.spent.get("void", 0))

    def slots(self, sheet: Sheet) -> Sequence[Points]:
        return tuple(spells.slots(sheet))

    def lasting_points(self, sheet: Sheet) -> tuple[str, ...]:
        return () if self.house[SESSIONS_REFILL.key] else ("void", *spells.SLOTS)

    def is_past_death(self, sheet: Sheet) -> bool:
        return self.wound_track(sheet).is_dead

    def looks(self, sheet: Sheet) -> str:
        level = self.wound_track(sheet).level
        return "" if level == "Healthy" else level

    def track_note(self, sheet: Sheet, track: Track) -> str:
        state = self.wound_track(sheet)
        return state.level + (f": TN +{state.penalty}" if state.penalty else "")
