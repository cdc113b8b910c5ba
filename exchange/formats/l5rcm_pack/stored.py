"""What the application needs to know of a pack's stored records."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.fourth.catalogue.shelf import readable


def is_readable(stored: Mapping[str, Any]) -> bool:
    return any(readable([stored]))


def skills_in(packs: Iterable[Mapping[str, Any]]) -> set[str]:
    """Those that they define, teach or fight with."""
    found: set[str] = set()
    for records in readable(packs):
        found.update(name for school in records.schools for name in school.skills)
        found.update(each.name for each in records.skills)
        found.update(each.skill for each in records.weapons)
    return found
