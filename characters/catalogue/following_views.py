"""The preview before a sheet follows the catalogue, and switching on what it is granted."""

from collections.abc import Iterator
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.models import Member
from characters.access import for_its_player
from characters.catalogue.following import follow_catalogue, schooled, stop_following
from characters.catalogue.switching import switch_granted
from characters.models import Character
from characters.sheet.shown import described
from pages.responses import preview
from rules.catalogue.adopting import adopted, adoptions
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet


@for_its_player
def follow(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    rules, sent = character.rules, request.POST
    if not rules.catalogue:
        raise Http404
    if "stop" in sent:
        stop_following(character, by=member)
        return redirect(character)
    if "follow" in sent:
        follow_catalogue(character, accepted=sent.getlist("accepted"), by=member)
        return redirect(character)
    before = schooled(character, member)
    offered = [] if character.follows_catalogue else list(adoptions(rules.catalogue, before))
    usual = [each.typed.key for each in offered if each.is_matched]
    ticked = sent.getlist("accepted") if "show" in sent else usual
    after = adopted(before, (each for each in offered if each.typed.key in ticked))
    context = {
        "character": character,
        "offered": offered,
        "ticked": ticked,
        "granted": rules.granted_abilities(after),
        "changes": list(_changed_figures(rules, before, after)),
        "unknown": rules.catalogue.unknown_in(before),
        "described": partial(described, rules),
    }
    return preview(render(request, "catalogue/follow.html", context))


@for_its_player
@require_POST
def switch(request: HttpRequest, member: Member, character: Character, key: str) -> HttpResponse:
    switch_granted(character, key=key, on="on" in request.POST, by=member)
    return redirect(f"{character.get_absolute_url()}#{key}")


def _changed_figures(rules: Ruleset, before: Sheet, after: Sheet) -> Iterator[tuple[str, str, str]]:
    was, now = (_figures(rules, each) for each in (before, after))
    for name in was | now:
        if was.get(name) != now.get(name):
            yield name, was.get(name, "none"), now.get(name, "none")


def _figures(rules: Ruleset, sheet: Sheet) -> dict[str, str]:
    rolls = rules.quick_rolls(sheet).items()
    return {
        **{name: str(rules.plan(sheet, attempt).pool) for name, attempt in rolls},
        **rules.derived(sheet),
    }
