from typing import Any

from django import forms

from campaigns.models import Member
from characters.models import Character
from pages.forms import Form, PickOne, ProseField, mentions_no_secret
from play.letters.models import Letter
from play.letters.posting import calligraphy_of


def _words(label: str) -> ProseField:
    """A letter is shown as it was written, so it offers no @mentions."""
    return ProseField(
        label=label,
        required=True,
        help_text="Markdown works.",
        widget=forms.Textarea({"rows": 8}),
        validators=[mentions_no_secret],
    )


def _everyone(member: Member) -> list[Character]:
    return list(Character.objects.visible_to(member).active())


class LetterForm(Form):
    def __init__(self, data: Any, member: Member, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        known = _everyone(member)
        self.senders = [each for each in known if each.is_played_by(member)]
        self.fields["sender"] = PickOne(self.senders, label="From")
        others = [each for each in known if [each] != self.senders]
        self.fields["addressee"] = PickOne(others, label="To", blank="Choose someone")
        self.fields["text"] = _words("The letter")
        if any(map(calligraphy_of, self.senders)):
            self.fields["with_roll"] = forms.BooleanField(
                label="Roll Calligraphy",
                required=False,
                help_text="Whoever reads it sees how fine the hand is.",
            )


class AnswerForm(Form):
    text = _words("The answer")


class InterceptForm(Form):
    def __init__(self, data: Any, gm: Member, letter: Letter) -> None:
        super().__init__(data)
        self.fields["taker"] = PickOne(
            [each for each in _everyone(gm) if each not in (letter.sender, letter.addressee)],
            label="Who takes it",
            blank="Leave it unsaid",
            required=False,
            help_text="If it is a player's character, that player can read it.",
        )
        self.fields["goes_on"] = forms.BooleanField(
            label="Let it go on after it has been read", required=False
        )
