from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.models import Member
from characters.models import Character
from pages.editing import EditingForm
from pages.forms import LONGEST_REASON, Form, LineField, PickMany, PickOne, WholeNumber
from play.petitions.editing import FIGURES
from play.petitions.models import Backer, CourtPetition, Listener, Side
from play.petitions.reading import Standing
from play.petitions.swaying import LARGEST_ADJUSTMENT, at_his_tn
from play.rolling.forms import RollForm, with_defaults
from rules import petitions
from rules.rolling.planning import is_social
from rules.rolling.rolls import Attempt
from rules.words import alphabetical
from world.lore.forms import NamedLoreForm

_SECRETS = {
    "hides_weight": "Keep the weight secret",
    "hides_tn": "Keep the TN secret",
    "hides_leaning": "Keep the leaning secret",
}


def _cast(member: Member) -> list[Character]:
    return list(Character.objects.visible_to(member).active().played_by(member))


def _sides(member: Member, petition: CourtPetition) -> list[Side]:
    return list(Side.objects.visible_to(member).filter(petition=petition))


class PetitionForm(NamedLoreForm):
    def __init__(self, data: Any, gm: Member, petition: CourtPetition | None) -> None:
        super().__init__(data, gm, petition)
        self.fields["name"].label = "The question"
        self.fields["name"].help_text = "Such as: Who shall hold the river crossing?"
        self.fields["text"].label = "What is at stake"
        if petition:
            return
        self.folded = ("text", "gm_text")
        cast = _cast(gm)
        party = [each for each in cast if not each.is_npc]
        self.fields["first"] = LineField(label="One side", help_text="The answer that it wants.")
        self.fields["backers"] = PickMany(party, label="Backed by", initial=party, required=False)
        self.fields["second"] = LineField(
            label="The other side", help_text="Add its backers, and any further sides, afterwards."
        )
        self.fields["people"] = PickMany(
            [each for each in cast if each.is_npc], label="The people to be swayed", required=False
        )
        for name, rows in (("backers", party), ("people", len(cast) - len(party))):
            if not rows:
                del self.fields[name]
        self.order_fields(["name", "first", "backers", "second", "people"])


class SideForm(EditingForm):
    name = LineField(label="The answer that it wants")


class BackerForm(EditingForm):
    def __init__(self, data: Any, member: Member, side: Side, backer: Backer | None = None) -> None:
        stored = {"side": side, "in_secret": bool(backer and backer.secrecy)}
        super().__init__(data, initial=stored)
        if backer:
            self.fields["side"] = PickOne(
                _sides(member, side.petition),
                widget=forms.RadioSelect,
                help_text="Influence that is already won stays with the side that it was won for.",
            )
        else:
            backing = Backer.objects.visible_to(member).filter(petition=side.petition_id)
            taken = set(backing.values_list("character", flat=True))
            free = [each for each in _cast(member) if each.pk not in taken]
            blank = None if len(free) == 1 else "Choose…"
            self.fields["character"] = PickOne(free, label="Who", blank=blank)
        self.fields["in_secret"] = forms.BooleanField(
            label="In secret",
            required=False,
            help_text="Only the GM and the character's own player see what is done for the side.",
        )


class ListenerForm(EditingForm):
    folded = ("head_start",)

    def __init__(
        self, data: Any, gm: Member, petition: CourtPetition, listener: Listener | None = None
    ) -> None:
        rules = gm.campaign.rules
        stored = {"weight": 1, "tn": rules.usual_tn}
        stored |= {"head_start": int(rules.house[petitions.LEANING.key])}
        if listener:
            stored = {f.name: f.value_from_object(listener) for f in Listener._meta.fields}
            stored["is_hidden"] = bool(listener.secrecy)
        super().__init__(data, initial=stored)
        if not listener:
            hearing = Listener.objects.visible_to(gm).filter(petition=petition)
            taken = set(hearing.values_list("character", flat=True))
            free = [each for each in _cast(gm) if each.pk not in taken]
            self.fields["character"] = PickOne(free, label="Who", blank="Choose…")
        for key, (name, lowest, highest) in FIGURES.items():
            self.fields[key] = WholeNumber(name, lowest, highest, required=True)
        self.fields["weight"].help_text = "How much this person's voice counts."
        self.fields["tn"].help_text = "For a roll to sway this person."
        self.fields["leaning"] = PickOne(
            _sides(gm, petition), label="Leans toward", blank="No side", required=False
        )
        for key, label in _SECRETS.items():
            self.fields[key] = forms.BooleanField(label=label, required=False)
        self.fields["is_hidden"] = forms.BooleanField(
            label="The players do not know that this person has a voice", required=False
        )

    def clean(self) -> None:
        is_hidden = self.cleaned_data.pop("is_hidden", False)
        self.cleaned_data["audience"] = GM_ONLY if is_hidden else EVERYONE


class AdjustmentForm(Form):
    def __init__(self, data: Any, sides: list[Side]) -> None:
        super().__init__(data)
        self.fields["side"] = PickOne(sides, widget=forms.RadioSelect)
        self.fields["amount"] = WholeNumber(
            "Influence",
            -LARGEST_ADJUSTMENT,
            LARGEST_ADJUSTMENT,
            required=True,
            initial=1,
            help_text="A minus takes some away.",
        )
        self.fields["reason"] = LineField(label="For", max_length=LONGEST_REASON, required=False)
        self.fields["in_secret"] = forms.BooleanField(label="For my eyes only", required=False)


class ClosingForm(Form):
    def __init__(self, data: Any, standing: Standing) -> None:
        super().__init__(data)
        weights = {each.side: each.weight for each in standing.sides}
        self.fields["winner"] = PickOne(
            list(weights),
            name_of=lambda side: f"{side} (weight {weights[side]})",
            blank="No winner",
            required=False,
            initial=standing.leader or "",
            widget=forms.RadioSelect({"class": "stacked"}),
        )


class SwayForm(RollForm):
    """The roll panel, with its target and its TN settled by the petition."""

    def __init__(
        self, typed: QueryDict, member: Member, character: Character, listener: Listener
    ) -> None:
        data = typed.copy()
        for settled in ("purpose", "rivals", "against", "contest_tn", "tn"):
            data.pop(settled, None)
        data["target"] = f"character-{listener.character_id}"
        if member.is_gm or not listener.hides_tn:
            data["tn"] = str(listener.tn)
        super().__init__(data, member, character)
        self.listener = listener

    def attempt(self) -> Attempt:
        return at_his_tn(super().attempt(), self.listener)


def opening_choices(query: QueryDict, character: Character, member: Member) -> QueryDict:
    """The panel opens on his best Social skill, and shows that he may choose another."""
    data = query.copy()
    if "skill" not in data:
        sheet = character.sheet_known_to(member)
        social = [
            skill
            for skill in alphabetical(sheet.skills.values())
            if is_social(character.rules, sheet, Attempt(skill.trait, skill.name))
        ]
        best = max(social, key=lambda skill: skill.rank, default=None)
        usual = next((skill for skill in character.rules.skills if skill.social), None)
        data["skill"], data["keep"] = (
            (best.name, "") if best else ("", usual.trait if usual else "")
        )
        data["choosing"] = "1"
    data.pop("purpose", None)
    return with_defaults(data, character)
