"""The pages on which a petition is read."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.models import Member
from characters.models import Character
from characters.notes.backlinks import backlinks
from pages.forms import posted
from play.petitions import reading
from play.petitions.closing import closing_of
from play.petitions.forms import AdjustmentForm
from play.petitions.means import Means
from play.petitions.models import CourtPetition, Listener
from play.petitions.swaying import adjust_influence
from world.access import for_gm, for_members
from world.people.reading import offices_of


def find(sort: Any, member: Member, pk: int) -> Any:
    return get_object_or_404(sort.objects.visible_to(member), pk=pk)


@for_members
def court(request: HttpRequest, member: Member) -> HttpResponse:
    closed = reading.petitions_known_to(member).filter(is_closed=True).select_related("winner")
    context = {"open": reading.open_petitions(member), "closed": closed}
    return render(request, "petitions/list.html", context)


@for_members
def petition(request: HttpRequest, member: Member, petition_id: int) -> HttpResponse:
    shown = find(CourtPetition, member, petition_id)
    standing = reading.standing_of(member, shown)
    # The GM's buttons for the party would crowd this page, and are on each person's own.
    acting = [each for each in standing.backers if not member.is_gm or each.character.is_npc]
    own = Character.objects.visible_to(member).active().played_by(member)
    context = {
        "petition": shown,
        "standing": standing,
        "means": Means(member, [] if shown.is_closed else acting),
        "can_back": not shown.is_closed
        and own.exclude(pk__in=[each.character_id for each in standing.backers]).exists(),
        "offices": offices_of(member, (each.listener.character_id for each in standing.people)),
        "closing": member.is_gm and shown.is_closed and closing_of(shown),
        "backlinks": backlinks(member, shown),
    }
    return render(request, "petitions/petition.html", context)


@for_members
def person(request: HttpRequest, member: Member, listener_id: int) -> HttpResponse:
    return _person_page(request, member, find(Listener, member, listener_id), None)


@for_gm
def adjust(request: HttpRequest, gm: Member, listener_id: int) -> HttpResponse:
    return _person_page(request, gm, find(Listener, gm, listener_id), posted(request))


def _person_page(
    request: HttpRequest, member: Member, listener: Listener, data: Any
) -> HttpResponse:
    listener.petition.campaign = member.campaign
    standing = reading.standing_of(member, listener.petition)
    if not (shown := next((p for p in standing.people if p.listener == listener), None)):
        raise Http404
    form = AdjustmentForm(data, [each.side for each in standing.sides])
    if form.submit(partial(adjust_influence, listener, by=member)):
        return redirect(listener)
    means = Means(member, [] if listener.petition.is_closed else standing.backers)
    context = {
        "petition": listener.petition,
        "standing": standing,
        "person": shown,
        "hands": means.against(shown.listener),
        "offices": offices_of(member, [listener.character_id]),
        "form": form,
    }
    return render(request, "petitions/person.html", context)
