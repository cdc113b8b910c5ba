"""A character as an actor of Foundry's l5r4 system, for its "Import Data"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from typing import Any

from exchange.dossier import Dossier
from exchange.sheets import sheet_of
from rules.editions import arms, planning, wounds
from rules.fourth.ruleset import Fourth
from rules.fourth.stat_blocks import DEFENSES, WOUND_LEVELS
from rules.rolling.rolls import Attempt
from rules.ruleset import Ruleset
from rules.sheets.sheet import Ability, Sheet
from rules.tables import read_table

# Foundry refuses data from a later build than its own, so these stay low.
STATS = {"coreVersion": "12.331", "systemId": "l5r4", "systemVersion": "1.1.0"}
SCALES = {"honor": "honor", "glory": "glory", "status": "status", "taint": "shadowTaint"}
_ITEM_TYPES = {"Mastery": "technique", "Item": "commonItem"}
_STRIKE = (planning.ATTACK, planning.DAMAGE)
_GROUPS = {row["name"]: row["group"].lower() for row in read_table("rules.editions", "skills")}


def is_offered(rules: Ruleset) -> bool:
    return isinstance(rules, Fourth)


def write(dossier: Dossier, rules: Ruleset) -> dict[str, Any]:
    assert isinstance(rules, Fourth)
    sheet = sheet_of(dossier, rules)
    traits = {trait.key[:3]: sheet.traits[trait.key] for r in rules.rings[:4] for trait in r.traits}
    void = {"rank": sheet.traits["void"], "value": rules.void_points(sheet).left}
    xp = {} if dossier.is_npc else {"l5r4": {"xpBase": (dossier.xp or 0) + xp_spent(dossier)}}
    return {
        "name": dossier.name,
        "type": "npc" if dossier.is_npc else "pc",
        "effects": [],
        "flags": xp,
        "_stats": STATS,
        "system": {
            "traits": traits,
            "rings": {"void": void},
            "suffered": sheet.tracks["wounds"],
            "notes": _html("\n".join(_notes(dossier, sheet, rules))),
            **(_npc(sheet, rules) if dossier.is_npc else _pc(dossier, sheet, rules)),
        },
        "items": list(_items(dossier, sheet, rules)),
    }


def xp_spent(dossier: Dossier) -> int:
    """What the Traits and skills cost from scratch, as Foundry too works it out from the sheet."""
    spent = sum(
        (6 if key == "void" else 4) * sum(range(3, min(rank, 10) + 1))
        for key, rank in dossier.traits.items()
        if key not in ("insight", "school_rank")
    )
    for skill in dossier.skills.values():
        spent += sum(range(min(skill.rank, 10) + 1)) + 2 * len(skill.emphases)
    return spent


def _html(text: str) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line)


def _notes(dossier: Dossier, sheet: Sheet, rules: Fourth) -> Iterator[str]:
    yield from (dossier.description, dossier.notes, dossier.gm_notes)
    for key, shown in dossier.scales.items():
        if sheet.pips[key] and (dossier.is_npc or key not in SCALES or sheet.pips[key] < 0):
            yield f"{rules.scales[key].name}: {shown}"


def _pc(dossier: Dossier, sheet: Sheet, rules: Fourth) -> dict[str, Any]:
    zeni = round((dossier.koku or 0) * 50)
    return {
        "clan": sheet.details.get("clan", ""),
        "school": sheet.details.get("school", ""),
        **{
            theirs: dict(zip(("rank", "points"), divmod(max(sheet.pips[ours], 0), 10), strict=True))
            for ours, theirs in SCALES.items()
        },
        "insight": {"rank": rules.insight_rank(sheet)},
        "wealth": {"koku": zeni // 50, "bu": zeni % 50 // 10, "zeni": zeni % 10},
        "armorTn": {"mod": sheet.passive("armor_tn")},
        "woundsMultiplier": rules.wound_levels[1],
        "woundsMod": sheet.passive("level_wounds"),
        "woundsPenaltyMod": sheet.passive("wound_penalty"),
    }


def _npc(sheet: Sheet, rules: Fourth) -> dict[str, Any]:
    def dice(attempt: Attempt, chosen: Ability | None = None) -> dict[str, int]:
        boosts = frozenset([chosen.key] if chosen and not chosen.is_working else [])
        facts = frozenset({planning.UNHINDERED})
        pool = rules.plan(sheet, replace(attempt, facts=facts, boosts=boosts)).pool
        return {"roll": pool.rolled, "keep": pool.kept, "modifier": pool.bonus}

    weapon, (damage, initiative, _) = rules.weapon_of(sheet), planning.NAMED_ROLLS
    skill = rules.find_skill(weapon.skill, sheet)
    attack = Attempt(skill.trait if skill else "agility", weapon.skill)
    levels = {
        name.lower(): {"value": 0, "penalty": 0, "active": False} for name in wounds.PENALTIES
    }
    limits = rules.wound_track(sheet).limits
    for top in limits:
        there = rules.wound_track(replace(sheet, tracks={"wounds": top}))
        levels[there.level.lower()] = {"value": top, "penalty": there.penalty, "active": True}
    attacks = {}
    for place, (name, own) in enumerate(_attacks(sheet, weapon.name).items(), 1):
        action = own[planning.ATTACK].text.partition("; ")[2] if planning.ATTACK in own else ""
        attacks[f"attack{place}"] = dice(attack, own.get(planning.ATTACK)) | {
            "type": action or name
        }
        attacks[f"damage{place}"] = dice(damage.attempt, own.get(planning.DAMAGE)) | {"type": name}
    return {
        "armor": {"armorTn": rules.armor_tn(sheet), "reduction": rules.armor(sheet)[1]},
        "initiative": dice(initiative.attempt),
        **attacks,
        "fear": {"rank": max(map(_fear, sheet.abilities), default=0)},
        "woundMode": "manual",
        "manualWoundLevels": levels,
        "wounds": {"max": limits[-1]},
    }


def _attacks(sheet: Sheet, weapon: str) -> dict[str, dict[str, Ability]]:
    """The usual one first. A pair such as “Bite attack” and “Bite damage” makes another."""
    usual: dict[str, dict[str, Ability]] = {}
    others: dict[str, dict[str, Ability]] = {}
    for ability in sheet.abilities:
        name, _, roll = ability.name.rpartition(" ")
        is_narrowed = ability.skills or ability.ratings or ability.when == "limited"
        if roll in _STRIKE and list(ability.rolls) == [roll] and not is_narrowed:
            (usual if ability.is_working else others).setdefault(name, {})[roll] = ability
    first = list(usual.items())[:1] or [(weapon, {})]
    return dict([*first, *(pair for pair in others.items() if pair[0] != first[0][0])][:3])


def _fear(ability: Ability) -> int:
    found = re.fullmatch(r"Fear (\d\d?)", ability.name)
    return int(found[1]) if found else 0


def _in_stat_block(sheet: Sheet) -> set[str]:
    """The keys of the abilities that an npc's typed figures already tell."""
    strikes = {each.key for own in _attacks(sheet, "").values() for each in own.values()}
    names = (DEFENSES, WOUND_LEVELS, "Initiative")
    return strikes | {each.key for each in sheet.abilities if each.name in names or _fear(each)}


