"""Routes inside a campaign. A stranger gets 404; a member without the right gets 403."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from accounts.access import View, declares, for_signed_in
from accounts.models import User
from campaigns.models import Member


def _for_role(audience: str, check: Callable[[Member], None]) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        """The view is given the `Member` after the request."""

        @declares(audience)
        @for_signed_in
        @wraps(view)
        def route(request: HttpRequest, user: User, slug: str, **kwargs: Any) -> HttpResponse:
            seats = Member.objects.select_related("campaign").filter(left_at=None)
            member = get_object_or_404(seats, user_id=user.pk, campaign__slug=slug)
            member.user = user
            request.member = member  # type: ignore[attr-defined]
            check(member)
            return view(request, member, **kwargs)

        return route

    return decorate


for_members = _for_role("members", lambda member: None)
for_players = _for_role("players", Member.must_play)
for_gm = _for_role("gm", Member.must_be_gm)


def seat_context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    if not member:
        return {}
    return {"member": member, "campaign": member.campaign, "rules": member.campaign.rules}
