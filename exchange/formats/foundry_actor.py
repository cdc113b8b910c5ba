"""A character as an actor of Foundry's l5r4 system, for its "Import Data"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from exchange.dossier import LONGEST_NAME, Dossier
from exchange.formats.foundry.experience import cost_from_scratch
from exchange.formats.foundry.figures import added_to, added_to_skill
from exchange.formats.foundry.items import ARROWS, TRAIT_KEYS
from exchange.formats.foundry.marks import (
    ATTACKS_OF_AN_NPC,
    OURS,
    SCALES,
    lines_for_notes,
    marks_of,
)
from exchange.formats.foundry.npc import LEVELS, STRIKE, dice_for
from exchange.parts import AbilityPart
from exchange.sheets import sheet_of
from rules.dice.pools import Pool
from rules.editions import arms, attempts
from rules.editions.printed import levels_of
from rules.fourth.ruleset import Fourth
from rules.ruleset import Ruleset
from rules.sheets.printed import DEFENSES, INITIATIVE, WOUND_LEVELS
from rules.sheets.sheet import Ability, Sheet, Skill
from rules.tables import read_table

# Foundry refuses data from a later build than its own, so these stay low.
STATS = {"coreVersion": "12.331", "systemId": "l5r4", "systemVersion": "1.1.0"}
_ITEM_TYPES = {"Mastery": "technique", "Item": "commonItem"}
_GROUPS = {row["name"]: row["group"].lower() for row in read_table("rules.editions", "skills")}


def is_offered(rules: Ruleset) -> bool:
    return isinstance(rules, Fourth)


def write(dossier: Dossier, rules: Ruleset) -> dict[str, Any]:
    assert isinstance(rules, Fourth)
    # What wears off would never wear off from a typed figure.
    sheet = replace(sheet_of(dossier, rules), conditions={}, lasting=())
    traits = {trait.key[:3]: sheet.traits[trait.key] for r in rules.rings[:4] for trait in r.traits}
    left = {each.key: each.left for each in rules.points(sheet)}
    xp_base = (dossier.xp or 0) + cost_from_scratch(dossier)
    flags = {} if dossier.is_npc else {"l5r4": {"xpBase": xp_base}}
    return {
        "name": dossier.name,
        "type": "npc" if dossier.is_npc else "pc",
        "effects": [],
        "flags": flags | {OURS: marks_of(dossier, rules)},
        "_stats": STATS,
        "system": {
            "traits": traits,
            "rings": {"void": {"rank": sheet.traits["void"], "value": left["void"]}},
            "spellSlots": _slots(sheet, rules),
            "suffered": sheet.tracks["wounds"],
            "woundsPenaltyMod": rules.effects.figure(sheet, "wound_penalty"),
            "notes": _notes(dossier),
            **(_npc(sheet, rules) if dossier.is_npc else _pc(dossier, sheet, rules)),
        },
        "items": list(_items(dossier, sheet, rules)),
    }


def _slots(sheet: Sheet, rules: Fourth) -> dict[str, int]:
    return {
        ring.key: max(sheet.ring(ring) - sheet.spent.get(f"slot-{ring.key}", 0), 0)
        for ring in rules.rings
    }


def _html(text: str) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line)


def _notes(dossier: Dossier) -> str:
    notes = _html("\n".join([*lines_for_notes(dossier), dossier.notes]))
    secret = _html(dossier.gm_notes)
    return f'{notes}<section class="secret">{secret}</section>' if secret else notes


def _pc(dossier: Dossier, sheet: Sheet, rules: Fourth) -> dict[str, Any]:
    zeni = round((dossier.koku or 0) * 50)
    initiative = added_to(rules, sheet, attempts.INITIATIVE)
    return {
        "clan": sheet.details.get("clan", ""),
        "school": sheet.details.get("school", ""),
        **{
            theirs: dict(zip(("rank", "points"), divmod(max(sheet.pips[ours], 0), 10), strict=True))
            for ours, theirs in SCALES.items()
            # One that is kept from its reader must not go out as the usual figure.
            if ours in dossier.scales
        },
        "insight": {"rank": rules.sheets.insight_rank(sheet)},
        "wealth": {"koku": zeni // 50, "bu": zeni % 50 // 10, "zeni": zeni % 10},
        "armorTn": {"mod": rules.effects.figure(sheet, "armor_tn")},
        "initiative": dict(zip(("rollMod", "keepMod", "totalMod"), initiative, strict=True)),
        "woundsMultiplier": rules.sheets.wound_levels[1],
        "woundsMod": rules.effects.figure(sheet, "level_wounds"),
    }


def _npc(sheet: Sheet, rules: Fourth) -> dict[str, Any]:
    levels, initiative = levels_of(rules.sheets, sheet), dice_for(rules, sheet, attempts.INITIATIVE)
    return {
        "armor": {
            "armorTn": rules.sheets.armor_tn(sheet),
            "reduction": rules.sheets.reduction(sheet),
        },
        "initiative": dict(zip(("roll", "keep", "totalMod"), initiative, strict=True)),
        **_attacks(sheet, rules),
        "fear": {"rank": max(map(_fear, sheet.abilities), default=0)},
        "woundMode": "manual",
        "nrWoundLvls": len(levels),
        "manualWoundLevels": {
            key: dict(zip(("value", "penalty"), levels.get(key, (0, 0)), strict=True))
            | {"active": key in levels}
            for key in LEVELS
        },
        "wounds": {"max": max(top for top, _ in levels.values())},
    }


def _attacks(sheet: Sheet, rules: Fourth) -> dict[str, Any]:
    """With none of his own, he has his weapon's."""

    def typed(dice: Sequence[int], words: str) -> dict[str, Any]:
        return dict(zip(("roll", "keep", "modifier"), dice, strict=True)) | {"type": words}

    def with_abilities(pool: Pool, roll: str) -> list[int]:
        added = (0, 0, 0) if pool.is_empty else added_to(rules, sheet, roll)
        return [a + b for a, b in zip((pool.rolled, pool.kept, pool.bonus), added, strict=True)]

    if not sheet.attacks:
        weapon = rules.sheets.weapon_of(sheet).name
        return {f"{roll}1": typed(dice_for(rules, sheet, roll), weapon) for roll in STRIKE}
    fields = {}
    for place, own in enumerate(sheet.attacks[:ATTACKS_OF_AN_NPC], 1):
        fields[f"attack{place}"] = typed(with_abilities(own.attack, attempts.ATTACK), own.action)
        fields[f"damage{place}"] = typed(with_abilities(own.damage, attempts.DAMAGE), own.name)
    return fields


