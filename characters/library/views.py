from functools import partial
from itertools import groupby

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import for_gm, for_members
from campaigns.models import Member
from characters.abilities.editor.page import Editor
from characters.access import for_its_gm, for_its_player
from characters.library import giving
from characters.library.editing import kinds_in_library, remove_original, save_original, state_of
from characters.library.forms import READERS, GivingForm
from characters.library.holders import holders_known_to
from characters.library.models import CONDITION, Original
from characters.models import Character, CharacterQuerySet
from characters.review.pending import must_wait
from characters.sheet.shown import described
from pages.alphabet import Alphabetical
from pages.forms import posted
from pages.responses import number_in
from rules.words import listed


def kinds_for(member: Member) -> tuple[str, ...]:
    """A ruleset with no abilities has no library."""
    if not (kinds := kinds_in_library(member.campaign.rules)):
        raise Http404
    return kinds


def those_who_may_have(
    original: Original, member: Member, holders: list[Character]
) -> list[Character]:
    if original.is_condition and not member.is_gm:
        return []
    # A condition can be put on someone again, to start it afresh.
    return [c for c in _own_characters(member) if original.is_condition or c not in holders]


@for_members
def library(request: HttpRequest, member: Member) -> HttpResponse:
    kinds, holders = kinds_for(member), holders_known_to(member)
    taker = _own_characters(member).filter(pk=number_in(request, "for") or 0).first()
    originals = [o for o in Original.objects.visible_to(member) if not (taker and o.is_condition)]
    originals.sort(key=lambda each: kinds.index(each.kind) if each.kind in kinds else len(kinds))
    context = {
        "shelves": [(kind, list(some)) for kind, some in groupby(originals, lambda o: o.kind)],
        "described": partial(described, member.campaign.rules),
        "holders": holders,
        "taker": taker,
        "asked_for": _asked_for(taker) if taker else (),
    }
    return render(request, "library/list.html", context)


@for_members
def entry(request: HttpRequest, member: Member, original_key: str) -> HttpResponse:
    original = _original(member, original_key)
    holders = holders_known_to(member).get(original.key, [])
    may_have = those_who_may_have(original, member, holders)
    form = GivingForm(posted(request), original, member, may_have)
    if form.is_bound:
        member.must_play()
    form.submit(
        partial(giving.impose if original.is_condition else giving.give, original, by=member)
    )
    if form.is_valid():
        characters = form.cleaned_data["characters"]
        if must_wait(member):
            messages.info(request, f"The GM has been asked for {original}.")
        elif not original.is_condition:
            has = "now has" if len(characters) == 1 else "now have"
            messages.success(request, f"{listed(map(str, characters))} {has} {original}.")
        if "listed" in request.POST:
            return redirect(f"{member.campaign.url('library')}?for={characters[0].pk}")
        return redirect(original)
    context = {
        "original": original,
        "shown": described(member.campaign.rules, original.ability),
        "holders": holders,
        "form": form if form.is_bound or may_have else None,
    }
    return render(request, "library/entry.html", context)


@for_gm
def new(request: HttpRequest, gm: Member) -> HttpResponse:
    return Editor(request, gm, {}, kinds_for(gm), READERS).page(
        partial(save_original, None, by=gm),
        title="Something for the library",
        button="Add it",
        back=gm.campaign.url("library"),
        then=Original.get_absolute_url,
        template="library/edit.html",
    )


@for_gm
def edit(request: HttpRequest, gm: Member, original_key: str) -> HttpResponse:
    original = _original(gm, original_key)
    if "remove" in request.POST:
        remove_original(original, by=gm)
        messages.info(request, f"{original} is out of the library. Whoever has it keeps it.")
        return redirect(gm.campaign.url("library"))
    kinds = [kind for kind in kinds_for(gm) if (kind == CONDITION) == original.is_condition]
    holders = listed(map(str, holders_known_to(gm).get(original.key, ())))
    return Editor(request, gm, state_of(original) | {"key": original.key}, kinds, READERS).page(
        partial(save_original, original, by=gm),
        title=original.name,
        intro=f"A change here reaches {holders}." if holders else "",
        button="Save",
        back=original.get_absolute_url(),
        template="library/edit.html",
    )


@for_its_player
@require_POST
def detach(request: HttpRequest, member: Member, character: Character, key: str) -> HttpResponse:
    giving.detach(character, key=key, by=member)
    return redirect(f"{character.get_absolute_url()}#{key}")


@for_its_gm
@require_POST
def shelve(request: HttpRequest, gm: Member, character: Character, key: str) -> HttpResponse:
    return redirect(giving.shelve(character, key=key, by=gm))


def _original(member: Member, key: str) -> Original:
    return get_object_or_404(Original.objects.visible_to(member), key=key)


def _own_characters(member: Member) -> CharacterQuerySet:
    return (
        Character.objects.visible_to(member)
        .played_by(member)
        .active()
        .order_by("is_npc", Alphabetical("name"))
    )


def _asked_for(character: Character) -> set[str]:
    """The keys of the originals that his requests to the GM are about."""
    waiting = character.pending_changes.filter(action="save_ability", settled_in=None)
    return {each.arguments.get("library", "") for each in waiting}
