from collections.abc import Mapping

from django import forms

from pages.forms import LONGEST_REASON, LineField, PipsField
from rules.pips import Scale
from rules.questions import Question


def field_for(
    question: Question, scales: Mapping[str, Scale], *, radios: bool = False
) -> forms.Field:
    field: forms.Field
    if question.choices:
        widget = forms.RadioSelect if radios else forms.Select
        field = forms.TypedChoiceField(
            choices=question.choices,
            coerce=type(question.default),
            widget=widget,
            required="" not in dict(question.choices),
        )
    elif question.scale:
        field = PipsField(scales[question.scale])
    elif isinstance(question.default, bool):
        field = forms.BooleanField(required=False)
    elif isinstance(question.default, int):
        field = forms.IntegerField(min_value=question.lowest, max_value=question.highest)
    else:
        field = LineField(max_length=LONGEST_REASON, required=False)
    field.label, field.help_text, field.initial = question.label, question.help, question.default
    return field
