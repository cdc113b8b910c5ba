from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import for_gm, for_members
from campaigns.factions import save_faction
from campaigns.forms import FactionForm
from campaigns.models import Faction, Member
from pages.forms import posted
from pages.responses import form_page


@for_members
def factions(request: HttpRequest, member: Member) -> HttpResponse:
    listed = Faction.objects.visible_to(member)
    return render(request, "campaigns/factions.html", {"factions": listed})


@for_gm
def edit(request: HttpRequest, gm: Member, faction_id: int | None = None) -> HttpResponse:
    faction = None
    if faction_id is not None:
        faction = get_object_or_404(Faction.objects.visible_to(gm), pk=faction_id)
    return form_page(
        request,
        FactionForm(posted(request), initial=vars(faction) if faction else {}),
        partial(save_faction, faction, by=gm),
        title=str(faction or "A new faction"),
        button="Save",
        back=gm.campaign.url("factions"),
    )
