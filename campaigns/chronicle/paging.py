from dataclasses import dataclass

from django.http import HttpRequest

from campaigns.chronicle.models import Entry, EntryQuerySet
from pages.responses import number_in

PAGE_SIZE = 40


@dataclass(frozen=True)
class Leaf:
    entries: list[Entry]
    # The `past` of the next page.
    onward: int | None
    is_first: bool
    in_order: bool


def leaf_of(request: HttpRequest, entries: EntryQuerySet, *, in_order: bool = False) -> Leaf:
    """Paged by entry number, so the last page of a long history costs what the first does."""
    if past := number_in(request, "past"):
        entries = entries.filter(number__gt=past) if in_order else entries.filter(number__lt=past)
    found = list((entries.to_read().reverse() if in_order else entries.to_read())[: PAGE_SIZE + 1])
    onward = found[PAGE_SIZE - 1].number if len(found) > PAGE_SIZE else None
    return Leaf(found[:PAGE_SIZE], onward, not past, in_order)
