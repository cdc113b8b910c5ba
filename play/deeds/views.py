from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Member
from pages.forms import posted
from pages.responses import form_page, problem
from play.deeds.editing import add_deed, change_deed, editable, remove_deed, restore_deed
from play.deeds.forms import DeedForm
from rules.refusal import Refusal
from world.access import for_gm

_BUTTONS = {"remove": remove_deed, "restore": restore_deed}


# A war has no deeds: its turns award Honor, by amounts that are house rules.
@for_gm
def deeds(request: HttpRequest, gm: Member) -> HttpResponse:
    awards = gm.campaign.rules.awards
    every = editable(awards).values()
    tables = [
        (scale, [deed for deed in every if deed.scale == key])
        for key, scale in awards.scales.items()
    ]
    return render(request, "deeds/deeds.html", {"tables": tables, "awards": awards})


@for_gm
def edit(request: HttpRequest, gm: Member) -> HttpResponse:
    awards, key = gm.campaign.rules.awards, request.GET.get("deed", "")
    deed, back = editable(awards).get(key), gm.campaign.url("deeds")
    if key and not deed:
        return problem(request, 404, "No such deed", "That deed has been removed.")
    if not (scale := awards.scales.get(deed.scale if deed else request.GET.get("scale", ""))):
        return redirect(back)
    back = f"{back}#{scale.key}"
    if pressed := next((write for name, write in _BUTTONS.items() if name in request.POST), None):
        try:
            pressed(key, by=gm)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect(back)
    return form_page(
        request,
        DeedForm(posted(request), awards, scale, deed),
        partial(change_deed, key, by=gm) if deed else partial(add_deed, scale.key, by=gm),
        title=deed.name if deed else f"A deed of your own: {scale.name}",
        button="Save" if deed else "Add the deed",
        back=back,
        template="deeds/deed.html",
        scale=scale,
        deed=deed,
        printed=awards.printed.get(key),
        is_edited=key in awards.edits,
    )
