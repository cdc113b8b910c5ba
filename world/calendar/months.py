"""A month of the calendar, as one member may read it."""

from dataclasses import dataclass

from django.db.models import Max, Min, QuerySet

from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from rules.calendar import DAYS_IN_A_MONTH, LAST_DAY, Date
from world.calendar.models import Event
from world.calendar.reading import events_of
from world.lore.keeping import PREPARED


@dataclass(frozen=True)
class Day:
    number: int
    of_the_month: int
    sessions: list[GameSession]
    events: list[Event]
    has_a_page: bool


@dataclass(frozen=True)
class Month:
    date: Date
    days: list[Day]
    sessions: list[GameSession]
    events: list[Event]
    # The first days of the months on either side, for as far as there is anything to see.
    earlier: int | None
    later: int | None


def happenings(member: Member) -> EntryQuerySet:
    """The entries that a day's page lists. A scene is one line, and what was undone is left out."""
    standing = Entry.objects.visible_to(member).filter(story=None, reversal=None, reverses=None)
    return standing.filter(day__isnull=False).exclude(kind=PREPARED.key)


def sessions_between(member: Member, first: int, last: int) -> QuerySet[GameSession]:
    sessions = GameSession.objects.visible_to(member).in_brief()
    return sessions.filter(first_day__lte=last, last_day__gte=first).order_by("number")


def month_of(member: Member, day: int, today: int) -> Month:
    date = Date.of(day)._replace(day=1)
    first, last = date.number, date.number + DAYS_IN_A_MONTH - 1
    sessions = list(sessions_between(member, first, last))
    events = list(events_of(member).filter(day__range=(first, last)))
    written = happenings(member).filter(day__range=(first, last)).values_list("day", flat=True)
    eventful = {today, *written.distinct()}
    days = []
    for number in range(first, last + 1):
        played = [s for s in sessions if (s.first_day or 0) <= number <= (s.last_day or 0)]
        own = [each for each in events if each.day == number]
        has_a_page = bool(number in eventful or played or own)
        days.append(Day(number, number - first + 1, played, own, has_a_page))
    known = [min(today + DAYS_IN_A_MONTH, LAST_DAY) if member.is_gm else today, today]
    for dated in (happenings(member), events_of(member)):
        known += filter(None, dated.aggregate(Min("day"), Max("day")).values())
    earlier = first - DAYS_IN_A_MONTH if min(known) < first else None
    return Month(date, days, sessions, events, earlier, last + 1 if max(known) > last else None)
