"""A write is one transaction, and acts once for each idempotency key."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from pydantic import BaseModel, Field

from accounts.keys import claim_key
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from daicho.api.chronicle import ChronicleEntry, entry_numbered
from daicho.api.shapes import Asked, Problem, answers
from pages.forms import Form
from rules.refusal import Refusal

KEY = "Idempotency-Key"


class Written(BaseModel):
    entry: ChronicleEntry | None = Field(
        description="Null if nothing changed, or if it is for the GM's eyes only."
    )


# The options of every route that writes.
WRITES: dict[str, Any] = {
    "response": answers(Written) | {429: Problem},
    "openapi_extra": {
        "parameters": [
            {
                "in": "header",
                "name": KEY,
                "required": False,
                "schema": {"type": "string"},
                "description": "A retry with the same key acts once, and gets the first answer.",
            }
        ]
    },
}


def writes(shape: type[Written]) -> dict[str, Any]:
    """For a route whose answer has more than its entry, such as the id of what it made."""
    return WRITES | {"response": answers(shape) | {429: Problem}}


def write_once(
    request: HttpRequest, member: Member, asked: Asked, write: Callable[[], Entry | None]
) -> HttpResponse:
    return answer_once(request, member, asked, lambda: Written(entry=entry_for(member, write())))


def entry_for(member: Member, entry: Entry | None) -> ChronicleEntry | None:
    return entry_numbered(member, entry.number) if entry and member.sees(entry.audience) else None


def answer_once(
    request: HttpRequest, member: Member, asked: Asked, write: Callable[[], Written]
) -> HttpResponse:
    """A refusal takes its key back with everything else, so the key can be sent again."""
    digest = _digest(KEY, member.user_id, request.headers.get(KEY) or secrets.token_hex())
    sent = _digest(request.method, request.path, asked.model_dump())
    with transaction.atomic():
        key, is_new = claim_key(digest, member.user_id)
        if is_new:
            key.asked, key.answer = sent, write().model_dump_json()
            key.save(update_fields=["asked", "answer"])
        elif key.asked != sent:
            raise Refusal("That key has already been used for another request.", field=KEY)
    headers = {} if is_new else {"Idempotent-Replayed": "true"}
    return HttpResponse(key.answer, content_type="application/json", headers=headers)


def cleaned(form: Form) -> dict[str, Any]:
    """The pages' own form checks the input, and its first error is the refusal."""
    for name, errors in form.errors.items():
        raise Refusal(str(errors[0]), field=name if name in form.fields else None)
    return form.cleaned_data


@contextmanager
def field_named(on_the_page: str, here: str) -> Iterator[None]:
    """For an input that the API and the page call by different names."""
    try:
        yield
    except Refusal as refusal:
        if refusal.field == on_the_page:
            refusal.field = here
        raise


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
