"""The limits on who may take an advantage or a disadvantage, and what having one allows."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from rules.catalogue.entries import Entry, Record, Requirement
from rules.effects.vocabulary import Effect, Switch
from rules.fourth.affinity import DEFICIENCY
from rules.fourth.catalogue import core
from rules.fourth.learning.requirements import unmet
from rules.fourth.learning.standing import Standing
from rules.fourth.switches import FOREIGN_SCHOOL, OPENS


class Term(Record):
    ids: tuple[str, ...]
    requires: tuple[Requirement, ...] = ()
    # A tag.
    not_for: str = ""
    not_deficient_in: str = ""
    only_in_play: bool = False
    # Nobody has two of `ids`.
    only_one: bool = False
    # It can be taken again, as can any entry that asks for a choice.
    repeats: bool = False
    # The scale whose Rank is its price.
    priced_by: str = ""


@cache
def _terms() -> tuple[Term, ...]:
    return tuple(Term(**row) for row in core.rows("terms"))


@lru_cache(maxsize=2048)
def _of_id(id: str) -> tuple[Term, ...]:
    return tuple(term for term in _terms() if any(fnmatchcase(id, each) for each in term.ids))


def terms_of(entry: Entry) -> tuple[Term, ...]:
    return _of_id(entry.id) if entry.sort in ("advantages", "disadvantages") else ()


def repeats(entry: Entry) -> bool:
    return bool(entry.asks) or any(term.repeats for term in terms_of(entry))


def opened_by(effects: Iterable[Effect]) -> set[str]:
    """What having them allows, by the choices of the switch `OPENS`."""
    return {
        each.choice for each in effects if isinstance(each, Switch) and each.switch == OPENS.key
    }


@cache
def opener(opening: str) -> Entry:
    """The core book's advantage that allows it."""
    return next(each for each in core.entries("advantages") if opening in opened_by(each.effects))


def openings(standing: Standing, opening: str) -> int:
    """How many of his abilities allow it."""
    held = ((*own.effects, *(entry.effects if entry else ())) for own, entry in standing.held)
    return sum(opening in opened_by(effects) for effects in held)


def has_a_foreign_school(standing: Standing) -> bool:
    first, clan = standing.training.schools[:1], standing.index.clans.get(standing.clan)
    if not (first and clan and first[0].clan != clan):
        return False
    # A clan that has no school of its own pays nothing for another's.
    return any(
        each.clan == clan and each.sort == "basic" for each in standing.index.schools.values()
    )


def objections(standing: Standing, entry: Entry, *, in_play: bool) -> Iterator[str]:
    name = standing.sheet.name
    if entry.group == "ancestors" or entry.id.startswith("ancestor_"):
        # An ancestor's id names his clan.
        clans = [word for word in entry.id.split("_") if word in standing.index.clans]
        yield from unmet(standing, (Requirement(sort="tag", of=tag) for tag in clans[:1]))
    if FOREIGN_SCHOOL in opened_by(entry.effects) and not has_a_foreign_school(standing):
        yield "It pays for beginning in another clan's school."
    for term in terms_of(entry):
        yield from unmet(standing, term.requires)
        if term.not_for in standing.tags:
            yield f"It is not for {standing.index.people[term.not_for]}."
        if term.not_deficient_in == standing.leanings.get(DEFICIENCY):
            yield f"{name} is deficient in {term.not_deficient_in.title()}."
        if term.only_in_play and not in_play:
            yield "It is bought only in play, not at creation."
        if term.only_one:
            rivals = (e for e in standing.entries if e.id != entry.id and term in terms_of(e))
            yield from (f"It cannot go with {each.name}." for each in rivals)
