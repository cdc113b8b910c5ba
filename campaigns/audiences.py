"""Who may see something, as one short text that a query can test. A GM sees everything.

A limited audience lists its readers between commas: ",2,c12:5,". A bare number is the person in
that seat. "c12:5" is whoever holds c12, a character, and that is now the person in seat 5, or
nobody if it is 0. When he changes hands the seat is rewritten, so his secrets go with him.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

EVERYONE = "*"
GM_ONLY = ""
NOBODY = 0


class Reader(NamedTuple):
    # What he reads it as the holder of, such as "c12", or "" if he reads it as himself.
    holding: str
    seat: int


def of_seats(seats: Iterable[int]) -> str:
    """Chosen players, by their seat in the campaign."""
    return _written(Reader("", seat) for seat in seats)


def of_holder(holding: str, seat: int) -> str:
    """Whoever holds it. `holding` is a letter and a number: "c12" for a character."""
    return _written([Reader(holding, seat)])


def seats_in(audience: str) -> set[int]:
    return {reader.seat for reader in _readers(audience)} - {NOBODY}


def holdings_in(audience: str) -> set[str]:
    return {reader.holding for reader in _readers(audience)} - {""}


def narrowest(*audiences: str) -> str:
    """Those who are in all of them."""
    limited = [_readers(audience) for audience in audiences if audience != EVERYONE]
    if not limited:
        return EVERYONE
    in_all = reduce(_in_both, limited)
    return _written(in_all)


def widest(*audiences: str) -> str:
    """Those who are in any of them."""
    if EVERYONE in audiences:
        return EVERYONE
    return _written(reader for audience in audiences for reader in _readers(audience))


def covers(outer: str, inner: str) -> bool:
    """Whether everyone in `inner` is in `outer` too."""
    if EVERYONE in (outer, inner):
        return outer == EVERYONE
    readers, seats = _readers(outer), seats_in(outer)
    return all(each in readers or each.seat in seats for each in _readers(inner))


def following(audience: str, holders: str) -> str:
    """The same readers, but one who is among `holders` reads it only while he is the holder."""
    if audience == EVERYONE:
        return audience
    held = [each for each in _readers(holders) if each.holding]
    return _written(
        found
        for reader in _readers(audience)
        for found in [h for h in held if reader == Reader("", h.seat)] or [reader]
    )


def handed_on(audience: str, holding: str, seat: int) -> str:
    """The audience once `holding` has passed to the person in `seat`."""
    if audience == EVERYONE:
        return audience
    readers = _readers(audience)
    return _written(Reader(holding, seat) if each.holding == holding else each for each in readers)


def secrecy(audience: str) -> str:
    """The label on something secret."""
    if audience == EVERYONE:
        return ""
    return "Secret" if seats_in(audience) else "GM only"


def _readers(audience: str) -> set[Reader]:
    parts = (part.rpartition(":") for part in audience.split(","))
    return {Reader(holding, int(seat)) for holding, _, seat in parts if seat.isdecimal()}


def _written(readers: Iterable[Reader]) -> str:
    parts = [
        f"{holding}:{seat}" if holding else str(seat) for holding, seat in sorted(set(readers))
    ]
    return f",{','.join(parts)}," if parts else GM_ONLY


def _in_both(first: set[Reader], second: set[Reader]) -> set[Reader]:
    both = first & second
    for one in first - both:
        for other in second - both:
            if one.seat != other.seat:
                continue
            if not (one.holding and other.holding):
                both.add(one if one.holding else other)
            elif one.seat != NOBODY:
                # He reads one as the holder of this, and the other as the holder of that. Neither
                # one's next holder could read both, so it stays with the person.
                both.add(Reader("", one.seat))
    return both
