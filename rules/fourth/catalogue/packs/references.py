"""Packs lean on the core book and on each other, so what they name is looked up last."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from rules.catalogue.entries import Requirement
from rules.fourth.catalogue.records import School


@dataclass
class References:
    schools: Sequence[School]
    # A skill's name, by what a pack that has only its id would call it.
    skills: Mapping[str, str]

    def mended(self, needs: Iterable[Requirement]) -> tuple[Requirement, ...]:
        return tuple(
            each.model_copy(update={"of": self._meant(each), "options": self.mended(each.options)})
            for each in needs
        )

    def _meant(self, need: Requirement) -> str:
        """A school's id is often typed loosely. It is put right if only one school can be meant."""
        if need.sort == "skill":
            return self.skills.get(need.of, need.of)
        if need.sort not in ("school", "tag") or need.of in self._exact or need.of[:1] == "*":
            return need.of
        like = self._loose.get(_loosely(need.of), ())
        return next(iter(like)) if len(like) == 1 else need.of

    @cached_property
    def _exact(self) -> Set[str]:
        return {word for each in self.schools for word in (each.id, *each.tags)}

    @cached_property
    def _loose(self) -> Mapping[tuple[str, ...], Set[str]]:
        found: dict[tuple[str, ...], set[str]] = {}
        for school in self.schools:
            words = _loosely(school.id)
            # The first word is its clan, which may be left out. One word alone is no school's id.
            for form in (words, words[1:]):
                if len(form) > 1:
                    found.setdefault(form, set()).add(school.id)
        return found


def _loosely(id: str) -> tuple[str, ...]:
    words = re.split("[_ ]", id.lower())
    return tuple(each.removesuffix("s") for each in words if each not in ("ob", "the", "school"))


def leaves(needs: Iterable[Requirement]) -> Iterator[Requirement]:
    for each in needs:
        yield from leaves(each.options) if each.options else [each]
