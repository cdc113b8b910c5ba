"""What the application needs to know of a pack's stored records."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.fourth.catalogue.packs.records import Records
from rules.fourth.catalogue.shelf import readable


def is_readable(stored: Mapping[str, Any]) -> bool:
    return any(readable([stored]))


def skills_in(stored: Iterable[Mapping[str, Any]], arriving: Iterable[Records]) -> set[str]:
    """Those that these packs define, teach or fight with."""
    found: set[str] = set()
    for records in (*readable(stored), *arriving):
        found.update(name for school in records.schools for name in school.skills)
        found.update(each.name for each in records.skills)
        found.update(each.skill for each in records.weapons)
    return found
