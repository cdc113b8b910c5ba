"""Giving a place a map, and pinning other places on it."""

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from campaigns.pictures.storing import store_picture
from pages.pictures import Encoded
from world.lore import keeping
from world.places.models import Pin, Place, PlaceMap


def set_map(place: Place, *, picture: Encoded, by: Member) -> PlaceMap:
    """A first map is the GM's alone. A later one takes over its pins and its audience."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, place)
        present = place.maps.filter(is_removed=False).first()
        map_ = present or PlaceMap(campaign=writer.campaign, place=place)
        told = f"{by} {'replaced' if present else 'uploaded'} {map_}"
        keeping.keep(writer, map_, told, about=[place], picture=store_picture(writer, picture))
        return map_


def share_map(map_: PlaceMap, *, is_secret: bool, by: Member) -> None:
    """One that is no secret is seen by whoever knows of its place."""
    with writing(by, as_gm=True) as writer:
        _fresh_map(writer, map_)
        if is_secret:
            keeping.keep(writer, map_, f"{by} hid {map_}", audience=GM_ONLY)
            return
        keeping.keep(
            writer,
            map_,
            f"The map of {map_.place} became known",
            kind=keeping.HAPPENED,
            told_to=EVERYONE,
            about=[map_.place],
            audience=EVERYONE,
        )


def remove_map(map_: PlaceMap, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        _fresh_map(writer, map_)
        keeping.remove(writer, map_)


def pin_place(
    map_: PlaceMap, place: Place, *, across: int, down: int, is_secret: bool = True, by: Member
) -> Pin:
    """If the place is on that map already, its pin moves and stays as secret as it was."""
    with writing(by, as_gm=True) as writer:
        _fresh_map(writer, map_)
        keeping.fresh(writer, place)
        pin = map_.pins.filter(place=place, is_removed=False).first()
        told = f"{by} moved {pin}" if pin else f"{by} pinned {place} on {map_}"
        audience = GM_ONLY if is_secret else EVERYONE
        pin = pin or Pin(campaign=writer.campaign, map=map_, place=place, audience=audience)
        keeping.keep(writer, pin, told, across=across, down=down)
        return pin


def share_pin(pin: Pin, *, is_secret: bool, by: Member) -> None:
    """One that is no secret is seen by whoever knows both the map and the pinned place."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, pin)
        told = f"{by} {'hid' if is_secret else 'revealed'} {pin}"
        keeping.keep(writer, pin, told, audience=GM_ONLY if is_secret else EVERYONE)


def remove_pin(pin: Pin, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, pin)
        keeping.remove(writer, pin)


def _fresh_map(writer: Writer, map_: PlaceMap) -> None:
    keeping.fresh(writer, map_)
    keeping.fresh(writer, map_.place)
