"""What one member knows of the places, and of where the party has been."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import Q, QuerySet

from campaigns.models import Member
from campaigns.sessions.models import GameSession
from pages.alphabet import Alphabetical
from world.places.models import Pin, Place, PlaceMap, Visit


class Atlas:
    """The places that he knows, as a tree. It takes one query.

    A place within a secret one stands at the top, as if it lay within nothing. To put it under
    the next known place would tell him where the secret one is.
    """

    def __init__(self, member: Member) -> None:
        known = Place.objects.visible_to(member).defer("text", "gm_text", "former_names")
        self.places: dict[int, Place] = {place.pk: place for place in known}
        self._within: dict[int | None, list[Place]] = defaultdict(list)
        for place in self.places.values():
            self._within[place.parent_id if place.parent_id in self.places else None].append(place)

    def within(self, place: Place | None = None) -> list[Place]:
        """Those directly within it, or without a place those at the top."""
        return self._within.get(place.pk if place else None, [])

    def around(self, place: Place) -> list[Place]:
        """From the outermost inwards."""
        parent = self.places.get(place.parent_id or 0)
        return [*self.around(parent), parent] if parent else []

    def all_within(self, place: Place | None = None) -> Iterator[Place]:
        """Each is followed by those within it."""
        for each in self.within(place):
            yield each
            yield from self.all_within(each)

    def label(self, place: Place) -> str:
        """For a picker, where two gardens must be told apart."""
        parent = self.places.get(place.parent_id or 0)
        name = f"{place}, in {parent}" if parent else place.name
        return f"{name} (secret)" if place.secrecy else name


def map_of(member: Member, place: Place) -> PlaceMap | None:
    maps = PlaceMap.objects.visible_to(member).filter(place=place).select_related("picture")
    found: PlaceMap | None = maps.defer("picture__webp").first()
    if found:
        found.place = place
    return found


def pins_on(member: Member, map_: PlaceMap) -> list[Pin]:
    """They are numbered in this order, so a secret one leaves no gap."""
    pins = Pin.objects.visible_to(member).filter(map=map_).select_related("place")
    pins = pins.defer("place__text", "place__gm_text")
    return list(pins.order_by(Alphabetical("place__name"), "pk"))


def maps_with(member: Member, place: Place) -> list[Place]:
    """The places on whose maps it is pinned."""
    pins = Pin.objects.visible_to(member).filter(place=place)
    return list(Place.objects.visible_to(member).filter(pk__in=pins.values("map__place")))


def where_the_party_is(member: Member) -> Place | None:
    """It takes one query."""
    latest = _visits(member).last()
    return _place_of(latest, member) if latest else None


def visited_in(member: Member, game_session: GameSession) -> list[Place]:
    """The places that the party came to, in order, or else the one where it stayed throughout.

    It takes one query.
    """
    if not game_session.started_at:
        return []
    by_then = Q(game_session=None) | Q(game_session__started_at__lte=game_session.started_at)
    visits = list(_visits(member).filter(by_then))
    own = [visit for visit in visits if visit.game_session_id == game_session.pk]
    return list(dict.fromkeys(_place_of(visit, member) for visit in own or visits[-1:]))


def _visits(member: Member) -> QuerySet[Visit]:
    visits = Visit.objects.visible_to(member).select_related("place")
    return visits.defer("place__text", "place__gm_text").order_by("pk")


def _place_of(visit: Visit, member: Member) -> Place:
    visit.place.campaign = member.campaign
    return visit.place
