"""The sheet that a fitted dossier would make, for a preview."""

from typing import Any

from exchange.dossier import AbilityPart, Dossier
from rules.ruleset import Ruleset
from rules.sheets.sheet import Ability, Sheet, Skill


def ability_fields(part: AbilityPart) -> dict[str, Any]:
    return part.model_dump(exclude={"seen_by"})


def sheet_of(dossier: Dossier, rules: Ruleset) -> Sheet:
    blank = rules.new_sheet(dossier.name)
    pips = {**blank.pips, **{k: rules.scales[k].read(text) for k, text in dossier.scales.items()}}
    return Sheet(
        dossier.name,
        traits={**blank.traits, **dossier.traits},
        skills={name: Skill(name, **own.model_dump()) for name, own in dossier.skills.items()},
        pips=pips,
        opening_pips=pips,
        spent=dossier.spent,
        tracks={**blank.tracks, **dossier.tracks},
        conditions=dossier.conditions,
        details=dossier.details,
        abilities=tuple(
            Ability(str(n), **ability_fields(a)) for n, a in enumerate(dossier.abilities)
        ),
    )


def summary_of(dossier: Dossier, rules: Ruleset) -> dict[str, Any]:
    """What `daicho import --json` prints. Whatever the file does not give is null."""
    sheet = sheet_of(dossier, rules)
    in_rings = [trait.key for ring in rules.rings for trait in ring.traits]
    has_insight = rules.advancement and (dossier.scales or not dossier.is_npc)
    return dossier.model_dump(mode="json", exclude={"scales", "portrait"}) | {
        "traits": {key: sheet.traits[key] for key in in_rings if key != "void"},
        "void": sheet.traits.get("void"),
        "ranks": {rank.key: sheet.traits[rank.key] for rank in rules.ranks},
        **{key: dossier.scales.get(key) for key in ("honor", "glory", "status", *rules.scales)},
        "insight": rules.advancement.progress(sheet).points
        if rules.advancement and has_insight
        else None,
        "skills": {name: skill.rank for name, skill in dossier.skills.items()},
        "emphases": {
            name: skill.emphases for name, skill in dossier.skills.items() if skill.emphases
        },
        "derived": dict(rules.derived(sheet)),
    }
