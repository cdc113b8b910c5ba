from collections import defaultdict
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.models import Member
from characters.models import Character
from characters.notes.mentions import Directory
from daicho.api.access import CAMPAIGN
from daicho.api.saving import NO_SUCH, SAVES, Ids, Mention, filled_in, given, mention, save_once
from daicho.api.shapes import Asked, Id, Name, Paged, Paging, answers
from daicho.api.world import lore
from rules.refusal import Refusal
from world.threads.editing import save_clue
from world.threads.forms import ClueForm
from world.threads.giving import give_clue, pass_on
from world.threads.models import Clue, Thread
from world.threads.reading import first_learnings

router = Router(tags=["Clues"])
CLUES = CAMPAIGN + "/clues"
CLUE = CLUES + "/{int:clue_id}"


class Knower(BaseModel):
    character: Mention
    source: str = Field(description="Such as `from Doji Shizu, in a scene`. It may be empty.")


class KnownClue(lore.KnownLore):
    thread: Mention | None = Field(description="Null unless you know of it.")
    person: Mention | None = Field(description="Whom it is about, if you know of him.")
    known_by: list[Knower] = Field(description="For a player, his own characters alone.")


class CluesPage(Paged):
    items: list[KnownClue]


class ClueChange(lore.AskedTexts):
    thread: Id | None = None
    person: Id | None = Field(None, description="The id of whom it is about, or 0 for nobody.")


class NewClue(ClueChange):
    name: Name = Field(
        min_length=1, description="The clue, in a line.", examples=["The seal is forged"]
    )
    thread: Id = Field(description="The id of its thread.", examples=[1])


class ClueGift(Asked):
    to: Ids = Field(min_length=1, description="The ids of those who learn it.", examples=[[1]])
    teller: Id | None = Field(None, description="The id of whoever tells them.")


class CluePassing(ClueGift):
    teller: Id = Field(description="The id of your character, who knows it.", examples=[2])


@router.get(CLUES, response=answers(CluesPage), summary="List clues")
def list_clues(request: HttpRequest, slug: str, query: Query[Paging]) -> CluesPage:
    """For a player, those that his characters have learned."""
    member = lore.seat_at_a_table(request, slug)
    clues, onward = lore.oldest(request, Clue.objects.visible_to(member), query)
    return CluesPage(items=_shown(clues, member), next=onward)


@router.get(CLUE, response=answers(KnownClue), summary="Read a clue")
def read_a_clue(request: HttpRequest, slug: str, clue_id: int) -> KnownClue:
    member = lore.seat_at_a_table(request, slug)
    return _shown([_find(member, clue_id)], member)[0]


@router.post(CLUES, summary="Write a clue", **SAVES)
def write_a_clue(request: HttpRequest, slug: str, asked: NewClue) -> HttpResponse:
    """For a GM. Nobody knows it until it is given."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(None, asked, gm))


@router.patch(CLUE, summary="Edit a clue", **SAVES)
def edit_a_clue(request: HttpRequest, slug: str, clue_id: int, asked: ClueChange) -> HttpResponse:
    """For a GM. Whatever is left out stays as it is."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(_find(gm, clue_id), asked, gm))


@router.post(CLUE + "/give", summary="Give a clue", **SAVES)
def give_a_clue(request: HttpRequest, slug: str, clue_id: int, asked: ClueGift) -> HttpResponse:
    """For a GM."""
    gm = lore.gm_at_a_table(request, slug)

    def save() -> int:
        clue = _find(gm, clue_id)
        teller = lore.character_in(gm, asked.teller, "teller") if asked.teller else None
        give_clue(clue, to=_hearers(asked, gm), teller=teller, by=gm)
        return clue_id

    return save_once(request, gm, asked, save)


@router.post(CLUE + "/pass-on", summary="Pass on a clue", **SAVES)
def pass_on_a_clue(
    request: HttpRequest, slug: str, clue_id: int, asked: CluePassing
) -> HttpResponse:
    """For the teller's player or a GM. Only those who are told and the GM learn of it."""
    member = lore.seat_at_a_table(request, slug)
    member.must_play()

    def save() -> int:
        clue, teller = _find(member, clue_id), lore.character_in(member, asked.teller, "teller")
        pass_on(clue, teller=teller, to=_hearers(asked, member), by=member)
        return clue_id

    return save_once(request, member, asked, save)


def _find(member: Member, clue_id: int) -> Clue:
    found: Clue = get_object_or_404(Clue.objects.visible_to(member), pk=clue_id)
    return found


def _hearers(asked: ClueGift, member: Member) -> list[Character]:
    """As on the pages, the dead and the retired are told nothing."""
    found = list(Character.objects.visible_to(member).active().filter(pk__in=asked.to))
    if len(found) < len(set(asked.to)):
        raise Refusal(NO_SUCH, field="to")
    return found


def _save(clue: Clue | None, asked: ClueChange, gm: Member) -> int:
    stored = {f.name: f.value_from_object(clue) for f in Clue._meta.fields} if clue else {}
    fields = filled_in(lambda data: ClueForm(data, gm, **stored), given(asked))
    return save_clue(clue, by=gm, **fields).pk


def _shown(clues: Sequence[Clue], member: Member) -> list[KnownClue]:
    names, knowers = Directory(member), defaultdict(list)
    for each in first_learnings(member, clue__in=clues):
        knowers[each.clue_id].append(Knower(character=mention(each.character), source=each.source))
    threads = Thread.objects.visible_to(member).filter(pk__in={e.thread_id for e in clues})
    people = Character.objects.visible_to(member).filter(pk__in={e.person_id or 0 for e in clues})
    thread_of, person_of = (
        {pk: Mention(id=pk, name=name) for pk, name in rows.values_list("pk", "name")}
        for rows in (threads, people)
    )
    return [
        KnownClue(
            **lore.as_told(each, names),
            thread=thread_of.get(each.thread_id),
            person=person_of.get(each.person_id or 0),
            known_by=knowers[each.pk],
        )
        for each in clues
    ]
