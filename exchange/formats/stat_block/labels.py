"""What the labels of a stat block mean, in one ruleset."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.ruleset import Ruleset
from rules.sheets.samurai import five_rings

# The sorts whose value is one figure, and those whose value is free prose.
RANKS = ("ring", "trait")
FIGURES = (*RANKS, "scale", "rank", "figure", "fear", "number")
PROSE = ("note", "description")


@dataclass(frozen=True)
class Label:
    sort: str
    key: str = ""


_USUAL = {
    Label("name"): "name",
    Label("attack"): "attack, attacks, atk, att, attack roll, to hit, rolls when attacking",
    Label("damage"): "damage, dmg, dam, damage roll, rolls for damage",
    Label("figure", "armor_tn"): "armor tn, armour tn, atn, tn, tn to be hit, tn to hit",
    Label("figure", "reduction"): "reduction, red, redux, dr, damage reduction, carapace",
    Label("figure", "initiative"): "initiative, init, ini",
    Label("wounds"): "wounds, wound levels, wound ranks, wnds, hp",
    Label("fear"): "fear",
    Label("scale", "honor"): "honor, honour, honor rank, honour rank, hon",
    Label("scale", "glory"): "glory, glory rank",
    Label("scale", "status"): "status, status rank",
    Label("scale", "infamy"): "infamy, infamy rank",
    Label("scale", "taint"): "taint, taint rank, shadowlands taint, shadowlands taint rank",
    Label("rank", "insight"): "insight rank, insight, ir",
    Label("rank", "school"): "rank, school rank",
    Label("number"): "void points",
    Label("school"): "school, schools, school/rank, school & rank, school and rank",
    Label("skills"): "skills, skill, notable skills",
    Label("abilities", "Advantage"): "advantages, advantage, adv, advs",
    Label("abilities", "Disadvantage"): "disadvantages, disadvantage, disadv, disadvs, disads",
    Label("abilities", "Technique"): "techniques, technique",
    Label("abilities", "Spell"): "spells, spell, spells known",
    Label("gear"): "gear, equipment, outfit, weapons",
    Label("tags"): "tags",
    Label("description"): "description, appearance",
    Label("note"): "special abilities, special ability, special, abilities, notes, note, tactics",
}
_SHORT = {"reflexes": ["rfx", "reflex"], "agility": ["agl"], "willpower": ["wp", "will"]}


class Labels:
    def __init__(self, rules: Ruleset) -> None:
        words = {word: label for label, every in _USUAL.items() for word in every.split(", ")}
        # Rokugan's Rings mark a stat block even for rules that have others.
        for ring in (*five_rings(0), *rules.rings):
            words |= dict.fromkeys((ring.name, f"{ring.name} ring"), Label("ring", ring.key))
            for trait in (each for each in ring.traits if not ring.stands_alone):
                short = trait.name[:3], trait.name[:4], *_SHORT.get(trait.key, ())
                words |= dict.fromkeys((trait.name, *short), Label("trait", trait.key))
        own = {each.name: Label("trait", each.key) for each in rules.sheets.ranks}
        own |= {each.name: Label("detail", each.key) for each in rules.details}
        own |= {
            name: Label("abilities", kind)
            for kind in rules.abilities.kinds
            for name in (kind, f"{kind}s")
        }
        words |= {name: label for name, label in own.items() if name.lower() not in words}
        self._meanings = {_squeezed(word): label for word, label in words.items()}
        self.any = re.compile(_one_of(list(words)))
        self.figure = _one_of([word for word, label in words.items() if label.sort in FIGURES])

    def meaning(self, words: str) -> Label | None:
        return self._meanings.get(_squeezed(words[:80]))


def _squeezed(words: str) -> str:
    return "".join(words.lower().split()).rstrip(":.")


def _one_of(words: list[str]) -> str:
    """A line may break between the words of a label, and a figure may follow it with no space."""
    spaced = (
        r"\s*/\s*".join(r"\s+".join(map(re.escape, part.split())) for part in word.split("/"))
        for word in sorted(words, key=len, reverse=True)
    )
    return rf"(?<![^\W\d])(?<!['’])(?i:{'|'.join(spaced)})(?![^\W\d]|['’])"


@lru_cache(8)
def labels_of(rules: Ruleset) -> Labels:
    return Labels(rules)
