"""The catalogue as one member shops in it for one character."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from characters.experience.advancing import is_in_play, xp_left_in_disadvantages
from characters.learning.asking import catalogue_for
from characters.learning.buying import must_ask
from characters.models import Character
from characters.sheet.display import SheetView
from characters.sheet.shown import Described, described
from rules.catalogue.entries import Entry
from rules.catalogue.learning import CHOSEN, DISADVANTAGES, Offer


@dataclass(frozen=True)
class Ware:
    """An offer in words."""

    offer: Offer
    origin: str
    does: Described
    price: str
    # What taking it would be, such as "Buy". Empty if he cannot pay even the lowest price.
    verb: str
    # What the player waits for, if he has asked for it.
    waiting: str

    @property
    def entry(self) -> Entry:
        return self.offer.entry

    @property
    def has_questions(self) -> bool:
        return bool(self.entry.asks) or len(self.offer.prices) > 1


class Counter:
    def __init__(self, character: Character, member: Member) -> None:
        self.character, self.member = character, member
        self.catalogue, self.in_play = catalogue_for(character), is_in_play(character)
        self.sheet = SheetView(character, member)
        self.known = character.sheet_known_to(member)
        self.learner = self.catalogue.learner(self.known, in_play=self.in_play)
        self.funds = max(character.as_played().xp, 0) - self.sheet.xp_asked_for

    @cached_property
    def sorts(self) -> dict[str, str]:
        """The GM can also give what otherwise comes only with a school or a skill."""
        every = self.catalogue.sorts
        return {sort: every[sort] for sort in (*CHOSEN, *(every if self.member.is_gm else ()))}

    @cached_property
    def left_in_disadvantages(self) -> int:
        return xp_left_in_disadvantages(self.character)

    def matching(self, sorts: Iterable[str], words: str) -> list[Entry]:
        return [each for sort in sorts for each in self.catalogue.search(words, sort)]

    def offers(self, entries: Iterable[Entry]) -> Sequence[Offer]:
        """What he may take comes first, and what he has comes last."""
        return sorted(map(self.learner.offer, entries), key=self._place)

    def _place(self, offer: Offer) -> tuple[bool, int, bool, int, str]:
        entry = offer.entry
        is_too_dear = not offer.is_exhausted and not self._can_pay(offer)
        return offer.is_exhausted, len(offer.objections), is_too_dear, entry.mastery, entry.name

    def _can_pay(self, offer: Offer) -> bool:
        return offer.entry.sort == DISADVANTAGES or offer.lowest_price <= max(self.funds, 0)

    def ware(self, offer: Offer) -> Ware:
        entry = offer.entry
        does = described(self.character.rules, self.catalogue.ability(entry))
        waiting = "" if self.member.is_gm else self.sheet.waiting.get(entry.key, "")
        origin = self.catalogue.origin(entry)
        if offer.is_exhausted:
            return Ware(offer, origin, does, "", "", waiting)
        return Ware(offer, origin, does, self._prices(offer), self._verb(offer), waiting)

    def price(self, offer: Offer, rank: int) -> str:
        price = offer.prices[rank]
        if offer.entry.sort != DISADVANTAGES:
            return f"{price} XP" if price else "No XP"
        gain = min(price, self.left_in_disadvantages)
        return f"Gives {gain} XP" + (f" of its {price}" if gain < price else "")

    def _prices(self, offer: Offer) -> str:
        first = self.price(offer, min(offer.prices))
        if len(offer.prices) > 1:
            first += " or more"
        return first if offer.usual_price is None else f"{first} (usually {offer.usual_price})"

    def _verb(self, offer: Offer) -> str:
        if not self._can_pay(offer):
            return ""
        gives = offer.entry.sort == DISADVANTAGES
        gain = min(offer.lowest_price, self.left_in_disadvantages) if gives else 0
        if must_ask(offer, gain, self.member, in_play=self.in_play):
            return "Ask the GM for"
        if offer.objections:
            return "Allow"
        return "Take" if gives else "Choose" if offer.is_owed else "Buy"
