"""Prepared queries that start from `visible_to(member)`, like any other read."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.db.models import QuerySet

from campaigns.models import Campaign, Guarded, Member, Role
from pages.prepared import prepared

Given = ParamSpec("Given")
Row = TypeVar("Row")


def prepared_for_member(
    build: Callable[Concatenate[Member, Given], QuerySet[Any, Row]],
) -> Callable[Concatenate[Member, Given], list[Row]]:
    """`build` is given a member who has a role, a seat and ids, and nothing else."""

    @prepared
    def rows(role: Role, pk: int, campaign: int, seat: int, *more: Any) -> QuerySet[Any, Row]:
        member = Member(pk=pk, campaign=Campaign(pk=campaign), role=role, seat=seat)
        queryset = build(member, *more)  # type: ignore[call-arg]
        queryset._known_related_objects = {}  # type: ignore[attr-defined]
        return queryset

    @wraps(build)
    def fetch(member: Member, /, *more: Given.args, **named: Given.kwargs) -> list[Row]:
        found = rows(Role(member.role), member.pk, member.campaign_id, member.seat, *more, **named)
        if found and isinstance(found[0], Guarded):
            for row in found:
                row._state.fields_cache["campaign"] = member.campaign  # type: ignore[attr-defined]
        return found

    return fetch
