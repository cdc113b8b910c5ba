from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.access import writes_by_itself
from accounts.once import act_once
from campaigns.models import Member
from campaigns.pictures.sending import picture_response
from pages.forms import posted
from pages.responses import came_from, form_page, number_in
from rules.refusal import Refusal
from world.access import for_gm, for_members
from world.places import mapping
from world.places.forms import MapForm, PinForm
from world.places.models import Pin, Place, PlaceMap
from world.places.reading import Atlas, map_of, pins_on
from world.places.views import find_place


def _find_map(member: Member, place_id: int) -> PlaceMap:
    if map_ := map_of(member, find_place(member, place_id)):
        return map_
    raise Http404


@for_members
def picture(request: HttpRequest, member: Member, place_id: int) -> HttpResponse:
    return picture_response(request, _find_map(member, place_id).picture)


@for_gm
@writes_by_itself
def upload(request: HttpRequest, gm: Member, place_id: int) -> HttpResponse:
    place, form = find_place(gm, place_id), MapForm(posted(request), request.FILES or None)
    present = map_of(gm, place)
    page = partial(
        form_page,
        request,
        form,
        partial(mapping.set_map, place, by=gm),
        title=f"{'Replace the' if present else 'A'} map of {place}",
        intro="Its pins stay where they are, and whoever sees this map will see the new one."
        if present
        else "It is yours alone until you reveal it.",
        button="Upload",
        back=place.get_absolute_url(),
    )
    return act_once(request, page) if form.is_valid() else page()


@for_gm
@require_POST
def change_map(request: HttpRequest, gm: Member, place_id: int) -> HttpResponse:
    map_ = _find_map(gm, place_id)
    if (change := _change_in(request)) == "remove":
        mapping.remove_map(map_, by=gm)
        messages.success(request, "The map is removed. You can undo that from the timeline.")
    else:
        mapping.share_map(map_, is_secret=change == "hide", by=gm)
    return redirect(map_.place)


@for_gm
def pin(request: HttpRequest, gm: Member, place_id: int) -> HttpResponse:
    map_, atlas = _find_map(gm, place_id), Atlas(gm)
    pins = pins_on(gm, map_)
    pinned = {each.place for each in pins}
    next_up = next((each for each in atlas.all_within(map_.place) if each not in pinned), None)
    form = PinForm(
        posted(request),
        atlas,
        map_,
        place=number_in(request, "place") or next_up,
        is_secret="all" if "known" in request.GET else "gm",
    )

    def pin_it(place: Place, **where: Any) -> Pin:
        if request.POST.get("picture") != map_.picture.tag:
            raise Refusal("The map has been replaced since this page was opened. Try again.")
        return mapping.pin_place(map_, place, by=gm, **where)

    def go_on(made: Pin) -> str:
        messages.success(request, f"{made.place} is pinned.")
        return request.path + ("" if form.cleaned_data["is_secret"] else "?known")

    return form_page(
        request,
        form,
        pin_it,
        title=f"Pins on {map_}",
        button="Pin it there",
        back=map_.place.get_absolute_url(),
        then=go_on,
        template="world/places/pins.html",
        map=map_,
        pins=pins,
    )


@for_gm
@require_POST
def change_pin(request: HttpRequest, gm: Member, pin_id: int) -> HttpResponse:
    changed = get_object_or_404(Pin.objects.visible_to(gm), pk=pin_id)
    if (change := _change_in(request)) == "remove":
        mapping.remove_pin(changed, by=gm)
    else:
        mapping.share_pin(changed, is_secret=change == "hide", by=gm)
    return redirect(came_from(request, changed.map.place.get_absolute_url()))


def _change_in(request: HttpRequest) -> str:
    if (change := request.POST.get("change", "")) not in ("reveal", "hide", "remove"):
        raise Refusal("Choose whether to reveal it, hide it or remove it.")
    return change
