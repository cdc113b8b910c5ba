"""The part of a ruleset that lists what can be learned or bought, and gives a sheet its due."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rules.catalogue.entries import KINDS, Entry
from rules.catalogue.learning import Learner
from rules.catalogue.supplements import NONE, Supplements
from rules.effects.stored import readable_effects
from rules.sheets.sheet import Ability, Sheet
from rules.words import slug


class CatalogueRules(ABC):
    def __init__(self, supplements: Supplements) -> None:
        self.supplements = supplements
        self._by_key: dict[str, Mapping[str, Entry]] = {}
        self._abilities: dict[tuple[str, int, str], Ability] = {}

    @abstractmethod
    def uncorrected(self, sort: str) -> Mapping[str, Entry]:
        """By their keys, the entries of that sort in the books and in the campaign's packs."""

    @abstractmethod
    def due(self, sheet: Sheet) -> Sequence[Entry]:
        """What his school, his skills and his kit give one who follows the catalogue."""

    @abstractmethod
    def origin(self, entry: Entry) -> str:
        """Where it comes from or belongs, in a few words, such as "Hida Bushi School, Rank 2"."""

    @abstractmethod
    def choices(self, entry: Entry, sheet: Sheet) -> Mapping[str, str]:
        """The name of each `choice` that he may make for it. Words of his own have no list."""

    @abstractmethod
    def learner(self, sheet: Sheet, *, in_play: bool = True) -> Learner:
        """What he may take next. A character is `in_play` once his creation is over."""

    @abstractmethod
    def school_rank(self, sheet: Sheet) -> int:
        """The School Rank that his rolls use, once he has joined more than one school."""

    def entries(self, sort: str) -> Mapping[str, Entry]:
        """By their keys, as the GM has corrected them."""
        if sort not in self._by_key:
            found, corrections = dict(self.uncorrected(sort)), self.supplements.corrections
            for key in found.keys() & corrections.keys():
                effects = readable_effects(corrections[key])
                found[key] = found[key].model_copy(update={"effects": effects})
            self._by_key[sort] = found
        return self._by_key[sort]

    def entry(self, key: str) -> Entry | None:
        sort = key.partition("-")[0]
        return self.entries(sort).get(key) if sort in KINDS else None

    def named(self, name: str, kind: str) -> Entry | None:
        """Case, accents and punctuation do not matter, and an entry's id is as good as its name."""
        sort = next((sort for sort, each in KINDS.items() if each == kind), "")
        wanted = _bare(name)
        every = self.entries(sort).values() if sort and wanted else ()
        found = (each for each in every if wanted in map(_bare, (each.name, each.id, each.rule)))
        return next(found, None)

    def ability(self, entry: Entry, rank: int = 0, choice: str = "") -> Ability:
        """Sheets share it, and so all that has been worked out from its effects."""
        key = entry.key, rank, choice
        if key not in self._abilities:
            self._abilities[key] = entry.as_ability(rank, choice)
        return self._abilities[key]

    def current(self, held: Ability) -> Ability:
        """A sheet stores a whole copy, which is all that is left if its pack is removed."""
        if not held.catalogue:
            return held
        memo = held.source.memos.setdefault(self, {})
        if "current" not in memo:
            entry = self.entry(held.catalogue)
            listed = entry.as_ability(held.rank, held.choice) if entry else held
            taken = {name: getattr(listed, name) for name in _FOLLOWED}
            memo["current"] = replace(held, **taken)
        now: Ability = memo["current"]
        return now

    def granted(self, sheet: Sheet) -> tuple[Ability, ...]:
        if not sheet.follows_catalogue:
            return ()
        if self not in sheet.memo:
            due = map(self.ability, self.due(sheet))
            sheet.memo[self] = tuple(
                replace(each, switched_on=True) if each.key in sheet.in_use else each
                for each in due
            )
        found: tuple[Ability, ...] = sheet.memo[self]
        return found

    @cached_property
    def sorts(self) -> Mapping[str, str]:
        """The heading of each sort of entry."""
        return {sort: sort.title() for sort in KINDS} | {"arms": "Weapons and armor"}


# What a copy on a sheet takes from its entry. Its notes, and who sees it, are its own.
_FOLLOWED = ("name", "kind", "effects", "element", "mastery", "tags")


def _bare(name: str) -> str:
    return slug(name).replace("-", "")


class HasCatalogue:
    """What a ruleset declares about its catalogue."""

    supplements: Supplements = NONE

    @property
    def catalogue(self) -> CatalogueRules | None:
        """It is None where a table writes all of its own abilities."""
        return None
