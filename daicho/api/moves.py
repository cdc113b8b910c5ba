from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from ninja import Router
from pydantic import BaseModel, Field

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from daicho.api.access import seat_in
from daicho.api.questions import (
    Fields,
    FormQuestion,
    GivenAnswers,
    Line,
    faults_under,
    filled_in,
    questions_of,
)
from daicho.api.rolls import Odds, odds_in
from daicho.api.scenes import SCENE
from daicho.api.shapes import Asked, Text, answers
from daicho.api.writing import WRITES, cleaned, write_once
from play.scenes import running
from play.scenes.company import Company
from play.scenes.forms import ASKED, MoveForm
from play.scenes.models import Scene
from play.scenes.move_views import preview_of
from play.scenes.several import bring_several
from play.scenes.views import find_scene
from rules.refusal import Refusal
from rules.scenes import playing
from rules.scenes.moves import Move
from rules.scenes.stage import Stage

router = Router(tags=["Scenes"])
MOVE = SCENE + "/moves/{slug:move_key}"


class OpenMove(BaseModel):
    key: str = Field(description="It names this moment too, so a stale one is refused.")
    label: str
    note: str
    actor: str = Field(description="The `who` of the one who makes it. Empty for the GM.")
    about: str = Field(description="For a tool, the `who` of the one whom it is about.")
    is_due: bool = Field(description="The scene waits for this, or for an alternative to it.")
    is_usual: bool
    questions: list[FormQuestion]
    odds: Odds | None = Field(description="With the boosts on offer. Null if it rolls nothing.")


class ChosenMove(Asked):
    answers: GivenAnswers = {}
    raises: int = Field(default=0, ge=0, le=20, description="Called Raises.")
    boosts: list[Line] = Field(default=[], max_length=50, description="Keys from its `odds`.")
    circumstances: list[Line] = Field(default=[], max_length=50, description="Keys, likewise.")
    dice: Text = Field(default="", description="Faces from real dice, such as `5, 10+4, 1`.")


@router.get(SCENE + "/moves", response=answers(list[OpenMove]), summary="List your moves")
def list_your_moves(request: HttpRequest, slug: str, scene_id: int) -> list[OpenMove]:
    """All that you may do now. The odds are for the default answers."""
    member = seat_in(request, slug)
    scene = find_scene(member, scene_id)
    if scene.status == Scene.Status.ENDED:
        return []
    company = Company(scene.kind, member, scene)
    stage = company.stage(scene, to_roll=True)
    moves = running.moves_open_to(scene, company, playing.offered(stage)).values()
    return [_shown(stage, company, MoveForm(QueryDict(), member, move)) for move in moves]


@router.post(MOVE + "/preview", response=answers(OpenMove), summary="Weigh a move")
def weigh_a_move(
    request: HttpRequest, slug: str, scene_id: int, move_key: str, asked: ChosenMove
) -> OpenMove:
    """Its odds and boosts with these answers. Nothing is written."""
    member = seat_in(request, slug)
    member.must_play()
    scene = find_scene(member, scene_id)
    company = Company(scene.kind, member, scene)
    stage = company.stage(scene, to_roll=True)
    form = _form(asked, member, running.find_move(scene, company, stage, move_key))
    with faults_under("answers", _asked_by(form)):
        cleaned(form)
        shown = _shown(stage, company, form)
        cleaned(form)
    return shown


@router.post(MOVE, summary="Make a move", **WRITES)
def make_a_move(
    request: HttpRequest, slug: str, scene_id: int, move_key: str, asked: ChosenMove
) -> HttpResponse:
    """The answer is its first entry. What followed from it comes next in the chronicle."""
    member = seat_in(request, slug)
    member.must_play()
    scene = find_scene(member, scene_id)

    def write() -> Entry:
        company = Company(scene.kind, member, scene)
        move = running.find_move(scene, company, company.stage(scene, to_roll=True), move_key)
        form = _form(asked, member, move)
        with faults_under("answers", _asked_by(form)):
            typed = cleaned(form)
            who, times = typed.get("who"), typed.get("times") or 1
            if who and times > 1:
                return bring_several(scene, form.choice(), npc=who, times=times, by=member)
            return running.make_move(
                scene, form.choice(), by=member, newcomer=who, faces=form.faces
            )

    return write_once(request, member, asked, write)


def _asked_by(form: MoveForm) -> Fields:
    names = (name for name in form.fields if name.startswith(ASKED) or name in ("who", "times"))
    return {name.removeprefix(ASKED): form[name] for name in names}


def _form(asked: ChosenMove, member: Member, move: Move) -> MoveForm:
    for name in ("raises", "boosts", "circumstances", "dice"):
        if getattr(asked, name) and not move.is_rolled:
            raise Refusal("This move rolls no dice of its own.", field=name)
    data = filled_in(_asked_by(MoveForm(QueryDict(), member, move)), asked.answers)
    data.update({"filled": "1", "raises": str(asked.raises), "dice": asked.dice})
    data.setlist("boosts", asked.boosts)
    data.setlist("circumstances", asked.circumstances)
    return MoveForm(data, member, move)


def _shown(stage: Stage[Any], company: Company, form: MoveForm) -> OpenMove:
    move = form.move
    preview = preview_of(stage, company, form) if move.is_rolled else {}
    return OpenMove(
        key=move.key,
        label=move.label,
        note=move.note,
        actor=move.actor,
        about=move.about,
        is_due=move.due,
        is_usual=move.is_usual,
        questions=questions_of(_asked_by(form)),
        odds=odds_in(preview) if preview.get("outlook") else None,
    )
