"""Giving and withdrawing orders. They are checked against what the clan knows, and no more."""

from dataclasses import dataclass
from typing import Any

from campaigns.models import Member
from play.stored import pack, unpack
from rules.clans import desks
from rules.clans.orders import Action, Desk, Order
from rules.clans.world import Challenge, World
from rules.refusal import Refusal
from rules.words import sentence
from war import board
from war.holdings import ORDER, audience_of
from war.models import Turn
from war.turns.schedule import changing_turn


@dataclass(frozen=True)
class Posting:
    """A slot that takes an order, with the order that was given for it, if any."""

    desk: Desk
    given: Order | None

    @property
    def order(self) -> Order | None:
        return self.given or desks.standing_order(self.desk)

    @property
    def actions(self) -> dict[str, Action]:
        return desks.actions_at(self.desk)

    def why_not(self, action: Action) -> str:
        return desks.why_not(self.desk, action)

    @property
    def is_missing(self) -> bool:
        return not self.order and self.desk.kind in ("character", "favor")

    @property
    def words(self) -> str:
        return desks.in_words(self.desk, self.order) if self.order else ""

    @property
    def unanswered(self) -> list[Challenge]:
        """The challenges that he would be ignoring, as his order stands."""
        meets = self.order and self.order.number("challenge")
        return [
            each
            for each in self.desk.world.challenges.values()
            if self.desk.slot == f"character-{each.challenged}"
            and self.desk.world.agents[each.challenger].is_free
            and not (each.answer or each.id == meets)
        ]

    @property
    def fault(self) -> str:
        """Why an order that was legal has ceased to be."""
        try:
            if self.order:
                desks.checked(self.desk, self.order)
        except Refusal as refusal:
            return str(refusal)
        return ""


def orders_of(turn: Turn) -> dict[str, Order]:
    return {slot: unpack(Order, stored) for slot, stored in turn.orders.items()}


def postings(member: Member, world: World, turn: Turn | None) -> dict[str, Posting]:
    """The slots that this member gives orders for. `world` must be as he knows it."""
    given = orders_of(turn) if turn else {}
    return {
        slot: Posting(desk, given.get(slot))
        for slot, desk in desks.desks(world, member.campaign.rules.house).items()
        if board.leads(member, world.clans.get(desk.clan_id))
    }


def by_clan(member: Member, world: World, own: dict[str, Posting]) -> list[dict[str, Any]]:
    """Groups postings by clan. The GM's own desks come last, but only those that she has used."""
    groups = []
    for key in (*world.clans, 0):
        found = [each for each in own.values() if each.desk.clan_id == key]
        found = [each for each in found if each.given or each.desk.kind != "herald"]
        clan = world.clans.get(key)
        people = world.living(clan=key) if clan and board.leads(member, clan) else []
        held = [(each, world.clans[each.captor]) for each in people if each.captor]
        if found or held:
            missing = [each.desk.title for each in found if each.is_missing]
            groups.append({"clan": clan, "postings": found, "missing": missing, "captives": held})
    return groups


def give_order(slot: str, order: Order | None, *, by: Member) -> str:
    """Gives an order, or withdraws it if `order` is None. Returns a sentence that says so."""
    with changing_turn(by) as (writer, turn):
        board.must_not_be_resolving(by)
        world = board.world_known_to(by)
        own = postings(by, world, turn)
        if slot not in own:
            raise Refusal("That order is no longer yours to give.")
        desk, told = own[slot].desk, "The order is withdrawn"
        earlier = orders_of(turn).get(slot)
        turn.orders.pop(slot, None)
        if order:
            order = desks.checked(desk, order)
            _fit_in(turn, desk, order, own)
            told = desks.in_words(desk, order)
        if order != earlier:
            turn.forget_rulings(slot)
        audience = audience_of(world.clans.get(desk.clan_id))
        writer.add(ORDER, sentence(f"{turn}, {desk.title}. {told}"), audience=audience)
        return told


def _fit_in(turn: Turn, desk: Desk, order: Order, own: dict[str, Posting]) -> None:
    if desk.kind == "character":
        clans = {s: p.order for s, p in own.items() if p.desk.clan_id == desk.clan_id and p.order}
        desks.check_together(desk.world, desk.clan_id, clans | {desk.slot: order})
    if desk.kind == "dragon":
        # The Dragon acts once a turn, whomever it possesses.
        turn.orders = {s: each for s, each in turn.orders.items() if not s.startswith("dragon-")}
    turn.orders[desk.slot] = pack(order)
