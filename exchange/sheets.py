"""The new sheet that a fitted dossier makes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from exchange.dossier import Dossier
from exchange.parts import key_at
from rules.effects.lasting import Lasting
from rules.ruleset import Ruleset
from rules.sheets import timers
from rules.sheets.sheet import Ability, Sheet, Skill
from rules.words import listed


@lru_cache(8)
def pools_of(rules: Ruleset) -> dict[str, str]:
    """The names of all the points that anyone can have. Some come only with a skill or a spell."""
    skills = {each.name: replace(each, rank=1) for each in rules.skills}
    spell = Ability("", "", rules.abilities.spell_kind)
    adept = replace(rules.sheets.new_sheet(""), skills=skills, abilities=(spell,))
    return {each.key: each.name for each in rules.points(adept)}


def lasting_of(dossier: Dossier, keys: Mapping[str, str]) -> tuple[Lasting, ...]:
    """`keys` gives the sheet's key for each of the file's abilities, where that differs."""
    own = (a.as_ability(keys.get(key_at(n), key_at(n))) for n, a in enumerate(dossier.abilities))
    timed = (timers.running(a, part.timer) for a, part in zip(own, dossier.abilities, strict=True))
    listed = (each.as_lasting(keys) for each in dossier.lasting)
    by_key = {each.key: each for each in (*timed, *listed) if each}
    return tuple(by_key[key] for key in sorted(by_key))


def sheet_of(dossier: Dossier, rules: Ruleset) -> Sheet:
    blank = rules.sheets.new_sheet(dossier.name)
    # A samurai's starting Honor, or his katana, is not lent to whoever else is in a file.
    pips = dict.fromkeys(blank.pips, 0) if dossier.is_npc else dict(blank.pips)
    pips |= {key: rules.scales[key].read(text) for key, text in dossier.scales.items()}
    lacking = {each.key: each.none for each in rules.details if each.none and dossier.is_npc}
    numbered = list(enumerate(dossier.abilities))
    sheet = Sheet(
        dossier.name,
        traits={**blank.traits, **dossier.traits},
        skills={name: Skill(name, **own.model_dump()) for name, own in dossier.skills.items()},
        pips=pips,
        opening_pips=pips,
        spent=dossier.spent,
        tracks={**blank.tracks, **dossier.tracks},
        conditions=dossier.conditions,
        details=lacking | dossier.details,
        abilities=tuple(each.as_ability(key_at(n)) for n, each in numbered),
        lasting=lasting_of(dossier, {}),
        attacks=tuple(each.as_attack(f"attack-{n}") for n, each in enumerate(dossier.attacks)),
        follows_catalogue=dossier.catalogue,
        schooling=tuple(dossier.schooling.items()),
        in_use=tuple(dossier.in_use),
    )
    return with_ranks(sheet, dossier.ranks, rules)


def with_ranks(sheet: Sheet, shown: Mapping[str, int], rules: Ruleset) -> Sheet:
    """A Rank goes on following Insight if that gives the figure shown, and is otherwise fixed."""
    for key in (each.key for each in rules.sheets.ranks if each.key in shown):
        sheet = replace(sheet, traits={**sheet.traits, key: 0})
        if rules.sheets.ratings(sheet)[key].rank != shown[key]:
            sheet = replace(sheet, traits={**sheet.traits, key: shown[key]})
    return sheet


def ranks_shown(sheet: Sheet, rules: Ruleset) -> dict[str, int]:
    ratings = rules.sheets.ratings(sheet)
    return {each.key: ratings[each.key].rank for each in rules.sheets.ranks}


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
            yield f"{listed(lacking)}, where not given: none for an NPC, the usual for the party."


def summary_of(dossier: Dossier, rules: Ruleset) -> dict[str, Any]:
    """What `daicho import --json` prints. Whatever the file does not give is null."""
    sheet = sheet_of(dossier, rules)
    in_rings = [trait.key for ring in rules.rings for trait in ring.traits]
    has_insight = rules.advancement and (dossier.scales or not dossier.is_npc)
    return dossier.model_dump(mode="json", exclude={"scales", "portrait"}) | {
        "traits": {key: sheet.traits[key] for key in in_rings if key != "void"},
        "void": sheet.traits.get("void"),
        "ranks": ranks_shown(sheet, rules),
        **{key: dossier.scales.get(key) for key in ("honor", "glory", "status", *rules.scales)},
        "insight": rules.advancement.progress(sheet).points
        if rules.advancement and has_insight
        else None,
        "skills": {name: skill.rank for name, skill in dossier.skills.items()},
        "emphases": {
            name: skill.emphases for name, skill in dossier.skills.items() if skill.emphases
        },
        "attacks": [each.model_dump(exclude={"action"}) for each in dossier.attacks],
        "derived": dict(rules.derived(sheet)),
    }
