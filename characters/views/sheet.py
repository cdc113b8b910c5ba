from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.cache import patch_cache_control
from django.utils.http import urlencode

from accounts.access import writes_by_itself
from accounts.once import act_once
from campaigns.chronicle.models import Entry
from campaigns.chronicle.prose import versions_in
from campaigns.factions.allegiance import Allegiances
from campaigns.models import Member
from campaigns.ways import way_of
from characters.access import for_its_gm, for_its_player, for_readers
from characters.deleting import may_delete
from characters.favors.reading import obligations_in_hand
from characters.models import Character, Portrait
from characters.notes.backlinks import backlinks
from characters.notes.mentions import edits_of
from characters.notes.models import Note
from characters.sheet import forms
from characters.sheet.conditions import set_condition
from characters.sheet.display import SheetView
from characters.sheet.editing import PROSE, edit_field
from characters.sheet.emphases import add_emphasis, remove_emphasis
from characters.sheet.points import regain_point, spend_point
from characters.sheet.portraits import store_portrait
from characters.sheet.privacy import hide_inward_scales
from characters.sheet.skills import add_skill
from pages.forms import posted
from pages.responses import form_page, from_htmx
from rules.words import alphabetical


def _journal(member: Member, character: int) -> QuerySet[Note]:
    return Note.objects.visible_to(member).in_brief().filter(character=character)


@for_readers
def sheet(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    context: dict[str, Any] = {
        "character": character,
        "sheet": SheetView(character, member),
        "obligations": obligations_in_hand(member, character),
        "faction": character.faction_id and Allegiances(member).known.get(character.faction_id),
        "may_delete": may_delete(character, member),
        "notes": _journal(member, character.pk),
        "backlinks": backlinks(member, character),
    }
    in_full = context["sheet"].shows_numbers and character.depth == Character.Depth.SHEET
    template = "characters/sheet/sheet.html" if in_full else "npcs/face.html"
    return render(request, way_of(character.rules).template(template), context)


@for_its_player
def edit(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    key = request.POST.get("field") or request.GET.get("field", "name")
    cell = SheetView(character, member).cells.get(key)
    if not cell:
        raise Http404
    initial = {"value": cell.text, "seen": cell.seen}
    form = forms.FieldForm(posted(request), cell.field, initial=initial)
    form.submit(partial(edit_field, character, key, by=member))
    if form.is_valid() and from_htmx(request):
        # The page's script reads the saved value and its new fingerprint from this form.
        return redirect(f"{request.path}?{urlencode({'field': key})}")
    if form.is_valid():
        return redirect(character)
    context = {"form": form, "field": key, "title": f"{character}: {cell.field.label}"}
    context |= {"intro": "", "button": "Save", "back": character.get_absolute_url()}
    return render(request, "characters/sheet/edit.html", context)


@for_its_player
def versions(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    writings = {cell.field.key: cell.field for cell in SheetView(character, member).writings()}
    key = request.GET.get("field", "notes")
    if key not in writings:
        raise Http404
    edits = Entry.objects.visible_to(member).filter(characters=character, kind=PROSE.key)
    context = {
        "title": f"{character}'s {writings[key].label.lower()}",
        "back": character.get_absolute_url(),
        "versions": versions_in(edits.filter(data__field=key)),
        "edits": edits_of(character, key),
    }
    return render(request, "history/versions.html", context)


@for_its_player
def skill(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    party = Character.objects.visible_to(member).party().values_list("skills", flat=True)
    names = {*(each.name for each in character.rules.skills), *(n for own in party for n in own)}
    return form_page(
        request,
        forms.SkillForm(
            posted(request), character, alphabetical(names - set(character.sheet.skills))
        ),
        partial(add_skill, character, by=member),
        title=f"A skill for {character}",
        button="Add the skill",
        back=character.get_absolute_url(),
    )


@for_its_player
def emphases(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    if not character.rules.has_emphases:
        return redirect(character)
    if "remove" in request.POST:
        skill, name = request.POST.get("of", ""), request.POST["remove"]
        remove_emphasis(character, skill=skill, name=name, by=member)
        return redirect(character)
    return form_page(
        request,
        forms.EmphasisForm(posted(request), character),
        partial(add_emphasis, character, by=member),
        title=f"{character}'s emphases",
        button="Add the emphasis",
        back=character.get_absolute_url(),
        template="characters/sheet/emphases.html",
        sheet=SheetView(character, member),
    )


@for_its_player
def points(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    def record(key: str, reason: str, action: str = "spend") -> None:
        write = regain_point if action == "regain" else spend_point
        write(character, key=key, reason=reason, by=member)

    return form_page(
        request,
        forms.PointsForm(posted(request), character, member),
        record,
        title=f"{character}'s points",
        intro="A roll spends its own boosts. This is for everything else.",
        button="Record it" if member.is_gm else "Spend the point",
        back=character.get_absolute_url(),
    )


@for_its_player
@writes_by_itself
def new_portrait(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    form = forms.PortraitForm(posted(request), request.FILES or None)
    if not character.portrait_tag:
        del form.fields["remove"]
    page = partial(
        form_page,
        request,
        form,
        partial(store_portrait, character, by=member),
        title=f"A portrait of {character}",
        button="Save",
        back=character.get_absolute_url(),
    )
    # Checking the form decodes the picture, for which nobody else should wait.
    return act_once(request, page) if form.is_valid() else page()


@for_readers
def portrait(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    stored = get_object_or_404(Portrait, character=character)
    response = HttpResponse(bytes(stored.webp), content_type="image/webp")
    patch_cache_control(response, private=True, max_age=365 * 24 * 60 * 60)
    return response


@for_its_gm
def conditions(request: HttpRequest, gm: Member, character: Character) -> HttpResponse:
    def save(**strengths: int | None) -> None:
        for key, strength in strengths.items():
            set_condition(character, key, int(strength or 0), by=gm)

    return form_page(
        request,
        forms.ConditionsForm(posted(request), character),
        save,
        title=f"{character}'s conditions",
        button="Save",
        back=character.get_absolute_url(),
    )


@for_its_player
def privacy(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    return form_page(
        request,
        forms.PrivacyForm(posted(request), initial={"hidden": character.keeps_inward_scales}),
        partial(hide_inward_scales, character, by=member),
        title=f"{character}'s true {SheetView(character, member).inward_scales()}",
        intro="While it is hidden, only the player and the GM see it, its points and its history.",
        button="Save",
        back=character.get_absolute_url(),
    )
