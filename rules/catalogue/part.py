"""The part of a ruleset that lists what can be learned or bought, and gives a sheet its due."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rules.catalogue.entries import KINDS, Entry
from rules.catalogue.learning import Learner
from rules.catalogue.matching import Match, Names, words_of
from rules.catalogue.supplements import NONE, Remark, Supplements
from rules.effects.stored import readable_effects
from rules.sheets.sheet import Ability, Sheet
from rules.words import folded


class CatalogueRules(ABC):
    def __init__(self, supplements: Supplements) -> None:
        self.supplements = supplements
        self._by_key: dict[str, Mapping[str, Entry]] = {}
        self._texts: dict[str, Sequence[tuple[str, Entry]]] = {}
        self._names: dict[str, Names] = {}
        self._offered: dict[str, Mapping[str, Entry]] = {}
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

    @abstractmethod
    def taught_with(self, entry: Entry) -> Sequence[Entry]:
        """All that its school or its skill gives, Rank by Rank."""

    @abstractmethod
    def school_called(self, name: str) -> str:
        """The id of the school or path with that id or name. An unknown one is given back."""

    @abstractmethod
    def schooling_shown_by(self, sheet: Sheet) -> tuple[tuple[int, str], ...]:
        """His own or, if he has none, that which the names of his typed techniques imply."""

    @abstractmethod
    def unknown_in(self, sheet: Sheet) -> str:
        """A sentence about a school that he names, and that the catalogue does not have."""

    @abstractmethod
    def remarks(self, packs: Sequence[Mapping[str, Any]]) -> Sequence[Remark]:
        """What would be missing or would clash, if these were the campaign's packs."""

    def entries(self, sort: str) -> Mapping[str, Entry]:
        """Those on offer, by their keys, as the GM has corrected them."""
        if sort not in self._offered:
            known = self.known(sort).items()
            self._offered[sort] = {key: each for key, each in known if not each.is_withdrawn}
        return self._offered[sort]

    def known(self, sort: str) -> Mapping[str, Entry]:
        """With those of removed packs, which sheets may still have."""
        if sort not in self._by_key:
            found, corrections = dict(self.uncorrected(sort)), self.supplements.corrections
            for key in found.keys() & corrections.keys():
                effects = readable_effects(corrections[key])
                found[key] = found[key].model_copy(update={"effects": effects})
            self._by_key[sort] = found
        return self._by_key[sort]

    def entry(self, key: str) -> Entry | None:
        sort = key.partition("-")[0]
        return self.known(sort).get(key) if sort in KINDS else None

    def search(self, words: str, sort: str = "") -> list[Entry]:
        """Those with every word in their name, origin or keywords."""
        wanted = folded(words).split()
        return [
            entry
            for each in ([sort] if sort else KINDS)
            for text, entry in self._searchable(each)
            if all(word in text for word in wanted)
        ]

    def _searchable(self, sort: str) -> Sequence[tuple[str, Entry]]:
        if sort not in self._texts:
            self._texts[sort] = [
                (folded(" ".join((each.name, self.origin(each), *each.keywords))), each)
                for each in self.entries(sort).values()
            ]
        return self._texts[sort]

    def find(self, name: str, kind: str) -> Match | None:
        """The entry that can be bought or learned, and that a typed name stands for."""
        if kind not in self._names:
            sorts = _SOUGHT_AMONG.get(kind, ())
            self._names[kind] = Names(e for sort in sorts for e in self.entries(sort).values())
        return self._names[kind].find(name)

    def named(self, name: str, kind: str) -> Entry | None:
        return match.entry if (match := self.find(name, kind)) else None

    def taken(self, entry: Entry, rank: int, choice: str) -> Ability:
        """Its copy for a sheet, from a rank and a choice that may not fit it."""
        ranks = len(entry.prices)
        rank = min(max(rank, 1), ranks) if ranks > 1 else 0
        offered = {words_of(name): key for key, name in self.choices(entry, Sheet("")).items()}
        return entry.as_ability(rank, offered.get(words_of(choice), choice) if entry.asks else "")

    def standing_for(self, typed: Ability) -> Ability | None:
        """The copy that could take a typed ability's place, with its key, notes and secrecy."""
        if not (match := self.find(typed.name, typed.kind)):
            return None
        listed = self.taken(match.entry, typed.rank or match.rank, typed.choice or match.detail)
        notes = typed.text or ("" if listed.choice else match.detail)
        return replace(
            listed, key=typed.key, text=notes, secret=typed.secret, seen_by=typed.seen_by
        )

    def ability(self, entry: Entry, rank: int = 0, choice: str = "") -> Ability:
        """Sheets share it, and so all that has been worked out from its effects."""
        key = entry.key, rank, choice
        if key not in self._abilities:
            self._abilities[key] = entry.as_ability(rank, choice)
        return self._abilities[key]

    def current(self, held: Ability) -> Ability:
        """A sheet stores a whole copy, which is all that a campaign without its pack has."""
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
            held = {each.catalogue for each in sheet.abilities if not each.is_granted}
            due = (self.ability(each) for each in self.due(sheet) if each.key not in held)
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


# Before they had kinds of their own, kiho and tattoos were typed as techniques.
_SOUGHT_AMONG = {
    **{KINDS[sort]: (sort,) for sort in ("spells", "advantages", "disadvantages", "kata")},
    **dict.fromkeys(("Technique", "Kiho", "Tattoo"), ("kiho", "tattoos")),
}
# What a copy on a sheet takes from its entry. Its notes, and who sees it, are its own.
_FOLLOWED = ("name", "kind", "effects", "element", "mastery", "tags")


class HasCatalogue:
    """What a ruleset declares about its catalogue."""

    supplements: Supplements = NONE

    @property
    def catalogue(self) -> CatalogueRules | None:
        """It is None where a table writes all of its own abilities."""
        return None
