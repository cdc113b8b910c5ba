"""The attributes and texts of a record, which people typed."""

import re
from collections.abc import Collection, Mapping
from xml.etree.ElementTree import Element
from zlib import crc32

from exchange.formats.l5rcm_pack.prose import line, title
from rules.fourth.catalogue.packs.names import in_words, skill_called
from rules.words import plain, quoted

LONGEST_NAME = 120
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}(?:[.,][0-9]{1,6})?")


class Unreadable(Exception):
    """One record is left out. The text says why."""


def as_id(text: str | None) -> str:
    """A key keeps only Latin letters and digits, so an id with others gets a number of its own."""
    id = line(text)
    if id.isascii() and len(id) <= LONGEST_NAME:
        return id
    return f"{id[:100]}_{crc32(id.encode()):x}"


def id_of(record: Element) -> str:
    if not (id := as_id(record.get("id") or record.get("name"))):
        raise Unreadable("it has neither an id nor a name")
    return id


def name_of(record: Element) -> str:
    name = title(record.get("name")) or in_words(line(record.get("id")))
    if not 0 < len(name) <= LONGEST_NAME:
        raise Unreadable(f"it needs a name of at most {LONGEST_NAME} characters")
    return name


def word(text: str | None) -> str:
    return line(text).lower()[:LONGEST_NAME]


def tags_of(record: Element) -> list[str]:
    found = (*record.iterfind("Tags/Tag"), *record.iterfind("Tag"))
    return list(dict.fromkeys(filter(None, (word(each.text) for each in found))))


def one_of(text: str | None, allowed: Collection[str], what: str) -> str:
    if (found := word(text)) not in allowed:
        raise Unreadable(f"its {what} is {quoted(found[:40])}" if found else f"it has no {what}")
    return found


def decimal(text: str | None, what: str, lowest: int, highest: int, default: int = 0) -> float:
    if not (typed := plain(text or "")):
        return default
    value = float(typed.replace(",", ".")) if _NUMBER.fullmatch(typed) else None
    if value is None or not lowest <= value <= highest:
        raise Unreadable(f"its {what} is {quoted(typed[:20])}, and not {lowest} to {highest:,}")
    return value


def number(record: Element, name: str, highest: int = 10, default: int = 0, lowest: int = 0) -> int:
    value = decimal(record.get(name), name, lowest, highest, default)
    if value != int(value):
        raise Unreadable(f"its {name} is {value}, and not a whole number")
    return int(value)


def skill_of(id: str | None, skills: Mapping[str, str]) -> str:
    """`skills` has the name of each of this pack's own."""
    if not (key := word(id)):
        raise Unreadable("it names no skill")
    return skills.get(key) or skill_called(key)[:LONGEST_NAME]
