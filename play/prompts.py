"""What the table is waiting for from one member. Live pages show these first."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from campaigns.models import Member, seen_by
from play.rolling.models import Contest


@dataclass(frozen=True)
class Prompt:
    text: str
    action: str
    url: str


def prompts_for(member: Member) -> Iterator[Prompt]:
    if not member.plays:
        return
    waiting = Contest.waiting_for.through.objects.filter(
        seen_by(member, "contest__opened_in__audience"), character__campaign=member.campaign_id
    )
    if not member.is_gm:
        waiting = waiting.filter(character__owner=member)
    columns = "contest", "contest__suggestion", "contest__opened_in__text"
    for contest, query, text, pk, name in waiting.values_list(
        *columns, "character", "character__name"
    ):
        url = member.campaign.url("contest-answer", pk, contest)
        yield Prompt(text, f"Answer as {name}", f"{url}?{query}")


def context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    return {"prompts": SimpleLazyObject(lambda: list(prompts_for(member)))} if member else {}
