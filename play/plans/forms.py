from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.models import Member
from campaigns.ways import way_of
from pages.editing import EditingForm
from pages.forms import LONGEST_REASON, Form, LineField, WholeNumber
from rules.dice.pools import LARGEST_NUMBER


class LineForm(EditingForm):
    text = LineField(label="The line", max_length=LONGEST_REASON, is_private=True)
    text.widget.attrs |= {"data-mentions": True, "autocomplete": "off"}


class NewLineForm(Form):
    text = LineField(label="Add a line", max_length=LONGEST_REASON, is_private=True)
    text.widget.attrs |= {
        "data-mentions": True,
        "data-keeps-focus": True,
        "autocomplete": "off",
        "placeholder": "Type @ to name someone",
    }

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, auto_id="new_%s")


class CallForm(Form):
    called = LineField(label="Put someone on stage", is_private=True)
    called.widget.attrs |= {"list": "cast-names", "autocomplete": "off", "placeholder": "A name"}


class NewNpcForm(Form):
    name = LineField(required=False)
    name.widget.attrs["placeholder"] = "Any"
    office = LineField(required=False)
    sex = forms.ChoiceField(
        label="Named as",
        choices=[("", "Anyone"), ("woman", "A woman"), ("man", "A man")],
        required=False,
    )
    faction = LineField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, auto_id="npc_%s")


class NpcRollForm(Form):
    tn = WholeNumber("TN", 0, LARGEST_NUMBER)

    def __init__(self, data: Any, gm: Member, names: Iterable[str]) -> None:
        super().__init__(data)
        readers = way_of(gm.campaign.rules).roll_readers(gm)
        self.fields["seen_by"] = forms.ChoiceField(
            label="Who sees it",
            choices=[("", readers["gm"]), ("everyone", readers["everyone"])],
            required=False,
        )
        self.fields["what"] = forms.ChoiceField(
            choices=[(name, name) for name in names],
            widget=forms.HiddenInput,
            error_messages={
                "required": "Tap what is to be rolled.",
                "invalid_choice": "That is no longer on the sheet. Tap another.",
            },
        )
