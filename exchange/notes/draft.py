"""Rows as an import will leave them. They are changed in memory, and later written in bulk."""

from hashlib import sha256
from typing import Any

from django.db.models import Model

from campaigns.audiences import GM_ONLY
from campaigns.models import Campaign
from pages.pictures import Encoded


class Draft:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.new: list[Any] = []
        # By `id` of the row, since one that is not yet saved has no hash. Each with its old values.
        self.changed: dict[int, tuple[Any, dict[str, Any]]] = {}
        # It grows with every change, so a caller can tell whether a note made any.
        self.count = 0
        self.pictures: dict[str, Encoded] = {}
        self.portraits: list[tuple[Any, bytes]] = []
        self.maps: list[tuple[Any, str]] = []
        self.opposed: list[tuple[Any, Any]] = []

    def add(self, model: type[Model], **fields: Any) -> Any:
        row = model(**{"campaign": self.campaign, "audience": GM_ONLY} | fields)
        self.new.append(row)
        self.count += 1
        return row

    def put(self, row: Any, **fields: Any) -> None:
        for name, value in fields.items():
            if not holds(row, name, value):
                self.touch(row, name)
                setattr(row, name, value)

    def touch(self, row: Any, name: str) -> None:
        self.count += 1
        if row.pk:
            before = self.changed.setdefault(id(row), (row, {}))[1]
            before.setdefault(name, row.serializable_value(name))

    def replaced(self) -> str:
        """A digest of every stored value that this would write over."""
        old = [(row._meta.label, row.pk, before) for row, before in self.changed.values()]
        return sha256(ascii(old).encode()).hexdigest()


def holds(row: Any, name: str, value: Any) -> bool:
    if isinstance(value, Model):
        return bool(value.pk) and row.serializable_value(name) == value.pk
    return bool(row.serializable_value(name) == value)
