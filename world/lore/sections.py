"""The parts of the world that one member is offered, so that nobody meets an empty section."""

from functools import cache
from typing import Any

from django.apps import apps
from django.http import HttpRequest

from campaigns.menu import Destination
from campaigns.models import Campaign, Member
from world.lore.models import Lore

CAST = Destination("npcs", "People", "Everyone the party has met")
_ORDER = ("threads", "court", "places", "handouts", "letters", "calendar")


def sections_for(member: Member) -> list[Destination]:
    """The GM is offered them all, since she is the one who begins each. It takes one query."""
    if member.is_gm:
        return [CAST, *_listed()]
    has_some = (sort.is_in_use_for(member) for sort in _listed().values())
    found = Campaign.objects.filter(pk=member.campaign_id).values_list("pk", *has_some).get()
    return [CAST, *(each for each, is_used in zip(_listed(), found[1:], strict=True) if is_used)]


@cache
def _listed() -> dict[Destination, type[Lore]]:
    lore = (each for each in apps.get_models() if issubclass(each, Lore))
    listed = {each.section: each for each in lore if each.section}
    return dict(sorted(listed.items(), key=lambda pair: _ORDER.index(pair[0].route)))


def context(request: HttpRequest) -> dict[str, Any]:
    return {"sections_for": sections_for}
