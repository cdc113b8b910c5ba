"""What other pages ask of the calendar. Each says how many queries it takes."""

from dataclasses import dataclass

from django.db.models import F, Q, QuerySet

from campaigns.models import Member
from campaigns.sessions.models import GameSession
from rules.calendar import Time
from world.calendar.models import Event


@dataclass(frozen=True)
class Today:
    time: Time
    # Such as "9th of the Boar, 1123" and "Hour of the Hare".
    date: str
    hour: str

    def __str__(self) -> str:
        return f"{self.date}, {self.hour}"


def today(member: Member) -> Today | None:
    """None until the GM has begun the calendar. No query."""
    now, calendar = member.campaign.now, member.campaign.calendar
    return Today(now, calendar.day(now.day), calendar.hour(now.hour)) if now else None


def days_of(member: Member, game_session: GameSession) -> str:
    """Its days on the calendar, or else the date that the GM typed for it, or "". No query."""
    return game_session.days_in(member.campaign) or game_session.world_date


def events_of(member: Member) -> QuerySet[Event]:
    """All that he knows of, in the order in which they happen."""
    events: QuerySet[Event] = Event.objects.visible_to(member)
    return events.order_by("day", F("hour").asc(nulls_first=True), "pk")


def events_ahead(member: Member, most: int = 5) -> list[Event]:
    """The nearest that he knows of. One with no hour is ahead all day. One query, once begun."""
    if not (now := member.campaign.now):
        return []
    later_today = Q(day=now.day) & (Q(hour=None) | Q(hour__gte=now.hour))
    return list(events_of(member).filter(Q(day__gt=now.day) | later_today)[:most])


def events_reached(member: Member, start: Time, end: Time) -> list[Event]:
    """Those that begin after `start` and by `end`. One query."""
    near = events_of(member).filter(day__range=(start.day, end.day))
    return [each for each in near if start < each.begins <= end]
