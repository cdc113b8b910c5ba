from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.chronicle.models import Entry
from characters.npcs.copying import MOST_COPIES
from daicho.api.access import CAMPAIGN, seat_in
from daicho.api.questions import (
    Fields,
    FormQuestion,
    GivenAnswers,
    faults_under,
    filled_in,
    questions_of,
)
from daicho.api.shapes import Asked, Id, Name, Paged, Paging, answers, page_of
from daicho.api.writing import WRITES, Written, answer_once, cleaned, entry_for, write_once, writes
from play.scenes.company import Company
from play.scenes.forms import ASKED, SetupForm
from play.scenes.models import Scene
from play.scenes.running import start_scene
from play.scenes.several import open_with_several
from play.scenes.views import awaited, board_of, find_scene
from rules.refusal import Refusal
from rules.scenes import playing
from rules.words import listed

router = Router(tags=["Scenes"])
SCENE = CAMPAIGN + "/scenes/{int:scene_id}"


class SceneRole(BaseModel):
    key: str
    label: str
    many: bool
    required: bool
    starts_with_party: bool = Field(description="Left out, it is taken by the whole party.")
    takes_copies: bool


class KindOfScene(BaseModel):
    key: str
    name: str
    summary: str
    is_set_piece: bool = Field(description="It takes a title and a place, and can be prepared.")
    roles: list[SceneRole]
    questions: list[FormQuestion]


class Crowd(Asked):
    npc: Id
    times: int = Field(ge=1, le=MOST_COPIES)


class Setup(Asked):
    kind: Name = Field(description="A key of `scene-kinds`.", examples=["skirmish"])
    roles: dict[Name, list[Id]] = Field(
        default={}, max_length=20, description="Characters' ids, by the key of each role."
    )
    several: dict[Name, Crowd] = Field(
        default={}, max_length=20, description="Copies of one NPC, by a role that takes them."
    )
    answers: GivenAnswers = {}
    title: Name = ""
    place: Id | None = Field(default=None, description="By default, where the party is.")
    prepared: bool = Field(default=False, description="Players see nothing until it is started.")


class SceneOpened(Written):
    scene: int


class SceneInBrief(BaseModel):
    id: int
    kind: str
    name: str
    status: str = Field(description="`prepared`, `live` or `ended`.")
    entry: int = Field(description="The number of the entry that opened it.")
    url: str = Field(description="The path of its page.")


class Participant(BaseModel):
    who: str = Field(description="His key in this scene, as its moves use it.")
    name: str
    is_yours: bool
    figure: str = Field(description="What the scene's `figure_name` names, such as Initiative.")
    line: str
    harm: str
    tags: list[str]
    conditions: list[str]
    is_up: bool
    is_out: bool


class SceneInFull(SceneInBrief):
    headline: str
    line: str
    outcome: str
    stage: str
    figure_name: str
    people: list[Participant]
    waiting_for: list[str] = Field(description="Others whose move is due, by name.")


class ScenePage(Paged):
    items: list[SceneInBrief]


class SceneQuery(Paging):
    status: Literal["", "prepared", "live", "ended"] = ""


@router.get(
    CAMPAIGN + "/scene-kinds",
    response=answers(list[KindOfScene]),
    summary="List the kinds of scene",
)
def list_the_kinds_of_scene(request: HttpRequest, slug: str) -> list[KindOfScene]:
    """For a GM."""
    gm = seat_in(request, slug)
    gm.must_be_gm()
    return [
        KindOfScene(
            key=key,
            name=kind.name,
            summary=kind.summary,
            is_set_piece=kind.is_set_piece,
            roles=[SceneRole.model_validate(role, from_attributes=True) for role in kind.roles],
            questions=questions_of(_asked_by(SetupForm(None, gm, kind))),
        )
        for key, kind in gm.campaign.rules.scenes.kinds.items()
    ]


@router.get(CAMPAIGN + "/scenes", response=answers(ScenePage), summary="List scenes")
def list_scenes(request: HttpRequest, slug: str, query: Query[SceneQuery]) -> ScenePage:
    """Newest first, without those that were undone."""
    member = seat_in(request, slug)
    rows = Scene.objects.visible_to(member).filter(opened_in__reversal=None)
    if query.status:
        rows = rows.filter(status=query.status)
    if query.past:
        rows = rows.filter(pk__lt=query.past)
    rows = rows.select_related("opened_in").defer("packed_state")
    found, onward = page_of(request, rows.order_by("-pk"), query, "pk")
    return ScenePage(items=[_in_brief(each) for each in found], next=onward)


