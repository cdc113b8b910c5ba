"""An NPC's attitude to one of the party, as a heading and a cell put it."""

import re

from rules.words import folded
from world.people.models import Attitude

# In place of a name, for a column that names nobody.
THE_PARTY = "the party"
_HEADING = re.compile(
    r"(?i)(?:attitudes?\b[\s:(\[/–—-]*(?:(?:to|towards?)\b)?|towards?\b)[\s:]*(.*?)[)\]]?"
    r"|(.+?)[\s:(\[/–—-]+attitude[)\]]?"
)
_LEVELS = {level.label.lower(): level for level in Attitude.Level}


def whom_in(heading: str) -> str | None:
    """Reads “Attitude to Sōta”, “Attitude (Sōta)”, “Toward Sōta” or “Sōta attitude”."""
    if not (found := _HEADING.fullmatch(" ".join(heading[:200].replace("_", " ").split()))):
        return None
    name = found[1] or found[2] or ""
    # The closing bracket was the name's own.
    name += ")" if name.count("(") > name.count(")") else ""
    return THE_PARTY if folded(name) in ("", "party", "all", "pcs", "everyone") else name


def attitude_in(cell: str) -> tuple[Attitude.Level | None, str]:
    """Reads “Wary”, “Wary: the tea bowl” or “wary (the tea bowl)”, as a level and a note."""
    if not (found := re.fullmatch(r"(\w+)\s*(?:\((.*)\)|[:;,.–—-]\s*(.*))?", cell)):
        return None, ""
    return _LEVELS.get(folded(found[1])), found[2] or found[3] or ""


def as_cell(attitude: Attitude, note: str) -> str:
    return f"{attitude.word}: {note}" if note else attitude.word
