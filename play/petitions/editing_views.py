"""The forms by which a petition is set up and closed."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.models import Member
from pages.forms import Form, posted
from pages.responses import form_page
from play.petitions import editing, forms
from play.petitions.closing import close_petition
from play.petitions.models import Backer, CourtPetition, Listener, Side
from play.petitions.reading import standing_of
from play.petitions.views import find
from rules.awards import PETITION_WON
from world.access import for_gm, for_players


def _page(
    request: HttpRequest,
    member: Member,
    petition: CourtPetition,
    form: Form,
    write: Any,
    title: str,
    **more: Any,
) -> HttpResponse:
    back = member.campaign.url(petition.route, petition.pk)
    more = {"button": "Save", "removal": "", "intro": petition.name} | more
    write = partial(write, by=member)
    return form_page(
        request, form, write, title=title, back=back, template="petitions/form.html", **more
    )


@for_gm
def new(request: HttpRequest, gm: Member) -> HttpResponse:
    def write(first: str, second: str, **fields: Any) -> CourtPetition:
        return editing.put_petition(sides=[first, second], by=gm, **fields)

    return form_page(
        request,
        forms.PetitionForm(posted(request), gm, None),
        write,
        title="A new petition",
        button="Put the question",
        back=gm.campaign.url("court"),
        then=CourtPetition.get_absolute_url,
    )


@for_gm
def edit(request: HttpRequest, gm: Member, petition_id: int) -> HttpResponse:
    petition = find(CourtPetition, gm, petition_id)
    form = forms.PetitionForm(posted(request), gm, petition)
    write = partial(editing.revise_petition, petition)
    removal = gm.campaign.url("court-remove", petition.pk)
    return _page(request, gm, petition, form, write, "Edit the petition", removal=removal)


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, petition_id: int) -> HttpResponse:
    editing.remove_petition(find(CourtPetition, gm, petition_id), by=gm)
    return redirect(gm.campaign.url("court"))


@for_gm
def close(request: HttpRequest, gm: Member, petition_id: int) -> HttpResponse:
    petition = find(CourtPetition, gm, petition_id)
    standing, rules = standing_of(gm, petition), gm.campaign.rules
    lead = f"With every secret counted, “{standing.leader}” leads."
    earned = "An award"
    if rules.awards.is_offered(PETITION_WON):
        earned = rules.scales[rules.awards.deeds[PETITION_WON].scale].name
    intro = (
        f"{lead if standing.leader else 'No side leads.'} "
        f"{earned} for the winning side's backers will wait in the tray."
    )
    form = forms.ClosingForm(posted(request), standing)
    write = partial(close_petition, petition)
    return _page(request, gm, petition, form, write, petition.name, button="Close it", intro=intro)


@for_gm
def new_side(request: HttpRequest, gm: Member, petition_id: int) -> HttpResponse:
    petition = find(CourtPetition, gm, petition_id)
    write = partial(editing.save_side, petition, None)
    return _page(request, gm, petition, forms.SideForm(posted(request)), write, "Another side")


@for_gm
def edit_side(request: HttpRequest, gm: Member, side_id: int) -> HttpResponse:
    side = find(Side, gm, side_id)
    form = forms.SideForm(posted(request), initial={"name": side.name})
    write = partial(editing.save_side, side.petition, side)
    removal = gm.campaign.url("court-side-remove", side.pk)
    return _page(request, gm, side.petition, form, write, "Edit the side", removal=removal)


@for_players
def new_backer(request: HttpRequest, member: Member, side_id: int) -> HttpResponse:
    side = find(Side, member, side_id)
    form = forms.BackerForm(posted(request), member, side)
    write = partial(editing.add_backer, side)
    return _page(request, member, side.petition, form, write, f"Back “{side}”", button="Back it")


@for_gm
def edit_backer(request: HttpRequest, gm: Member, backer_id: int) -> HttpResponse:
    backer = find(Backer, gm, backer_id)
    form = forms.BackerForm(posted(request), gm, backer.side, backer)
    write = partial(editing.revise_backer, backer)
    removal = gm.campaign.url("court-backer-remove", backer.pk)
    return _page(request, gm, backer.petition, form, write, f"{backer} backs", removal=removal)


@for_gm
def new_listener(request: HttpRequest, gm: Member, petition_id: int) -> HttpResponse:
    petition = find(CourtPetition, gm, petition_id)
    form = forms.ListenerForm(posted(request), gm, petition)
    write = partial(editing.add_listener, petition)
    return _page(request, gm, petition, form, write, "A person to be swayed")


@for_gm
def edit_listener(request: HttpRequest, gm: Member, listener_id: int) -> HttpResponse:
    listener = find(Listener, gm, listener_id)
    form = forms.ListenerForm(posted(request), gm, listener.petition, listener)
    write = partial(editing.revise_listener, listener)
    removal = gm.campaign.url("court-person-remove", listener.pk)
    return _page(request, gm, listener.petition, form, write, str(listener), removal=removal)


@for_gm
@require_POST
def remove_part(request: HttpRequest, gm: Member, **named: int) -> HttpResponse:
    ((parameter, pk),) = named.items()
    part = find({"side_id": Side, "backer_id": Backer, "listener_id": Listener}[parameter], gm, pk)
    editing.remove_part(part, by=gm)
    return redirect(part.petition)
