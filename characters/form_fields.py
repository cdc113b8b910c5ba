"""The fields in which any form asks for a part of a character."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.models import Character
from pages.forms import LineField, PickOne
from pages.widgets import Stepper, Suggesting
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK, Detail, Sheet
from rules.words import plain


def rank_field(label: str, initial: int | None = None, **kwargs: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        initial=initial,
        min_value=0,
        max_value=HIGHEST_RANK,
        widget=Stepper(label),
        error_messages={
            "min_value": f"{label} cannot be below 0.",
            "max_value": f"No Rank goes above {HIGHEST_RANK}.",
        },
        **kwargs,
    )


def trait_field(label: str, initial: int | None = None, unset: str = "") -> forms.Field:
    if not unset:
        return rank_field(label, initial)
    choices = [(rank, str(rank or unset)) for rank in range(HIGHEST_RANK + 1)]
    return forms.TypedChoiceField(label=label, initial=initial, coerce=int, choices=choices)


class MoneyField(forms.DecimalField):
    widget = forms.TextInput({"class": "short"})
    default_error_messages = {
        "max_decimal_places": "Use at most two decimals, and no thousands separator: 1000, or 10.5."
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_digits=11, decimal_places=2, **kwargs)

    def to_python(self, value: Any) -> Any:
        return super().to_python(plain(str(value or "")).replace(",", "."))


def detail_field(detail: Detail, initial: str | None = None) -> forms.Field:
    if detail.choices:
        choices = [(each, each) for each in detail.choices_with(initial)]
        return forms.ChoiceField(label=detail.name, choices=choices, initial=initial)
    return LineField(label=detail.name, required=False, widget=Suggesting(detail.suggestions))


def owner_field(gm: Member) -> PickOne:
    players = list(gm.campaign.members.playing())
    return PickOne(players, label="Played by", blank="Nobody yet", required=False)


def rating_choices(rules: Ruleset, sheet: Sheet) -> list[tuple[str, list[tuple[str, str]]]]:
    groups: dict[str, list[tuple[str, str]]] = {}
    for rating in rules.sheets.ratings(sheet).values():
        groups.setdefault(rating.group, []).append((rating.key, f"{rating.name} ({rating.rank})"))
    return list(groups.items())


class PickParty(PickOne):
    """The other party to a Favor, Blackmail or a debt: a faction, or one person."""

    def __init__(
        self, factions: Sequence[Faction], people: Sequence[Character], label: str
    ) -> None:
        super().__init__([*factions, *people], key_of=self._key, label=label)
        self.choices = [
            ("", "Choose…"),
            ("Factions", [(self._key(each), str(each)) for each in factions]),
            ("People", [(self._key(each), str(each)) for each in people]),
        ]

    @staticmethod
    def _key(party: Faction | Character) -> str:
        return f"character-{party.pk}" if isinstance(party, Character) else str(party.pk)
