"""What becomes of a sheet's typed abilities when it begins to follow the catalogue."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rules.catalogue.entries import KINDS, Entry
from rules.catalogue.matching import Names, words_of
from rules.catalogue.part import CatalogueRules
from rules.sheets.sheet import Ability, Sheet

_GRANTED_KINDS = (KINDS["techniques"], KINDS["masteries"])


@dataclass(frozen=True)
class Adoption:
    typed: Ability
    # The catalogue's copy that can take its place.
    listed: Ability | None = None
    # What he is granted anyway, and would then have twice.
    granted: Entry | None = None

    @property
    def is_matched(self) -> bool:
        return bool(self.listed or self.granted)


def adoptions(catalogue: CatalogueRules, sheet: Sheet) -> Iterator[Adoption]:
    """An unmatched one is given too if it might be a technique or a mastery by another name."""
    due = catalogue.due(replace(sheet, follows_catalogue=True))
    granted = Names(due)
    by_origin = {words_of(catalogue.origin(each)): each for each in due if each.school}
    for typed in (each for each in sheet.abilities if not each.catalogue):
        is_learned = typed.kind in _GRANTED_KINDS
        match = granted.find(typed.name) if is_learned else None
        twin = match.entry if match else by_origin.get(words_of(typed.name))
        if twin and is_learned:
            yield Adoption(typed, granted=twin)
        elif listed := catalogue.standing_for(typed):
            yield Adoption(typed, listed)
        elif is_learned and typed.effects:
            yield Adoption(typed)


def adopted(sheet: Sheet, accepted: Iterable[Adoption]) -> Sheet:
    """An accepted ability gives way to the catalogue's copy, or goes if there is none."""
    instead = {each.typed.key: each.listed for each in accepted}
    kept = (instead.get(each.key, each) for each in sheet.abilities)
    return replace(sheet, abilities=tuple(filter(None, kept)), follows_catalogue=True)
