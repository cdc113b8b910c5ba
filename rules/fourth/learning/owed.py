"""The spells, kiho and tattoos that his schools give him, and that he has yet to choose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rules.catalogue.entries import KINDS, Entry
from rules.catalogue.learning import Owed
from rules.fourth.catalogue.records import SpellChoice
from rules.fourth.learning.standing import Standing
from rules.fourth.switches import KIHO, TATTOOS
from rules.sheets.sheet import Ability
from rules.words import counted, folded

SPELLS_FOR_A_RANK, KIHO_FOR_A_RANK = 3, 2
MAHO = "maho"


@dataclass(frozen=True)
class Place:
    """Room for `count` entries of one sort."""

    sort: str
    count: int
    element: str = ""
    but_not: str = ""
    keyword: str = ""
    # The one entry that it is for.
    only: Entry | None = None
    # The id of the school that gives it, for which an entry may have further keywords.
    school: str = ""

    def takes(self, entry: Entry | Ability) -> bool:
        if entry.kind != KINDS[self.sort]:
            return False
        if self.only:
            return isinstance(entry, Entry) and entry.id == self.only.id
        if isinstance(entry, Entry):
            keywords = (*entry.keywords, *entry.keywords_for.get(self.school, ()))
        else:
            keywords = tuple(entry.tags)
        return (
            self.element in ("", entry.element)
            and not (self.but_not and self.but_not == entry.element)
            and (not self.keyword or self.keyword in map(folded, keywords))
        )

    @property
    def looseness(self) -> tuple[bool, ...]:
        return not self.only, not self.keyword, not self.element, not self.but_not

    def as_owed(self) -> Owed:
        if self.only:
            return Owed(self.sort, 1, self.only.name, search=self.only.name)
        noun = " ".join(
            filter(None, (self.element.title(), self.keyword.title(), KINDS[self.sort].lower()))
        )
        words = counted(self.count, noun, noun if self.sort == "kiho" else "")
        but = f" of any Element but {self.but_not.title()}" if self.but_not else ""
        return Owed(self.sort, self.count, words + but, self.element, self.keyword)


def open_places(standing: Standing) -> Sequence[Place]:
    """What he has fills the narrowest places first. What he bought or was given fills none."""
    unplaced = [entry or own for own, entry in standing.held if not own.is_extra]
    left = []
    for place in sorted(_places(standing), key=lambda each: each.looseness):
        filling = [each for each in unplaced if place.takes(each)][: place.count]
        for each in filling:
            unplaced.remove(each)
        if len(filling) < place.count:
            left.append(replace(place, count=place.count - len(filling)))
    return left


def _places(standing: Standing) -> Iterator[Place]:
    """Places that take the same entries are one."""
    counts: dict[Place, int] = {}
    for place in _given(standing):
        if place.only:
            yield place
        else:
            key = replace(place, count=0)
            counts[key] = counts.get(key, 0) + place.count
    yield from (replace(place, count=count) for place, count in counts.items())


def _given(standing: Standing) -> Iterator[Place]:
    training = standing.training
    basic = [each for each in training.schools if each.sort == "basic"]
    # Only his first school of each kind gives what a beginner gets.
    if casting := next((each for each in basic if each.spells or each.spell_choices), None):
        known = (standing.index.with_id("spells", id) for id in casting.spells)
        yield from (Place("spells", 1, only=each) for each in known if each)
        yield from (_of_choice(each, casting.id) for each in casting.spell_choices)
    if ranks := standing.rank_as("shugenja"):
        yield Place("spells", SPELLS_FOR_A_RANK * (ranks - 1))
        if not casting:
            yield from _usual_spells(standing)
    if temple := next((each for each in basic if each.kiho), None):
        later = max(standing.rank_as("brotherhood") - 1, 0)
        yield Place("kiho", temple.kiho + standing.figure(KIHO) + KIHO_FOR_A_RANK * later)
    yield Place("tattoos", standing.figure(TATTOOS))
    for school in training.schools:
        for id, sort in product(school.gifts, ("advantages", "disadvantages")):
            if gift := standing.index.with_id(sort, id):
                yield Place(sort, 1, only=gift)
        yield Place("tattoos", sum(school.tattoos[: training.ranks.get(school.id, 0)]))


def _usual_spells(standing: Standing) -> Iterator[Place]:
    """A table's own shugenja school lists none, so it gives what nearly every printed one does."""
    spells = standing.index.catalogue.entries("spells").values()
    universal = (each for each in spells if each.element == "all" and each.mastery == 1)
    yield from (Place("spells", 1, only=each) for each in universal)
    yield Place("spells", 6)


def _of_choice(choice: SpellChoice, school: str) -> Place:
    place = Place("spells", choice.count, keyword=folded(choice.keyword))
    if choice.keyword:
        place = replace(place, school=school)
    if choice.element == MAHO:
        return replace(place, keyword=MAHO)
    if choice.element.startswith("!"):
        return replace(place, but_not=choice.element[1:])
    return place if choice.element == "any" else replace(place, element=choice.element)
