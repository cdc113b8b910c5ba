"""Who may see something, as one short text that a query can test. A GM sees everything."""

from collections.abc import Iterable

EVERYONE = "*"
GM_ONLY = ""


def of_seats(seats: Iterable[int]) -> str:
    """Chosen players, by their seat in the campaign: ",2,5,"."""
    listed = ",".join(map(str, sorted(set(seats))))
    return f",{listed}," if listed else GM_ONLY


def seats_in(audience: str) -> set[int]:
    return {int(seat) for seat in audience.split(",") if seat.isdigit()}


def narrowest(*audiences: str) -> str:
    """Those who are in all of them."""
    limited = [seats_in(audience) for audience in audiences if audience != EVERYONE]
    return of_seats(set.intersection(*limited)) if limited else EVERYONE


def widest(*audiences: str) -> str:
    """Those who are in any of them."""
    if EVERYONE in audiences:
        return EVERYONE
    return of_seats(seat for audience in audiences for seat in seats_in(audience))


def secrecy(audience: str) -> str:
    """The label on something secret."""
    return {EVERYONE: "", GM_ONLY: "GM only"}.get(audience, "Secret")
