"""The catalogue's own pages: its list, one entry, and the GM's correction of it."""

from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.access import for_gm, for_members
from campaigns.models import Member
from characters.abilities.editor.page import Editor
from characters.catalogue.correcting import correct
from characters.sheet.shown import described
from characters.stored import ability_as_data
from rules.catalogue.entries import Entry
from rules.catalogue.part import CatalogueRules

ON_A_PAGE = 30


@for_members
def catalogue(request: HttpRequest, member: Member) -> HttpResponse:
    rules = member.campaign.rules
    if not (listing := rules.catalogue):
        raise Http404
    sort, words = request.GET.get("sort", ""), request.GET.get("q", "")[:100]
    sort = sort if sort in listing.sorts else ""
    context = {
        "sort": sort,
        "words": words,
        "found": Paginator(listing.search(words, sort), ON_A_PAGE).get_page(
            request.GET.get("page")
        ),
        "described": partial(described, rules),
    }
    return render(request, "catalogue/list.html", context)


@for_members
def entry(request: HttpRequest, member: Member, entry_key: str) -> HttpResponse:
    rules = member.campaign.rules
    catalogue, found = _entry(member, entry_key)
    own = catalogue.uncorrected(found.sort)[found.key]
    context = {
        "entry": found,
        "origin": catalogue.origin(found),
        "described": partial(described, rules),
        "uncorrected": own if own.effects != found.effects else None,
        "siblings": catalogue.taught_with(found),
    }
    return render(request, "catalogue/entry.html", context)


@for_gm
def correction(request: HttpRequest, gm: Member, entry_key: str) -> HttpResponse:
    _, found = _entry(gm, entry_key)
    back = gm.campaign.url("catalogue-entry", found.key)
    if "restore" in request.POST:
        correct(found.key, effects=None, by=gm)
        return redirect(back)

    def save(effects: list[Any], **_: Any) -> None:
        correct(found.key, effects=effects, by=gm)

    stored = ability_as_data(found.as_ability())
    return Editor(request, gm, stored, [found.kind], [("", "")], is_of_effects_alone=True).page(
        save,
        title=f"Correct {found.name}",
        intro="This changes it for everyone in this campaign who has it, and nowhere else.",
        button="Save",
        back=back,
        template="catalogue/correct.html",
        entry=found,
    )


def _entry(member: Member, key: str) -> tuple[CatalogueRules, Entry]:
    catalogue = member.campaign.rules.catalogue
    if not (catalogue and (found := catalogue.entry(key))):
        raise Http404
    return catalogue, found
