"""Picking a person or a faction by typing a name, which stays quick with hundreds of them."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.factions.models import Faction, factions_known_to
from campaigns.models import Member
from characters.favors.models import Party
from characters.models import names_known_to
from pages.widgets import Suggesting
from rules.words import alphabetical, folded, listed, quoted

MOST_OFFERED = 5


class PickParty(forms.CharField):
    """The browser suggests names as she types. One word of a name will do, if only one has it."""

    def __init__(self, member: Member, *, without: Party, **kwargs: Any) -> None:
        everyone: list[Party] = [*names_known_to(member).order_by("pk"), *factions_known_to(member)]
        self.parties = _by_label(each for each in everyone if each != without)
        self.without = without
        super().__init__(widget=Suggesting(alphabetical(self.parties)), **kwargs)

    def clean(self, value: Any) -> Party:
        typed = " ".join(super().clean(value).split()).removeprefix("@")
        if typed in self.parties:
            return self.parties[typed]
        wanted = folded(typed[:200])
        found = [label for label in self.parties if folded(label) == wanted]
        if not found and wanted == folded(self.without.name):
            raise forms.ValidationError("A tie joins two. Choose someone else.")
        words = set(wanted.split())
        found = found or [each for each in self.parties if words <= set(folded(each).split())]
        if len(found) == 1 and words:
            return self.parties[found[0]]
        near = found or [label for label in self.parties if wanted in folded(label)]
        if not near:
            raise forms.ValidationError(f"No person or faction is called {quoted(typed[:120])}.")
        some = alphabetical(near)[:MOST_OFFERED]
        more = [f"one of {len(near) - len(some)} more"] if len(near) > len(some) else []
        raise forms.ValidationError(f"Do you mean {listed([*some, *more], 'or')}?")


def _by_label(parties: Iterable[Party]) -> dict[str, Party]:
    """Namesakes are told apart, the older one keeping the bare name."""
    found: dict[str, Party] = {}
    for party in parties:
        label, count = party.name, 1
        if label in found and isinstance(party, Faction):
            label = f"{party.name} (faction)"
        while label in found:
            count += 1
            label = f"{party.name} ({count})"
        found[label] = party
    return found
