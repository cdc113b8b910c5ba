"""Every sort of named lore at once, for mentions and for searching."""

from collections.abc import Iterator
from functools import cache

from django.apps import apps
from django.db.models import Value

from campaigns.models import Campaign, Member
from world.lore.models import NamedLore

_COLUMNS = ("id", "name", "former_names", "audience")


@cache
def sorts() -> dict[str, type[NamedLore]]:
    """By their nouns."""
    return {each.noun: each for each in apps.get_models() if issubclass(each, NamedLore)}


def everything_named(campaign: Campaign) -> list[NamedLore]:
    """Secret ones too, with only their names and audiences. It takes one query for all sorts."""
    return _in_one_query(campaign, _COLUMNS)


def known_to(member: Member) -> list[NamedLore]:
    """With their texts."""
    every = _in_one_query(member.campaign, (*_COLUMNS, "text", "gm_text"))
    return [each for each in every if member.sees(each.audience)]


def texts_known_to(member: Member) -> Iterator[tuple[NamedLore, str]]:
    return ((each, "\n".join(each.texts_for(member))) for each in known_to(member))


def _in_one_query(campaign: Campaign, columns: tuple[str, ...]) -> list[NamedLore]:
    first, *others = (
        sort.objects.filter(campaign=campaign, is_removed=False)
        .order_by()
        .values(*columns, sort=Value(noun))
        for noun, sort in sorts().items()
    )
    rows = sorted(first.union(*others, all=True), key=lambda row: (row["sort"], row["id"]))
    return [sorts()[row.pop("sort")](campaign=campaign, **row) for row in rows]
