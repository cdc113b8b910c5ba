from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.models import Member
from characters.notes.backlinks import backlinks
from pages.alphabet import Alphabetical
from pages.forms import posted
from pages.responses import came_from, form_page, number_in
from rules.words import initial
from world.access import for_gm, for_members
from world.places.editing import move_party, remove_place, save_place
from world.places.forms import PlaceForm
from world.places.models import Place
from world.places.reading import Atlas, map_of, maps_with, pins_on, where_the_party_is

LATEST_SCENES = 30


def find_place(member: Member, place_id: int) -> Place:
    return get_object_or_404(Place.objects.visible_to(member), pk=place_id)


@for_members
def places(request: HttpRequest, member: Member) -> HttpResponse:
    context = {"atlas": Atlas(member), "party_at": where_the_party_is(member)}
    return render(request, "world/places/list.html", context)


@for_members
def place(request: HttpRequest, member: Member, place_id: int) -> HttpResponse:
    shown = find_place(member, place_id)
    map_ = map_of(member, shown)
    scenes = shown.scenes.visible_to(member).filter(opened_in__reversal=None)
    scenes = scenes.select_related("opened_in").defer("packed_state")
    people = shown.persons.visible_to(member).select_related("npc")
    brief = (f"npc__{name}" for name in ("name", "portrait_tag", "audience", "state"))
    context = {
        "people": people.only("campaign", "place", "office", *brief).order_by(
            Alphabetical("npc__name"), "pk"
        ),
        "initial": initial,
        "place": shown,
        "atlas": Atlas(member),
        "party_at": where_the_party_is(member),
        "map": map_,
        "pins": pins_on(member, map_) if map_ else [],
        "pinned_on": maps_with(member, shown),
        "scenes": scenes.order_by("-pk")[:LATEST_SCENES],
        "backlinks": backlinks(member, shown),
    }
    return render(request, "world/places/place.html", context)


@for_gm
def new(request: HttpRequest, gm: Member) -> HttpResponse:
    return form_page(
        request,
        PlaceForm(posted(request), gm, None, parent=number_in(request, "within")),
        partial(save_place, None, by=gm),
        title="A new place",
        button="Save",
        back=gm.campaign.url("places"),
        then=Place.get_absolute_url,
    )


@for_gm
def edit(request: HttpRequest, gm: Member, place_id: int) -> HttpResponse:
    edited = find_place(gm, place_id)
    return form_page(
        request,
        PlaceForm(posted(request), gm, edited),
        partial(save_place, edited, by=gm),
        title=f"Edit {edited}",
        button="Save",
        back=edited.get_absolute_url(),
        template="world/places/edit.html",
        place=edited,
    )


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, place_id: int) -> HttpResponse:
    removed = find_place(gm, place_id)
    remove_place(removed, by=gm)
    messages.success(request, f"{removed} is removed. You can undo that from the timeline.")
    return redirect(gm.campaign.url("places"))


@for_gm
@require_POST
def party_is_here(request: HttpRequest, gm: Member, place_id: int) -> HttpResponse:
    reached = find_place(gm, place_id)
    move_party(reached, by=gm)
    messages.success(request, f"The party has come to {reached}.")
    return redirect(came_from(request, reached.get_absolute_url()))
