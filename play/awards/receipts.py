"""What a debrief meant for one player: what changed, why, and what he can now afford."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.db.models import Q

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.experience.purchases import Purchase, purchases_for
from characters.models import Character
from rules.words import counted, listed


@dataclass(frozen=True)
class Means:
    character: Character
    affordable: list[Purchase]
    points: str


@dataclass(frozen=True)
class ReceiptView:
    pk: int
    session: GameSession | None
    entries: list[Entry]
    means: list[Means]


def receipts_for(member: Member) -> Iterator[ReceiptView]:
    unread = list(member.receipts.select_related("entry__game_session").order_by("pk"))
    own = list(Character.objects.visible_to(member).party().filter(owner=member)) if unread else []
    for receipt in unread:
        # What still stands of it, and the undoing of the rest.
        parts = Q(cause=receipt.entry, reversal=None) | Q(reverses__cause=receipt.entry)
        effects = Entry.objects.visible_to(member).filter(parts, characters__in=own)
        if entries := list(effects.order_by("number")):
            means = [_means(character, member) for character in own if receipt is unread[-1]]
            yield ReceiptView(receipt.pk, receipt.entry.game_session, entries, means)


def _means(character: Character, member: Member) -> Means:
    priced = [each for each in purchases_for(character, member).values() if each.price is not None]
    # Every untrained skill has the same price, so one stands for them all.
    sorts = {each.name if each.rank > 1 else "": each for each in priced}
    affordable = [
        each if name else replace(each, name="A new skill at Rank", key="")
        for name, each in sorts.items()
        if (each.price or 0) <= character.xp
    ]
    if character.rules.advancement:
        # With every purchase priced the list is long, and the page of advancement has it all.
        affordable = []
    refilled = replace(character.sheet, opening_pips=character.pips, spent={})
    points = [counted(p.allowance, p.name) for p in character.rules.points(refilled) if p.allowance]
    return Means(character, affordable, listed(points))