def _item(name: str, sort: str, **system: Any) -> dict[str, Any]:
    return {"name": name, "type": sort, "system": system, "_stats": STATS}


def _items(dossier: Dossier, sheet: Sheet, rules: Fourth) -> Iterator[dict[str, Any]]:
    for key in ("clan", "family", "school"):
        if name := sheet.details.get(key):
            yield _item(name, key)
    for name, skill in sheet.skills.items():
        yield _item(
            name,
            "skill",
            rank=skill.rank,
            trait="void" if skill.trait == "void" else skill.trait[:3],
            type=_GROUPS.get(name, "high").replace("merchant", "merch"),
            emphasis=", ".join(skill.emphases),
            trainedEmphases=list(skill.emphases),
        )
    told = _in_stat_block(sheet) if dossier.is_npc else set()
    yield from (_ability(each) for each in sheet.abilities if each.key not in told)
    if sheet.details.get("weapon") not in (None, "", arms.BARE_HANDS):
        weapon = rules.weapon_of(sheet)
        bow = {"isBow": True, "str": weapon.bow_strength} if weapon.bow_strength else {}
        dice = {"damageRoll": weapon.rolled, "damageKeep": weapon.kept}
        yield _item(weapon.name, "weapon", associatedSkill=weapon.skill, **dice, **bow)
    tn, reduction = arms.ARMORS.get(sheet.details.get("armor", ""), (0, 0))
    if tn:
        yield _item(sheet.details["armor"], "armor", bonus=tn, reduction=reduction, equipped=True)
    yield from (_item(line, "commonItem") for line in dossier.gear.splitlines() if line.strip())


def _ability(ability: Ability) -> dict[str, Any]:
    spell = {"ring": ability.element, "mastery": ability.mastery} if ability.element else {}
    sort = _ITEM_TYPES.get(ability.kind, ability.kind.lower())
    return _item(ability.name, sort, description=_html(ability.text), **spell)