def _fear(ability: Ability) -> int:
    found = re.fullmatch(r"Fear (\d\d?)", ability.name)
    return int(found[1]) if found else 0


def _in_stat_block(sheet: Sheet) -> set[str]:
    """The keys of the abilities that an npc's typed figures already tell."""
    names = (DEFENSES, WOUND_LEVELS, INITIATIVE)
    return {each.key for each in sheet.abilities if each.name in names or _fear(each)}


def _item(name: str, sort: str, marks: object = None, **system: Any) -> dict[str, Any]:
    flags = {"flags": {OURS: marks}} if marks else {}
    return {"name": name, "type": sort, "system": system, "_stats": STATS, **flags}


def _items(dossier: Dossier, sheet: Sheet, rules: Fourth) -> Iterator[dict[str, Any]]:
    for key in ("clan", "family", "school"):
        if name := sheet.details.get(key):
            yield _item(name, key)
    told = _in_stat_block(sheet) if dossier.is_npc else set()
    pairs = zip(sheet.abilities, dossier.abilities, strict=True)
    abilities = [part for ability, part in pairs if ability.key not in told]
    yield from (_skill(skill, abilities) for skill in sheet.skills.values())
    yield from map(_ability, abilities)
    yield from _arms(sheet, rules)
    for line in filter(None, map(str.strip, dossier.gear.splitlines())):
        if len(line) <= LONGEST_NAME:
            yield _item(line, "commonItem")
        else:
            yield _item(f"{line[:40]}…", "commonItem", description=_html(line))


def _skill(skill: Skill, abilities: list[AbilityPart]) -> dict[str, Any]:
    theirs = next((key for key, trait in TRAIT_KEYS.items() if trait == skill.trait), "")
    bonuses = added_to_skill(abilities, skill.name)
    return _item(
        skill.name,
        "skill",
        # Foundry cannot roll a skill with a Ring or a Rank.
        {"social": skill.social, "trait": "" if theirs else skill.trait},
        rank=skill.rank,
        trait=theirs or "void",
        type=_GROUPS.get(skill.name, "high").replace("merchant", "merch"),
        emphasis=", ".join(skill.emphases),
        trainedEmphases=list(skill.emphases),
        **dict(zip(("rollBonus", "keepBonus", "totalBonus"), bonuses, strict=True)),
    )


def _arms(sheet: Sheet, rules: Fourth) -> Iterator[dict[str, Any]]:
    in_use = {"in_use": True}
    if sheet.details.get("weapon") not in (None, "", arms.BARE_HANDS):
        weapon, arrow = (
            rules.sheets.weapon_of(sheet),
            sheet.details.get("arrow") or arms.USUAL_ARROW,
        )
        own: dict[str, Any] = {"damageRoll": weapon.rolled, "damageKeep": weapon.kept}
        if weapon.bow_strength:
            theirs = next((key for key, name in ARROWS.items() if name == arrow), "")
            own |= {"isBow": True, "str": weapon.bow_strength, "arrow": theirs}
        yield _item(weapon.name, "weapon", in_use, associatedSkill=weapon.skill, **own)
    # A pc has Reduction only from what he wears, so his armor carries that of his abilities too.
    tn, reduction = rules.sheets.worn(sheet)[0], rules.sheets.reduction(sheet)
    if tn or reduction:
        name = sheet.details["armor"] if tn else "Reduction"
        yield _item(name, "armor", in_use, bonus=tn, reduction=reduction, equipped=True)


def _ability(ability: AbilityPart) -> dict[str, Any]:
    spell = {"ring": ability.element, "mastery": ability.mastery} if ability.element else {}
    sort = _ITEM_TYPES.get(ability.kind, ability.kind.lower())
    whole = {"ability": ability.model_dump(exclude_defaults=True, exclude={"name", "text"})}
    return _item(ability.name, sort, whole, description=_html(ability.text), **spell)
