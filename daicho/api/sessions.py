import datetime
import zoneinfo
from functools import cache
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns import schedule
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.notes.mentions import Directory
from daicho.api.access import CAMPAIGN, seat_in
from daicho.api.shapes import Asked, Name, Paged, Paging, answers, page_of
from daicho.api.writing import Written, answer_once, cleaned, entry_for, writes
from play.evening.forms import PlanForm
from play.evening.running import start_session
from play.evening.views import find_session
from rules.refusal import Refusal

router = Router(tags=["Game sessions"])
SESSION = CAMPAIGN + "/sessions/{int:session_id}"
_zones = cache(zoneinfo.available_timezones)


class KnownSession(BaseModel):
    id: int
    number: int
    title: str
    state: str = Field(description="`planned`, `playing` or `ended`.")
    date: datetime.date | None
    starts_at: datetime.datetime | None
    world_date: str
    recap: str = Field(description="Markdown, with a stand-in for each name that is secret.")
    url: str = Field(description="The path of its page.")


class SessionPage(Paged):
    items: list[KnownSession]


class SessionPlan(Asked):
    number: Annotated[int, Field(ge=0, le=100_000)] | None = Field(
        default=None, description="By default, the next."
    )
    title: Name = Field(default="", examples=["The first snow"])
    date: str = Field(
        default="", pattern="^([0-9]{4}-[0-9]{2}-[0-9]{2})?$", examples=["2030-01-31"]
    )
    time: str = Field(default="", pattern="^([0-9]{2}:[0-9]{2})?$", examples=["19:30"])
    zone: Name = Field(default="UTC", description="That of `time`.", examples=["Europe/Paris"])
    world_date: Name = Field(default="", description="The date in the story, in your own words.")


class SessionWritten(Written):
    session: int


@router.get(CAMPAIGN + "/sessions", response=answers(SessionPage), summary="List game sessions")
def list_game_sessions(request: HttpRequest, slug: str, query: Query[Paging]) -> SessionPage:
    """The one that was made last comes first."""
    member = seat_in(request, slug)
    rows = GameSession.objects.visible_to(member).defer("search_text").order_by("-pk")
    rows = rows.filter(pk__lt=query.past) if query.past else rows
    found, onward = page_of(request, rows, query, "pk")
    mentions = Directory(member)
    items = [
        KnownSession(
            id=each.pk,
            number=each.number,
            title=each.title,
            state=each.state,
            date=each.date,
            starts_at=each.starts_at,
            world_date=each.world_date,
            recap=mentions.told(each.recap),
            url=member.campaign.url("session", each.pk),
        )
        for each in found
    ]
    return SessionPage(items=items, next=onward)


@router.post(CAMPAIGN + "/sessions", summary="Plan a game session", **writes(SessionWritten))
def plan_a_game_session(request: HttpRequest, slug: str, asked: SessionPlan) -> HttpResponse:
    """For a GM."""
    gm = seat_in(request, slug)
    gm.must_be_gm()

    def write() -> SessionWritten:
        if asked.zone not in _zones():
            raise Refusal("Name a time zone, such as Europe/Paris.", field="zone")
        number = schedule.next_number(gm.campaign) if asked.number is None else asked.number
        with timezone.override(asked.zone):
            typed = cleaned(PlanForm(dict(asked) | {"number": number}))
        return _written(gm, schedule.plan_session(by=gm, **typed))

    return answer_once(request, gm, asked, write)


@router.post(SESSION + "/start", summary="Start a game session", **writes(SessionWritten))
def start_a_game_session(request: HttpRequest, slug: str, session_id: int) -> HttpResponse:
    """For a GM. Everyone's points refill."""
    gm = seat_in(request, slug)
    gm.must_be_gm()
    session = find_session(gm, session_id)
    return answer_once(request, gm, Asked(), lambda: _written(gm, start_session(session, by=gm)))


def _written(gm: Member, session: GameSession) -> SessionWritten:
    entry = session.entries.filter(kind=schedule.SESSION.key).latest("number")
    return SessionWritten(entry=entry_for(gm, entry), session=session.pk)
