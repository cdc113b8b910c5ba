"""A game session as an iCalendar file (RFC 5545)."""

from datetime import UTC, timedelta
from uuid import NAMESPACE_URL, uuid5

from django.utils import timezone
from icalendar import Calendar, Event

from campaigns.sessions.models import GameSession

# No end is stored, and an event without one would have no length at all.
USUAL_LENGTH = timedelta(hours=4)


def as_ics(session: GameSession, url: str) -> bytes:
    """The session must have a date. Its UID outlasts a new title, number, date or host name."""
    assert session.date
    campaign, event = session.campaign, Event()
    founded = campaign.created_at.timestamp()
    event.add("uid", str(uuid5(NAMESPACE_URL, f"daicho:{founded}:{session.pk}")))
    event.add("sequence", session.times_moved)
    event.add("dtstamp", timezone.now())
    event.add("summary", f"{campaign.name}, {session}")
    event.add("url", url)
    if session.starts_at:
        start = session.starts_at.astimezone(UTC)
        event.add("dtstart", start)
        event.add("dtend", start + USUAL_LENGTH)
    else:
        # With no end, an event that begins on a date lasts that whole day.
        event.add("dtstart", session.date)
    calendar = Calendar()
    calendar.add("prodid", "-//Daicho//Game sessions//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
