"""Replays each campaign's ledgers against its stored totals."""

from collections.abc import Iterator

from campaigns.models import Campaign
from exchange.keeping.checking import mismatches_in


def mismatches() -> Iterator[str]:
    for campaign in Campaign.objects.all():
        for fault in mismatches_in(campaign):
            yield f"{campaign}: {fault}"
