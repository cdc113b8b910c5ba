from typing import Any

from campaigns.chronicle.writing import writing
from campaigns.models import Member
from world.calendar.models import Event
from world.lore import keeping


def save_event(event: Event | None, *, by: Member, **fields: Any) -> Event:
    with writing(by, as_gm=True) as writer:
        event = event or Event(campaign=writer.campaign)
        keeping.fresh(writer, event)
        keeping.keep_named(writer, event, **fields)
        return event


def remove_event(event: Event, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, event)
        keeping.remove(writer, event)
