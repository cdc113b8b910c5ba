from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from pages.responses import number_in

PAGE_SIZE = 30
_END = 2**31 - 1


@dataclass(frozen=True)
class Leaf:
    entries: list[Entry]
    # The `past` of the next page.
    onward: int | None
    is_first: bool
    in_order: bool


def leaf_of(request: HttpRequest, entries: EntryQuerySet) -> Leaf:
    """Paged by entry number, so the last page of a long history costs what the first does."""
    past = number_in(request, "past")
    return _leaf(list(_past(entries, past or _END, False)), past, False)


def paged(build: Callable[..., EntryQuerySet], in_order: bool = False) -> Callable[..., Leaf]:
    """`leaf_of` as a prepared query. It takes the request, then `build`'s member and arguments."""

    @prepared_for_member
    def rows(member: Member, past: int, *more: Any) -> EntryQuerySet:
        return _past(build(member, *more), past, in_order)

    def leaf(request: HttpRequest, member: Member, *more: Any) -> Leaf:
        past = number_in(request, "past")
        return _leaf(rows(member, past or (0 if in_order else _END), *more), past, in_order)

    return leaf


def _past(entries: EntryQuerySet, past: int, in_order: bool) -> EntryQuerySet:
    if in_order:
        return entries.filter(number__gt=past).to_read().reverse()[: PAGE_SIZE + 1]
    return entries.filter(number__lt=past).to_read()[: PAGE_SIZE + 1]


def _leaf(found: list[Entry], past: int | None, in_order: bool) -> Leaf:
    onward = found[PAGE_SIZE - 1].number if len(found) > PAGE_SIZE else None
    return Leaf(found[:PAGE_SIZE], onward, not past, in_order)
