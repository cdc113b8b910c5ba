from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.models import Campaign
from pages.forms import Form, WholeNumber
from pages.questions import field_for
from play.passing.passing import MOST_DAYS, start_toward
from rules.calendar import Date, Time
from rules.refusal import Refusal
from world.calendar.forms import date_fields, hour_field, join_date


class HowLongForm(Form):
    """So many days or, if a month is given, until a date. It cleans to `end` and `answers`."""

    def __init__(self, asked: QueryDict, campaign: Campaign, now: Time) -> None:
        questions = campaign.rules.rest_questions
        usual = {each.key: each.default for each in questions if each.default is not False}
        super().__init__({"days": 1, "hour": 0, **usual, **asked.dict()})
        self.campaign, self.now = campaign, now
        if "month" in asked:
            self.fields |= date_fields(campaign.calendar)
        else:
            self.fields["days"] = WholeNumber("Days", 0, MOST_DAYS, required=True)
        self.fields["hour"] = hour_field(campaign.calendar)
        self.fields["hour"].label = "Until the hour"
        self.fields |= {each.key: field_for(each, campaign.rules.scales) for each in questions}

    def clean(self) -> dict[str, Any] | None:
        if self.errors:
            return None
        join_date(self)
        typed = self.cleaned_data
        end = Time(typed.get("day") or self.now.day + typed["days"], typed["hour"])
        try:
            start_toward(end, self.campaign)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        answers = {each.key: typed[each.key] for each in self.campaign.rules.rest_questions}
        return {"end": end, "answers": answers}

    def by_date(self) -> dict[str, int]:
        """The query that asks for the same by its date."""
        end = self.cleaned_data["end"] if self.is_valid() else Time(self.now.day + 1)
        return Date.of(end.day)._asdict() | {"hour": end.hour}


class WhoRecoversForm(Form):
    """What the preview sends: the time from which it counted, and the ids that were left ticked."""

    from_day = forms.IntegerField(widget=forms.HiddenInput)
    from_hour = forms.IntegerField(widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any] | None:
        if self.errors:
            raise forms.ValidationError("That page was incomplete. Check this one, and try again.")
        ticked = self.data.getlist("who")  # type: ignore[attr-defined]
        return {
            "start": Time(self.cleaned_data["from_day"], self.cleaned_data["from_hour"]),
            "only": {int(each) for each in ticked if each.isdecimal() and len(each) < 19},
        }
