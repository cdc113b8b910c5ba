"""Actors exported from Foundry VTT's l5r4 system, in its old shape, its new one, or both."""

from typing import Any

from exchange.dossier import Reading
from exchange.formats.foundry.effects import with_effects
from exchange.formats.foundry.experience import read_experience
from exchange.formats.foundry.figures import added_to
from exchange.formats.foundry.items import TRAIT_KEYS, read_items, spelt
from exchange.formats.foundry.marks import SCALES, lines_for_notes, marked
from exchange.formats.foundry.npc import read_npc
from exchange.formats.loose import Loose
from exchange.formats.overlaps import count_once
from exchange.formats.transcripts import Transcript
from exchange.skills import bare, skill_and_emphases
from rules.editions import attempts, character
from rules.questions import Answers
from rules.refusal import Refusal
from rules.ruleset import Ruleset

SYSTEMS = ("l5r4", "l5r4-enhanced")
ADJUSTMENTS = {
    "armor_tn": "armorTn.mod",
    "level_wounds": "woundsMod",
    "wound_penalty": "woundsPenaltyMod",
}


def recognises(parsed: dict[str, Any]) -> bool:
    return isinstance(parsed.get("system"), dict) and ("type" in parsed or "items" in parsed)


def read(parsed: dict[str, Any], rules: Ruleset | None, answers: Answers) -> Reading:
    actor = Loose(parsed)
    _check_system(actor)
    transcript = Transcript(actor["name"].line(), rules, answers)
    if ours := marked(actor):
        transcript.dossier, transcript.was_ours = ours, True
    dossier = transcript.dossier
    # A pc does not say that he is none, so that his file never reveals an NPC of his name.
    if actor["type"].word() == "npc":
        dossier.is_npc = True
    if (sort := actor["type"].word()) not in ("pc", "npc"):
        dossier.warn(f"The actor's type is “{sort[:40]}”, neither pc nor npc. He is read as a pc")
    _read_notes(transcript, actor["system.notes"])
    system = with_effects(transcript, actor)
    for key, trait in TRAIT_KEYS.items():
        stored = system["rings.void" if key == "void" else f"traits.{key}"]
        rank = (stored["rank"] or stored).whole(-1)
        dossier.traits[trait] = rank if rank >= 0 else 0 if key == "void" and dossier.is_npc else 2
        if rank < 0:
            dossier.warn(f"The file gives no {trait.title()}, so it is {dossier.traits[trait]}")
    void = dossier.traits["void"]
    dossier.spent = {"void": max(void - system["rings.void.value"].whole(void), 0)}
    dossier.tracks["wounds"] = system["suffered"].whole()
    if not dossier.is_npc:
        # Before the items, since an ability's formula may name one.
        _read_scales(transcript, system)
    read_items(transcript, actor["items"].each())
    for key in ("clan", "family", "school"):
        dossier.details.setdefault(key, system[key].line())
    _read_slots(transcript, system["spellSlots"])
    _read_bonuses(transcript, system["bonuses"])
    if dossier.is_npc:
        read_npc(transcript, system)
    else:
        _read_pc(transcript, system)
        read_experience(transcript, actor)
        if not transcript.was_ours:
            count_once(transcript, has_totals=True)
    return transcript.reading("a Foundry l5r4 actor")


def _check_system(actor: Loose) -> None:
    named = (actor["_stats.systemId"] or actor["flags.exportSource.system"]).line()[:40]
    traits = actor["system.traits"].value
    if isinstance(traits, dict) and {"sta", "wil"} <= traits.keys() and named != "l5r5e":
        return
    if named and named not in SYSTEMS:
        game = "Fifth Edition (l5r5e)" if named == "l5r5e" else f"the system “{named}”"
        raise Refusal(f"This Foundry actor is for {game}. Daicho reads only those of l5r4.")
    raise Refusal("This Foundry file has no l5r4 Traits. Export a pc or an npc of that system.")


