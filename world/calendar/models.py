from django.db import models

from campaigns.menu import Destination
from campaigns.models import Member
from rules.calendar import Time
from rules.refusal import Refusal
from world.lore.models import NamedLore

NOT_BEGUN = "The calendar has not been begun. Set today's date first."


class Event(NamedLore):
    """Something that is to happen on a day of the story, or that did."""

    noun, route, heading = "event", "calendar-event", "Events"
    section = Destination("calendar", "Calendar", "Today's date, and what is coming")

    day = models.PositiveIntegerField()
    hour = models.PositiveSmallIntegerField(null=True)

    @classmethod
    def is_in_use_for(cls, member: Member) -> models.Expression:
        return models.Value(member.campaign.day is not None)

    @property
    def begins(self) -> Time:
        return Time(self.day, self.hour or 0)

    @property
    def when(self) -> str:
        return self.campaign.calendar.time(self.day, self.hour)

    def must_be_sound(self) -> None:
        if not (self.is_removed or self.campaign.day):
            raise Refusal(NOT_BEGUN)
        if not self.name.strip():
            raise Refusal("An event needs a name.", field="name")
        if self.day is None:
            raise Refusal("An event needs a day.", field="day")
        self.begins.must_exist()
