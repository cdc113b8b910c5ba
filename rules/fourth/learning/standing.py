"""What prices and requirements read about one character."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rules.catalogue.entries import KINDS, Entry
from rules.editions.character import RINGS
from rules.fourth import affinity, schools
from rules.fourth.learning.index import Index, clan_tag
from rules.fourth.learning.training import Training
from rules.sheets.sheet import Ability, Sheet
from rules.words import folded


@dataclass(frozen=True)
class Standing:
    index: Index
    sheet: Sheet
    training: Training

    @cached_property
    def clan(self) -> str:
        return clan_tag(self.sheet.details.get("clan", ""))

    @cached_property
    def tags(self) -> frozenset[str]:
        """His clan, his family, and the ids and tags of his schools and paths."""
        name = folded(self.sheet.details.get(schools.FAMILY, ""))
        named = [each for each in schools.families(self.index.rules) if folded(each.name) == name]
        own = [each for each in named if clan_tag(each.clan) == self.clan] or named
        taught = (tag for each in self.training.schools for tag in (each.id, *each.tags))
        # A school that is in no list still has the role that its name gives it.
        roles = (
            () if self.training.schools else schools.roles_in(self.sheet.details.get("school", ""))
        )
        return frozenset((self.clan, *(each.id for each in own[:1]), *taught, *roles)) - {""}

    @cached_property
    def rings(self) -> Mapping[str, int]:
        return {ring.key: self.sheet.ring(ring) for ring in RINGS}

    @cached_property
    def leanings(self) -> Mapping[str, str]:
        return affinity.leanings(self.index.rules, self.sheet)

    @cached_property
    def reach(self) -> Mapping[str, int]:
        """The highest Mastery Level of spell that he may learn in each Element."""
        return {key: affinity.rank_in(self.index.rules, self.sheet, key) for key in self.rings}

    @cached_property
    def held(self) -> Sequence[tuple[Ability, Entry | None]]:
        """His own abilities, each with its entry. One that was typed is known by its name."""
        catalogue = self.index.catalogue
        return [
            (own, catalogue.entry(own.catalogue) or self.index.named(own.name, own.kind))
            for own in self.sheet.abilities
            if not own.is_granted and own.kind in KINDS.values()
        ]

    @cached_property
    def entries(self) -> Sequence[Entry]:
        return [entry for _, entry in self.held if entry]

    @cached_property
    def rules(self) -> frozenset[str]:
        """The names by which a requirement may call what he has."""
        every = (*self.entries, *self.training.techniques)
        return frozenset(name for each in every for name in (each.id, each.rule) if name)

    def copies(self, entry: Entry) -> Sequence[Ability]:
        return self._copies.get((entry.sort, entry.id), ())

    def of_sort(self, sort: str) -> list[Ability]:
        return [own for own, _ in self.held if own.kind == KINDS[sort]]

    def figure(self, key: str) -> int:
        """What his techniques add counts here even if his sheet does not follow the catalogue."""
        return self.index.rules.effects.figure(self._following, key)

    @cached_property
    def _following(self) -> Sheet:
        sheet = self.sheet
        return sheet if sheet.follows_catalogue else replace(sheet, follows_catalogue=True)

    def rank_as(self, tag: str) -> int:
        """His Ranks in the schools with that tag. A path is already counted in its school."""
        joined = (each for each in self.training.schools if each.sort != "path")
        return sum(self.training.ranks.get(each.id, 0) for each in joined if tag in each.tags)

    @cached_property
    def _copies(self) -> Mapping[tuple[str, str], Sequence[Ability]]:
        found: dict[tuple[str, str], list[Ability]] = {}
        for own, entry in self.held:
            if entry:
                found.setdefault((entry.sort, entry.id), []).append(own)
        return found