def _read_scales(transcript: Transcript, system: Loose) -> None:
    dossier = transcript.dossier
    for ours, theirs in SCALES.items():
        rank, points = (spelt(system, f"{theirs}.{part}") for part in ("rank", "points"))
        pips = round(10 * rank.real() + points.real())
        # Foundry has 0 for a Status that the flags say is below it.
        if pips or ((rank or points) and ours not in dossier.scales):
            transcript.scale(ours, pips)


def _read_pc(transcript: Transcript, system: Loose) -> None:
    dossier, rules, counted = transcript.dossier, transcript.rules, transcript.counted_sheet()
    transcript.money(*(system["wealth"][coin].whole() for coin in ("koku", "bu", "zeni")))
    transcript.wound_sizes(5, system["woundsMultiplier"].whole(2))
    transcript.passives(
        "Adjustments",
        "",
        "Technique",
        **{
            key: spelt(system, field).whole() - rules.effects.figure(counted, key)
            for key, field in ADJUSTMENTS.items()
        },
    )
    given = added_to(rules, counted, attempts.INITIATIVE)
    rolled, kept, bonus = (
        spelt(system["initiative"], f"{key}Mod").whole() - had
        for key, had in zip(("roll", "keep", "total"), given, strict=True)
    )
    if rolled or kept or bonus:
        rolls = [attempts.INITIATIVE]
        transcript.ability(
            "Initiative", "Technique", rolled=rolled, kept=kept, bonus=bonus, rolls=rolls
        )
    if healing := system["wounds.mod"].whole():
        transcript.set_aside("The healing modifier", f"{healing:+}")
    rings = {r.key: min(dossier.traits[t.key] for t in r.traits) for r in character.RINGS}
    if transcript.was_ours:
        return
    insight = 10 * sum(rings.values()) + sum(skill.rank for skill in dossier.skills.values())
    courtly = (dossier.skills.get(name) for name in ("Courtier", "Etiquette"))
    if transcript.is_at_home and any(skill and skill.rank >= 3 for skill in courtly):
        dossier.warn("Courtier and Etiquette add to Insight here, so it may pass Foundry's figure")
    if (stored := system["insight.rank"].whole()) > 1 and stored != character.rank_at(insight):
        transcript.set_aside("The stored Insight Rank", stored, "is not what Insight gives")


def _read_notes(transcript: Transcript, notes: Loose) -> None:
    dossier = transcript.dossier
    repeated = {" ".join(line.split()) for line in lines_for_notes(dossier)}
    dossier.notes = "\n".join(line for line in notes.prose().split("\n") if line not in repeated)
    dossier.gm_notes = notes.secrets()


def _read_slots(transcript: Transcript, slots: Loose) -> None:
    """Reads casters only: anyone else has 0 slots in the file, which would count as spent."""
    dossier = transcript.dossier
    if transcript.was_ours or any(ability.kind == "Spell" for ability in dossier.abilities):
        for ring in character.RINGS:
            rank = min(dossier.traits[trait.key] for trait in ring.traits)
            dossier.spent[f"slot-{ring.key}"] = max(rank - slots[ring.key].whole(rank), 0)


def _read_bonuses(transcript: Transcript, bonuses: Loose) -> None:
    """What effects add to the rolls of one skill, Trait or Ring."""
    ratings = TRAIT_KEYS | {
        each: each
        for each in transcript.rules.sheets.ratings(transcript.rules.sheets.new_sheet(""))
    }
    for sort in ("skill", "trait", "ring"):
        for key, own in bonuses[sort].pairs():
            rolled, kept, bonus = (own[part].whole() for part in ("roll", "keep", "total"))
            if sort == "skill":
                named = (each for each in transcript.dossier.skills if bare(each) == bare(key))
                name = next(named, skill_and_emphases(transcript.rules, key)[0])
                limit = {"skills": [name]}
            else:
                limit = {"ratings": [ratings.get(key, key)]}
                name = limit["ratings"][0].title()
            if rolled or kept or bonus:
                dice = {"rolled": rolled, "kept": kept, "bonus": bonus}
                transcript.ability(f"{name} effect", "Technique", "", **dice, **limit)
