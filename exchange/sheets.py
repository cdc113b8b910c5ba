"""The new sheet that a fitted dossier makes."""

from collections.abc import Iterator, Sequence
from typing import Any

from exchange.dossier import AbilityPart, Dossier
from rules.ruleset import Ruleset
from rules.sheets.sheet import Ability, Sheet, Skill
from rules.words import listed


def ability_fields(part: AbilityPart) -> dict[str, Any]:
    return part.model_dump(exclude={"seen_by"})


def sheet_of(dossier: Dossier, rules: Ruleset) -> Sheet:
    blank = rules.new_sheet(dossier.name)
    # A samurai's starting Honor, or his katana, is not lent to whoever else is in a file.
    pips = dict.fromkeys(blank.pips, 0) if dossier.is_npc else dict(blank.pips)
    pips |= {key: rules.scales[key].read(text) for key, text in dossier.scales.items()}
    lacking = {each.key: each.none for each in rules.details if each.none and dossier.is_npc}
    return Sheet(
        dossier.name,
        traits={**blank.traits, **dossier.traits},
        skills={name: Skill(name, **own.model_dump()) for name, own in dossier.skills.items()},
        pips=pips,
        opening_pips=pips,
        spent=dossier.spent,
        tracks={**blank.tracks, **dossier.tracks},
        conditions=dossier.conditions,
        details=lacking | dossier.details,
        abilities=tuple(
            Ability(str(n), **ability_fields(a)) for n, a in enumerate(dossier.abilities)
        ),
    )


def assumptions(newcomers: Sequence[Dossier], rules: Ruleset) -> Iterator[str]:
    """What `sheet_of` supplies that might surprise."""
    for detail in (each for each in rules.details if each.none):
        if any(detail.key not in each.details for each in newcomers):
            what = detail.name.lower()
            usual = detail.choices[0]
            yield f"With no {what} given, an NPC has “{detail.none}”, and the party “{usual}”."
    if started := [scale for scale in rules.scales.values() if scale.start]:
        lacking = [s.name for s in started if any(s.key not in each.scales for each in newcomers)]
        if lacking:
            yield f"{listed(lacking)}, where not given: 0 for an NPC, and the usual for the party."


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
