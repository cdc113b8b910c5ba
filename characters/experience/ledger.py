from collections.abc import Iterator
from typing import Any

from django.db.models import Sum

from campaigns.audiences import narrowest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Campaign, Member
from characters.experience.models import XpChange
from characters.experience.purchases import purchases_for
from characters.figures.counting import count_in, recount_for
from characters.figures.movements import XP
from characters.models import Character
from characters.review import pending
from characters.sheet.editing import edit_field
from characters.sheet.skills import add_skill
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import because, sentence


def _purchases_it_paid_for(award: Entry) -> Iterator[Entry]:
    """The newest purchases, until the character could do without the award."""
    given = award.xp_change
    short = given.amount - Character.objects.get(pk=given.character_id).xp
    # Earlier ones too: an award that is given again pays for what was bought the first time.
    bought = XpChange.objects.filter(character=given.character_id, entry__kind=SPENT.key)
    for purchase in bought.filter(entry__reversal=None).order_by("-pk"):
        if short > 0 and purchase.amount < 0:
            short += purchase.amount
            yield purchase.entry


AWARDED = Kind("xp", "Experience", spender=_purchases_it_paid_for, when_reshared=recount_for)
SPENT = Kind("xp_spent", "Experience", indivisible=True, when_reshared=recount_for)


def move_xp(writer: Writer, character: Character, amount: int, reason: str, audience: str) -> Entry:
    verb = "earned" if amount > 0 else "lost"
    told = f"{character} {verb} {abs(amount)} XP{because(reason)}."
    readers = narrowest(audience, character.numbers_audience)
    entry = writer.add(AWARDED, told, audience=readers, about=[character])
    return book(character, amount, reason, entry)


def spend_xp(
    character: Character,
    *,
    by: Member,
    key: str = "",
    cost: int | None = None,
    other: str = "",
    rank: int | None = None,
) -> Entry:
    """Raise the sheet field `key` by one, to `rank` if that is given, or pay for some `other`."""
    with changing(character, by) as writer:
        purchase = purchases_for(character, by).get(key)
        if key and not purchase:
            raise Refusal("That cannot be raised any further.", field="key")
        if not purchase and not other:
            raise Refusal("Say what the XP is spent on.", field="other")
        if purchase and rank not in (None, purchase.rank):
            raise Refusal(f"{purchase.name} is now {purchase.rank - 1}, so nothing was bought.")
        if purchase and (cost is None or (character.rules.advancement and not by.is_gm)):
            cost = purchase.price
        if cost is None:
            raise Refusal("Type what it costs. The table has no price for it yet.", field="cost")
        check_funds(character, cost)
        what = str(purchase or other)
        rank = purchase.rank if purchase else None
        if pending.must_wait(by):
            wish, terms = f"{what} for {cost} XP", {"key": key, "cost": cost, "other": other}
            return pending.ask(
                writer, character, "spend_xp", wish, key or other, cost, rank=rank, **terms
            )
        told = sentence(f"{character} spent {cost} XP on {what}")
        bought: dict[str, Any] = {"raised": key, "rank": rank} if purchase else {}
        audience = character.audience_of(purchase.secrecy if purchase else "")
        entry = writer.add(SPENT, told, audience=audience, about=[character], **bought)
        book(character, -cost, what, entry, purchase.sort if purchase else "")
        with writer.because_of(entry):
            if purchase and key.startswith("skills.") and purchase.name not in character.skills:
                add_skill(character, name=purchase.name, rank=1, by=by)
            elif purchase:
                edit_field(character, key, value=purchase.rank, by=by)
        return entry


def check_funds(character: Character, cost: int) -> None:
    funds = character.as_played().xp
    if cost > max(funds, 0):
        raise Refusal(f"That costs {cost} XP, and {character} has {funds}.", field="cost")


def unbalanced_xp(campaign: Campaign) -> Iterator[str]:
    totals = campaign.characters.annotate(total=Sum("xp_changes__amount", default=0))
    for name, stored, total in totals.values_list("name", "xp", "total"):
        if stored != total:
            yield f"{name} has {stored} XP, not {total}."


def book(character: Character, amount: int, reason: str, entry: Entry, bought: str = "") -> Entry:
    character.xp += amount
    character.save(update_fields=["xp"])
    change = XpChange(
        entry=entry,
        character=character,
        amount=amount,
        after=character.xp,
        reason=reason,
        bought=bought,
    )
    change.save()
    count_in(character, XP, entry)
    return entry


@AWARDED.undone_by
@SPENT.undone_by
def _take_back(entry: Entry, writer: Writer) -> None:
    change = XpChange.objects.get(entry=entry)
    character = change.character
    # The whole table may read this, so it does not say what is left.
    reversal = writer.reverse(entry, about=[character])
    book(character, -change.amount, f"Undone: {change.reason or 'an award'}", reversal)


@AWARDED.redone_by
@SPENT.redone_by
def _book_again(entry: Entry, writer: Writer) -> None:
    """As when it was undone, a character who is short of XP owes it."""
    change = XpChange.objects.get(entry=entry)
    redoing = writer.restore(entry, about=[change.character])
    book(change.character, change.amount, f"Redone: {change.reason or 'an award'}", redoing)
