from functools import partial
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.factions.models import factions_known_to
from campaigns.models import Member
from characters.favors.models import Party
from characters.models import Character
from pages.forms import posted
from pages.responses import came_from, form_page
from rules.words import listed
from world.access import for_gm, for_members
from world.ties.circle import circle_of, web_url
from world.ties.drawing import narrow_web, wide_web
from world.ties.editing import remove_tie, reveal_tie, save_tie, tie_both_ways
from world.ties.forms import NewTieForm, TieForm
from world.ties.models import Tie
from world.ties.reading import entered_ties

# The drawing shows those who are on the list's page, so the two always say the same.
A_PAGE = 12


@for_members
def web(request: HttpRequest, member: Member, **which: int) -> HttpResponse:
    subject = _subject(member, **which)
    page = Paginator(circle_of(member, subject), A_PAGE).get_page(request.GET.get("page"))
    webs = {"narrow": narrow_web(subject, list(page)), "wide": wide_web(subject, list(page))}
    return render(request, "world/ties/web.html", {"subject": subject, "page": page, "webs": webs})


@for_members
def tie(request: HttpRequest, member: Member, tie_id: int) -> HttpResponse:
    """Leads to its line, on whichever page of its source's web that is."""
    shown = _tie(member, tie_id)
    others = [each.party for each in circle_of(member, shown.source)]
    page = others.index(shown.target) // A_PAGE + 1 if shown.target in others else 1
    query = f"?page={page}" if page > 1 else ""
    return redirect(f"{web_url(shown.source)}{query}#tie-{shown.pk}")


@for_gm
def new(request: HttpRequest, gm: Member, **which: int) -> HttpResponse:
    source = _subject(gm, **which)

    def write(both_ways: bool, word_back: str, **fields: Any) -> Tie:
        if both_ways:
            return tie_both_ways(source, word_back=word_back, by=gm, **fields)[0]
        return save_tie(None, source=source, by=gm, **fields)

    return form_page(
        request,
        NewTieForm(posted(request), gm, source),
        write,
        title=f"A tie for {source.in_prose}",
        button="Add the tie",
        back=web_url(source),
        then=Tie.get_absolute_url,
    )


@for_gm
def edit(request: HttpRequest, gm: Member, tie_id: int) -> HttpResponse:
    shown = _tie(gm, tie_id)
    back = shown.get_absolute_url()
    if "from_target" in request.GET:
        back = f"{web_url(shown.target)}#tie-{shown.pk}"
    return form_page(
        request,
        TieForm(posted(request), gm, shown),
        partial(save_tie, shown, by=gm),
        title=str(shown),
        intro="This changes one direction. Any tie the other way stays as it is.",
        button="Save",
        back=back,
    )


@for_gm
@require_POST
def reveal(request: HttpRequest, gm: Member, tie_id: int) -> HttpResponse:
    shown = reveal_tie(_tie(gm, tie_id), by=gm)
    if hidden := [each.in_prose for each in (shown.source, shown.target) if each.secrecy]:
        messages.success(request, f"The tie is open to those who know of {listed(hidden)}.")
    else:
        messages.success(request, f"Everyone now knows that {shown.in_prose}.")
    return redirect(came_from(request, shown.get_absolute_url()))


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, tie_id: int) -> HttpResponse:
    shown = _tie(gm, tie_id)
    remove_tie(shown, by=gm)
    messages.success(request, f"Removed: {shown.in_prose}. You can undo that in History.")
    return redirect(came_from(request, web_url(shown.source)))


def _subject(member: Member, character_id: int = 0, faction_id: int = 0) -> Party:
    if faction_id:
        return get_object_or_404(factions_known_to(member), pk=faction_id)
    return get_object_or_404(Character.objects.visible_to(member), pk=character_id)


def _tie(member: Member, tie_id: int) -> Tie:
    found = get_object_or_404(entered_ties(member), pk=tie_id)
    found.source.campaign = found.target.campaign = member.campaign
    return found
