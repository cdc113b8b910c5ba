from itertools import groupby
from typing import Any

from django import forms
from django.forms.boundfield import BoundField

from campaigns.chronicle.prose import Conflict, fingerprint
from campaigns.founding import house_value_in_words
from campaigns.models import Faction, Role
from pages.forms import LONGEST_REASON, Form, LineField, PipsField
from rules.house import HouseRule
from rules.refusal import Refusal
from rules.registry import DEFAULT, ruleset, ruleset_ids
from rules.ruleset import Ruleset


class EditingForm(Form):
    """Remembers the text from which its editor began, so that it cannot overwrite another's."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def refuse(self, refusal: Refusal) -> None:
        super().refuse(refusal)
        if isinstance(refusal, Conflict):
            self.conflict = refusal
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = fingerprint(refusal.theirs)  # type: ignore[index]


class CampaignForm(Form):
    name = LineField(label="Name of the campaign")
    ruleset = forms.ChoiceField(
        widget=forms.RadioSelect({"class": "stacked"}),
        initial=DEFAULT,
        choices=lambda: [(r.id, f"{r.name}. {r.summary}") for r in map(ruleset, ruleset_ids())],
        help_text="Fixed once the campaign has a character.",
    )


class DeleteCampaignForm(Form):
    typed_name = LineField(label="Type the campaign's name to confirm")


class RoleForm(Form):
    role = forms.ChoiceField(choices=Role, initial=Role.PLAYER, widget=forms.RadioSelect)


class InviteForm(Form):
    role = forms.ChoiceField(label="Invite as", choices=Role, initial=Role.PLAYER)
    days = forms.TypedChoiceField(
        label="The link works for",
        coerce=int,
        initial=7,
        choices=[(1, "A day"), (7, "A week"), (30, "A month"), (0, "As long as I leave it")],
    )


class FactionForm(Form):
    name = LineField()
    kind = forms.ChoiceField(choices=Faction.Kind, initial="family", widget=forms.RadioSelect)


class HouseRulesForm(Form):
    def __init__(self, data: Any, rules: Ruleset) -> None:
        super().__init__(data, initial=rules.house)
        self.rules = rules
        for rule in rules.house_rules:
            field = self.fields[rule.key] = self._field(rule)
            usual = house_value_in_words(rules, rule, rule.default)
            origin = "" if rule.printed else " This is a default, not a printed rule."
            field.label, field.help_text = rule.label, f"{rule.help} Usually: {usual}.{origin}"

    def groups(self) -> list[tuple[str, list[BoundField]]]:
        order = [rule.group for rule in self.rules.house_rules]
        ordered = sorted(self.rules.house_rules, key=lambda rule: order.index(rule.group))
        grouped = groupby(ordered, key=lambda rule: rule.group)
        return [(group, [self[rule.key] for rule in rules]) for group, rules in grouped]

    def _field(self, rule: HouseRule) -> forms.Field:
        if rule.choices:
            return forms.TypedChoiceField(
                choices=rule.choices, coerce=type(rule.default), widget=forms.RadioSelect
            )
        if rule.scale:
            return PipsField(self.rules.scales[rule.scale])
        if isinstance(rule.default, bool):
            return forms.BooleanField(required=False)
        if isinstance(rule.default, int):
            return forms.IntegerField(min_value=rule.lowest, max_value=rule.highest)
        return LineField(max_length=LONGEST_REASON, required=False)
