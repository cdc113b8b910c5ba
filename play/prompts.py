"""What the table is waiting for from one member. Live pages show these first."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from campaigns.models import Member, seen_by
from characters.review.approving import pending_changes
from play.awards.receipts import receipts_for
from play.rolling.models import Contest
from rules.words import counted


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
    if member.is_gm:
        yield from _gm_prompts(member)
    else:
        waiting = waiting.filter(character__owner=member)
    columns = "contest", "contest__suggestion", "contest__opened_in__text"
    for contest, query, text, pk, name in waiting.values_list(
        *columns, "character", "character__name"
    ):
        url = member.campaign.url("contest-answer", pk, contest)
        yield Prompt(text, f"Answer as {name}", f"{url}?{query}")


def _gm_prompts(gm: Member) -> Iterator[Prompt]:
    if gm.campaign.rules.house.get("approval") and (waiting := pending_changes(gm).count()):
        told = f"Waiting for your approval: {counted(waiting, 'change')} to sheets."
        yield Prompt(told, "Review", gm.campaign.url("sheet-changes"))


def context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    if not member:
        return {}
    return {
        "prompts": SimpleLazyObject(lambda: list(prompts_for(member))),
        "receipts": SimpleLazyObject(lambda: [] if member.is_gm else list(receipts_for(member))),
    }
