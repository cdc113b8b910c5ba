"""An NPC's attitude to one of the party, as a heading and a cell put it."""

import re

from rules.words import folded

# In place of a name, for a column that names nobody.
THE_PARTY = "the party"
_HEADING = re.compile(
    r"(?i)(?:attitudes?\b[\s:(\[/–—-]*(?:(?:to|towards?)\b)?|towards?\b)[\s:]*(.*?)[)\]]?"
    r"|(.+?)[\s:(\[/–—-]+attitude[)\]]?"
)


def whom_in(heading: str) -> str | None:
    """Reads “Attitude to Sōta”, “Attitude (Sōta)”, “Toward Sōta” or “Sōta attitude”."""
    if not (found := _HEADING.fullmatch(" ".join(heading[:200].replace("_", " ").split()))):
        return None
    name = found[1] or found[2] or ""
    # The closing bracket was the name's own.
    name += ")" if name.count("(") > name.count(")") else ""
    return THE_PARTY if folded(name) in ("", "party", "all", "pcs", "everyone") else name


def attitude_in(cell: str) -> tuple[str, str]:
    """Reads “Wary”, “Wary: the tea bowl” or “wary (the tea bowl)”, as “wary” and a note."""
    if not (found := re.fullmatch(r"(\w+)\s*(?:\((.*)\)|[:;,.–—-]\s*(.*))?", cell)):
        return "", ""
    return folded(found[1]), found[2] or found[3] or ""


def as_cell(word: str, note: str) -> str:
    return f"{word}: {note}" if note else word
