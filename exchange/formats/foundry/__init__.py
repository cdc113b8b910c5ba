"""Actors exported from Foundry VTT's l5r4 system, in its old shape, its new one, or both."""

from typing import Any

from exchange.dossier import Reading
from exchange.formats.drafting import Draft
from exchange.formats.foundry.effects import with_effects
from exchange.formats.foundry.items import TRAIT_KEYS, read_items, spelt
from exchange.formats.foundry.npc import read_npc
from exchange.formats.foundry_actor import SCALES, xp_spent
from exchange.formats.loose import Loose
from rules.editions import character, planning
from rules.questions import Answers
from rules.refusal import Refusal
from rules.ruleset import Ruleset

SYSTEMS = ("l5r4", "l5r4-enhanced")
MOST_FROM_DISADVANTAGES = 10


def recognises(parsed: dict[str, Any]) -> bool:
    return isinstance(parsed.get("system"), dict) and ("type" in parsed or "items" in parsed)


def read(parsed: dict[str, Any], rules: Ruleset | None, answers: Answers) -> Reading:
    actor = Loose(parsed)
    _check_system(actor)
    draft = Draft(actor["name"].line(), rules, answers)
    dossier = draft.dossier
    dossier.is_npc = actor["type"].word() == "npc"
    if (sort := actor["type"].word()) not in ("pc", "npc"):
        dossier.warn(f"The actor's type is “{sort[:40]}”, neither pc nor npc. He is read as a pc")
    dossier.notes = actor["system.notes"].prose()
    system = with_effects(draft, actor)
    for key, trait in TRAIT_KEYS.items():
        stored = system["rings.void" if key == "void" else f"traits.{key}"]
        rank = (stored["rank"] or stored).whole(-1)
        dossier.traits[trait] = rank if rank >= 0 else 0 if key == "void" and dossier.is_npc else 2
        if rank < 0:
            dossier.warn(f"The file gives no {trait.title()}, so it is {dossier.traits[trait]}")
    void = dossier.traits["void"]
    dossier.spent["void"] = max(void - system["rings.void.value"].whole(void), 0)
    dossier.tracks["wounds"] = system["suffered"].whole()
    read_items(draft, actor["items"].each())
    for key in ("clan", "family", "school"):
        dossier.details.setdefault(key, system[key].line())
    if dossier.is_npc:
        read_npc(draft, system)
    else:
        _read_pc(draft, system)
        _experience(draft, actor)
    return draft.reading("a Foundry l5r4 actor")


def _check_system(actor: Loose) -> None:
    named = (actor["_stats.systemId"] or actor["flags.exportSource.system"]).line()[:40]
    traits = actor["system.traits"].value
    if isinstance(traits, dict) and {"sta", "wil"} <= traits.keys() and named != "l5r5e":
        return
    if named and named not in SYSTEMS:
        game = "Fifth Edition (l5r5e)" if named == "l5r5e" else f"the system “{named}”"
        raise Refusal(f"This Foundry actor is for {game}. Daicho reads only those of l5r4.")
    raise Refusal("This Foundry file has no l5r4 Traits. Export a pc or an npc of that system.")


def _read_pc(draft: Draft, system: Loose) -> None:
    dossier = draft.dossier
    for ours, theirs in SCALES.items():
        rank, points = (spelt(system, f"{theirs}.{part}") for part in ("rank", "points"))
        if rank or points:
            draft.scale(ours, round(10 * rank.real() + points.real()))
    draft.money(*(system["wealth"][coin].whole() for coin in ("koku", "bu", "zeni")))
    draft.wound_sizes(5, system["woundsMultiplier"].whole(2))
    draft.passives(
        "Adjustments",
        armor_tn=spelt(system, "armorTn.mod").whole(),
        level_wounds=system["woundsMod"].whole(),
        wound_penalty=system["woundsPenaltyMod"].whole(),
    )
    rolled, kept, bonus = (
        spelt(system["initiative"], f"{key}Mod").whole() for key in ("roll", "keep", "total")
    )
    if rolled or kept or bonus:
        rolls = [planning.INITIATIVE]
        draft.ability("Initiative", "Technique", rolled=rolled, kept=kept, bonus=bonus, rolls=rolls)
    if healing := system["wounds.mod"].whole():
        draft.set_aside("The healing modifier", f"{healing:+}")
    rings = {r.key: min(dossier.traits[t.key] for t in r.traits) for r in character.RINGS}
    if any(ability.kind == "Spell" for ability in dossier.abilities):
        for key, rank_of_ring in rings.items():
            left = system["spellSlots"][key].whole(rank_of_ring)
            dossier.spent[f"slot-{key}"] = max(rank_of_ring - left, 0)
    insight = 10 * sum(rings.values()) + sum(skill.rank for skill in dossier.skills.values())
    courtly = (dossier.skills.get(name) for name in ("Courtier", "Etiquette"))
    if draft.is_at_home and any(skill and skill.rank >= 3 for skill in courtly):
        dossier.warn("Courtier and Etiquette add to Insight here, so it may pass Foundry's figure")
    if (stored := system["insight.rank"].whole()) > 1 and stored != character.rank_at(insight):
        draft.set_aside("The stored Insight Rank", stored, "is not what Insight gives")


def _experience(draft: Draft, actor: Loose) -> None:
    flags = actor["flags.l5r4-enhanced"] or actor["flags.l5r4"]
    is_old = actor["_stats.systemVersion"].line().startswith("0.") or (
        actor["system.xp"] and not actor["_stats.systemVersion"]
    )
    if is_old and not flags["xpBase"]:
        draft.dossier.xp = xp = actor["system.xp"].whole()
        if xp:
            draft.dossier.warn(f"The file's {xp} XP are taken as still to spend")
        return
    costs = dict.fromkeys(("advantage", "disadvantage", "kata", "kiho"), 0)
    free = 0
    for item in actor["items"].each():
        if (sort := item["type"].word()) in costs:
            costs[sort] += abs(item["system.cost"].whole())
        elif sort == "skill":
            ranks = item["system.freeRanks"].whole() or item["system.school"].is_on()
            free += sum(range(min(ranks, item["system.rank"].whole(), 10) + 1))
    # A Trait that an effect raised cost nothing for that Rank.
    for key, trait in TRAIT_KEYS.items():
        stored = actor["system.rings.void" if key == "void" else f"system.traits.{key}"]
        final = min(draft.dossier.traits[trait], 10)
        given = final - (stored["rank"] or stored).whole(final)
        free += (6 if key == "void" else 4) * sum(range(3, min(2 + given, final) + 1))
    total = flags["xpBase"].whole(40) + sum(e["delta"].whole() for e in flags["xpManual"].each())
    total += min(costs.pop("disadvantage"), MOST_FROM_DISADVANTAGES)
    draft.xp_left(total, xp_spent(draft.dossier) - free + sum(costs.values()))
