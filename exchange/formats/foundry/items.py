"""An actor's items: skills, abilities, arms and gear."""

import re

from exchange.formats.drafting import TRAITS, Draft, joined, labelled
from exchange.formats.loose import Loose
from exchange.skills import skill_and_emphases

TRAIT_KEYS = {trait[:3]: trait for trait in TRAITS} | {"void": "void"}
_KINDS = {
    **{sort: sort.title() for sort in ("advantage", "disadvantage", "technique", "kata")},
    "kiho": "Technique",
    "tattoo": "Technique",
}
_ARROWS = {
    "willow": "Willow Leaf Arrow",
    "armor": "Armor Piercing Arrow",
    "flesh": "Flesh Cutter Arrow",
    "humming": "Humming Bulb Arrow",
    "rope": "Rope Cutter Arrow",
}
_FACTS = ("cost", "type", "rank", "affinity", "deficiency", "ring", "mastery", "keywords", "range")
_LABELS = {key: key.title() for key in (*_FACTS, "duration", "raises")} | {"aoe": "Area"}


def spelt(source: Loose, new: str, old_wins: bool = False) -> Loose:
    """A field by its newer name, or by the older, which has underscores."""
    old = re.sub(r"[A-Z]|\d", lambda found: f"_{found[0].lower()}", new)
    return (source[old] or source[new]) if old_wins else (source[new] or source[old])


def read_items(draft: Draft, items: list[Loose]) -> None:
    worn = [
        item
        for item in items
        if item["type"].word() == "armor"
        and (item["system.equipped"] or item["system.equiped"]).is_on()
    ]
    best = max(worn, key=lambda item: item["system.bonus"].whole(), default=None)
    for item in items:
        name, sort, own = item["name"].line(), item["type"].word(), item["system"]
        special = own["specialRules"].prose() or own["specialRues"].prose()
        text = joined(own["description"].prose(), special, own["effect"].prose())
        if sort == "skill":
            _skill(draft, name, own, text)
        elif sort in _KINDS:
            what = sort.title() if sort in ("kiho", "tattoo") else ""
            facts = labelled(own, **_LABELS).replace("Cost -", "Cost ")
            draft.ability(name, _KINDS[sort], joined(what, facts, text))
        elif sort == "spell":
            text = joined("Memorised" * own["memorized"].is_on(), labelled(own, **_LABELS), text)
            draft.spell(name, text, own["ring"].word(), own["mastery"].whole())
        elif sort in ("weapon", "bow"):
            _weapon(draft, name, own, text, sort == "bow" or own["isBow"].is_on())
        elif item is best and not draft.dossier.is_npc:
            draft.wear(name, own["bonus"].whole(), own["reduction"].whole(), text)
        elif sort in ("armor", "commonItem", "item"):
            draft.carry(joined(name, labelled(own, bonus="Armor TN", reduction="Reduction"), text))
        elif sort in ("clan", "family", "school"):
            if before := draft.dossier.details.get(sort):
                draft.set_aside(f"The earlier {sort}", before)
            draft.dossier.details[sort] = name
            if text:
                draft.set_aside(f"The description of {name}", text)
        else:
            draft.set_aside(f"The item “{name}”", joined(sort, text))


def _skill(draft: Draft, typed: str, own: Loose, text: str) -> None:
    name, emphases = skill_and_emphases(draft.rules, typed)
    if name in draft.dossier.skills:
        draft.dossier.warn(f"{name} is there twice. The higher Rank is kept")
    skill = draft.skill(name)
    skill.rank = max(skill.rank, own["rank"].whole())
    skill.trait = TRAIT_KEYS.get(own["trait"].word(), "")
    trained = own["trainedEmphases"].lines() or re.split("[,;]", own["emphasis"].line())
    skill.emphases += [each.strip() for each in (*emphases, *trained) if each.strip()]
    if not skill.rank:
        draft.set_aside(f"The skill {name}", "Rank 0", "has no Rank")
    rolled, kept, bonus = (spelt(own, f"{key}Bonus").whole() for key in ("roll", "keep", "total"))
    if rolled or kept or bonus:
        draft.ability(
            f"{name} bonus", "Mastery", rolled=rolled, kept=kept, bonus=bonus, skills=[name]
        )
    masteries = ((rank, spelt(own, f"mastery{rank}").prose()) for rank in (3, 5, 7))
    if text := joined(text, *(f"Rank {rank}: {words}" for rank, words in masteries if words)):
        draft.set_aside(f"The description of {name}", text)
    if not own["insightBonus"] and (insight := own["insight_bonus"].whole()):
        # The sheet adds these two skills' Insight by itself.
        counted = 3 * (skill.rank >= 3) + 7 * (skill.rank >= 7)
        extra = max(insight - counted, 0) if name in ("Courtier", "Etiquette") else insight
        draft.passives(f"{name} Insight", kind="Mastery", insight=extra)


def _weapon(draft: Draft, name: str, own: Loose, text: str, is_bow: bool) -> None:
    if is_bow:
        draft.weapon(
            name, joined(labelled(own, str="Strength", range="range", arrow="arrow"), text)
        )
        if arrow := _ARROWS.get(own["arrow"].word()):
            draft.dossier.details.setdefault("arrow", arrow)
        return
    dice = f"{own['damageRoll'].whole()}k{own['damageKeep'].whole()}"
    explodes = f"explodes on {face}" if (face := own["explodesOn"].whole(10)) != 10 else ""
    rest = labelled(own, size="size", associatedSkill="skill")
    draft.weapon(name, joined(dice, explodes, rest, text), dice)
