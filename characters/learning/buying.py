"""An entry of the catalogue, bought with XP, chosen as his school's due, or given by the GM."""

from collections.abc import Sequence
from typing import Any

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.abilities.editing import save_ability, usual_secrecy
from characters.abilities.following import as_listed
from characters.experience.advancing import is_in_play, xp_left_in_disadvantages
from characters.experience.ledger import SPENT, book, check_funds
from characters.learning.asking import catalogue_for, despite, learner_for, must_be_as_asked
from characters.models import Character
from characters.review import pending
from characters.writing import changing
from rules.catalogue.learning import DISADVANTAGES, OWED, Offer
from rules.refusal import Refusal
from rules.words import folded, sentence


def take_entry(
    character: Character,
    *,
    key: str,
    by: Member,
    rank: int = 0,
    choice: str = "",
    seen_by: str | None = None,
    is_gift: bool = False,
    shown_price: int | None = None,
    asked_despite: Sequence[str] | None = None,
) -> Entry:
    """With no `rank` it is the lowest that he could take. A gift moves no XP.

    `shown_price` is the lowest price on the page, so that a stale page buys nothing.
    """
    with changing(character, by, as_gm=is_gift) as writer:
        character.must_be_active()
        offer = _offer(character, key, by)
        entry, rank = offer.entry, _checked_rank(offer, rank)
        if not is_gift and shown_price not in (None, offer.lowest_price):
            raise Refusal(
                f"{entry.name} is now priced at {offer.lowest_price} XP. Nothing was taken."
            )
        must_be_as_asked(offer.objections, asked_despite)
        choice = _checked_choice(character, offer, choice, by)
        if offer.raises:
            seen_by = offer.raises.seen_by
        elif seen_by is None:
            seen_by = usual_secrecy(entry.kind)
        change = 0 if is_gift else xp_change(character, offer, rank)
        if seen_by == "gm" and (change or not by.is_gm):
            raise Refusal("Only a gift can be kept from the player.", field="seen_by")
        cost = max(-change, 0)
        check_funds(character, cost)
        what = f"the {entry.kind.lower()} {entry.name_as_bought(rank, choice)}"
        if must_ask(offer, change, by, in_play=is_in_play(character)):
            wish = despite(f"{what} for {abs(change)} XP" if change else what, offer.objections)
            terms = {"key": key, "rank": rank, "choice": choice, "seen_by": seen_by}
            subject = f"{key} {choice}".strip()
            return pending.ask(
                writer,
                character,
                "take_entry",
                wish,
                subject,
                cost,
                asked_despite=offer.objections,
                **terms,
            )
        paid = _book(writer, character, change, what, seen_by, key) if change else None
        fields: dict[str, Any] = {"catalogue": key, "rank": rank, "choice": choice}
        fields["is_extra"] = entry.sort in OWED and (is_gift or not offer.is_owed)
        if own := offer.raises:
            fields |= as_listed(character, fields | {"text": own.text}) | {"key": own.key}
        with writer.because_of(paid):
            gained = save_ability(character, seen_by=seen_by, by=by, **fields)
        return paid or gained


def xp_change(character: Character, offer: Offer, rank: int) -> int:
    """A disadvantage that would pass the cap gives only what is left under it."""
    if offer.entry.sort == DISADVANTAGES:
        return min(offer.prices[rank], xp_left_in_disadvantages(character))
    return -offer.prices[rank]


def must_ask(offer: Offer, change: int, by: Member, *, in_play: bool) -> bool:
    needs_leave = bool(offer.objections) or (change > 0 and in_play)
    return pending.must_wait(by) or (needs_leave and not by.is_gm)


def _offer(character: Character, key: str, by: Member) -> Offer:
    entry = catalogue_for(character).entry(key)
    if not entry or entry.is_withdrawn:
        raise Refusal("That is no longer in the catalogue.")
    offer = learner_for(character, by).offer(entry)
    if offer.is_exhausted:
        raise Refusal(f"{character} already has {entry.name}.")
    return offer


def _checked_rank(offer: Offer, rank: int) -> int:
    if rank and rank not in offer.prices:
        raise Refusal(f"{offer.entry.name} cannot be taken at rank {rank}.", field="rank")
    return rank or min(offer.prices)


def _checked_choice(character: Character, offer: Offer, choice: str, by: Member) -> str:
    entry, sheet = offer.entry, character.sheet_known_to(by)
    if not entry.asks:
        return ""
    if not choice:
        raise Refusal(f"Say what {entry.name} is for.", field="choice")
    if entry.asks != "words" and choice not in catalogue_for(character).choices(entry, sheet):
        raise Refusal(f"{entry.name} cannot be taken for {choice}.", field="choice")
    for own in sheet.abilities:
        if own.catalogue == entry.key and folded(own.choice) == folded(choice):
            raise Refusal(f"{character} already has {own.name}.", field="choice")
    return choice


def _book(
    writer: Writer, character: Character, change: int, what: str, seen_by: str, key: str
) -> Entry:
    deed = f"took {what} for {change} XP" if change > 0 else f"spent {-change} XP on {what}"
    audience = character.audience_of(seen_by)
    told = sentence(f"{character} {deed}")
    entry = writer.add(SPENT, told, audience=audience, about=[character], catalogue=key)
    return book(character, change, what, entry)
