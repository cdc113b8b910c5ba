"""Routes inside a campaign. A stranger gets 404; a member without the right gets 403."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from accounts.access import View, declares, for_signed_in
from accounts.models import User
from campaigns.models import Campaign, Member
from campaigns.ways import way_of
from pages.editing import BEGAN


def _seats(user: int, slug: str) -> QuerySet[Member]:
    seats = Member.objects.select_related("campaign").defer("campaign__created_at")
    return seats.filter(left_at=None, user_id=user, campaign__slug=slug)


def _for_role(
    audience: str, check: Callable[[Member], None], *, as_herself: bool = False
) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        """The view is given the `Member` after the request."""

        @declares(audience)
        @for_signed_in
        @wraps(view)
        def route(request: HttpRequest, user: User, slug: str, **kwargs: Any) -> HttpResponse:
            member = get_object_or_404(_seats(user.pk, slug))
            member.user = user
            # Outside a transaction there is no lock to take.
            if BEGAN in request.POST and not hasattr(view, "writes_by_itself"):
                _hold_still(member.campaign)
            if member.is_gm and not as_herself:
                member = _borrowed_seat(request, member) or member
            request.member = member  # type: ignore[attr-defined]
            if member.is_borrowed and request.method == "POST":
                raise PermissionDenied(f"Nothing can be changed while you are viewing as {member}.")
            check(member)
            return view(request, member, **kwargs)

        return route

    return decorate


for_members = _for_role("members", lambda member: None)
for_players = _for_role("players", Member.must_play)
for_gm = _for_role("gm", Member.must_be_gm)
for_gm_as_herself = _for_role("gm", Member.must_be_gm, as_herself=True)


def in_one_way(for_role: Callable[[View], View], *, by_post: bool) -> Callable[[View], View]:
    """For routes that exist only at a table, or only in a war by post."""

    def decorate(view: View) -> View:
        @wraps(view)
        def route(request: HttpRequest, member: Member, **kwargs: Any) -> HttpResponse:
            if member.campaign.rules.is_played_by_post != by_post:
                raise Http404
            return view(request, member, **kwargs)

        return for_role(route)

    return decorate


def _hold_still(campaign: Campaign) -> None:
    """An editing form compares itself with what is stored, which must hold until it has saved."""
    campaign.refresh_from_db(from_queryset=Campaign.objects.select_for_update(no_key=True))


def viewing_key(gm: Member) -> str:
    return f"viewing_as:{gm.campaign_id}"


def _borrowed_seat(request: HttpRequest, gm: Member) -> Member | None:
    seat = request.session.get(viewing_key(gm))
    other = gm.campaign.members.present().filter(seat=seat).first() if seat else None
    if other:
        other.is_borrowed = True
    return other


def seat_context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    if not member:
        return {"member": None, "campaign": None}
    campaign = member.campaign
    return {
        "member": member,
        "campaign": campaign,
        "rules": campaign.rules,
        "way": way_of(campaign.rules),
        "at": campaign.url,
    }
