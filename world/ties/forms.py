from typing import Any

from django import forms

from campaigns.audiences import GM_ONLY
from campaigns.forms import AudienceForm
from campaigns.models import Member
from characters.favors.models import Party
from pages.forms import LineField, ProseField
from pages.widgets import Suggesting
from rules.refusal import Refusal
from rules.words import raised
from world.ties.models import Tie
from world.ties.picking import PickParty
from world.ties.words import LONGEST_WORD, USUAL

OWN = "own"
A_WORD = "Such as steward, enemy or in love with."


def _note() -> ProseField:
    return ProseField(
        widget=forms.Textarea({"rows": 3, "data-mentions": True}),
        help_text="Whoever knows of the tie reads this. Type @ and a name to link to it.",
    )


class NewTieForm(AudienceForm):
    usual = forms.ChoiceField(
        choices=[*((word, raised(word)) for word in USUAL), (OWN, "Another word")],
        widget=forms.RadioSelect,
        error_messages={"required": "Choose what the tie is."},
    )
    word = LineField(label="Your word", max_length=LONGEST_WORD, required=False, help_text=A_WORD)
    both_ways = forms.BooleanField(label="Tie them both ways", initial=True, required=False)
    word_back = LineField(
        max_length=LONGEST_WORD,
        required=False,
        help_text="Leave it empty for the same word. Lord and vassal answer each other.",
    )
    note = _note()
    folded = ("note",)

    def __init__(self, data: Any, gm: Member, source: Party) -> None:
        super().__init__(data, gm, initial={"audience": GM_ONLY})
        self.fields["target"] = PickParty(
            gm, without=source, label="To whom", help_text="Type a person's or a faction's name."
        )
        self.fields["usual"].label = f"{raised(source.in_prose)} is their"
        self.fields["word_back"].label = f"What they are to {source.in_prose}"
        self.order_fields(["target"])

    def clean(self) -> None:
        super().clean()
        usual = self.cleaned_data.pop("usual", None)
        if usual != OWN:
            self.cleaned_data["word"] = usual

    def refuse(self, refusal: Refusal) -> None:
        """The field for her own word is out of sight unless she has chosen it."""
        if refusal.field == "word" and self.data.get("usual") != OWN:
            self.add_error("usual", str(refusal))
        else:
            super().refuse(refusal)


class TieForm(AudienceForm):
    word = LineField(max_length=LONGEST_WORD, widget=Suggesting(USUAL), help_text=A_WORD)
    note = _note()

    def __init__(self, data: Any, gm: Member, tie: Tie) -> None:
        stored = {"word": tie.word, "note": tie.note, "audience": tie.audience}
        super().__init__(data, gm, initial=stored)
        self.fields["word"].label = f"What {tie.source.in_prose} is to {tie.target.in_prose}"
