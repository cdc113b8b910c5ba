from typing import Any

from campaigns.chronicle.writing import writing
from campaigns.models import Member
from world.lore import keeping
from world.places.models import Place


def save_place(place: Place | None, *, by: Member, **fields: Any) -> Place:
    with writing(by, as_gm=True) as writer:
        place = place or Place(campaign=writer.campaign)
        keeping.fresh(writer, place, fields.get("parent"))
        keeping.keep_named(writer, place, **fields)
        return place


def remove_place(place: Place, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, place)
        keeping.remove(writer, place)
