from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import AfterValidator, BaseModel, Field

from campaigns.models import Member
from characters.abilities.editor.page import has_unusable_powers
from characters.abilities.forms import LONGEST_TEXT, MOST_USES, AbilityForm
from characters.library import giving
from characters.library.editing import save_original, state_of
from characters.library.forms import READERS, GivingForm
from characters.library.holders import holders_known_to
from characters.library.models import CONDITION, Original
from characters.library.views import kinds_for, those_who_may_have
from characters.notes.mentions import Directory
from characters.sheet.shown import described
from characters.stored import ability_as_data, as_ability
from daicho.api.access import CAMPAIGN, seat_in
from daicho.api.saving import SAVES, Ids, Mention, filled_in, given, mention, save_once
from daicho.api.shapes import Asked, Name, Paged, Paging, answers, page_of, storable
from rules.dice.pools import LARGEST_NUMBER
from rules.effects.faults import MOST_EFFECTS
from rules.effects.files import effect_in
from rules.effects.stored import effects_as_data
from rules.effects.vocabulary import Until
from rules.refusal import Refusal

router = Router(tags=["The library"])
LIBRARY = CAMPAIGN + "/library"
ORIGINAL = LIBRARY + "/{slug:original_key}"
When = Literal["always", "toggled", "limited"]
Term = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Description = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(storable)]


class LibraryEntry(BaseModel):
    key: str
    name: str
    kind: str
    text: str
    says: str = Field(description="Its effects, in words.")
    effects: list[dict[str, Any]]
    terms: dict[str, int]
    when: When
    uses: int
    element: str
    mastery: int
    tags: list[str]
    is_secret: bool
    holders: list[Mention] = Field(description="Those who have it or are under it, that you know.")
    url: str = Field(description="The path of its page.")


class LibraryPage(Paged):
    items: list[LibraryEntry]


class LibraryChange(Asked):
    name: Name | None = None
    kind: Name | None = None
    text: Description | None = Field(None, examples=["It was her grandmother's."])
    effects: Annotated[list[dict[str, Any]], Field(max_length=MOST_EFFECTS)] | None = Field(
        None, description="As in a library file. They replace all that it had."
    )
    terms: Annotated[dict[Name, Term], Field(max_length=50)] | None = None
    when: When | None = None
    uses: Annotated[int, Field(ge=1, le=MOST_USES)] | None = None
    element: Name | None = Field(None, description="A spell's, such as `fire`.")
    mastery: Annotated[int, Field(ge=0, le=10)] | None = Field(None, description="A spell's.")
    tags: Annotated[list[Name], Field(max_length=50)] | None = None
    seen_by: Literal["everyone", "gm"] | None = None


class NewLibraryEntry(LibraryChange):
    name: Name = Field(min_length=1, examples=["Jade fan"])
    kind: Name = Field(description="One of the ruleset's, or `Condition`.", examples=["Item"])


class LibraryGift(Asked):
    characters: Ids = Field(min_length=1, examples=[[1]])
    seen_by: Literal["everyone", "private", "gm"] | None = Field(
        None, description="Who sees it on the sheet. Not for a condition."
    )
    until: Until | None = Field(None, description="For a condition. By default, `ended`.")
    count: Annotated[int, Field(ge=1, le=1000)] | None = Field(
        None, description="Its Rounds or minutes."
    )


@router.get(LIBRARY, response=answers(LibraryPage), summary="List the library")
def list_the_library(request: HttpRequest, slug: str, query: Query[Paging]) -> LibraryPage:
    member = _seat(request, slug)
    later = Original.objects.visible_to(member).filter(pk__gt=query.past).order_by("pk")
    originals, onward = page_of(request, later, query, "pk")
    return LibraryPage(items=_shown(originals, member), next=onward)


@router.get(ORIGINAL, response=answers(LibraryEntry), summary="Read a library entry")
def read_a_library_entry(request: HttpRequest, slug: str, original_key: str) -> LibraryEntry:
    member = _seat(request, slug)
    return _shown([_find(member, original_key)], member)[0]


@router.post(LIBRARY, summary="Write a library entry", **SAVES)
def write_a_library_entry(request: HttpRequest, slug: str, asked: NewLibraryEntry) -> HttpResponse:
    """For a GM. Everyone sees it unless `seen_by` says otherwise."""
    gm = _seat(request, slug)
    gm.must_be_gm()
    return save_once(request, gm, asked, lambda: _save(None, asked, gm))


