"""What a roster's headings mean, in one ruleset."""

import re
from dataclasses import dataclass
from functools import lru_cache

from exchange.skills import bare, listed_skill
from rules.ruleset import Ruleset

_PLAIN = {
    "name": ("name", "character", "charactername", "fullname", "samurai", "pcname", "npcname"),
    "skills": ("skills", "skill", "skilllist"),
    "notes": ("notes", "note", "comments", "comment", "playernotes", "remarks"),
    "gm_notes": (
        "gmnotes",
        "gmnote",
        "gmsnotes",
        "notesgm",
        "gmonly",
        "secret",
        "secrets",
        "dmnotes",
    ),
    "description": ("description", "appearance"),
    "gear": ("gear", "equipment", "outfit", "inventory"),
    "koku": ("koku", "money"),
    "xp": ("xp", "experience", "exp", "xptospend", "unspentxp"),
    "player": ("player", "playedby", "playername"),
    "sort": ("type", "pcnpc", "pcornpc"),
    "is_npc": ("npc",),
    "state": ("state", "fate"),
    "tags": ("tags",),
}
_SPELLINGS = {
    "honour": "honor",
    "armour": "armor",
    "shadowlandstaint": "taint",
    "rfx": "reflexes",
    "agl": "agility",
    "wp": "willpower",
    "wil": "willpower",
}


@dataclass(frozen=True)
class Column:
    heading: str
    # A field of a dossier, "ring", "skill" or "abilities". Empty if the heading means nothing.
    sort: str = ""
    key: str = ""


@lru_cache(8)
def _meanings(rules: Ruleset) -> dict[str, tuple[str, str]]:
    """A later one wins. A short form goes to a Trait before a scale: Sta is Stamina."""
    named = [
        *(("scales", key, scale.name) for key, scale in rules.scales.items()),
        *(("traits", t.key, t.name) for ring in rules.rings for t in ring.traits),
    ]
    found: dict[str, tuple[str, str]] = {}
    for sort, key, name in named:
        for size in range(3, len(bare(name))):
            short = bare(name)[:size]
            is_shared = sum(s == sort and bare(n).startswith(short) for s, _, n in named) > 1
            if not is_shared:
                found[short] = sort, key
    found |= {word: (sort, "") for sort, words in _PLAIN.items() for word in words}
    for kind in rules.ability_kinds:
        plural = re.sub("y$", "ie", bare(kind)) + "s"
        found |= dict.fromkeys((bare(kind), plural), ("abilities", kind))
    named += [
        *(("tracks", track.key, track.name) for track in rules.tracks),
        *(("ring", ring.key, ring.name) for ring in rules.rings if not ring.stands_alone),
        *(("traits", rank.key, rank.name) for rank in rules.ranks),
        *(("details", detail.key, detail.name) for detail in rules.details),
    ]
    return found | {bare(name): (sort, key) for sort, key, name in named}


def column_for(heading: str, rules: Ruleset) -> Column:
    meanings, word = _meanings(rules), bare(heading)
    # "Honor Rank", "Void Ring" and "Stamina (Sta)" mean what their first word does.
    tries = word, re.sub("(rank|ring|trait)$", "", word), bare(heading.partition("(")[0])
    for each in tries[:1] if listed_skill(rules, heading) else tries:
        if meaning := meanings.get(_SPELLINGS.get(each, each)):
            return Column(heading, *meaning)
    skill = listed_skill(rules, heading)
    return Column(heading, "skill", skill.name) if skill else Column(heading)


def names_a_character(heading: str) -> bool:
    return bare(heading) in _PLAIN["name"]
