from typing import Any

from django import forms

from campaigns.models import Campaign, Member
from pages.editing import EditingForm
from pages.forms import Form, LineField, WholeNumber
from rules.calendar import DAYS_IN_A_MONTH, HOURS, LAST_YEAR, MONTHS, Calendar, Date, ordinal
from rules.words import raised
from world.calendar.models import Event
from world.lore.forms import NamedLoreForm

LONGEST_MONTH = 40


def date_fields(calendar: Calendar) -> dict[str, forms.Field]:
    months = [(place, raised(name)) for place, name in enumerate(calendar.months, 1)]
    return {
        "day": WholeNumber("Day", 1, DAYS_IN_A_MONTH, required=True),
        "month": forms.TypedChoiceField(choices=months, coerce=int),
        "year": WholeNumber("Year", 1, LAST_YEAR, required=True),
    }


def hour_field(calendar: Calendar, blank: str = "") -> forms.Field:
    hours: list[tuple[Any, str]] = [(n, raised(name)) for n, name in enumerate(calendar.hours)]
    return forms.TypedChoiceField(
        label="Hour",
        choices=[("", blank), *hours] if blank else hours,
        coerce=int,
        empty_value=None,
        required=not blank,
    )


def join_date(form: Form) -> None:
    """Cleans the three `date_fields` to one `day`, which is its number."""
    parts = [form.cleaned_data.pop(name, None) for name in Date._fields]
    if None not in parts:
        form.cleaned_data["day"] = Date(*parts).number


class DateForm(EditingForm):
    together = [("day", "month", "year", "hour")]

    def __init__(self, data: Any, campaign: Campaign) -> None:
        calendar = campaign.calendar
        date = Date.of(campaign.day) if campaign.day else Date(calendar.usual_year, 1, 1)
        super().__init__(data, initial=date._asdict() | {"hour": campaign.hour})
        self.fields |= date_fields(calendar) | {"hour": hour_field(calendar)}

    def clean(self) -> None:
        join_date(self)


class EventForm(NamedLoreForm):
    together = [*NamedLoreForm.together, ("day", "month", "year")]

    def __init__(self, data: Any, member: Member, event: Event | None, day: int) -> None:
        super().__init__(data, member, event)
        calendar = member.campaign.calendar
        self.initial = {**self.initial, **Date.of(day)._asdict()}
        self.fields |= date_fields(calendar) | {"hour": hour_field(calendar, "All day")}

    def clean(self) -> None:
        super().clean()
        join_date(self)


class NamesForm(EditingForm):
    """A name that is left empty goes back to the ruleset's."""

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        own, self.usual = campaign.calendar, campaign.rules.calendar
        for noun, names in (("month", own.months), ("hour", own.hours)):
            for place, name in enumerate(names):
                self.fields[f"{noun}_{place}"] = LineField(
                    label=f"{ordinal(place + 1)} {noun}",
                    initial=name,
                    max_length=LONGEST_MONTH,
                    required=False,
                )

    def clean(self) -> dict[str, list[str]]:
        typed, usual = self.cleaned_data, self.usual
        return {
            "months": [typed.get(f"month_{n}") or usual.months[n] for n in range(MONTHS)],
            "hours": [typed.get(f"hour_{n}") or usual.hours[n] for n in range(HOURS)],
        }
