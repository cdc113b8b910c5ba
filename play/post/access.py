"""Routes that exist only in a campaign that is played by post."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from accounts.access import View
from campaigns import access
from campaigns.models import Member


def _by_post(for_role: Callable[[View], View]) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def route(request: HttpRequest, member: Member, **kwargs: Any) -> HttpResponse:
            if not member.campaign.rules.is_played_by_post:
                raise Http404
            return view(request, member, **kwargs)

        return for_role(route)

    return decorate


for_members = _by_post(access.for_members)
for_players = _by_post(access.for_players)
for_gm = _by_post(access.for_gm)
