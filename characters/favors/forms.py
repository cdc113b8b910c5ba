from typing import Any

from django import forms

from campaigns.models import Faction, Member
from characters.favors.models import Obligation
from characters.models import Character
from pages.forms import LONGEST_REASON, Form, LineField, PickOne


class GrantForm(Form):
    def __init__(self, data: Any, gm: Member, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        party = list(Character.objects.visible_to(gm).party())
        self.fields["character"] = PickOne(party, label="Held by", blank="Choose…")
        self.fields["kind"] = forms.ChoiceField(
            choices=Obligation.Kind, initial=Obligation.Kind.FAVOR, widget=forms.RadioSelect
        )
        self.fields["faction"] = PickOne(list(Faction.objects.visible_to(gm)), blank="Choose…")
        self.fields["reason"] = LineField(
            max_length=LONGEST_REASON,
            help_text="What earned the Favor, or what the Blackmail is. Only its holder and the "
            "GM can read Blackmail.",
        )


class EndForm(Form):
    how = LineField(label="What happened", max_length=LONGEST_REASON, required=False)
