from typing import Any, cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from accounts.models import User
from campaigns.access import for_members
from campaigns.chronicle.models import Entry
from campaigns.listening import HOLD, Listener
from campaigns.models import Member
from campaigns.ways import way_of
from pages.responses import number_in

# A screen reader is told this many entries: enough for a roll and all that follows from it.
SPOKEN = 8


@for_members
def news(request: HttpRequest, member: Member) -> HttpResponse:
    """The entries `after` a number that this member may see, or 204 if there are none.

    With `wait`, the server holds the request instead of answering 204. News makes the page fetch
    its own content again, unless it asked with `feed` and is sent all that has changed.

    `held` is the key of what lies over his page, and a change in that is news too. A page that is
    not live asks with `quiet`, and is told of nothing else.
    """
    after = number_in(request, "after") or 0
    fresh = Entry.objects.visible_to(member).filter(number__gt=after)
    latest = fresh.order_by("-number").values("number", "text", "written_at")[:SPOKEN]
    told, way = [] if "quiet" in request.GET else list(latest), way_of(member.campaign.rules)
    held = way.held_up_to(member) if "held" in request.GET else None
    if held and held.key == request.GET["held"]:
        held = None
    if told or held:
        numbers = [each["number"] for each in told]
        is_for_feed = "feed" in request.GET and not held
        context = {
            "heard": max(numbers, default=after),
            "told": reversed(told),
            "top_of_feed": way.top_of_feed(member, after, numbers) if is_for_feed else [],
            "held": held,
        }
        return render(request, "layouts/news.html", context)
    if "wait" in request.GET and HOLD in request.META:
        request.META[HOLD](_listener(request, member))
    return HttpResponse(status=204)


def _listener(request: HttpRequest, member: Member) -> Listener:
    """The user is the request's own, since a GM may be viewing through another's seat."""
    campaign, user = member.campaign, cast(User, request.user)
    session_key = request.session.session_key
    return Listener(campaign.pk, campaign.last_entry, session_key, user.pk, user.password)


def context(request: HttpRequest) -> dict[str, Any]:
    """Where a page's news begins. It is never the campaign's last entry, which may be a secret."""

    def last_heard() -> int:
        member = request.member  # type: ignore[attr-defined]
        # The campaign was read before the page's content was. A later entry may not be on it.
        shown = Entry.objects.visible_to(member).filter(number__lte=member.campaign.last_entry)
        return shown.order_by("-number").values_list("number", flat=True).first() or 0

    return {"last_heard": last_heard, "drawn_at": lambda: timezone.now().timestamp()}
