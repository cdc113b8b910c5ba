from typing import Any

from django import forms

from campaigns.models import Member
from characters.models import Character
from pages.forms import LONGEST_REASON, Form, LineField, PickMany
from rules.dice.pools import LARGEST_NUMBER


class AwardForm(Form):
    def __init__(self, data: Any, gm: Member, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        scales = gm.campaign.rules.scales
        party = list(Character.objects.visible_to(gm).party())
        self.fields["characters"] = PickMany(party, label="For")
        self.fields["scale"] = forms.ChoiceField(
            choices=[(key, scale.name) for key, scale in scales.items()],
            initial=next(iter(scales)),
            widget=forms.RadioSelect,
        )
        self.fields["pips"] = forms.IntegerField(
            min_value=-LARGEST_NUMBER,
            max_value=LARGEST_NUMBER,
            help_text="Ten pips make a Rank. A minus sign takes pips away.",
        )
        self.fields["reason"] = LineField(
            max_length=LONGEST_REASON, help_text="Reads after “for”: keeping a costly promise."
        )
