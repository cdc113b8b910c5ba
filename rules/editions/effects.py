"""The facts and figures that effects can name in either edition."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from rules.dice.pools import Modifier
from rules.editions import arms, attempts, character, spells, switches, wounds
from rules.editions.sheets import EditionSheets
from rules.effects import lexicon
from rules.effects.asking import Switched
from rules.effects.bearers import NO_MOMENT, Footing, Moment
from rules.effects.lexicon import Fact, Figure, SwitchKind
from rules.effects.on_a_roll import Rolling, bearing_on
from rules.sheets import samurai
from rules.sheets.bearing import Attempted
from rules.sheets.sheet import Condition, Sheet
from rules.sheets.table_effects import ANY_SLOT, TableEffects
from rules.words import folded

WOUND_LEVEL = "wound_level"
OF_THE_TRACK = frozenset({WOUND_LEVEL})
WEAPON_FACTS = ("weapon", "weapon_skill", "weapon_tag")
WEAPON_TAGS = {
    "melee": "a melee weapon",
    "ranged": "a ranged weapon",
    "unarmed": "bare hands",
    arms.CONJURED: "a conjured weapon",
    **{key: f"a {key} weapon" for key in (*arms.SIZES, *arms.KEYWORDS)},
}


def stance_switch(stances: tuple[Condition, ...]) -> SwitchKind:
    names = {each.key: each.name for each in stances}
    return SwitchKind(switches.BARS_STANCE, "cannot take the {choice} stance", names)


class EditionEffects(TableEffects):
    figures: ClassVar[tuple[Figure, ...]] = (
        Figure(switches.REDUCTION, "Reduction"),
        Figure(switches.PIERCING, "Foe's Reduction ignored"),
        Figure(switches.SPEED, "Initiative Score", frozenset({"initiative"})),
        Figure("wound_penalty", "Wound penalties", OF_THE_TRACK),
        Figure("level_wounds", "Wounds in each level", OF_THE_TRACK),
        Figure(switches.NIGHTLY_HEALING, "Wounds healed each night"),
        Figure("insight", "Insight", OF_THE_TRACK | {"insight", "school"}),
    )
    points = {
        "void": "Void Point",
        ANY_SLOT: "spell slot",
        **{f"slot-{ring.key}": f"{ring.name} slot" for ring in character.ELEMENTS},
    }
    occasions = lexicon.OCCASIONS | lexicon.FURTHER_OCCASIONS

    @property
    def sheets(self) -> EditionSheets:
        sheets: EditionSheets = self.rules.sheets
        return sheets

    @cached_property
    def stance_names(self) -> Mapping[str, str]:
        return {each.key: each.name for each in self.stances}

    def own_facts(self) -> Iterator[Fact]:
        def personal(key: str, label: str, names: Set[str] | list[str], phrase: str) -> Fact:
            return Fact(key, label, {name: name for name in names}, phrase, is_personal=True)

        held = self.sheets.known_weapons.items()
        weapons = sorted(name for name, each in held if each.use != "arrow")
        yield Fact("weapon_tag", "Sort of weapon", WEAPON_TAGS, "wielding {}", is_personal=True)
        yield personal(
            "weapon_skill", "Weapon's skill", sorted(self.sheets.weapon_skills), "armed for {}"
        )
        yield personal("weapon", "Weapon", weapons, "wielding {}")
        yield personal("armor", "Armor", list(self.sheets.known_armors), "wearing {}")
        yield personal(WOUND_LEVEL, "Wound level", list(wounds.PENALTIES), "{}")
        yield replace(personal("clan", "Clan", list(samurai.CLANS), "of the {}"), is_open=True)
        yield Fact(lexicon.SPENDING, "Spent on the roll", {"void": "a Void Point"}, "spending {}")
        reaches = {switches.MELEE: "in melee", switches.RANGED: "at range"}
        yield Fact(switches.REACH, "Melee or ranged", reaches)
        maneuvers = {**switches.MANEUVERS, switches.MORE_DAMAGE: "Increased Damage"}
        yield Fact(switches.MANEUVER, "Maneuver", maneuvers, "trying for {}")

    def bars(
        self, sheet: Sheet, what: str, footing: Footing | None = None, moment: Moment = NO_MOMENT
    ) -> list[Switched]:
        """Whatever says that he cannot do that."""
        found = self.switched(sheet, switches.CANNOT.key, footing, moment)
        return [each for each in found if each.choice == what]

    def wards(self, sheet: Sheet, attempt: Attempted) -> list[Modifier]:
        """What the target's effects do to a casting roll. Only those that name spells count."""
        roll = replace(self.rolling(sheet, attempt, {spells.CAST}), must_be_named=True)
        caster = replace(self.bearer(sheet, attempt.footing), sources=())
        return bearing_on(caster, roll, self.describer.terms).modifiers

    def barred_stances(self, sheet: Sheet, footing: Footing) -> Set[str]:
        return {each.choice for each in self.switched(sheet, switches.BARS_STANCE, footing)}

    def fact(self, sheet: Sheet, footing: Footing | None, key: str) -> Set[str] | None:
        if key in WEAPON_FACTS:
            return _of_a_weapon(self.sheets.weapon_of(sheet, footing.weapon if footing else ""))[
                key
            ]
        if key == "armor":
            return {folded(sheet.details.get("armor") or "None")}
        if key == WOUND_LEVEL:
            return {folded(self.sheets.wound_track(sheet).level)}
        return super().fact(sheet, footing, key)

    def rolling(self, sheet: Sheet, attempt: Attempted, kinds: Set[str]) -> Rolling:
        roll = super().rolling(sheet, attempt, kinds)
        if attempt.purpose == spells.CAST:
            return replace(roll, skill_in_use="Spellcraft")
        if attempts.ATTACK in kinds or attempt.purpose == attempts.DAMAGE:
            facts = {**roll.moment.facts, **self._of_a_blow(sheet, attempt, roll.moment)}
            roll = replace(roll, moment=replace(roll.moment, facts=facts))
        if attempt.purpose not in attempts.FIGURES:
            return roll
        weapon = self.sheets.wielded(sheet, attempt)
        roll = replace(roll, must_be_named=True, skill_in_use=weapon.skill)
        if attempt.purpose != attempts.DAMAGE:
            return roll
        return replace(roll, keeps="", adds=() if weapon.use == "ranged" else ("strength",))

    def _of_a_blow(self, sheet: Sheet, attempt: Attempted, moment: Moment) -> dict[str, Set[str]]:
        """What a fight says of a blow by itself, for one that is rolled from the sheet."""
        weapon = self.sheets.wielded(sheet, attempt)
        weapons = [weapon]
        if attempt.skill and attempt.skill != weapon.skill and not attempt.footing:
            # It is some other weapon, of which only its skill is known.
            every = (each for each in self.sheets.weapons.values() if each.use != "arrow")
            weapons = [each for each in every if each.skill == attempt.skill] or weapons
        told = [_of_a_weapon(each) for each in weapons]
        facts: dict[str, Set[str]] = {
            key: set.intersection(*(each[key] for each in told)) for key in WEAPON_FACTS
        }
        reach = switches.RANGED if "ranged" in facts["weapon_tag"] else switches.MELEE
        facts[switches.REACH] = moment.facts.get(switches.REACH, {reach})
        if attempt.purpose == attempts.OWN_ATTACK:
            facts[lexicon.SKILL] = {folded(weapon.skill)}
        return facts


def _of_a_weapon(weapon: arms.Weapon) -> dict[str, set[str]]:
    tags = {"ranged" if weapon.use == "ranged" else "melee", *weapon.keywords}
    if weapon.name == arms.BARE_HANDS or not weapon.skill:
        tags.add("unarmed")
    names = {folded(weapon.name), folded(weapon.counts_as or weapon.name)}
    return {"weapon": names, "weapon_skill": {folded(weapon.skill)}, "weapon_tag": tags}
