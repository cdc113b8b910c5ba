from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.models import Member
from characters.notes.backlinks import backlinks
from world.access import for_members
from world.places.models import Place


@for_members
def place(request: HttpRequest, member: Member, place_id: int) -> HttpResponse:
    shown = get_object_or_404(Place.objects.visible_to(member), pk=place_id)
    context = {"place": shown, "backlinks": backlinks(member, shown)}
    return render(request, "world/places/place.html", context)


@for_members
def places(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "world/places/list.html", {"places": Place.objects.visible_to(member)})
