from collections.abc import Sequence
from typing import Annotated, Literal

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import AfterValidator, BaseModel, Field

from campaigns.audiences import EVERYONE
from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.models import Character
from characters.notes.mentions import Directory
from characters.npcs.editing import reveal_npc
from daicho.api.access import CAMPAIGN
from daicho.api.saving import SAVES, Line, Mention, Prose, filled_in, mention, save_once
from daicho.api.shapes import Asked, Id, Name, Paged, Paging, answers, storable
from daicho.api.world import lore
from daicho.api.writing import field_named
from rules.refusal import Refusal
from world.people.editing import LONGEST, reveal, save_whole, set_attitude
from world.people.forms import PersonForm, players_of
from world.people.models import Attitude, Motive
from world.people.reading import Profile, profiles_of

router = Router(tags=["People"])
PEOPLE = CAMPAIGN + "/people"
PERSON = PEOPLE + "/{int:person_id}"
MotiveText = Annotated[str, Field(max_length=LONGEST["wants"]), AfterValidator(storable)]
Tags = Annotated[list[Name], Field(max_length=50)]


class KnownMotive(BaseModel):
    text: str
    is_secret: bool


class KnownAttitude(BaseModel):
    character: Mention
    attitude: str = Field(description="`hostile`, `wary`, `neutral`, `friendly` or `devoted`.")
    note: str
    is_secret: bool


class KnownPerson(BaseModel):
    """Whatever you may not know is empty or null, as if it had never been written."""

    id: int = Field(description="His id as a character, too.")
    name: str
    description: str
    office: str
    manner: str
    faction: Mention | None
    place: Mention | None
    tags: list[str]
    secret_tags: list[str]
    wants: KnownMotive | None
    hides: KnownMotive | None
    attitudes: list[KnownAttitude]
    is_secret: bool
    url: str = Field(description="The path of his page.")


class PeoplePage(Paged):
    items: list[KnownPerson]


class PersonChange(lore.AskedAudience):
    name: Name | None = None
    description: Prose | None = None
    office: Name | None = Field(None, examples=["The governor's steward"])
    manner: Line | None = None
    faction: Id | None = Field(None, description="The id of one of its `factions`, or 0 for none.")
    place: Id | None = Field(None, description="The id of a place, or 0 for none.")
    tags: Tags | None = None
    secret_tags: Tags | None = None
    wants: MotiveText | None = Field(None, description="Secret until it is revealed.")
    hides: MotiveText | None = Field(None, description="Likewise.")


class NewPerson(PersonChange):
    name: Name = Field(min_length=1, examples=["Doji Shizu"])


class AskedAttitude(Asked):
    character: Id = Field(description="The id of one of the party.", examples=[1])
    attitude: Literal["hostile", "wary", "neutral", "friendly", "devoted", "none"] = Field(
        description="`none` clears it.", examples=["wary"]
    )
    note: Line | None = Field(None, description="Why.")


class Revelation(Asked):
    what: Literal["person", "wants", "hides", "attitude"] = Field(examples=["person"])
    character: Id | None = Field(None, description="For an attitude, the id of whom it is to.")
    to: Id | None = Field(None, description="The id of one of the `members`. Otherwise, everyone.")


@router.get(PEOPLE, response=answers(PeoplePage), summary="List people")
def list_people(request: HttpRequest, slug: str, query: Query[Paging]) -> PeoplePage:
    """The NPCs whom you have met."""
    member = lore.seat_at_a_table(request, slug)
    npcs, onward = lore.oldest(request, _met_by(member).defer("notes", "gear"), query)
    return PeoplePage(items=_shown(npcs, member), next=onward)


@router.get(PERSON, response=answers(KnownPerson), summary="Read a person")
def read_a_person(request: HttpRequest, slug: str, person_id: int) -> KnownPerson:
    member = lore.seat_at_a_table(request, slug)
    return _shown([_find(member, person_id)], member)[0]


