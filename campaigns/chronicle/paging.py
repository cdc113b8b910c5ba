from dataclasses import dataclass

from django.http import HttpRequest

from campaigns.chronicle.models import Entry, EntryQuerySet
from pages.responses import number_in

PAGE_SIZE = 40


@dataclass(frozen=True)
class Leaf:
    entries: list[Entry]
    # The `before` of the next, older page.
    older: int | None
    is_newest: bool


def leaf_of(request: HttpRequest, entries: EntryQuerySet, size: int = PAGE_SIZE) -> Leaf:
    """Paged by entry number, so the last page of a long history costs what the first does."""
    if before := number_in(request, "before"):
        entries = entries.filter(number__lt=before)
    found = list(entries.to_read()[: size + 1])
    return Leaf(found[:size], found[size - 1].number if len(found) > size else None, not before)
