"""The part of a ruleset that Third and Fourth Edition have in common."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rules.boosts import Boost
from rules.calendar import ROKUGAN
from rules.editions import arms, attempts, catalogues, character, healing, judging, planning, spells
from rules.editions.effects import EditionEffects
from rules.editions.prices import Prices
from rules.editions.printed import EditionPrinted
from rules.editions.rolls import EditionRolls
from rules.editions.sheets import EditionSheets
from rules.rolling.rolls import Attempt, Plan, Result, Verdict
from rules.ruleset import Ruleset
from rules.sheets import samurai
from rules.sheets.abilities import AbilityRules
from rules.sheets.additions import Catalogue
from rules.sheets.sheet import Ability, Detail, Level, Points, Sheet, Skill, Track
from rules.words import alphabetical, folded, slug


class Edition(Ruleset):
    rings = character.RINGS
    tracks = (character.WOUNDS,)
    has_emphases = True
    calendar = ROKUGAN

    abilities = AbilityRules(
        kinds=("Advantage", "Disadvantage", "Technique", "Mastery", "Kata", "Spell", "Item"),
        roll_kinds=attempts.ROLL_KINDS,
        spell_kind="Spell",
        spell_rings=character.RINGS,
        highest_mastery=spells.NAMED.highest_level,
    )

    raise_step = judging.RAISE
    usual_tn = 15

    @property
    def printed_skills(self) -> tuple[Skill, ...]:
        return character.SKILLS

    @cached_property
    def skills(self) -> tuple[Skill, ...]:  # type: ignore[override]
        own = map(catalogues.own_skill, self.additions.get(catalogues.SKILL, ()))
        return tuple(sorted([*self.printed_skills, *own], key=lambda each: folded(each.name)))

    @cached_property
    @abstractmethod
    def sheets(self) -> EditionSheets: ...

    @cached_property
    @abstractmethod
    def rolls(self) -> EditionRolls: ...

    @cached_property
    @abstractmethod
    def effects(self) -> EditionEffects: ...

    @cached_property
    def advancement(self) -> Prices:
        return Prices(self.sheets)

    @cached_property
    def printed(self) -> EditionPrinted:
        return EditionPrinted(self.sheets)

    def catalogues(self) -> tuple[Catalogue, ...]:
        return catalogues.catalogues(self, self.printed_skills, self.sheets.printed_weapons)

    def own_details(self) -> tuple[Detail, ...]:
        return ()

    @cached_property
    def details(self) -> tuple[Detail, ...]:  # type: ignore[override]
        arrows = {name for name, weapon in self.sheets.weapons.items() if weapon.use == "arrow"}
        held = set(self.sheets.weapons) - arrows - {arms.USUAL_WEAPON}
        return (
            *samurai.DETAILS,
            Detail(
                "weapon",
                "Weapon",
                choices=(arms.USUAL_WEAPON, *alphabetical(held)),
                none=arms.BARE_HANDS,
            ),
            Detail("armor", "Armor", choices=tuple(self.sheets.armors)),
            Detail(
                "arrow",
                "Arrows",
                choices=(arms.USUAL_ARROW, *alphabetical(arrows - {arms.USUAL_ARROW})),
            ),
            *self.own_details(),
        )

    def points(self, sheet: Sheet) -> tuple[Points, ...]:
        return self.sheets.void_points(sheet), *self.sheets.slots(sheet)

    def derived(self, sheet: Sheet) -> Mapping[str, str]:
        weapon, reduction = self.sheets.weapon_of(sheet), self.sheets.reduction(sheet)
        initiative, damage = (
            self.plan(sheet, replace(named.attempt, is_unhindered=True)).pool
            for named in attempts.NAMED_ROLLS[1::-1]
        )
        return {
            self.sheets.armor_tn_name: str(self.sheets.armor_tn(sheet)),
            **({"Reduction": str(reduction)} if reduction or self.sheets.armor_reduces else {}),
            "Initiative": str(initiative),
            "Damage": "None" if weapon.is_harmless else str(weapon.fixed_damage or damage),
            "Insight": str(self.sheets.insight(sheet)),
            "Rank": str(self.sheets.insight_rank(sheet)),
        }

    def quick_rolls(self, sheet: Sheet) -> Mapping[str, Attempt]:
        weapon, (damage, initiative, *_) = self.sheets.weapon_of(sheet), attempts.NAMED_ROLLS
        if sheet.attacks:
            return {**dict(self._own_attacks(sheet)), "Initiative": initiative.attempt}
        skill = self.sheets.find_skill(weapon.skill, sheet)
        attack = Attempt(skill.trait, skill.name) if skill else None
        if attack:
            attack = replace(attack, boosts=self.rolls.usual_boosts(sheet, attack))
        return {
            **({f"{weapon.name} attack": attack} if attack else {}),
            **({} if weapon.fixed_damage else {"Damage": damage.attempt}),
            "Initiative": initiative.attempt,
        }

    def _own_attacks(self, sheet: Sheet) -> Iterator[tuple[str, Attempt]]:
        for each in sheet.attacks:
            which = frozenset([attempts.choice_of(each)] if each != sheet.attacks[0] else [])
            attack = Attempt("agility", purpose=attempts.OWN_ATTACK, circumstances=which)
            yield f"{each.name} attack", attack
            if not each.damage.is_empty:
                yield (
                    f"{each.name} damage",
                    replace(attack, keep="strength", purpose=attempts.DAMAGE),
                )

    def casting(self, spell: Ability) -> Attempt | None:
        has_an_element = spell.element or spell.catalogue
        if spell.kind != self.abilities.spell_kind or not (has_an_element and spell.mastery):
            return None
        about = frozenset((spells.KEYWORD, tag) for tag in spell.tags)
        usual = spells.NAMED.attempt
        return replace(usual, keep=spell.element or usual.keep, level=spell.mastery, about=about)

    def track_levels(self, sheet: Sheet, track: Track) -> tuple[Level, ...]:
        limits, levels = self.sheets.wound_track(sheet).limits, []
        for before, last in zip((-1, *limits), limits, strict=False):
            there = self.sheets.read_wound_track(replace(sheet, tracks={track.key: last}))
            penalty = f"TN +{there.penalty}" if there.penalty else ""
            levels.append(
                Level(there.level, before + 1, last, "Cannot act" if there.is_out else penalty)
            )
        return tuple(levels)

    def closing_deeds(self) -> tuple[str, ...]:
        return (healing.REST,)

    def set_tn(self, sheet: Sheet, attempt: Attempt) -> int | None:
        return spells.tn(attempt.level) if attempt.purpose == spells.CAST else None

    def boosts(self, sheet: Sheet, attempt: Attempt) -> tuple[Boost, ...]:
        return tuple(planning.boosts(self.rolls, sheet, attempt))

    def plan(self, sheet: Sheet, attempt: Attempt) -> Plan:
        return planning.plan(self.rolls, sheet, attempt)

    def judge(self, plan: Plan, total: int, tn: int) -> Verdict:
        return judging.judge(plan, total, tn)

    def judge_contest(self, results: Sequence[Result]) -> tuple[Verdict, ...]:
        return judging.judge_contest(results)

    def tables_as_data(self) -> dict[str, Any]:
        return {
            slug(table.title).replace("-", "_"): [
                dict(zip((slug(c).replace("-", "_") for c in table.columns), row, strict=True))
                for row in table.rows
            ]
            for table in self.tables()
        }
