"""A page's form whose fields the rules decide, as questions that a script can read and answer."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from django import forms
from django.forms.boundfield import BoundField
from django.http import QueryDict
from pydantic import AfterValidator, BaseModel, Field

from daicho.api.shapes import Id, Name, storable
from pages.forms import LONGEST_REASON
from rules.refusal import Refusal
from rules.words import listed, quoted

Fields = Mapping[str, BoundField]
Line = Annotated[str, Field(max_length=LONGEST_REASON), AfterValidator(storable)]
Number = Annotated[int, Field(gt=-(2**53), lt=2**53)]
Several = Annotated[list[Id | Line], Field(max_length=200)]
GivenAnswers = Annotated[
    dict[Name, bool | Number | Line | Several],
    Field(max_length=400, description="By each question's `key`. Any left out has its default."),
]
Takes = Literal["yes_or_no", "number", "text", "one", "several"]
_IN_WORDS = {
    "yes_or_no": "true or false",
    "number": "a number",
    "text": "text",
    "one": "one of its choices",
    "several": "a list of its choices",
}


class Option(BaseModel):
    value: bool | int | str
    label: str


class FormQuestion(BaseModel):
    key: str
    label: str
    takes: Takes = Field(description="`one` and `several` are of the values of its `choices`.")
    default: bool | int | str | list[int | str]
    choices: list[Option]
    lowest: int | None
    highest: int | None


def questions_of(fields: Fields) -> list[FormQuestion]:
    return [
        FormQuestion(
            key=key,
            label=str(each.label),
            takes=_takes(each),
            default=_default(each),
            choices=_options(each),
            lowest=getattr(each.field, "min_value", None) if _takes(each) == "number" else None,
            highest=getattr(each.field, "max_value", None) if _takes(each) == "number" else None,
        )
        for key, each in fields.items()
    ]


def filled_in(fields: Fields, given: Mapping[str, Any], under: str = "answers") -> QueryDict:
    """What a browser would send, had these answers been typed over the defaults."""
    check_answers(fields, given, under)
    data = QueryDict(mutable=True)
    for key, each in fields.items():
        answer = given[key] if key in given else _default(each)
        if answer == 0 and _takes(each) == "one" and not _is_offered(answer, each):
            # A war's orders store "none" as 0, and their forms send it as a blank.
            answer = ""
        data.setlist(each.html_name, as_typed(answer))
    return data


def as_typed(answer: object) -> list[str]:
    return [str(each) for each in (answer if isinstance(answer, list) else [answer])]


def check_answers(fields: Fields, given: Mapping[str, Any], under: str = "answers") -> None:
    """A form ignores a key that it does not know, and takes almost anything for a tick."""
    for key, answer in given.items():
        if key not in fields:
            known = f"The keys are {listed(fields)}." if fields else "It has none."
            raise Refusal(f"There is no {quoted(key)} here. {known}", field=under)
        takes = _takes(fields[key])
        fits_a_tick = takes == "one" or isinstance(answer, bool) == (takes == "yes_or_no")
        if not fits_a_tick or isinstance(answer, list) != (takes == "several"):
            raise Refusal(f"{quoted(key)} takes {_IN_WORDS[takes]}.", field=f"{under}.{key}")


@contextmanager
def faults_under(under: str, fields: Fields) -> Iterator[None]:
    """A refusal names the input as the script sent it."""
    try:
        yield
    except Refusal as refusal:
        for key, each in fields.items():
            if refusal.field in (key, each.name):
                refusal.field = f"{under}.{key}"
        raise


def _takes(bound: BoundField) -> Takes:
    match bound.field:
        case forms.MultipleChoiceField():
            return "several"
        case forms.ChoiceField():
            return "one"
        case forms.BooleanField():
            return "yes_or_no"
        case forms.DecimalField():
            return "text"
        case forms.IntegerField():
            return "number"
    return "text"


def _options(bound: BoundField) -> list[Option]:
    return [
        Option(value=_plain(value), label=str(words))
        for key, label in getattr(bound.field, "choices", ())
        for value, words in (label if isinstance(label, list | tuple) else [(key, label)])
    ]


def _is_offered(value: object, bound: BoundField) -> bool:
    return any(str(each.value) == str(value) for each in _options(bound))


def _default(bound: BoundField) -> Any:
    value, takes = bound.field.prepare_value(bound.initial), _takes(bound)
    if takes == "several":
        return [_plain(each) for each in value or () if _is_offered(each, bound)]
    if takes == "yes_or_no":
        return bool(value)
    if takes == "one":
        # As a browser does, a list with nothing chosen sends its first choice.
        offered = [each.value for each in _options(bound)]
        return next((each for each in offered if str(each) == str(value)), [*offered, ""][0])
    return "" if value is None else value if isinstance(value, int) else str(value)


def _plain(value: object) -> bool | int | str:
    """A form keeps the ids of rows as text, and the rest of the API has them as numbers."""
    if isinstance(value, int):
        return value
    text = str(value)
    return int(text) if text.isdecimal() and len(text) < 16 and str(int(text)) == text else text
