"""Stat blocks as text: out of a PDF, a wiki or a GM's own notes."""

import re
from collections import Counter

from exchange.dossier import LONGEST_NAME, Reading
from exchange.formats.stat_block.blocks import blocks_in
from exchange.formats.stat_block.fields import fields_in
from exchange.formats.stat_block.filling import BlockReader
from exchange.formats.stat_block.labels import FIGURES
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.ruleset import Ruleset

LONGEST_TEXT = 200_000
MOST_BLOCKS = 200
# A stat block's first figures come within this many characters.
OPENING = 10_000
USUAL_RULES = "fourth"
_JSON = re.compile(r'\s*(?://|/\*|[\[{][\s\[{]*(?:"|$))')


def recognises(text: str, rules: Ruleset | None) -> bool:
    if _JSON.match(text):
        return False
    fields = fields_in(text[:OPENING], rules or ruleset(USUAL_RULES))
    sorts = (*FIGURES, "attack", "damage", "wounds")
    return len({each.label for each in fields if each.label.sort in sorts}) > 1


def read(text: str, rules: Ruleset | None) -> Reading:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"Stat blocks are read {LONGEST_TEXT:,} characters at a time. Split these.")
    rules = rules or ruleset(USUAL_RULES)
    blocks = blocks_in(fields_in(text, rules))
    if len(blocks) > MOST_BLOCKS:
        raise Refusal(f"At most {MOST_BLOCKS} stat blocks are read at a time. Split these.")
    readers = [BlockReader(rules) for _ in blocks]
    dossiers = [reader.read(block) for reader, block in zip(readers, blocks, strict=True)]
    # "Bandit, archer" and "Bandit, leader" are told apart only by what follows the name.
    names = Counter(each.name for each in dossiers)
    for reader in (each for each in readers if each.about and names[each.dossier.name] > 1):
        comma = "" if reader.about.startswith(("(", "[")) else ","
        reader.dossier.name = f"{reader.dossier.name}{comma} {reader.about}"[:LONGEST_NAME]
    return Reading("a set of stat blocks" if dossiers[1:] else "a stat block", dossiers, rules.id)
