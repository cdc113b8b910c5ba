"""The roll panel, a Favor and Blackmail, each turned on one person of a petition."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.access import declares
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.favors.models import Obligation
from pages.forms import posted
from pages.responses import came_from, from_htmx
from play.petitions import swaying
from play.petitions.forms import SwayForm, opening_choices
from play.petitions.means import Means
from play.petitions.models import Backer, Listener
from play.petitions.views import find
from play.rolling import panel
from play.rolling.views import as_a_link, show_roll
from rules import petitions
from world.access import for_gm, for_players


def _pair(member: Member, listener_id: int, backer_id: int) -> tuple[Listener, Backer]:
    listener = find(Listener, member, listener_id)
    backers = Backer.objects.visible_to(member).select_related("character__owner")
    backer = get_object_or_404(backers, pk=backer_id, petition=listener.petition_id)
    backer.character.campaign = member.campaign
    backer.character.must_be_played_by(member)
    return listener, backer


@declares("its player")
@for_players
def sway(request: HttpRequest, member: Member, listener_id: int, backer_id: int) -> HttpResponse:
    listener, backer = _pair(member, listener_id, backer_id)
    if why := _why_not(member, listener, backer):
        messages.error(request, why)
        url = listener.get_absolute_url()
        return HttpResponseClientRedirect(url) if from_htmx(request) else redirect(url)
    if "preview" in request.POST:
        return as_a_link(request)
    data = posted(request) or opening_choices(request.GET, backer.character, member)
    form = SwayForm(data, member, backer.character, listener)

    def write(**_: Any) -> Entry:
        how: dict[str, Any] = {"seen_by": form.readers, "shown": form.shown, "faces": form.faces}
        return swaying.roll_to_sway(listener, backer, form.attempt(), by=member, **how)

    if request.method == "POST" and (entry := form.submit(write)):
        return show_roll(request, member, entry)
    house = member.campaign.rules.house
    context = panel.preview(form) | {
        "tn_is_set": True,
        "takes_rivals": False,
        "difficulty": "",
        "listener": listener,
        "backer": backer,
        "for_success": house[petitions.SUCCESS.key],
        "for_each_raise": house[petitions.RAISE.key],
    }
    return render(request, "petitions/panel.html", context)


def _why_not(member: Member, listener: Listener, backer: Backer) -> str:
    if listener.petition.is_closed:
        return "That petition is closed."
    hands = Means(member, [backer]).against(listener)
    return swaying.why_no_roll(hands[0], listener) if hands else f"{backer} cannot sway {listener}."


@declares("its player")
@for_players
@require_POST
def press(
    request: HttpRequest, member: Member, listener_id: int, backer_id: int, obligation_id: int
) -> HttpResponse:
    listener, backer = _pair(member, listener_id, backer_id)
    held = get_object_or_404(Obligation.objects.visible_to(member), pk=obligation_id)
    in_secret = "in_secret" in request.POST
    spent = swaying.pull_lever(listener, backer, held, by=member, in_secret=in_secret)
    messages.success(request, spent.text)
    return redirect(came_from(request, listener.get_absolute_url()))


@for_gm
@require_POST
def allow(request: HttpRequest, gm: Member, listener_id: int, backer_id: int) -> HttpResponse:
    listener, backer = _pair(gm, listener_id, backer_id)
    swaying.allow_another_try(listener, backer, by=gm)
    return redirect(came_from(request, listener.get_absolute_url()))
