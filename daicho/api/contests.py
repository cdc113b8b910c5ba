from typing import Annotated

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.chronicle.models import Entry
from characters.models import Character
from daicho.api.access import CAMPAIGN, CHARACTER, seat_and_character, seat_in
from daicho.api.rolls import Declaration, SheetRoll, roll_form
from daicho.api.shapes import Asked, Id, Name, Paged, Paging, Text, answers, page_of
from daicho.api.writing import (
    WRITES,
    Written,
    answer_once,
    cleaned,
    entry_for,
    field_named,
    write_once,
    writes,
)
from play.rolling.contests import answer_contest, open_contest, why_not_awaited, withdraw
from play.rolling.models import Contest
from play.rolling.views import contests_known_to
from rules.dice.pools import LARGEST_NUMBER
from rules.refusal import Refusal

router = Router(tags=["Contests"])


class Challenge(SheetRoll):
    rivals: list[Id] = Field(
        default=[], max_length=50, description="The ids of those who must answer.", examples=[[2]]
    )
    against: Name = Field(default="", description="Or a pool, such as `5k3`, which rolls at once.")
    margin: Annotated[int, Field(ge=0, le=100)] | None = Field(
        default=None, description="Where the rules have one, a smaller lead is a draw."
    )
    tn: Annotated[int, Field(ge=0, le=LARGEST_NUMBER)] | None = Field(
        default=None, description="Where the rules allow, what the winner must also reach."
    )


class Reply(Asked):
    skill: Name = Field(default="", description="With no `trait` either, he answers in kind.")
    trait: Name = ""
    raises: int = Field(default=0, ge=0, le=20, description="Called Raises.")
    boosts: list[Text] = Field(default=[], max_length=50, description="Keys, such as `void`.")
    circumstances: list[Text] = Field(default=[], max_length=50, description="Keys, likewise.")
    dice: Text = Field(default="", description="Faces from real dice, such as `5, 10+4, 1`.")


class ContestOpened(Written):
    contest: int | None = Field(description="Its id. Null against a pool, as it is already over.")


class KnownContest(BaseModel):
    id: int
    entry: int = Field(description="The number of the entry that opened it.")
    text: str
    waiting_for: list[int] = Field(description="The ids of those who have yet to answer.")
    is_undone: bool


class ContestPage(Paged):
    items: list[KnownContest]


class ContestQuery(Paging):
    waiting: bool = Field(default=False, description="Only those that still wait for someone.")


@router.get(CAMPAIGN + "/contests", response=answers(ContestPage), summary="List contests")
def list_contests(request: HttpRequest, slug: str, query: Query[ContestQuery]) -> ContestPage:
    """Those between characters, newest first."""
    member = seat_in(request, slug)
    rows = contests_known_to(member).select_related("opened_in").prefetch_related("waiting_for")
    if query.waiting:
        rows = rows.exclude(waiting_for=None)
    if query.past:
        rows = rows.filter(pk__lt=query.past)
    found, onward = page_of(request, rows.order_by("-pk"), query, "pk")
    known = set(Character.objects.visible_to(member).values_list("pk", flat=True))
    items = [
        KnownContest(
            id=each.pk,
            entry=each.opened_in.number,
            text=each.opened_in.as_read_by(member).text,
            waiting_for=sorted(known & {rival.pk for rival in each.waiting_for.all()}),
            is_undone=bool(each.opened_in.reversal_id),
        )
        for each in found
    ]
    return ContestPage(items=items, next=onward)


@router.post(CHARACTER + "/contests", summary="Open a contest", **writes(ContestOpened))
def open_a_contest(
    request: HttpRequest, slug: str, character_id: int, asked: Challenge
) -> HttpResponse:
    """For his player or a GM. Nobody sees a die until every rival has answered."""
    member, character = seat_and_character(request, slug, character_id)
    character.must_be_played_by(member)

    def write() -> ContestOpened:
        rules = character.rules.rolls
        if asked.tn is not None and not rules.contests_take_tn:
            raise Refusal("Under these rules a contest has no TN.", field="tn")
        if asked.margin is not None and rules.usual_margin is None:
            raise Refusal("Under these rules a contest has no margin.", field="margin")
        form = roll_form(
            asked,
            member,
            character,
            seen_by=asked.audience_choice(member),
            contest_tn=asked.tn,
            margin=rules.usual_margin if asked.margin is None else asked.margin,
        )
        cleaned(form)
        if not form.is_contest:
            raise Refusal("Give the rivals, or a pool to roll against.", field="rivals")
        entry = open_contest(
            character,
            form.attempt(),
            by=member,
            aim=form.aim,
            seen_by=form.readers,
            faces=form.faces,
            **form.opposition(),
        )
        contest = Contest.objects.filter(opened_in=entry).values_list("pk", flat=True).first()
        return ContestOpened(entry=entry_for(member, entry), contest=contest)

    with field_named("keep", "trait"), field_named("contest_tn", "tn"):
        return answer_once(request, member, asked, write)


@router.post(CHARACTER + "/contests/{int:contest_id}/answer", summary="Answer a contest", **WRITES)
def answer_a_contest(
    request: HttpRequest, slug: str, character_id: int, contest_id: int, asked: Reply
) -> HttpResponse:
    """For his player or a GM. The last answer's entry has every side's dice."""
    member, character = seat_and_character(request, slug, character_id)
    character.must_be_played_by(member)
    known = contests_known_to(member)
    contest = get_object_or_404(known, pk=contest_id, opened_in__characters=character)
    contest.opened_in.campaign = member.campaign

    def write() -> Entry:
        if why := why_not_awaited(contest, character):
            raise Refusal(why)
        declared = Declaration(**asked.model_dump(exclude={"dice"}))
        if not (asked.skill or asked.trait):
            in_kind = QueryDict(contest.suggestion)
            declared.skill, declared.trait = in_kind.get("skill", ""), in_kind.get("keep", "")
        form = roll_form(declared, member, character, contest, dice=asked.dice)
        cleaned(form)
        return answer_contest(contest, character, form.attempt(), by=member, faces=form.faces)

    with field_named("keep", "trait"):
        return write_once(request, member, asked, write)


@router.post(
    CAMPAIGN + "/contests/{int:contest_id}/withdraw", summary="Withdraw a contest", **WRITES
)
def withdraw_a_contest(request: HttpRequest, slug: str, contest_id: int) -> HttpResponse:
    """For its opener's player or a GM, while it still waits. Every boost is refunded."""
    member = seat_in(request, slug)
    member.must_play()
    contest = get_object_or_404(contests_known_to(member), pk=contest_id)

    def write() -> Entry:
        withdraw(contest, by=member)
        return contest.opened_in

    return write_once(request, member, Asked(), write)
