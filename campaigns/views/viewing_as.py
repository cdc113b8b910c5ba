"""The GM looks at the campaign through one player's eyes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaigns.access import for_gm_as_herself, viewing_key
from campaigns.models import Member, Role


@for_gm_as_herself
@require_POST
def begin(request: HttpRequest, gm: Member, seat: int) -> HttpResponse:
    other = get_object_or_404(gm.campaign.members.present().exclude(role=Role.GM), seat=seat)
    request.session[viewing_key(gm)] = other.seat
    return redirect(gm.campaign)


@for_gm_as_herself
@require_POST
def end(request: HttpRequest, gm: Member) -> HttpResponse:
    request.session.pop(viewing_key(gm), None)
    return redirect(gm.campaign)
