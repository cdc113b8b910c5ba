"""The core book and a campaign's packs, as one set of records.

A record of the core book stays as it is, and takes only its description from a pack. The records of
a removed pack are *withdrawn*: nobody is offered them, and they go on working for those who have
them.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from pydantic import ValidationError

from rules.catalogue.entries import Entry
from rules.catalogue.supplements import Supplements
from rules.fourth.catalogue import core
from rules.fourth.catalogue.packs import effects
from rules.fourth.catalogue.packs.claims import Claim, Claims, bare_name
from rules.fourth.catalogue.packs.kit import KitShelf
from rules.fourth.catalogue.packs.records import Records
from rules.fourth.catalogue.packs.references import References
from rules.fourth.catalogue.packs.schools import SchoolShelf
from rules.fourth.catalogue.records import Family, School
from rules.refusal import Refusal


class Shelf:
    def __init__(self, packs: Sequence[Records]) -> None:
        self.packs = packs
        self.kit = KitShelf(packs)
        self.dojos = SchoolShelf(packs, self.kit.skill_names)
        self._claims: dict[str, Claims[Entry]] = {}
        self._entries: dict[str, Mapping[str, Entry]] = {}

    @property
    def families(self) -> tuple[Family, ...]:
        return self.dojos.families

    @cached_property
    def schools(self) -> tuple[School, ...]:
        """With those that are withdrawn."""
        return tuple(
            self._tied_in(school, pack) if pack else school for school, pack in self.dojos.standing
        )

    def entries(self, sort: str) -> Mapping[str, Entry]:
        """With those that are withdrawn."""
        if sort not in self._entries:
            found = {each.key: each for each in map(self._settled, self.claims(sort).standing())}
            self._entries[sort] = self._with_kit(found) if sort == "arms" else found
        return self._entries[sort]

    def claims(self, sort: str) -> Claims[Entry]:
        if sort not in self._claims:
            noun = sort.replace("ies", "y").removesuffix("s")
            claims = Claims[Entry](noun, lambda entry: entry.key, _figures)
            claims.add_printed(core.entries(sort))
            if sort == "techniques":
                self.dojos.add_techniques(claims)
            else:
                for pack in self.packs:
                    for entry in (each for each in pack.entries if each.sort == sort):
                        claims.add(entry, pack)
            self._claims[sort] = claims
        return self._claims[sort]

    def _settled(self, standing: tuple[Claim[Entry], Sequence[Claim[Entry]]]) -> Entry:
        claim, present = standing
        entry = claim.record
        if not (claim.pack or present):
            return entry
        texts = [each.record.text for each in present if each.record.text]
        limited = {s: words for each in present for s, words in each.record.keywords_for.items()}
        changes: dict[str, Any] = {
            "text": texts[-1] if texts else entry.text,
            "keywords_for": {**entry.keywords_for, **limited},
        }
        if not claim.pack:
            return entry.model_copy(update=changes)
        changes["requires"] = self._references.mended(entry.requires)
        changes["is_withdrawn"] = claim.is_removed
        return effects.with_effects(entry.model_copy(update=changes), self._modelled)

    def _with_kit(self, listed: Mapping[str, Entry]) -> Mapping[str, Entry]:
        """The special rules of the packs' weapons and armor."""
        found = dict(listed)
        printed = {bare_name(each): each for each in listed.values()}
        for kit, text in self.kit.described():
            if entry := printed.get(bare_name(kit)):
                found[entry.key] = entry.model_copy(update={"text": text or entry.text})
        for kit, text in self.kit.described(own_only=True):
            if does := effects.of_kit(kit, self._modelled):
                blank = Entry(sort="arms", id=kit.name, name=kit.name, text=text)
                entry = blank.model_copy(update={"effects": does, "is_withdrawn": kit.is_withdrawn})
                found.setdefault(entry.key, entry)
        return found

    def _tied_in(self, school: School, pack: Records) -> School:
        changes = {
            "requires": self._references.mended(school.requires),
            "spells": self._listed_ids(school.spells, pack, "spells"),
            "gifts": self._listed_ids(school.gifts, pack, "advantages", "disadvantages"),
        }
        return school.model_copy(update=changes)

    def _listed_ids(self, ids: Sequence[str], pack: Records, *sorts: str) -> tuple[str, ...]:
        """Without those that no pack has. The pack's own record comes before another's."""
        found = (self.listed_id(id, pack, *sorts) for id in ids)
        return tuple(filter(None, found))

    def listed_id(self, id: str, pack: Records, *sorts: str) -> str:
        wanted = (Entry(sort=s, id=i, name="") for s in sorts for i in (f"{id} of {pack.key}", id))
        held = (self.claims(each.sort).by_key.get(each.key) for each in wanted)
        return next((claims[0].record.id for claims in held if claims), "")

    @cached_property
    def _references(self) -> References:
        return References([school for school, _ in self.dojos.standing], self.kit.skill_names)

    @cached_property
    def _modelled(self) -> effects.ByTarget:
        """A removed pack's effects stay with its own entries, unless a present pack has others."""
        present = {pack.key for pack in self.packs if not pack.is_removed}
        packs = [each for each in self.packs if each.is_removed and each.key not in present]
        packs += [each for each in self.packs if not each.is_removed]
        return {(each.sort, each.target): each for pack in packs for each in pack.modelled}


def _figures(claim: Claim[Entry]) -> object:
    entry = claim.record
    return entry.element, entry.mastery, entry.prices, entry.skill, entry.rank


def readable(stored: Iterable[Mapping[str, Any]]) -> Iterator[Records]:
    """A pack whose records are damaged counts for nothing, and spares the rest."""
    for each in stored:
        try:
            yield Records.model_validate(each)
        except (ValidationError, Refusal, RecursionError):
            continue


@lru_cache(maxsize=32)
def shelf_of(supplements: Supplements) -> Shelf:
    return _shelf(json.dumps(list(supplements.packs)))


@lru_cache(maxsize=8)
def _shelf(packs: str) -> Shelf:
    """A correction makes new supplements with the same packs, which are too large to hold twice."""
    return Shelf(list(readable(json.loads(packs))))