@router.post(CAMPAIGN + "/scenes", summary="Open a scene", **writes(SceneOpened))
def open_a_scene(request: HttpRequest, slug: str, asked: Setup) -> HttpResponse:
    """For a GM."""
    gm = seat_in(request, slug)
    gm.must_be_gm()

    def write() -> SceneOpened:
        kinds = gm.campaign.rules.scenes.kinds
        if not (kind := kinds.get(asked.kind)):
            raise Refusal(f"The kinds of scene are {listed(kinds)}.", field="kind")
        blank = SetupForm(None, gm, kind)
        questions, roles = _asked_by(blank), {role.key: blank[role.key] for role in kind.roles}
        data = filled_in(questions, asked.answers)
        for name, values in filled_in(roles, _cast(asked, blank), "roles").lists():
            data.setlist(name, values)
        for name, value in _setting(asked, blank).items():
            data[name] = str(value)
        with faults_under("answers", questions), faults_under("roles", roles):
            typed = cleaned(SetupForm(data, gm, kind))
            scene = open_with_several(asked.kind, by=gm, prepared=asked.prepared, **typed)
        return SceneOpened(entry=entry_for(gm, scene.opened_in), scene=scene.pk)

    return answer_once(request, gm, asked, write)


@router.get(SCENE, response=answers(SceneInFull), summary="Read a scene")
def read_a_scene(request: HttpRequest, slug: str, scene_id: int) -> SceneInFull:
    """As its page shows it to you. What happens in it is in the chronicle."""
    member = seat_in(request, slug)
    scene = find_scene(member, scene_id)
    company = Company(scene.kind, member, scene)
    stage = company.stage(scene)
    board = board_of(scene, stage)
    offered = playing.offered(stage) if scene.status == Scene.Status.LIVE else {}
    return SceneInFull(
        **dict(_in_brief(scene)),
        headline=board.headline,
        line="" if board.outcome else board.line,
        outcome=board.outcome,
        stage=board.stage,
        figure_name=board.figure_name,
        people=[
            Participant(
                who=card.who,
                name=card.name,
                is_yours=company.plays(card.who),
                figure=card.figure,
                line=card.line,
                harm=card.harm,
                tags=list(card.tags),
                conditions=[each.name for each in card.conditions],
                is_up=card.is_up,
                is_out=card.is_out,
            )
            for card in board.cards
        ],
        waiting_for=awaited(company, stage, offered.values()),
    )


@router.post(SCENE + "/start", summary="Start a prepared scene", **WRITES)
def start_a_scene(request: HttpRequest, slug: str, scene_id: int) -> HttpResponse:
    """For a GM."""
    gm = seat_in(request, slug)
    gm.must_be_gm()
    scene = find_scene(gm, scene_id)

    def write() -> Entry:
        start_scene(scene, by=gm)
        return scene.opened_in

    return write_once(request, gm, Asked(), write)


def _asked_by(form: SetupForm) -> Fields:
    return {each.name.removeprefix(ASKED): each for each in form if each.name.startswith(ASKED)}


def _cast(asked: Setup, form: SetupForm) -> dict[str, Any]:
    cast: dict[str, Any] = dict(asked.roles)
    for role in form.kind.roles:
        if not role.many and role.key in cast:
            if len(cast[role.key]) > 1:
                raise Refusal(f"“{role.label}” is one character.", field=f"roles.{role.key}")
            cast[role.key] = next(iter(cast[role.key]), "")
    return cast


def _setting(asked: Setup, form: SetupForm) -> dict[str, object]:
    """The rest of the form's fields, which not every kind of scene has."""
    setting: dict[str, object] = {"title": asked.title}
    for name in ("title", "prepared"):
        if getattr(asked, name) and not form.kind.is_set_piece:
            raise Refusal("Only a set piece has a title, or can be prepared.", field=name)
    if "place" in form.fields:
        setting["place"] = (form["place"].value() or "") if asked.place is None else asked.place
    elif asked.place is not None:
        raise Refusal("This scene cannot be set in that place.", field="place")
    for key, crowd in asked.several.items():
        if key not in form.crowds:
            raise Refusal("That role takes no copies of an NPC.", field="several")
        setting |= {f"{key}-several": crowd.npc, f"{key}-times": crowd.times}
    return setting


def _in_brief(scene: Scene) -> SceneInBrief:
    return SceneInBrief(
        id=scene.pk,
        kind=scene.kind_key,
        name=str(scene),
        status=scene.status,
        entry=scene.opened_in.number,
        url=scene.get_absolute_url(),
    )
