from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.access import declares
from campaigns.access import for_gm, for_members
from campaigns.models import Member
from characters.favors import ledger as favors
from characters.favors.forms import EndForm, GrantForm
from characters.favors.models import Obligation
from pages.forms import posted
from pages.responses import form_page, number_in


@for_members
def ledger(request: HttpRequest, member: Member) -> HttpResponse:
    holder = number_in(request, "character")
    lines = favors.lines_for(member, **({"character": holder} if holder else {}))
    return render(request, "favors/ledger.html", {"obligations": lines})


@for_gm
def grant(request: HttpRequest, gm: Member) -> HttpResponse:
    def give(**terms: Any) -> None:
        messages.success(request, favors.grant(by=gm, **terms).granted_in.text)

    return form_page(
        request,
        GrantForm(posted(request), gm, initial=request.GET.dict()),
        give,
        title="Grant a Favor or Blackmail",
        button="Grant",
        back=gm.campaign.get_absolute_url(),
    )


@declares("its player")
@for_members
def end(request: HttpRequest, member: Member, obligation_id: int) -> HttpResponse:
    held = get_object_or_404(Obligation.objects.visible_to(member), pk=obligation_id)
    held.character.must_be_played_by(member)
    verb = "Call in" if held.kind == Obligation.Kind.FAVOR else "Give up"
    return form_page(
        request,
        EndForm(posted(request)),
        partial(favors.end, held, by=member),
        title=f"{verb} {held}",
        button=verb,
        back=held.character.get_absolute_url(),
    )
