"""Writes that make or change a row, through the form and the function of the row's page."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from django.db.models import Max
from django.http import HttpRequest, HttpResponse, QueryDict
from pydantic import AfterValidator, BaseModel, Field

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.notes.mentions import Directory
from daicho.api.chronicle import entry_numbered
from daicho.api.shapes import Asked, Id, storable
from daicho.api.writing import Written, answer_once, cleaned, writes
from pages.forms import LONGEST_PROSE, LONGEST_REASON, Form, PickOne, secret_mention
from rules.refusal import Refusal

Line = Annotated[str, Field(max_length=LONGEST_REASON), AfterValidator(storable)]
Prose = Annotated[str, Field(max_length=LONGEST_PROSE), AfterValidator(storable)]
Ids = Annotated[list[Id], Field(max_length=200)]
NO_SUCH = "That is not one of those that can be chosen here."


class Mention(BaseModel):
    id: int
    name: str


class Saved(Written):
    id: int | str = Field(description="Of what was made or changed. In the library, its key.")


SAVES = writes(Saved)


def mention(row: Any) -> Mention:
    return Mention(id=row.pk, name=row.name)


def save_once(
    request: HttpRequest, member: Member, asked: Asked, save: Callable[[], int | str]
) -> HttpResponse:
    """`save` returns its row's id. Of the entries that it writes, the answer has the first."""

    def answer() -> Saved:
        # Under the lock, so that a form is filled in from what is stored when it is saved.
        with writing(member):
            last = member.campaign.entries.aggregate(last=Max("number"))["last"] or 0
            saved = save()
            written = Entry.objects.visible_to(member).filter(number__gt=last)
            first = written.order_by("number").first()
        return Saved(id=saved, entry=entry_numbered(member, first.number) if first else None)

    # As on the pages, a player's words are not checked, or he could test a guess.
    token = secret_mention.set(
        lambda text: Directory(member).first_secret_in(text) if member.is_gm else None
    )
    try:
        return answer_once(request, member, asked, answer)
    finally:
        secret_mention.reset(token)


def given(asked: Asked, *but: str) -> dict[str, Any]:
    return asked.model_dump(exclude_none=True, exclude=set(but))


def filled_in(make: Callable[[Any], Form], changes: Mapping[str, Any]) -> dict[str, Any]:
    """What the page's form cleans to, if it is opened and only these are changed."""
    blank = make(None)
    typed = _as_opened(blank)
    for name, value in changes.items():
        if name not in blank.fields:
            if value:
                raise Refusal(NO_SUCH, field=name)
            continue
        if value == 0 and isinstance(blank.fields[name], PickOne):
            value = ""
        typed.setlist(name, [str(each) for each in (value if isinstance(value, list) else [value])])
    form = make(typed)
    for field in form.fields.values():
        field.error_messages = {**field.error_messages, "invalid_choice": NO_SUCH}
    return cleaned(form)


def _as_opened(form: Form) -> QueryDict:
    typed = QueryDict(mutable=True)
    for name, values in form.as_typed().items():
        field = form.fields[name]
        # A browser cannot send a stored choice that has since been removed.
        offered = field.rows if isinstance(field, PickOne) else values
        typed.setlist(name, [each for each in values if each in offered])
    return typed
