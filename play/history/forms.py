from typing import Any

from django import forms

from campaigns.chronicle.kinds import headings
from campaigns.chronicle.models import EntryQuerySet
from campaigns.models import Member
from characters.models import Character
from pages.forms import Form, PickOne


class TimelineFilter(Form):
    def __init__(self, data: Any, member: Member) -> None:
        super().__init__(data)
        characters = list(Character.objects.visible_to(member).only("name", "campaign"))
        self.fields["character"] = PickOne(characters, blank="Everyone", required=False)
        self.fields["kind"] = forms.ChoiceField(
            required=False, choices=[("", "Everything"), *((name, name) for name in headings())]
        )

    def apply(self, entries: EntryQuerySet) -> EntryQuerySet:
        if not self.is_valid():
            return entries.none()
        if self.cleaned_data["kind"] in ("", "Scenes"):
            entries = entries.filter(story=None)
        if character := self.cleaned_data["character"]:
            entries = entries.filter(characters=character)
        if heading := self.cleaned_data["kind"]:
            entries = entries.filter(kind__in=headings()[heading])
        return entries


class UndoSpentForm(Form):
    if_spent = forms.ChoiceField(
        label="What becomes of that?",
        widget=forms.RadioSelect({"class": "stacked"}),
        choices=[
            ("undo", "Undo that too, as if it had never happened."),
            ("stand", "Let it stand. What was used stays used, and XP that was spent is owed."),
        ],
        error_messages={"required": "Some of this has since been spent, so choose one."},
    )
