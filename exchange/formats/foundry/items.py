"""An actor's items: skills, abilities, arms and gear."""

import re

from exchange.formats.foundry.figures import added_to_skill
from exchange.formats.foundry.marks import OURS
from exchange.formats.loose import Loose
from exchange.formats.transcripts import TRAITS, Transcript, joined, labelled
from exchange.parts import AbilityPart
from exchange.skills import skill_and_emphases

TRAIT_KEYS = {trait[:3]: trait for trait in TRAITS} | {"void": "void"}
_KINDS = {
    sort: sort.title()
    for sort in ("advantage", "disadvantage", "technique", "kata", "kiho", "tattoo")
}
ARROWS = {
    "willow": "Willow Leaf Arrow",
    "armor": "Armor Piercing Arrow",
    "flesh": "Flesh Cutter Arrow",
    "humming": "Humming Bulb Arrow",
    "rope": "Rope Cutter Arrow",
}
_PROSE = ("description", "specialRules", "specialRues", "effect")
_FACTS = ("cost", "type", "rank", "affinity", "deficiency", "ring", "mastery", "keywords", "range")
_LABELS = {key: key.title() for key in (*_FACTS, "duration", "raises")} | {"aoe": "Area"}


def spelt(source: Loose, new: str, old_wins: bool = False) -> Loose:
    """A field by its newer name, or by the older, which has underscores."""
    old = re.sub(r"[A-Z]|\d", lambda found: f"_{found[0].lower()}", new)
    return (source[old] or source[new]) if old_wins else (source[new] or source[old])


def read_items(transcript: Transcript, items: list[Loose]) -> None:
    for item in items:
        secrets = (item["system"][key].secrets() for key in _PROSE)
        if secret := joined(*secrets):
            transcript.dossier.keep_secret(item["name"].line(), secret)
    items = [item for item in items if not _comes_back(transcript, item)]
    worn = [
        item
        for item in items
        if item["type"].word() == "armor"
        and (item["system.equipped"] or item["system.equiped"]).is_on()
        and not transcript.dossier.is_npc
    ]
    best = max(worn, key=lambda item: item["system.bonus"].whole(), default=None)
    # Armors do not add up: he has the best of each figure.
    reduction = max((item["system.reduction"].whole() for item in worn), default=0)
    if (
        transcript.was_ours
        and not (worn or transcript.dossier.is_npc)
        and any(_worn_before(transcript))
    ):
        transcript.dossier.details["armor"] = "None"
    for item in items:
        name, sort, own = item["name"].line(), item["type"].word(), item["system"]
        special = own["specialRules"].prose() or own["specialRues"].prose()
        text = joined(own["description"].prose(), special, own["effect"].prose())
        if sort == "skill":
            _skill(transcript, name, own, text, item[f"flags.{OURS}"])
        elif sort in _KINDS:
            # Only Fourth Edition has kiho and tattoos.
            what = sort.title() if sort in ("kiho", "tattoo") and not transcript.is_at_home else ""
            facts = labelled(own, **_LABELS).replace("Cost -", "Cost ")
            transcript.ability(
                name, "Technique" if what else _KINDS[sort], joined(what, facts, text)
            )
            for key in ("affinity", "deficiency"):
                transcript.lean(key, own[key].lines(), name)
        elif sort == "spell":
            memorised = "Memorised" if own["memorized"].is_on() else ""
            text = joined(memorised, labelled(own, **_LABELS), text)
            transcript.spell(name, text, own["ring"].word(), own["mastery"].whole())
        elif sort in ("weapon", "bow"):
            _weapon(transcript, item, text, sort == "bow" or own["isBow"].is_on())
        elif item is best:
            reduction -= transcript.rules.effects.figure(transcript.counted_sheet(), "reduction")
            if transcript.was_ours and (own["bonus"].whole(), reduction) == _worn_before(
                transcript
            ):
                continue
            transcript.wear(name, own["bonus"].whole(), reduction, text)
        elif sort == "armor" and item[f"flags.{OURS}"]:
            continue
        elif sort == "commonitem" and name.endswith("…") and text.startswith(name[:-1]):
            transcript.carry(text)
        elif sort in ("armor", "commonitem", "item"):
            transcript.carry(
                joined(name, labelled(own, bonus="Armor TN", reduction="Reduction"), text)
            )
        elif sort in ("clan", "family", "school"):
            if before := transcript.dossier.details.get(sort):
                transcript.set_aside(f"The earlier {sort}", before)
            transcript.dossier.details[sort] = name
            if text:
                transcript.set_aside(f"The description of {name}", text)
        else:
            transcript.set_aside(f"The item “{name}”", joined(sort, text))


