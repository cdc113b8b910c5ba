"""What the world's routes share. As with their pages, a war by post has none of them."""

from typing import Any, Literal

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from pydantic import BaseModel, Field

from campaigns.models import Member
from characters.models import Character
from characters.notes.mentions import Directory
from daicho.api.access import seat_in
from daicho.api.saving import Ids, Prose, given
from daicho.api.shapes import Asked, Name, Paging, page_of
from rules.refusal import Refusal
from world.lore.models import NamedLore


class KnownLore(BaseModel):
    id: int
    name: str
    text: str = Field(description="Markdown, with a stand-in for each name that is kept from you.")
    gm_text: str | None = Field(description="Null unless you are a GM.")
    url: str = Field(description="The path of its page.")


class AskedAudience(Asked):
    seen_by: Literal["everyone", "gm", "chosen"] | None = Field(None, examples=["gm"])
    readers: Ids | None = Field(None, description="With `chosen`, the ids of those `members`.")

    def for_its_form(self, *but: str) -> dict[str, Any]:
        """The form would pass over the readers, and show it to more than were meant."""
        if self.readers and self.seen_by != "chosen":
            raise Refusal("With readers, seen_by must be “chosen”.", field="seen_by")
        return given(self, *but)


class AskedTexts(Asked):
    name: Name | None = None
    text: Prose | None = Field(None, description="For whoever knows of it.")
    gm_text: Prose | None = Field(None, description="For a GM's eyes only.")


def seat_at_a_table(request: HttpRequest, slug: str) -> Member:
    member = seat_in(request, slug)
    if member.campaign.rules.is_played_by_post:
        raise Http404
    return member


def gm_at_a_table(request: HttpRequest, slug: str) -> Member:
    gm = seat_at_a_table(request, slug)
    gm.must_be_gm()
    return gm


def oldest(
    request: HttpRequest, rows: QuerySet[Any], paging: Paging
) -> tuple[list[Any], str | None]:
    return page_of(request, rows.filter(pk__gt=paging.past).order_by("pk"), paging, "pk")


def as_told(row: NamedLore, names: Directory) -> dict[str, Any]:
    """The fields of `KnownLore`."""
    row.campaign = names.member.campaign
    return {
        "id": row.pk,
        "name": row.name,
        "text": names.told(row.text),
        "gm_text": names.told(row.gm_text) if names.member.is_gm else None,
        "url": row.get_absolute_url(),
    }


def character_in(member: Member, pk: int, field: str) -> Character:
    if not (found := Character.objects.visible_to(member).filter(pk=pk).first()):
        raise Refusal("You know of no character with that id.", field=field)
    return found
