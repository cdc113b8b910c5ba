"""What one of a roster's headings means, in one ruleset."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from exchange.formats.roster.attitudes import whom_in
from exchange.formats.roster.secrets import says_secret, unmarked
from exchange.skills import bare, listed_skill
from rules.ruleset import Ruleset
from rules.words import folded

NUMBERS = (
    *("traits", "ranks", "ring", "skill", "tracks", "taken", "scales"),
    *("xp", "xp_total", "xp_spent", "koku"),
)
# These come in as the GM's alone, whatever their heading says.
THE_GMS = ("wants", "hides", "attitudes")
_PLAIN = {
    "name": ("name", "character", "charactername", "fullname", "samurai", "pcname", "npcname"),
    "skills": ("skills", "skill", "skilllist"),
    "notes": ("notes", "note", "comments", "comment", "playernotes", "remarks"),
    "gm_notes": ("gmnotes", "gmnote", "gmsnotes", "notesgm", "secrets", "dmnotes"),
    "description": ("description", "appearance"),
    "office": ("office",),
    "manner": ("manner", "demeanor", "demeanour"),
    "place": ("place", "whereabouts"),
    "wants": ("wants", "want", "whathewants", "whatshewants", "whattheywant", "goal", "motive"),
    "hides": ("hides", "hiding", "whathehides", "whatshehides", "whattheyhide"),
    "gear": ("gear", "equipment", "outfit", "inventory"),
    "koku": ("koku", "money"),
    "xp": ("xp", "experience", "exp", "xptospend", "unspentxp", "xpunspent", "xpleft"),
    "xp_total": ("xptotal", "totalxp", "xpearned", "earnedxp"),
    "xp_spent": ("xpspent", "spentxp", "xpused"),
    "player": ("player", "playedby", "playername"),
    "sort": ("type", "pcnpc", "pcornpc"),
    "is_npc": ("npc",),
    "state": ("state", "fate"),
    "tags": ("tags",),
    "secret_tags": ("secrettags",),
    "hidden": ("hidden", "secret", "gmonly"),
    "shown": ("visible", "known", "revealed", "public"),
    "known_to": ("knownto",),
    "faction": ("faction",),
    "depth": ("sheet",),
    "spent": ("pointsspent", "spentpoints"),
    "conditions": ("conditions",),
}
# The headings under which an export has these parts of a dossier, as JSON.
IN_FULL = {
    "abilities": "Abilities in full",
    "attacks": "Attacks in full",
    "lasting": "In force in full",
}
_OF_A_FIGHT = {
    ("strike", "attack"): ("attack", "attacks", "atk", "attackroll", "tohit"),
    ("strike", "damage"): ("damage", "dmg", "damageroll"),
    ("figure", "armor_tn"): ("armortn", "armourtn", "atn", "tn", "tntobehit", "tntohit"),
    ("figure", "reduction"): ("reduction", "red", "carapace", "damagereduction"),
    ("figure", "initiative"): ("initiative", "init"),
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
# In brackets, these change neither what a column holds nor who may read it.
_HARMLESS = re.compile(r"s|rank|ring|trait|current|now|public|required|optional|inhand|\d*")
_BRACKETED = re.compile(r"([^(\[]+)[(\[](.*)[)\]]\W*")


@dataclass(frozen=True)
class Column:
    heading: str
    # A field of a dossier, or another way to read a cell. Empty if the heading means nothing.
    sort: str = ""
    key: str = ""
    # Its heading says that it is the GM's alone.
    is_secret: bool = False
    # It gives way to a column that names the same thing exactly.
    is_loose: bool = False
    # What it would be, but for something that only its owner can explain.
    might_be: "Column | None" = None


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
    found |= {word: meaning for meaning, words in _OF_A_FIGHT.items() for word in words}
    found |= {bare(heading): ("whole", part) for part, heading in IN_FULL.items()}
    for kind in rules.abilities.kinds:
        plural = re.sub("y$", "ie", bare(kind)) + "s"
        found |= dict.fromkeys((bare(kind), plural), ("abilities", kind))
    named += [
        ("koku", "", rules.sheets.money_name),
        *(("tracks", track.key, track.name) for track in rules.tracks),
        *(
            ("taken", track.key, f"{track.name} {word}")
            for track in rules.tracks
            for word in ("taken", "suffered")
        ),
        *(("ring", ring.key, ring.name) for ring in rules.rings if not ring.stands_alone),
        *(("ranks", rank.key, rank.name) for rank in rules.sheets.ranks),
        *(("details", detail.key, detail.name) for detail in rules.details),
    ]
    return found | {bare(name): (sort, key) for sort, key, name in named}


def _exactly(heading: str, words: str, rules: Ruleset) -> Column | None:
    meanings, word = _meanings(rules), bare(words)
    if meaning := meanings.get(_SPELLINGS.get(word, word)):
        return Column(heading, *meaning)
    if skill := listed_skill(rules, words):
        return Column(heading, "skill", skill.name)
    if rules.sheets.ranks and word in ("rank", "schoolrank"):
        return Column(heading, "ranks", rules.sheets.ranks[0].key, is_loose=True)
    # "Honor Rank" and "Void Ring" mean what their first word does.
    stem = re.sub("(rank|ring|trait)$", "", word)
    meaning = meanings.get(_SPELLINGS.get(stem, stem))
    return Column(heading, *meaning) if meaning and meaning[0] in NUMBERS else None


def column_for(heading: str, rules: Ruleset) -> Column:
    if re.fullmatch(r"school\s*(/|&|\+|and|,)\s*rank", folded(heading)):
        return Column(heading, "school_and_rank")
    if column := _exactly(heading, heading, rules):
        return column
    if whom := whom_in(unmarked(heading)[0]):
        return Column(heading, "attitudes", whom)
    stem, inside = _stem_and_bracket(heading)
    column = _exactly(heading, stem, rules) if inside else None
    if column and bare(inside) == "continued":
        return Column(heading, "continued", stem.strip())
    if says_secret(heading):
        return kept_secret(column or Column(heading))
    if not column:
        return Column(heading)
    if _HARMLESS.fullmatch(bare(inside)) or _exactly(heading, inside, rules) == column:
        return column
    return in_doubt(column)


def kept_secret(column: Column) -> Column:
    """A sheet can hold a secret ability, tag or motive. Any other is for the GM's note."""
    if column.sort in ("abilities", "tags", "gm_notes", "secret_tags", "hidden", *THE_GMS):
        return replace(column, is_secret=True)
    return Column(column.heading, is_secret=True)


def in_doubt(column: Column) -> Column:
    return Column(column.heading, might_be=column)


def _stem_and_bracket(heading: str) -> tuple[str, str]:
    found = _BRACKETED.fullmatch(heading[:500])
    return (found[1], found[2]) if found else (heading, "")


def names_a_character(heading: str) -> bool:
    stem, inside = _stem_and_bracket(heading)
    return bare(stem) in _PLAIN["name"] and bool(_HARMLESS.fullmatch(bare(inside)))
