from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import AfterValidator, BaseModel, Field

from campaigns.audiences import GM_ONLY
from campaigns.factions.models import Faction
from campaigns.forms import AudienceForm
from campaigns.models import Member
from characters.favors.models import Party
from characters.models import Character
from characters.notes.mentions import Directory
from daicho.api.access import CAMPAIGN
from daicho.api.saving import SAVES, Mention, Prose, filled_in, save_once
from daicho.api.shapes import Paged, Paging, answers, storable
from daicho.api.world import lore
from rules.refusal import Refusal
from world.ties.editing import save_tie, tie_both_ways
from world.ties.forms import TieForm
from world.ties.models import Tie
from world.ties.reading import entered_ties
from world.ties.words import LONGEST_WORD

router = Router(tags=["Ties"])
TIES = CAMPAIGN + "/ties"
TIE = TIES + "/{int:tie_id}"
Word = Annotated[str, Field(min_length=1, max_length=LONGEST_WORD), AfterValidator(storable)]
End = Annotated[str, Field(pattern=r"^(character|faction)-[0-9]{1,15}$")]


class TiedParty(Mention):
    kind: Literal["character", "faction"]


class EnteredTie(BaseModel):
    """What the source is to the target. The other direction is another tie."""

    id: int
    source: TiedParty
    target: TiedParty
    word: str
    text: str = Field(description="The tie as a sentence.")
    note: str
    is_secret: bool


class TiesPage(Paged):
    items: list[EnteredTie]


class TiesQuery(Paging):
    of: End | None = Field(None, description="Only those to or from this character or faction.")


class TieChange(lore.AskedAudience):
    word: Word | None = None
    note: Prose | None = Field(None, description="For whoever knows of the tie.")


class NewTie(TieChange):
    source: End = Field(description="`character-ID` or `faction-ID`.", examples=["character-1"])
    target: End = Field(description="Likewise.", examples=["faction-1"])
    word: Word = Field(description="What the source is to the target.", examples=["vassal"])
    both_ways: bool = False
    word_back: Word | None = Field(None, description="Ties them both ways, with this word back.")


@router.get(TIES, response=answers(TiesPage), summary="List ties")
def list_ties(request: HttpRequest, slug: str, query: Query[TiesQuery]) -> TiesPage:
    """Those that the GM has entered. Favors and debts are under each character."""
    member = lore.seat_at_a_table(request, slug)
    ties = entered_ties(member)
    if query.of:
        party = _party(query.of, member, "of")
        ties = ties.filter(pk__in=Tie.objects.visible_to(member).around(party))
    found, onward = lore.oldest(request, ties, query)
    names = Directory(member)
    return TiesPage(items=[_shown(each, names) for each in found], next=onward)


@router.get(TIE, response=answers(EnteredTie), summary="Read a tie")
def read_a_tie(request: HttpRequest, slug: str, tie_id: int) -> EnteredTie:
    member = lore.seat_at_a_table(request, slug)
    return _shown(get_object_or_404(entered_ties(member), pk=tie_id), Directory(member))


@router.post(TIES, summary="Make a tie", **SAVES)
def make_a_tie(request: HttpRequest, slug: str, asked: NewTie) -> HttpResponse:
    """For a GM. It is secret unless `seen_by` says otherwise."""
    gm = lore.gm_at_a_table(request, slug)

    def save() -> int:
        source, target = _party(asked.source, gm, "source"), _party(asked.target, gm, "target")
        readers = {k: v for k, v in asked.for_its_form().items() if k in ("seen_by", "readers")}
        how = filled_in(lambda data: AudienceForm(data, gm, initial={"audience": GM_ONLY}), readers)
        how |= {"word": asked.word, "note": (asked.note or "").strip(), "by": gm}
        if asked.both_ways or asked.word_back:
            return tie_both_ways(source, target, word_back=asked.word_back or "", **how)[0].pk
        return save_tie(None, source=source, target=target, **how).pk

    return save_once(request, gm, asked, save)


@router.patch(TIE, summary="Edit or reveal a tie", **SAVES)
def edit_a_tie(request: HttpRequest, slug: str, tie_id: int, asked: TieChange) -> HttpResponse:
    """For a GM. It changes one direction."""
    gm = lore.gm_at_a_table(request, slug)

    def save() -> int:
        tie = get_object_or_404(entered_ties(gm), pk=tie_id)
        fields = filled_in(lambda data: TieForm(data, gm, tie), asked.for_its_form())
        return save_tie(tie, by=gm, **fields).pk

    return save_once(request, gm, asked, save)


def _party(end: str, member: Member, field: str) -> Party:
    kind, _, pk = end.partition("-")
    known = (Faction.objects if kind == "faction" else Character.objects).visible_to(member)
    found: Party | None = known.filter(pk=int(pk)).first()
    if not found:
        raise Refusal(f"You know of no {kind} with that id.", field=field)
    return found


def _shown(tie: Tie, names: Directory) -> EnteredTie:
    source, target = (
        TiedParty(id=e.pk, name=e.name, kind="faction" if isinstance(e, Faction) else "character")
        for e in (tie.source, tie.target)
    )
    return EnteredTie(
        id=tie.pk,
        source=source,
        target=target,
        word=tie.word,
        text=str(tie),
        note=names.told(tie.note),
        is_secret=any(each.secrecy for each in (tie, tie.source, tie.target)),
    )
