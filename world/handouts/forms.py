from typing import Any

from campaigns.models import Member
from campaigns.pictures.fields import PictureField
from pages.editing import EditingForm
from pages.forms import Form, LineField, PickMany, ProseField
from world.handouts.reading import possible_readers


class WordsForm(Form):
    name = LineField(label="Title", help_text="Those who are shown it read this too.")
    text = ProseField(
        label="The letter, or words to go under the picture", help_text="Markdown works."
    )
    gm_text = ProseField(label="For your eyes only")


class NewHandoutForm(WordsForm):
    picture = PictureField(required=False)
    field_order = ["name", "picture"]
    folded = ["gm_text"]


class EditHandoutForm(WordsForm, EditingForm):
    pass


class PictureForm(Form):
    picture = PictureField()


class ShowForm(Form):
    def __init__(self, data: Any, gm: Member) -> None:
        super().__init__(data)
        self.fields["to"] = PickMany(possible_readers(gm), required=False)
