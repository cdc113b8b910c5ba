"""What is asked about an ability besides its effects, on a sheet or in the library."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.http import QueryDict

from campaigns.models import Member
from characters.abilities.merging import Stored
from pages.editing import EditingForm
from pages.forms import LineField, WholeNumber, mentions_no_secret
from pages.questions import field_for
from rules.ruleset import Ruleset

LONGEST_TEXT = 2000
MOST_USES = 20
# Who sees it is left to the usual rule.
USUAL = "usual"
AS_USUAL = (USUAL, "Anyone, unless a disadvantage")


def readers(member: Member) -> list[tuple[str, str]]:
    """The choices for who sees an ability on a sheet."""
    secret = [("gm", "The GM only")] if member.is_gm else []
    return [("", "Anyone who sees the sheet"), ("private", "The player and the GM"), *secret]


class AbilityForm(EditingForm):
    name = LineField()
    text = forms.CharField(
        label="What it is",
        max_length=LONGEST_TEXT,
        required=False,
        widget=forms.Textarea({"rows": 2, "class": "brief"}),
        validators=[mentions_no_secret],
    )
    when = forms.ChoiceField(
        label="It works",
        initial="always",
        choices=[
            ("always", "Always"),
            ("toggled", "When chosen"),
            ("limited", "A number of times a session"),
        ],
    )
    uses = WholeNumber("Times a session", 1, MOST_USES, initial=1)

    # While the editor is redrawn and nothing is saved, the values that its first page began from.
    first_began = ""

    def __init__(
        self,
        data: QueryDict | None,
        *,
        rules: Ruleset,
        stored: Stored,
        kinds: Sequence[str],
        readers: Sequence[tuple[str, str]],
        is_fixed: bool = False,
    ) -> None:
        """`readers` are the choices for who sees it, the usual one first."""
        initial = {name: value for name, value in stored.items() if value}
        initial |= {f"term-{key}": amount for key, amount in stored.get("terms", {}).items()}
        super().__init__(data, initial=initial | {"tags": ", ".join(stored.get("tags", ()))})
        self.rules, abilities = rules, rules.abilities
        self.fields["kind"] = forms.ChoiceField(choices=[(k, k) for k in kinds], initial=kinds[0])
        self.fields["seen_by"] = forms.ChoiceField(
            label="Who sees it", required=False, choices=readers, initial=readers[0][0]
        )
        if abilities.spell_kind:
            rings = [(ring.key, ring.name) for ring in abilities.spell_rings]
            self.fields["element"] = forms.ChoiceField(
                required=False, choices=[("", "Choose one"), *rings]
            )
            self.fields["mastery"] = WholeNumber("Mastery Level", 1, abilities.highest_mastery)
        for question in abilities.terms:
            field = self.fields[f"term-{question.key}"] = field_for(question, rules.scales)
            field.required, field.initial = False, None
        self.fields["tags"] = LineField(
            label="Keywords", required=False, help_text="Such as Jade, with commas between them."
        )
        spell = [field.name for field in self.spell()]
        self.folded = [
            *(n for n in self.fields if n.startswith("term-") and n not in spell),
            "tags",
        ]
        self.is_fixed = is_fixed
        for each in self.fields.values() if is_fixed else ():
            each.disabled, each.required = True, False

    def began(self) -> str:
        return self.first_began or super().began()

    def spell(self) -> list[BoundField]:
        abilities = self.rules.abilities
        names = ("element", "mastery", *(f"term-{key}" for key in abilities.spell_terms))
        return [self[name] for name in names] if abilities.spell_kind else []

    def unfolds(self) -> bool:
        return any(field.errors or field.value() for field in self.folded_fields())

    def clean(self) -> None:
        typed = self.cleaned_data
        if typed.get("seen_by") == USUAL:
            typed["seen_by"] = None
        terms = {q.key: typed.pop(f"term-{q.key}", None) for q in self.rules.abilities.terms}
        typed["terms"] = {key: amount for key, amount in terms.items() if amount}
        tags = (each.strip() for each in typed.get("tags", "").split(","))
        typed["tags"] = list(dict.fromkeys(filter(None, tags)))
        typed["uses"] = typed.get("uses") or 1
        if self.rules.abilities.spell_kind:
            self._clean_spell(typed)

    def _clean_spell(self, typed: dict[str, Any]) -> None:
        kind = self.rules.abilities.spell_kind
        for field in (self["element"], self["mastery"]):
            if typed.get("kind") == kind and not (field.data or self.is_fixed):
                self.add_error(field.name, f"A {kind.lower()} needs its {field.label}.")
        if typed.get("kind") != kind:
            typed |= {"element": "", "mastery": 0}
            for key in self.rules.abilities.spell_terms:
                typed["terms"].pop(key, None)
