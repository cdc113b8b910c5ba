"""What an entry costs one character."""

from collections.abc import Set
from math import ceil

from rules.catalogue.entries import Entry
from rules.fourth.learning.standing import Standing
from rules.fourth.learning.terms import openings, terms_of

# An entry that lists no price is worth as many points as its buyer puts into it.
MOST_POINTS = 30


def listed_prices(entry: Entry, tags: Set[str] = frozenset()) -> tuple[int, ...]:
    """At each of its ranks, for someone with those tags."""
    his = entry.prices
    for tag, prices in entry.prices_for.items():
        if tag in tags:
            his = prices
    if any(entry.prices):
        return tuple(max(each, 0) for each in his)
    discount = his[0] if his else 0
    return tuple(max(points + discount, 0) for points in range(1, MOST_POINTS + 1))


def prices(standing: Standing, entry: Entry) -> tuple[int, ...]:
    if entry.sort == "kata":
        return (entry.mastery,)
    if entry.sort == "kiho":
        return (ceil(entry.mastery * _kiho_rate(standing)),)
    if entry.sort in ("spells", "tattoos"):
        return (0,)
    for term in terms_of(entry):
        if term.priced_by:
            return (max(standing.sheet.pips[term.priced_by] // 10, 0),)
    return listed_prices(entry, standing.tags)


def _kiho_rate(standing: Standing) -> float:
    if "brotherhood" in standing.tags or openings(standing, "cheap kiho"):
        return 1
    return 1.5 if "monk" in standing.tags else 2
