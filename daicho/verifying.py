"""Replays each campaign's ledgers against its stored totals."""

from collections.abc import Iterator

from django.db.models import Count, Max

from campaigns.models import Campaign
from characters.experience.ledger import unbalanced_xp
from characters.pips.ledger import unbalanced_scales
from play.post.koku import unbalanced_koku


def mismatches() -> Iterator[str]:
    for campaign in Campaign.objects.annotate(count=Count("entries"), top=Max("entries__number")):
        if not campaign.count == (campaign.top or 0) == campaign.last_entry:
            yield f"{campaign}: {campaign.count} entries, but the last is {campaign.last_entry}."
        for fault in (
            *unbalanced_scales(campaign),
            *unbalanced_xp(campaign),
            *unbalanced_koku(campaign),
        ):
            yield f"{campaign}: {fault}"
