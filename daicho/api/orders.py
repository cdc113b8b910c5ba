from datetime import datetime

from django.http import Http404, HttpRequest, HttpResponse
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import lock_campaign
from campaigns.models import Member
from daicho.api.access import CAMPAIGN, seat_in
from daicho.api.questions import (
    Fields,
    FormQuestion,
    GivenAnswers,
    faults_under,
    filled_in,
    questions_of,
)
from daicho.api.shapes import Asked, Id, Name, Paged, Paging, answers
from daicho.api.writing import WRITES, cleaned, write_once
from rules.refusal import Refusal
from war import board
from war.holdings import ORDER
from war.turns.forms import OrderForm
from war.turns.ordering import Posting, give_order, postings

router = Router(tags=["War orders"])
DESK = CAMPAIGN + "/orders/{slug:slot}"


class TurnInHand(BaseModel):
    number: int | None = Field(description="Of the latest turn. Null before the first.")
    state: str = Field(description="`open`, `closed` or `published`. Empty before the first.")
    deadline: datetime | None
    takes_orders: bool = Field(description="From players. A GM may order until it is published.")


class DeskInBrief(BaseModel):
    slot: str
    title: str
    clan: int | None = Field(description="Null for one of the GM's own.")
    action: str = Field(description="The key of its order's Action. Empty if it has no order.")
    words: str = Field(description="Its order, in words.")
    is_given: bool = Field(description="False for a standing order, or none.")
    is_missing: bool
    fault: str = Field(description="Why an order that was legal has ceased to be.")


class OfferedAction(BaseModel):
    key: str
    name: str
    summary: str
    why_not: str = Field(description="Empty if it can be ordered.")
    questions: list[FormQuestion] = Field(description="With the move, and the free actions.")


class DeskInFull(DeskInBrief):
    actions: list[OfferedAction]


class DeskPage(Paged):
    items: list[DeskInBrief]


class GivenOrder(Asked):
    action: Name = Field(description="A key of the desk's `actions`.", examples=["wait"])
    answers: GivenAnswers = {}
    turn: Id | None = Field(default=None, description="If another is in hand, it is refused.")


@router.get(CAMPAIGN + "/turn", response=answers(TurnInHand), summary="Read the turn")
def read_the_turn(request: HttpRequest, slug: str) -> TurnInHand:
    """Only a war by post has turns and orders."""
    turns = _seat_in_a_war(request, slug).campaign.turns.only("number", "state", "deadline")
    if not (turn := turns.order_by("number").last()):
        return TurnInHand(number=None, state="", deadline=None, takes_orders=False)
    return TurnInHand.model_validate(turn, from_attributes=True)


@router.get(CAMPAIGN + "/orders", response=answers(DeskPage), summary="List your desks")
def list_your_desks(request: HttpRequest, slug: str, query: Query[Paging]) -> DeskPage:
    """Each takes one order a turn. `past` is how many have been listed."""
    own = list(_postings(_seat_in_a_war(request, slug)).values())
    end = query.past + query.limit
    onward = f"{request.path}?past={end}&limit={query.limit}" if end < len(own) else None
    return DeskPage(items=[_in_brief(each) for each in own[query.past : end]], next=onward)


@router.get(DESK, response=answers(DeskInFull), summary="Read a desk")
def read_a_desk(request: HttpRequest, slug: str, slot: str) -> DeskInFull:
    """With the Actions on offer, as far as your clan knows."""
    member = _seat_in_a_war(request, slug)
    posting = _posting(member, slot)
    actions = []
    for action in posting.actions.values():
        why = posting.why_not(action)
        asks = [] if why else questions_of(_asked_by(member, posting, action.key))
        actions.append(
            OfferedAction(
                key=action.key,
                name=action.name,
                summary=action.summary,
                why_not=why,
                questions=asks,
            )
        )
    return DeskInFull(**dict(_in_brief(posting)), actions=actions)


@router.put(DESK, summary="Give or change an order", **WRITES)
def give_an_order(request: HttpRequest, slug: str, slot: str, asked: GivenOrder) -> HttpResponse:
    """It replaces the whole of any order that was given before."""
    member = _seat_in_a_war(request, slug)
    member.must_play()

    def write() -> Entry:
        lock_campaign(member)
        posting, turn = _posting(member, slot), board.turn_in_hand(member.campaign)
        if turn and asked.turn not in (None, turn.number):
            raise Refusal(f"It is now {turn}.", field="turn")
        if not (action := posting.actions.get(asked.action)):
            raise Refusal("This desk has no Action with that key.", field="action")
        if why := posting.why_not(action):
            raise Refusal(why, field="action")
        fields = _asked_by(member, posting, action.key)
        form = OrderForm(filled_in(fields, asked.answers), member.campaign, posting, action)
        with faults_under("answers", fields):
            give_order(slot, by=member, **cleaned(form))
        return _last_order(member)

    return write_once(request, member, asked, write)


@router.delete(DESK, summary="Withdraw an order", **WRITES)
def withdraw_an_order(request: HttpRequest, slug: str, slot: str) -> HttpResponse:
    member = _seat_in_a_war(request, slug)
    member.must_play()

    def write() -> Entry | None:
        lock_campaign(member)
        if not _posting(member, slot).given:
            return None
        give_order(slot, None, by=member)
        return _last_order(member)

    return write_once(request, member, Asked(), write)


def _seat_in_a_war(request: HttpRequest, slug: str) -> Member:
    member = seat_in(request, slug)
    if not member.campaign.rules.is_played_by_post:
        raise Http404
    return member


def _postings(member: Member) -> dict[str, Posting]:
    member.must_play()
    return postings(member, board.world_known_to(member), board.turn_in_hand(member.campaign))


def _posting(member: Member, slot: str) -> Posting:
    if not (posting := _postings(member).get(slot)):
        raise Http404
    return posting


def _asked_by(member: Member, posting: Posting, action: str) -> Fields:
    """The defaults owe nothing to the order that is being replaced."""
    form = OrderForm(None, member.campaign, Posting(posting.desk, None), posting.actions[action])
    return {each.name: each for each in form}


def _last_order(member: Member) -> Entry:
    """The campaign is still locked, so it is the one that this request wrote."""
    return member.campaign.entries.filter(kind=ORDER.key).latest("number")


def _in_brief(posting: Posting) -> DeskInBrief:
    return DeskInBrief(
        slot=posting.desk.slot,
        title=posting.desk.title,
        clan=posting.desk.clan_id or None,
        action=posting.order.action if posting.order else "",
        words=posting.words,
        is_given=bool(posting.given),
        is_missing=posting.is_missing,
        fault=posting.fault,
    )
