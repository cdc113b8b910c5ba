"""A row's fields as an entry stores them, before and after a change."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Field

from campaigns.audiences import NOBODY, handed_on, holdings_in
from campaigns.models import Campaign
from world.lore.models import Lore

Fields = dict[str, Any]


def reference(label: str, pk: int) -> Fields:
    """An archive finds these by their "table", and gives each its new id."""
    return {"table": label, "id": pk}


def read(row: Lore, names: Iterable[str]) -> Fields:
    fields: Fields = {}
    for name in names:
        field = _field(row, name)
        value = field.value_from_object(row)
        if field.related_model and value:
            value = reference(field.related_model._meta.label_lower, value)
        fields[name] = value
    return fields


def write(row: Lore, fields: Fields) -> None:
    for name, value in fields.items():
        field = _field(row, name)
        setattr(row, field.attname, value["id"] if field.related_model and value else value)


def with_present_holders(fields: Fields, campaign: Campaign) -> Fields:
    """A character may have changed hands since his holder was written into an audience."""
    audience = fields.get("audience", "")
    held = [int(each[1:]) for each in holdings_in(audience) if each[0] == "c"]
    for pk, seat in campaign.characters.filter(pk__in=held).values_list("pk", "owner__seat"):
        audience = handed_on(audience, f"c{pk}", seat or NOBODY)
    return fields | {"audience": audience} if held else fields


def _field(row: Lore, name: str) -> "Field[Any, Any]":
    field = row._meta.get_field(name)
    assert isinstance(field, Field)
    return field
