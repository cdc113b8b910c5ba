"""Finds the entry that a typed name stands for, however a person or another tool spelt it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.catalogue.entries import Entry
from rules.words import folded

# People leave these out of a name, or add them to it.
_FILLERS = frozenset({"a", "an", "the", "of", "mastery", "ability", "rank", "school", "maho"})
_RANK = re.compile(r"[\s,(:-]*\b(?:rank\s*)?(\d{1,2})\)?\s*$", re.IGNORECASE)
_DETAIL = re.compile(r"\s*(?:\(([^()]*(?:\([^()]*\))?)\)|[:,]\s*([^:,]+)|\s[-–—]\s(.+))\s*$")


@dataclass(frozen=True)
class Match:
    entry: Entry
    rank: int = 0
    # What followed the name, such as the skill of a Great Potential.
    detail: str = ""


def words_of(name: str) -> tuple[str, ...]:
    """Without case, accents, order or fillers: "Paragon of Duty" is "Paragon (Duty)"."""
    plain = re.sub(r"'s?\b|'", "", folded(name))
    words = re.findall(r"[a-z0-9]+", plain)
    return tuple(sorted(word.removesuffix("s") for word in words if word not in _FILLERS))


class Names:
    """An entry is known by its name, and by the ids that L5R Character Manager has for it."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        every = list(entries)
        self._by_id = {each.id: each for each in every}
        self._by_words: dict[tuple[str, ...], Entry] = {}
        for field in ("name", "id", "rule"):
            for each in every:
                self._by_words.setdefault(words_of(getattr(each, field)), each)
        self._by_words.pop((), None)

    def find(self, name: str) -> Match | None:
        """A Rank and a detail may follow the name, in either order."""
        rank, detail = 0, ""
        while not (entry := self._by_id.get(name) or self._by_words.get(words_of(name))):
            if not rank and (found := _RANK.search(name)) and int(found[1]):
                rank = int(found[1])
            elif not detail and (found := _DETAIL.search(name)) and found.lastindex:
                detail = found[found.lastindex].strip() or "?"
            else:
                return None
            name = name[: found.start()]
        return Match(entry, rank, detail)