@router.post(PEOPLE, summary="Make a person", **SAVES)
def make_a_person(request: HttpRequest, slug: str, asked: NewPerson) -> HttpResponse:
    """For a GM. Everyone has met him unless `seen_by` says otherwise."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(None, asked, gm))


@router.patch(PERSON, summary="Edit a person", **SAVES)
def edit_a_person(
    request: HttpRequest, slug: str, person_id: int, asked: PersonChange
) -> HttpResponse:
    """For a GM. Whatever is left out stays as it is."""
    gm = lore.gm_at_a_table(request, slug)
    return save_once(request, gm, asked, lambda: _save(_find(gm, person_id), asked, gm))


@router.post(PERSON + "/attitudes", summary="Set an attitude", **SAVES)
def set_an_attitude(
    request: HttpRequest, slug: str, person_id: int, asked: AskedAttitude
) -> HttpResponse:
    """For a GM. A new one is secret, and whoever knew the old one learns of the change."""
    gm = lore.gm_at_a_table(request, slug)

    def save() -> int:
        npc, character = _find(gm, person_id), lore.character_in(gm, asked.character, "character")
        level = None if asked.attitude == "none" else Attitude.Level[asked.attitude.upper()]
        note = asked.note and " ".join(asked.note.split())
        set_attitude(npc, character, level, note=note, by=gm)
        return person_id

    return save_once(request, gm, asked, save)


@router.post(PERSON + "/reveal", summary="Reveal a person, a motive or an attitude", **SAVES)
def reveal_of_a_person(
    request: HttpRequest, slug: str, person_id: int, asked: Revelation
) -> HttpResponse:
    """For a GM. Whoever knew it goes on knowing it."""
    gm = lore.gm_at_a_table(request, slug)

    def save() -> int:
        npc = _find(gm, person_id)
        if asked.what != "person":
            reveal(_secret(npc, asked, gm), to=_audience(asked.to, gm), by=gm)
        elif asked.to is None:
            reveal_npc(npc, by=gm)
        else:
            raise Refusal("To choose who has met him, edit his seen_by and readers.", field="to")
        return person_id

    return save_once(request, gm, asked, save)


def _met_by(member: Member) -> QuerySet[Character]:
    return Character.objects.visible_to(member).filter(is_npc=True)


def _find(member: Member, person_id: int) -> Character:
    return get_object_or_404(_met_by(member), pk=person_id)


def _secret(npc: Character, asked: Revelation, gm: Member) -> Motive | Attitude:
    his = profiles_of(gm, [npc])[npc.pk]
    if asked.what == "attitude":
        if not (attitude := his.attitudes.get(asked.character or 0)):
            raise Refusal(f"{npc} has no attitude to a character of that id.", field="character")
        return attitude
    if not (motive := his.wants if asked.what == "wants" else his.hides):
        raise Refusal(f"Nothing is written of what {npc} {asked.what}.", field="what")
    return motive


def _audience(to: int | None, gm: Member) -> str:
    audiences = {None: EVERYONE} | {each.pk: each.audience for each in players_of(gm)}
    if to not in audiences:
        raise Refusal("Choose someone who is at the table, or nobody for everyone.", field="to")
    return audiences[to]


def _save(npc: Character | None, asked: PersonChange, gm: Member) -> int:
    changes = asked.for_its_form()
    if "description" in changes:
        changes["face"] = changes.pop("description")
    for name in changes.keys() & {"tags", "secret_tags"}:
        changes[name] = ", ".join(changes[name])
    with field_named("face", "description"):
        fields = filled_in(lambda data: PersonForm(data, gm, npc), changes)
        return save_whole(npc, by=gm, **fields).pk


def _shown(npcs: Sequence[Character], member: Member) -> list[KnownPerson]:
    names, profiles = Directory(member), profiles_of(member, npcs)
    factions = {each.pk: mention(each) for each in Faction.objects.visible_to(member)}
    return [_known(e, profiles[e.pk], factions.get(e.faction_id or 0), names) for e in npcs]


def _known(npc: Character, his: Profile, faction: Mention | None, names: Directory) -> KnownPerson:
    def motive(row: Motive | None) -> KnownMotive | None:
        return KnownMotive(text=names.told(row.text), is_secret=bool(row.secrecy)) if row else None

    npc.campaign = names.member.campaign
    return KnownPerson(
        id=npc.pk,
        name=npc.name,
        description=names.text_of(npc, "face"),
        office=names.told(his.office),
        manner=names.told(his.manner),
        faction=faction,
        place=mention(his.place) if his.place else None,
        tags=npc.tags,
        secret_tags=npc.secret_tags if names.member.is_gm else [],
        wants=motive(his.wants),
        hides=motive(his.hides),
        attitudes=[
            KnownAttitude(
                character=Mention(id=pk, name=each.toward),
                attitude=each.word.lower(),
                note=names.told(each.note),
                is_secret=bool(each.secrecy),
            )
            for pk, each in his.attitudes.items()
        ],
        is_secret=bool(npc.secrecy),
        url=npc.get_absolute_url(),
    )
