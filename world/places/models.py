from typing import Any, ClassVar, Self

from django.db import models

from campaigns.menu import Destination
from campaigns.models import Member, Row, seen_by
from campaigns.pictures.models import Picture
from campaigns.sessions.models import GameSession
from rules.refusal import Refusal
from world.lore.models import Lore, LoreQuerySet, NamedLore
from world.places.nesting import DEEPEST, is_too_deep, lies_within_itself

# A pin's distance across and down is in thousandths of the picture.
EDGE = 1000


class Place(NamedLore):
    noun, route, heading = "place", "place", "Places"
    section = Destination("places", "Places", "Provinces, castles and gardens")

    # It may be a secret. Pages ask an `Atlas` what is around a place.
    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="children")

    @classmethod
    def called(cls, name: str) -> str:
        """A place has a proper name, which needs no quotation marks."""
        return f"{cls.noun} {name}"

    def must_be_sound(self) -> None:
        if self.is_removed or not (self.pk or self.parent_id):
            return
        standing = self.campaign.places.filter(is_removed=False).order_by()
        own = self.pk or 0
        parents = dict(standing.values_list("pk", "parent")) | {own: self.parent_id}
        if lies_within_itself(own, parents):
            raise Refusal(f"{self} cannot lie within itself.", field="parent")
        if is_too_deep(parents):
            raise Refusal(f"Places nest at most {DEEPEST} deep.", field="parent")


def _is_known(member: Member, path: str) -> models.Q:
    return seen_by(member, f"{path}__audience") & models.Q(**{f"{path}__is_removed": False})


class OfAPlaceQuerySet(LoreQuerySet[Row]):
    def visible_to(self, member: Member) -> Self:
        return super().visible_to(member).filter(_is_known(member, "place"))


class PlaceMap(Lore):
    """It can be a secret while its place is known, as the plan of a castle is."""

    place = models.ForeignKey(Place, models.CASCADE, related_name="maps")
    picture = models.ForeignKey(Picture, models.RESTRICT, related_name="+")

    objects: ClassVar[models.Manager[Any]] = OfAPlaceQuerySet.as_manager()

    def __str__(self) -> str:
        return f"the map of {self.place}"

    @property
    def picture_url(self) -> str:
        return f"{self.campaign.url('place-map-picture', self.place_id)}?v={self.picture.tag}"

    def must_be_sound(self) -> None:
        others = self.place.maps.filter(is_removed=False).exclude(pk=self.pk)
        if not self.is_removed and others.exists():
            raise Refusal(f"{self.place} has another map now. Remove that one first.")


class PinQuerySet(OfAPlaceQuerySet["Pin"]):
    def visible_to(self, member: Member) -> Self:
        on_a_known_map = _is_known(member, "map") & _is_known(member, "map__place")
        return super().visible_to(member).filter(on_a_known_map)


class Pin(Lore):
    """Where `place` is on the map of another."""

    map = models.ForeignKey(PlaceMap, models.CASCADE, related_name="pins")
    place = models.ForeignKey(Place, models.CASCADE, related_name="pins")
    across = models.PositiveSmallIntegerField()
    down = models.PositiveSmallIntegerField()

    objects: ClassVar[models.Manager[Any]] = PinQuerySet.as_manager()

    def __str__(self) -> str:
        return f"the pin of {self.place} on {self.map}"

    def must_be_sound(self) -> None:
        if not (0 <= self.across <= EDGE and 0 <= self.down <= EDGE):
            raise Refusal("That spot is not on the map.")
        if self.place_id == self.map.place_id:
            raise Refusal(f"{self.place} cannot be pinned on its own map.", field="place")
        others = self.map.pins.filter(place=self.place, is_removed=False).exclude(pk=self.pk)
        if not self.is_removed and others.exists():
            raise Refusal(f"{self.place} has another pin on that map now.")


class Visit(Lore):
    """The party's coming to a place. They stay there until the next one."""

    place = models.ForeignKey(Place, models.CASCADE, related_name="visits")
    game_session = models.ForeignKey(GameSession, models.SET_NULL, null=True, related_name="+")

    objects: ClassVar[models.Manager[Any]] = OfAPlaceQuerySet.as_manager()
