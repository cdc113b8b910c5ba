from typing import Any

from django import forms

from campaigns.models import seats_of
from campaigns.sessions.models import GameSession, attendees_of
from pages.editing import EditingForm
from pages.forms import DateField, Form, LineField, PickMany, ProseField


class PlanForm(Form):
    field_order = ["title", "date", "world_date", "number"]

    number = forms.IntegerField(label="Session number", min_value=0, max_value=100_000)
    title = LineField(required=False)
    date = DateField(label="Date of play", required=False)
    world_date = LineField(
        label="Date in the story",
        required=False,
        help_text="In your own words. Left empty, it follows the calendar, if you keep one.",
    )


class SessionForm(PlanForm, EditingForm):
    recap = ProseField(
        help_text="What happened, for everyone to read. Markdown and @mentions work."
    )

    def __init__(self, data: Any, session: GameSession) -> None:
        attended = attendees_of(session.pk)
        initial = vars(session) | {"attendees": attended}
        super().__init__(data, initial=initial)
        members = [
            m for m in seats_of(session.campaign_id) if m in attended or (m.plays and not m.left_at)
        ]
        self.fields["attendees"] = PickMany(members, label="Who attended", required=False)
        self.order_fields([*PlanForm.field_order, "attendees"])
        if session.is_planned:
            del self.fields["attendees"], self.fields["recap"]
