from datetime import UTC, date, datetime, time
from typing import Any

from django import forms
from django.utils import timezone

from campaigns.models import seats_of
from campaigns.sessions.models import GameSession, attendees_of
from pages.editing import EditingForm
from pages.forms import DateField, Form, LineField, PickMany, ProseField


def _moment(day: date | None, clock: time) -> datetime:
    """A time as the clocks in the typist's own zone show it."""
    if not day:
        raise forms.ValidationError("A time needs a date.")
    if not 1900 < day.year < 9999:
        raise forms.ValidationError("A time needs a date between the years 1900 and 9999.")
    zone = timezone.get_current_timezone()
    first, second = (
        datetime.combine(day, clock, zone).replace(fold=fold).astimezone(UTC) for fold in (0, 1)
    )
    if first != second:
        how = "go back, so {} comes twice" if first < second else "go forward, so there is no {}"
        said = how.format(f"{clock:%H:%M}")
        raise forms.ValidationError(f"That day the clocks in {zone} {said}. Choose another time.")
    return first


class PlanForm(Form):
    field_order = ["title", "date", "time", "world_date", "number"]

    number = forms.IntegerField(label="Session number", min_value=0, max_value=100_000)
    title = LineField(required=False)
    date = DateField(label="Date of play", required=False)
    time = forms.TimeField(required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    world_date = LineField(
        label="Date in the story",
        required=False,
        help_text="In your own words. Left empty, it follows the calendar, if you keep one.",
    )

    def __init__(self, data: Any, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        zone = timezone.get_current_timezone_name().replace("_", " ")
        self.fields[
            "time"
        ].help_text = f"Optional. In your zone, {zone}. Each player sees their own."

    def clean(self) -> dict[str, Any]:
        """The `time` becomes `starts_at`."""
        typed = self.cleaned_data
        if "time" not in typed or "date" not in typed:
            return typed
        day, clock = typed["date"], typed.pop("time")
        if clock and (day, clock) == (self.initial.get("date"), self.initial.get("time")):
            # Left alone, it is not moved, even by a GM in whose zone it falls on another day.
            del typed["date"]
            return typed
        try:
            typed["starts_at"] = None if clock is None else _moment(day, clock)
        except forms.ValidationError as fault:
            self.add_error("time", fault)
        return typed


class SessionForm(PlanForm, EditingForm):
    together = [("date", "time")]

    recap = ProseField(
        help_text="What happened, for everyone to read. Markdown and @mentions work."
    )

    def __init__(self, data: Any, session: GameSession) -> None:
        attended = attendees_of(session.pk)
        initial = vars(session) | {"attendees": attended, "date": session.local_date}
        if session.starts_at:
            initial["time"] = timezone.localtime(session.starts_at).time()
        super().__init__(data, initial=initial)
        members = [
            m for m in seats_of(session.campaign_id) if m in attended or (m.plays and not m.left_at)
        ]
        self.fields["attendees"] = PickMany(members, label="Who attended", required=False)
        self.order_fields([*PlanForm.field_order, "attendees"])
        if session.is_planned:
            del self.fields["attendees"], self.fields["recap"]
        else:
            del self.fields["time"]
