from collections.abc import Collection
from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field

from campaigns.chronicle.models import Entry
from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.models import Character
from daicho.api.access import CHARACTER, seat_and_character
from daicho.api.shapes import Asked, Id, Name, Reason
from daicho.api.writing import WRITES, field_named, write_once
from play.awards.applying import apply_award
from play.awards.awards import Award, GiveForDeed, GiveObligation, GivePips, GiveXp
from rules.deeds import Deed
from rules.dice.pools import LARGEST_NUMBER
from rules.questions import Answer, Answers
from rules.refusal import Refusal
from rules.words import quoted

router = Router(tags=["Awards"])
# A zero is refused in the award's own words, so the schema only has to say so.
Amount = Annotated[
    int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER, json_schema_extra={"not": {"const": 0}})
]


class AskedAward(Asked):
    reason: Reason = Field(examples=["keeping a costly promise"])
    seen_by: Literal["everyone", "private", "gm"] = "everyone"


class PipsAward(AskedAward):
    scale: Name = Field(description="A key of the campaign's `scales`.", examples=["honor"])
    pips: Amount = Field(examples=[3])


class DeedAward(Asked):
    deed: Name = Field(description="A key of the campaign's `deeds`.", examples=["glory-duels"])
    answers: dict[Name, bool | int | Name] = Field(
        default={}, description="To the deed's `questions`. Any left out has its default."
    )
    pips: Amount | None = Field(None, description="Your own amount, in place of its price.")
    seen_by: Literal["everyone", "private", "gm"] = "everyone"


class XpAward(AskedAward):
    amount: Amount = Field(examples=[4])


class FavorAward(AskedAward):
    faction: Id | None = Field(None, description="The id of one of its `factions`.", examples=[1])
    person: Id | None = Field(None, description="Or the id of a character, for a tie to him alone.")
    kind: Literal["favor", "blackmail", "debt"] = "favor"


@router.post(CHARACTER + "/awards/pips", summary="Award pips", **WRITES)
def award_pips(
    request: HttpRequest, slug: str, character_id: int, asked: PipsAward
) -> HttpResponse:
    """For a GM. A negative number takes them away."""
    gm, character = seat_and_character(request, slug, character_id)
    gm.must_be_gm()
    award = GivePips([character], asked.scale, asked.pips, asked.reason, seen_by=asked.seen_by)
    with field_named("amount", "pips"):
        return write_once(request, gm, asked, lambda: _apply(award, gm))


@router.post(CHARACTER + "/awards/deeds", summary="Award a deed", **WRITES)
def award_a_deed(
    request: HttpRequest, slug: str, character_id: int, asked: DeedAward
) -> HttpResponse:
    """For a GM. The campaign's tables price it for this character."""
    gm, character = seat_and_character(request, slug, character_id)
    gm.must_be_gm()

    def write() -> Entry:
        deed = next((e for e in gm.campaign.rules.awards.offered if e.key == asked.deed), None)
        if not deed:
            raise Refusal("This campaign has no deed with that key.", field="deed")
        _check_answers(deed, asked.answers)
        answers, seen_by = asked.answers, asked.seen_by
        award = GiveForDeed([character], deed.key, answers, amount=asked.pips, seen_by=seen_by)
        return _apply(award, gm)

    return write_once(request, gm, asked, write)


def _check_answers(deed: Deed, answers: Answers) -> None:
    questions = {each.key: each for each in deed.questions}
    for key, answer in answers.items():
        if not (question := questions.get(key)):
            raise Refusal(f"That deed asks no question {quoted(key)}.", field="answers")
        allowed: Collection[Answer] = dict(question.choices) or range(
            question.lowest, question.highest + 1
        )
        if type(answer) is not type(question.default) or answer not in allowed:
            raise Refusal(f"That is no answer to {quoted(key)}.", field="answers")


@router.post(CHARACTER + "/awards/xp", summary="Award XP", **WRITES)
def award_xp(request: HttpRequest, slug: str, character_id: int, asked: XpAward) -> HttpResponse:
    """For a GM. A negative number takes it away."""
    gm, character = seat_and_character(request, slug, character_id)
    gm.must_be_gm()
    award = GiveXp([character], asked.amount, asked.reason, seen_by=asked.seen_by)
    return write_once(request, gm, asked, lambda: _apply(award, gm))


@router.post(CHARACTER + "/awards/favors", summary="Grant a Favor, Blackmail or a debt", **WRITES)
def grant_a_favor(
    request: HttpRequest, slug: str, character_id: int, asked: FavorAward
) -> HttpResponse:
    """For a GM."""
    gm, character = seat_and_character(request, slug, character_id)
    gm.must_be_gm()

    def write() -> Entry:
        if (asked.faction is None) == (asked.person is None):
            raise Refusal("Give either a faction or a person.", field="faction")
        faction = Faction.objects.visible_to(gm).filter(pk=asked.faction or 0).first()
        other = faction or Character.objects.visible_to(gm).filter(pk=asked.person or 0).first()
        if not other:
            field = "faction" if asked.person is None else "person"
            raise Refusal(f"This campaign has no {field} with that id.", field=field)
        award = GiveObligation([character], asked.kind, other, asked.reason, seen_by=asked.seen_by)
        return _apply(award, gm)

    return write_once(request, gm, asked, write)


def _apply(award: Award, gm: Member) -> Entry:
    """The answer is the entry that tells what the character was given."""
    return apply_award([award], by=gm).effects.earliest("number")
