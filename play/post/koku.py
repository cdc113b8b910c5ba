"""Each clan's ledger of Koku."""

from collections.abc import Iterator

from django.db.models import Sum

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Page
from campaigns.models import Campaign
from play.post.board import audience_of, changing_world, whole_world
from play.post.models import KokuChange
from rules.clans.world import Clan
from rules.words import raised, sentence

KOKU = Kind("koku", "The war")


def record(entry: Entry, clan: Clan, amount: int, reason: str) -> None:
    """Inside `changing_world`. One entry may move the Koku of two clans."""
    clan.koku += amount
    KokuChange.objects.create(
        entry=entry, clan=clan.id, amount=amount, after=clan.koku, reason=reason
    )


def move_koku(page: Page, clan: Clan, amount: int, reason: str) -> Entry:
    told = f"{clan} {'received' if amount > 0 else 'paid'} {abs(amount)} Koku: {reason}"
    entry = page.add(KOKU, sentence(raised(told)), audience=audience_of(clan))
    record(entry, clan, amount, reason)
    return entry


@KOKU.undone_by
def _take_back(entry: Entry, page: Page) -> None:
    with changing_world(page.author) as (_, world):
        reversal = page.reverse(entry)
        for change in entry.koku_changes.all():
            record(reversal, world.clans[change.clan], -change.amount, f"Undone: {change.reason}")


def unbalanced_koku(campaign: Campaign) -> Iterator[str]:
    rows = KokuChange.objects.filter(entry__campaign=campaign).values_list("clan")
    totals = dict(rows.annotate(Sum("amount")))
    for clan in whole_world(campaign).clans.values():
        if clan.koku != totals.get(clan.id, 0):
            yield f"{clan} have {clan.koku} Koku, not {totals.get(clan.id, 0)}."