@router.patch(ORIGINAL, summary="Change a library entry", **SAVES)
def change_a_library_entry(
    request: HttpRequest, slug: str, original_key: str, asked: LibraryChange
) -> HttpResponse:
    """For a GM. It reaches every copy. Whatever is left out stays as it is."""
    gm = _seat(request, slug)
    gm.must_be_gm()
    return save_once(request, gm, asked, lambda: _save(_find(gm, original_key), asked, gm))


@router.post(ORIGINAL + "/give", summary="Give a library entry", **SAVES)
def give_a_library_entry(
    request: HttpRequest, slug: str, original_key: str, asked: LibraryGift
) -> HttpResponse:
    """A GM gives it to anyone, or puts a condition in force. A player takes one for his own."""
    member = _seat(request, slug)
    member.must_play()

    def save() -> str:
        original = _find(member, original_key)
        holders = holders_known_to(member).get(original.key, [])
        may_have, changes = those_who_may_have(original, member, holders), given(asked)
        if original.is_condition:
            member.must_be_gm()
            changes.setdefault("until", "ended")
        elif asked.seen_by == "everyone":
            changes["seen_by"] = ""
        fields = filled_in(lambda data: GivingForm(data, original, member, may_have), changes)
        (giving.impose if original.is_condition else giving.give)(original, by=member, **fields)
        return original.key

    return save_once(request, member, asked, save)


def _seat(request: HttpRequest, slug: str) -> Member:
    member = seat_in(request, slug)
    kinds_for(member)
    return member


def _find(member: Member, key: str) -> Original:
    return get_object_or_404(Original.objects.visible_to(member), key=key)


def _save(original: Original | None, asked: LibraryChange, gm: Member) -> str:
    rules, stored = gm.campaign.rules, state_of(original) if original else {}
    kinds = [k for k in kinds_for(gm) if not original or (k == CONDITION) == original.is_condition]
    if asked.kind not in (None, *kinds):
        raise Refusal(f"Its kind can be {', '.join(kinds)}.", field="kind")
    form = partial(AbilityForm, rules=rules, stored=stored, kinds=kinds, readers=READERS)
    fields = filled_in(form, _for_its_form(asked, stored))
    fields["effects"] = stored.get("effects", []) if asked.effects is None else _effects(asked, gm)
    if has_unusable_powers(as_ability({"key": ""} | fields)):
        raise Refusal("Something done counts its own uses, so it works always.", field="when")
    return save_original(original, by=gm, **fields).key


def _for_its_form(asked: LibraryChange, stored: dict[str, Any]) -> dict[str, Any]:
    changes = given(asked, "effects", "terms")
    if asked.terms is not None:
        terms = dict.fromkeys(stored.get("terms", ()), 0) | asked.terms
        changes |= {f"term-{key}": amount or "" for key, amount in terms.items()}
    if asked.tags is not None:
        changes["tags"] = ", ".join(asked.tags)
    if asked.seen_by == "everyone":
        changes["seen_by"] = ""
    if asked.mastery == 0:
        changes["mastery"] = ""
    return changes


def _effects(asked: LibraryChange, gm: Member) -> list[dict[str, Any]]:
    effects = []
    for place, data in enumerate(asked.effects or (), 1):
        try:
            effects.append(effect_in(data))
        except Refusal as why:
            raise Refusal(f"Effect {place} cannot be read. {why}", field="effects") from None
    as_data = effects_as_data(tuple(effects))
    if "@" in str(as_data) and (secret := Directory(gm).first_secret_in(_words_in(as_data))):
        raise Refusal(f"{secret} is a secret, and an effect is shown as typed.", field="effects")
    return as_data


def _words_in(data: Any) -> str:
    if isinstance(data, dict | list):
        return "\n".join(map(_words_in, data.values() if isinstance(data, dict) else data))
    return str(data)


def _shown(originals: Sequence[Original], member: Member) -> list[LibraryEntry]:
    holders, shown = holders_known_to(member), []
    for each in originals:
        each.campaign = member.campaign
        own = {
            "says": described(member.campaign.rules, each.ability).says,
            "is_secret": bool(each.secrecy),
            "holders": [mention(holder) for holder in holders.get(each.key, ())],
            "url": each.get_absolute_url(),
        }
        shown.append(LibraryEntry.model_validate(ability_as_data(each.ability) | own))
    return shown
