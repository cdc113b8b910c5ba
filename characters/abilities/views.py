from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.models import Member
from characters.abilities.editing import remove_ability, save_ability, switch_ability, xp_given_for
from characters.abilities.editor.page import Editor
from characters.abilities.following import COPIED, LINKS, original_of
from characters.abilities.forms import AS_USUAL, readers
from characters.abilities.merging import changed_parts
from characters.access import for_its_player
from characters.models import Character
from characters.stored import ability_as_data


@for_its_player
def new(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    editor = Editor(request, member, {}, _kinds(character), [AS_USUAL, *readers(member)], character)
    return editor.page(
        partial(save_ability, character, by=member),
        title=f"An ability or item for {character}",
        button="Add it",
        back=character.get_absolute_url(),
        template="characters/ability.html",
    )


@for_its_player
def edit(request: HttpRequest, member: Member, character: Character, key: str) -> HttpResponse:
    stored = _known(character, member).get(key)
    if not stored:
        raise Http404
    if "remove" in request.POST:
        remove_ability(character, key=key, by=member, keeps_xp=request.POST["remove"] == "keep-xp")
        return redirect(character)
    shown = stored if member.is_gm else stored | _asked_for(character, key)

    def save(**fields: Any) -> None:
        # A copy from the catalogue has notes of its own.
        copied = set(COPIED) - ({"text"} if shown.get("catalogue") else set())
        is_its_own = changed_parts(shown, fields).keys() & copied
        links = {} if is_its_own else {name: shown[name] for name in LINKS if name in shown}
        save_ability(character, key=key, by=member, **links, **fields)

    sale, original = xp_given_for(character, key), original_of(character, stored)
    return Editor(request, member, shown, _kinds(character), readers(member), character).page(
        save,
        title=stored["name"],
        button="Save",
        back=character.get_absolute_url(),
        template="characters/ability.html",
        xp_given=sale.xp_change.amount if sale else 0,
        follows=bool(original),
        original=original if original and member.sees(original.audience) else None,
        intro="This is as you have asked the GM for it." if shown != stored else "",
    )


@for_its_player
@require_POST
def switch(request: HttpRequest, member: Member, character: Character, key: str) -> HttpResponse:
    switch_ability(character, key=key, on="on" in request.POST, by=member)
    return redirect(f"{character.get_absolute_url()}#abilities")


def _asked_for(character: Character, key: str) -> dict[str, Any]:
    """A second request replaces the first, so it begins from what the first asked for."""
    waiting = character.pending_changes.filter(action="save_ability", subject=key, settled_in=None)
    asked = dict(waiting.values_list("arguments", flat=True).first() or {})
    return changed_parts(asked.pop("was", None) or {}, asked)


def _known(character: Character, member: Member) -> dict[str, dict[str, Any]]:
    readable = (a for a in character.abilities if member.sees(character.audience_of(a["seen_by"])))
    current = {each.key: ability_as_data(each) for each in character.sheet.abilities}
    return {a["key"]: current[a["key"]] if a.get("catalogue") else a for a in readable}


def _kinds(character: Character) -> tuple[str, ...]:
    if not character.rules.abilities.kinds:
        raise Http404
    return character.rules.abilities.kinds
