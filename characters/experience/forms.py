from itertools import groupby
from typing import Any

from django import forms

from characters.experience.advancing import prices_for
from characters.experience.purchases import Purchase
from characters.form_fields import rating_choices
from characters.models import Character
from characters.sheet.forms import EmphasisForm
from pages.forms import Form, LineField, WholeNumber
from pages.widgets import Suggesting


class SpendForm(Form):
    """For a ruleset whose prices the table types."""

    key = forms.ChoiceField(label="Buy", required=False)
    other = LineField(label="Or something else", required=False)
    cost = forms.IntegerField(
        label="Cost in XP",
        min_value=0,
        max_value=1000,
        required=False,
        help_text="Leave it empty to pay the price in the list: what your table last paid.",
    )

    def __init__(self, data: Any, offered: dict[str, Purchase], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        groups = [
            (group, [(p.key, str(p) if p.price is None else f"{p} · {p.price} XP") for p in some])
            for group, some in groupby(offered.values(), key=lambda purchase: purchase.group)
        ]
        self.fields["key"].choices = [("", "Choose…"), *groups]  # type: ignore[attr-defined]


class PricedForm(Form):
    """One of several on the page of advancement, told apart by their prefixes."""

    def __init__(self, data: Any, character: Character) -> None:
        super().__init__(data)


class RaiseForm(PricedForm):
    """A tapped button names the Rank that it showed, so that a stale page buys nothing."""

    rank = forms.IntegerField()
    key = forms.CharField()


class RefundForm(PricedForm):
    number = forms.IntegerField(min_value=0, max_value=10**9)


class NewSkillForm(PricedForm):
    prefix = "skill"

    def __init__(self, data: Any, character: Character) -> None:
        super().__init__(data, character)
        rules, sheet = character.rules, character.sheet
        unlearned = [skill.name for skill in rules.skills if skill.name not in sheet.skills]
        self.fields["name"] = LineField(
            label="Skill",
            widget=Suggesting(unlearned),
            help_text="Pick a listed skill, or type one that is in no list.",
        )
        self.fields["trait"] = forms.ChoiceField(
            label="Usually rolled with",
            required=False,
            choices=[("", "Its usual Trait"), *rating_choices(rules, sheet)],
        )


class NewEmphasisForm(EmphasisForm):
    prefix = "emphasis"

    def __init__(self, data: Any, character: Character) -> None:
        price = prices_for(character).emphasis_price
        super().__init__(data, character, lambda skill: f"{skill.name} · {price(skill)} XP")


def _secrecy(initial: str = "") -> forms.Field:
    choices = [("", "Anyone who sees the sheet"), ("private", "The player and the GM")]
    return forms.ChoiceField(label="Who sees it", required=False, choices=choices, initial=initial)


class AdvantageForm(PricedForm):
    prefix = "advantage"
    name = LineField()
    cost = WholeNumber("Its listed cost", 0, 1000, required=True)

    def __init__(self, data: Any, character: Character) -> None:
        super().__init__(data, character)
        if sorts := prices_for(character).advantage_sorts:
            self.fields["sort"] = forms.ChoiceField(
                label="It is",
                choices=list(sorts.items()),
                help_text="Bought in play, an advantage costs double its listed cost.",
            )
        self.fields["seen_by"] = _secrecy()


class DisadvantageForm(PricedForm):
    prefix = "disadvantage"
    name = LineField()
    worth = WholeNumber("The XP it gives", 1, 1000, required=True)
    seen_by = _secrecy("private")


class OtherForm(PricedForm):
    prefix = "other"
    other = LineField(label="What it is", help_text="Anything that has no listed price.")
    cost = WholeNumber("Cost in XP", 0, 1000, required=True)
