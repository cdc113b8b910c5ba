from typing import Any

from campaigns.audiences import EVERYONE
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from world.lore import keeping
from world.places.models import Place, Visit
from world.places.reading import where_the_party_is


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


def move_party(place: Place, *, by: Member) -> None:
    """It reveals the place, and undoing it hides the place again."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, place)
        came = None
        if where_the_party_is(by) != place:
            came = keeping.keep(
                writer,
                Visit(campaign=writer.campaign),
                f"The party came to {place}",
                kind=keeping.HAPPENED,
                told_to=EVERYONE,
                about=[place],
                place=place,
                game_session=writer.game_session,
                audience=EVERYONE,
            )
        with writer.because_of(came):
            keeping.make_known(writer, place)
