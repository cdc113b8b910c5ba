"""The core book and a campaign's packs, as one set of records.

A record of the core book stays as it is, and takes only its description from a pack. Among packs,
the later one's record replaces the earlier's.
"""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from rules.catalogue.entries import Entry
from rules.catalogue.supplements import Supplements
from rules.fourth.catalogue import core
from rules.fourth.catalogue.records import Family, Records, School


class Shelf:
    def __init__(self, supplements: Supplements) -> None:
        self.packs = [Records.model_validate(each) for each in supplements.packs]

    @cached_property
    def families(self) -> tuple[Family, ...]:
        printed = {each.id: each for each in core.families()}
        added = {each.id: each for pack in self.packs for each in pack.families}
        return tuple((printed | added | printed).values())

    @cached_property
    def schools(self) -> tuple[School, ...]:
        printed = {each.id: each for each in core.schools()}
        added = {each.id: each for pack in self.packs for each in pack.schools}
        return tuple((printed | added | printed).values())

    def entries(self, sort: str) -> Mapping[str, Entry]:
        printed = {each.key: each for each in core.entries(sort)}
        added = {e.key: e for pack in self.packs for e in pack.entries if e.sort == sort}
        described = {
            key: printed[key].model_copy(update={"text": added[key].text})
            for key in printed.keys() & added.keys()
        }
        return printed | added | described


@lru_cache(maxsize=32)
def shelf_of(supplements: Supplements) -> Shelf:
    return Shelf(supplements)
