from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.models import Member
from characters.notes.mentions import Directory
from daicho.api.access import CAMPAIGN
from daicho.api.saving import SAVES, Mention, filled_in, mention, save_once
from daicho.api.shapes import Asked, Id, Name, Paged, Paging, answers
from daicho.api.world import lore
from rules.refusal import Refusal
from world.people.reading import people_at
from world.places.editing import move_party, save_place
from world.places.forms import PlaceForm
from world.places.models import Place
from world.places.reading import Atlas, where_the_party_is
from world.places.views import find_place

router = Router(tags=["Places"])
PLACES = CAMPAIGN + "/places"
PLACE = PLACES + "/{int:place_id}"


class KnownPlace(lore.KnownLore):
    is_secret: bool
    parent: Mention | None = Field(description="What it lies within, if you know of that.")
    people: list[Mention]


class PlacesPage(Paged):
    items: list[KnownPlace]


class Whereabouts(BaseModel):
    place: KnownPlace | None = Field(description="Null until the party has come to one.")


class PlaceChange(lore.AskedTexts, lore.AskedAudience):
    parent: Id | None = Field(None, description="The id of what it lies within, or 0 for nothing.")


class NewPlace(PlaceChange):
    name: Name = Field(min_length=1, examples=["The lantern garden"])


class PartyMove(Asked):
    place: Id = Field(examples=[1])


@router.get(PLACES, response=answers(PlacesPage), summary="List places")
def list_places(request: HttpRequest, slug: str, query: Query[Paging]) -> PlacesPage:
    member = lore.seat_at_a_table(request, slug)
    places, onward = lore.oldest(request, Place.objects.visible_to(member), query)
    return PlacesPage(items=_shown(places, member), next=onward)


@router.get(PLACE, response=answers(KnownPlace), summary="Read a place")
def read_a_place(request: HttpRequest, slug: str, place_id: int) -> KnownPlace:
    member = lore.seat_at_a_table(request, slug)
    return _shown([find_place(member, place_id)], member)[0]


@router.post(PLACES, summary="Make a place", **SAVES)
def make_a_place(request: HttpRequest, slug: str, asked: NewPlace) -> HttpResponse:
    """For a GM. It is secret unless `seen_by` says otherwise."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(None, asked, gm))


@router.patch(PLACE, summary="Edit or reveal a place", **SAVES)
def edit_a_place(
    request: HttpRequest, slug: str, place_id: int, asked: PlaceChange
) -> HttpResponse:
    """For a GM. Whatever is left out stays as it is."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(find_place(gm, place_id), asked, gm))


@router.get(CAMPAIGN + "/party", response=answers(Whereabouts), summary="Find the party")
def find_the_party(request: HttpRequest, slug: str) -> Whereabouts:
    member = lore.seat_at_a_table(request, slug)
    place = where_the_party_is(member)
    return Whereabouts(place=_shown([place], member)[0] if place else None)


@router.post(CAMPAIGN + "/party", summary="Move the party", **SAVES)
def move_the_party(request: HttpRequest, slug: str, asked: PartyMove) -> HttpResponse:
    """For a GM. It reveals the place."""
    gm = lore.gm_at_a_table(request, slug)

    def save() -> int:
        if not (place := Place.objects.visible_to(gm).filter(pk=asked.place).first()):
            raise Refusal("This campaign has no place with that id.", field="place")
        move_party(place, by=gm)
        return asked.place

    return save_once(request, gm, asked, save)


def _save(place: Place | None, asked: PlaceChange, gm: Member) -> int:
    fields = filled_in(lambda data: PlaceForm(data, gm, place), asked.for_its_form())
    return save_place(place, by=gm, **fields).pk


def _shown(places: Sequence[Place], member: Member) -> list[KnownPlace]:
    names, known, people = Directory(member), Atlas(member).places, people_at(member, places)
    return [
        KnownPlace(
            **lore.as_told(each, names),
            is_secret=bool(each.secrecy),
            parent=mention(known[each.parent_id]) if each.parent_id in known else None,
            people=[mention(npc) for npc in people.get(each.pk, ())],
        )
        for each in places
    ]
