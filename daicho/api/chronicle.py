from collections.abc import Iterator
from datetime import datetime

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.listening import HOLD, Listener
from campaigns.models import Member
from characters.figures.retelling import Retelling
from characters.stand_ins import as_told_to
from daicho.api.access import CAMPAIGN, seat_in, token_of
from daicho.api.shapes import Name, Paged, Paging, answers, page_of
from play.rolling import telling
from play.rolling.rulings import ruling_on

router = Router(tags=["The chronicle"])
# In seconds. Many proxies give up on an answer that has not begun within a minute.
LONGEST_WAIT = 55


class Die(BaseModel):
    text: str = Field(description="Such as 7, or 10+4.")
    kept: bool


class Side(BaseModel):
    """One side's roll. Its pool, dice and reasons are null for a reader who may not see them."""

    who: str
    label: str
    total: int
    goal: str
    verdict: str
    success: bool | None
    by_hand: bool
    ruling: str = Field(default="", description="How the GM overruled it, if she did.")
    pool: str | None = None
    dice: list[Die] | None = None
    reasons: list[list[str]] | None = Field(default=None, description="Each source and its effect.")


class ChronicleEntry(BaseModel):
    number: int
    kind: str
    text: str
    author: str
    written_at: datetime
    day: str | None = Field(description="In the story. Null if the calendar had not been begun.")
    is_secret: bool
    is_undone: bool
    rolls: list[Side]
    url: str = Field(description="The path of its page.")


class ChroniclePage(Paged):
    items: list[ChronicleEntry]


class ChronicleQuery(Paging):
    oldest_first: bool = Field(default=False, description="With `past`, gives what is new since.")
    kind: Name = Field(default="", description="Only entries of this kind, such as `roll`.")
    wait: int = Field(
        default=0,
        ge=0,
        le=LONGEST_WAIT,
        description="Seconds to wait for an entry after `past`. It implies `oldest_first`.",
    )


@router.get(CAMPAIGN + "/chronicle", response=answers(ChroniclePage), summary="Read the chronicle")
def read_the_chronicle(
    request: HttpRequest, slug: str, query: Query[ChronicleQuery]
) -> ChroniclePage:
    """Newest first. `past` is an entry's number."""
    member = seat_in(request, slug)
    entries = _readable(member).filter(kind=query.kind) if query.kind else _readable(member)
    if query.oldest_first or query.wait:
        entries = entries.filter(number__gt=query.past).reverse()
    elif query.past:
        entries = entries.filter(number__lt=query.past)
    found, onward = page_of(request, entries, query, "number")
    if query.wait and not found and HOLD in request.META:
        campaign, token = member.campaign, token_of(request)
        request.META[HOLD](
            Listener(
                campaign.pk,
                campaign.last_entry,
                session_key=None,
                user=token.user_id,
                password_hash=token.user.password,
                token=token.pk,
                patience=query.wait,
            )
        )
    retold = Retelling(member)
    return ChroniclePage(items=[_shown(retold(entry), member) for entry in found], next=onward)


@router.get(
    CAMPAIGN + "/chronicle/{int:number}", response=answers(ChronicleEntry), summary="Read an entry"
)
def read_an_entry(request: HttpRequest, slug: str, number: int) -> ChronicleEntry:
    return entry_numbered(seat_in(request, slug), number)


def entry_numbered(member: Member, number: int) -> ChronicleEntry:
    entry = get_object_or_404(_readable(member), number=number)
    return _shown(Retelling(member)(entry), member)


def _readable(member: Member) -> EntryQuerySet:
    return Entry.objects.visible_to(member).to_read().prefetch_related("rolls__ruling")


def _shown(entry: Entry, member: Member) -> ChronicleEntry:
    campaign = member.campaign
    return ChronicleEntry(
        number=entry.number,
        kind=entry.kind,
        text=entry.text,
        author=entry.author_name,
        written_at=entry.written_at,
        day=campaign.calendar.day(entry.day) if campaign.day and entry.day else None,
        is_secret=bool(entry.secrecy),
        is_undone=bool(entry.undone),
        rolls=list(_sides(entry, member)),
        url=entry.get_absolute_url(),
    )


def _sides(entry: Entry, member: Member) -> Iterator[Side]:
    """Each roll as its entry shows it, or in full for a reader who may see its pool."""
    for shown, roll in zip(entry.data.get("rolls", ()), entry.rolls.all(), strict=False):
        if member.sees(roll.audience):
            shown = as_told_to(member, telling.as_read_by(member, roll), entry)
        ruling = ruling_on(roll, member) or shown.get("ruling", "")
        yield Side.model_validate(shown | {"ruling": ruling})