def _comes_back(transcript: Transcript, item: Loose) -> bool:
    """An ability that left here has its effects in its flags, since Foundry keeps only its text."""
    fields = item[f"flags.{OURS}.ability"].value
    if not isinstance(fields, dict):
        return False
    text = item["system.description"].prose()
    ability = AbilityPart.model_validate(fields | {"name": item["name"].line(), "text": text})
    transcript.dossier.abilities.append(ability)
    transcript.counted.append(ability)
    return True


def _worn_before(transcript: Transcript) -> tuple[int, int]:
    armors = transcript.rules.sheets.armors
    return armors.get(transcript.dossier.details.get("armor", ""), (0, 0))


def _skill(transcript: Transcript, typed: str, own: Loose, text: str, item_marks: Loose) -> None:
    name, emphases = skill_and_emphases(transcript.rules, typed)
    if name in transcript.dossier.skills:
        transcript.dossier.warn(f"{name} is there twice. The higher Rank is kept")
    skill = transcript.skill(name)
    skill.rank = max(skill.rank, own["rank"].whole())
    skill.trait = item_marks["trait"].line() or TRAIT_KEYS.get(own["trait"].word(), "")
    skill.social = item_marks["social"].is_on()
    trained = own["trainedEmphases"].lines() or re.split("[,;]", own["emphasis"].line())
    skill.emphases += [each.strip() for each in (*emphases, *trained) if each.strip()]
    if not skill.rank:
        transcript.set_aside(f"The skill {name}", "Rank 0", "has no Rank")
    given = zip(("roll", "keep", "total"), added_to_skill(transcript.counted, name), strict=True)
    rolled, kept, bonus = (spelt(own, f"{key}Bonus").whole() - had for key, had in given)
    if rolled or kept or bonus:
        transcript.ability(
            f"{name} bonus", "Mastery", rolled=rolled, kept=kept, bonus=bonus, skills=[name]
        )
    masteries = ((rank, spelt(own, f"mastery{rank}").prose()) for rank in (3, 5, 7))
    if text := joined(text, *(f"Rank {rank}: {words}" for rank, words in masteries if words)):
        transcript.set_aside(f"The description of {name}", text)
    if not own["insightBonus"] and (insight := own["insight_bonus"].whole()):
        # The sheet adds these two skills' Insight by itself.
        counted = (3 if skill.rank >= 3 else 0) + (7 if skill.rank >= 7 else 0)
        extra = max(insight - counted, 0) if name in ("Courtier", "Etiquette") else insight
        transcript.passives(f"{name} Insight", kind="Mastery", insight=extra)


def _weapon(transcript: Transcript, item: Loose, text: str, is_bow: bool) -> None:
    name, own, details = item["name"].line(), item["system"], transcript.dossier.details
    if is_bow and (arrow := ARROWS.get(own["arrow"].word())):
        details["arrow"] = arrow if item[f"flags.{OURS}"] else details.get("arrow", arrow)
    # The weapon that left here in his hand is not a second one for the gear.
    if item[f"flags.{OURS}"] and name in transcript.rules.sheets.weapons:
        details["weapon"] = name
        return
    if is_bow:
        transcript.weapon(
            name, joined(labelled(own, str="Strength", range="range", arrow="arrow"), text)
        )
        return
    dice = f"{own['damageRoll'].whole()}k{own['damageKeep'].whole()}"
    explodes = f"explodes on {face}" if (face := own["explodesOn"].whole(10)) != 10 else ""
    rest = labelled(own, size="size", associatedSkill="skill")
    transcript.weapon(name, joined(dice, explodes, rest, text), dice)
