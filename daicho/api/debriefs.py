from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse, QueryDict
from ninja import Router
from pydantic import AfterValidator, BaseModel, Field

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from daicho.api.access import seat_in
from daicho.api.questions import (
    Fields,
    FormQuestion,
    GivenAnswers,
    as_typed,
    check_answers,
    faults_under,
    questions_of,
)
from daicho.api.sessions import SESSION
from daicho.api.shapes import Asked, Id, Name, answers, storable
from daicho.api.writing import WRITES, cleaned, write_once
from pages.forms import LONGEST_PROSE, Form
from play.awards.applying import apply_debrief
from play.awards.composing import add_line, opening_lines, without_rest_by_default
from play.awards.debriefs import standing_debrief
from play.awards.forms import MOST_LINES, AwardForm, SlateForm
from play.awards.merging import LINES, WORLD, as_data
from play.awards.views import slate_forms
from play.evening.forms import SessionForm
from play.evening.views import find_session
from rules.refusal import Refusal

router = Router(tags=["Game sessions"])
DEBRIEF = SESSION + "/debrief"
# Any other line is a deed.
PLAIN_LINES = ("xp", "pips", "koku", "favor", "blackmail", "debt")
Prose = Annotated[str, Field(max_length=LONGEST_PROSE), AfterValidator(storable)]


class AwardLine(Asked):
    what: Name = Field(description="One of the debrief's `lines`, or a deed's key.")
    everyone: bool = Field(default=False, description="All whose players attended.")
    characters: list[Id] = Field(default=[], max_length=200)
    answers: GivenAnswers = {}
    jot: Id | None = Field(default=None, description="The jot that this takes out of the tray.")


class Debrief(Asked):
    lines: list[AwardLine] = Field(
        default=[],
        max_length=MOST_LINES,
        examples=[[{"what": "xp", "everyone": True, "answers": {"amount": 4}}]],
    )
    usual_lines: bool = Field(
        default=True,
        description="Also those that the page opens with: rest, or what an undone debrief gave.",
    )
    recap: Prose | None = Field(default=None, description="Left out, it stays as it is.")
    title: Name | None = Field(default=None, description="Likewise.")
    attendees: Annotated[list[Id], Field(max_length=200)] | None = Field(
        default=None, description="Likewise. Values from the debrief's `attendees`."
    )
    developments: GivenAnswers = {}
    release: list[Id] = Field(default=[], max_length=50, description="Ids of `held` awards.")


class KindOfLine(BaseModel):
    what: str
    questions: list[FormQuestion]


class InTheTray(BaseModel):
    id: int
    character: int
    text: str


class Jotted(InTheTray):
    deed: str = Field(description="Its key, or empty if it was jotted in words.")
    answers: dict[str, Any]


class DebriefOffer(BaseModel):
    attendees: FormQuestion
    lines: list[KindOfLine] = Field(description="Besides the campaign's `deeds`.")
    developments: list[FormQuestion] = Field(description="The clocks and attitudes to move.")
    jots: list[Jotted]
    held: list[InTheTray]


class Movement(BaseModel):
    label: str
    movement: str
    reason: str = ""
    note: str = ""


class CharactersBooks(BaseModel):
    character: int
    name: str
    changes: list[Movement]
    warnings: list[str]


class DebriefPreview(BaseModel):
    books: list[CharactersBooks]
    developments: list[Movement]


@router.get(DEBRIEF, response=answers(DebriefOffer), summary="Read what a debrief can give")
def read_a_debrief(request: HttpRequest, slug: str, session_id: int) -> DebriefOffer:
    """For a GM."""
    gm, session = _find(request, slug, session_id)
    data = _opening(gm, session, usual_lines=False)
    for what in PLAIN_LINES:
        add_line(data, what)
    form, slate = slate_forms(data, gm, session)
    return DebriefOffer(
        attendees=questions_of({"attendees": form["attendees"]})[0],
        lines=[
            KindOfLine(what=line["what"].data, questions=questions_of(_asked_by(line)))
            for line in slate.lines
        ],
        developments=questions_of(_developments(slate)),
        jots=[
            Jotted(
                id=jot.pk,
                character=jot.character_id,
                text=jot.noted_in.text,
                deed=jot.deed,
                answers=jot.answers,
            )
            for jot in slate.slate.jots.values()
        ],
        held=[
            InTheTray(id=held.pk, character=held.character_id, text=held.held_in.text)
            for held in slate.slate.held.values()
        ],
    )


@router.post(DEBRIEF + "/preview", response=answers(DebriefPreview), summary="Preview a debrief")
def preview_a_debrief(
    request: HttpRequest, slug: str, session_id: int, asked: Debrief
) -> DebriefPreview:
    """For a GM. Nothing is written."""
    _, slate = _checked(asked, *_find(request, slug, session_id))
    moved = slate.developments.preview() if slate.developments else []
    return DebriefPreview(
        books=[
            CharactersBooks(
                character=books.character.pk,
                name=books.character.name,
                changes=[Movement.model_validate(c, from_attributes=True) for c in books.changes],
                warnings=list(books.warnings),
            )
            for books in slate.slate.books
        ],
        developments=[Movement(label=label, movement=words) for label, words in moved],
    )


@router.post(DEBRIEF, summary="Apply a debrief", **WRITES)
def apply_a_debrief(
    request: HttpRequest, slug: str, session_id: int, asked: Debrief
) -> HttpResponse:
    """For a GM. It ends the game session, and gives every line or none."""
    gm, session = _find(request, slug, session_id)

    def write() -> Entry:
        form, slate = _checked(asked, gm, session)
        details: Any = form.cleaned_data
        moved = slate.developments.chosen() if slate.developments else ()
        return apply_debrief(session, slate.awards(), by=gm, details=details, developments=moved)

    return write_once(request, gm, asked, write)


def _find(request: HttpRequest, slug: str, session_id: int) -> tuple[Member, GameSession]:
    gm = seat_in(request, slug)
    gm.must_be_gm()
    return gm, find_session(gm, session_id)


def _opening(gm: Member, session: GameSession, usual_lines: bool) -> QueryDict:
    """The page as it first shows. A draft that the GM has typed on it is hers, and is not read."""
    if session.is_planned or standing_debrief(session):
        raise Refusal(f"Session {session.number} is not waiting for a debrief.")
    typed = SessionForm(None, session).as_typed()
    if usual_lines:
        typed |= opening_lines(session, gm)
        typed[LINES] = without_rest_by_default(typed.get(LINES, []), gm.campaign)
    return as_data(typed)


def _checked(asked: Debrief, gm: Member, session: GameSession) -> tuple[Form, SlateForm]:
    data = _opening(gm, session, asked.usual_lines)
    for name in ("recap", "title", "attendees"):
        if (value := getattr(asked, name)) is not None:
            data.setlist(name, as_typed(value))
    for key, answer in asked.developments.items():
        data.setlist(f"{WORLD}-{key}", as_typed(answer))
    prefixes = [_add(data, line) for line in asked.lines]
    for held in asked.release:
        add_line(data, "release", award=held)
    form, slate = slate_forms(data, gm, session)
    cleaned(form)
    made = {line.prefix: line for line in slate.lines}
    for at, (prefix, line) in enumerate(zip(prefixes, asked.lines, strict=True)):
        if prefix not in made or line.what not in (*PLAIN_LINES, *gm.campaign.rules.awards.deeds):
            raise Refusal("This campaign has no such line or deed.", field=f"lines.{at}.what")
        fields, under = _asked_by(made[prefix]), f"lines.{at}"
        check_answers(fields, line.answers, f"{under}.answers")
        who = {"characters": made[prefix]["characters"]}
        with faults_under(f"{under}.answers", fields), faults_under(under, who):
            cleaned(made[prefix])
    check_answers(_developments(slate), asked.developments, "developments")
    if slate.developments:
        with faults_under("developments", _developments(slate)):
            cleaned(slate.developments)
    slate.awards()
    return form, slate


def _add(data: QueryDict, line: AwardLine) -> str:
    prefix = add_line(data, line.what, everyone=line.everyone, characters=line.characters)
    if line.jot is not None:
        data[f"{prefix}-jot"] = str(line.jot)
    for key, answer in line.answers.items():
        # One of the line's own fields is no answer, and is refused once its questions are known.
        data.setlistdefault(f"{prefix}-{key}", as_typed(answer))
    return prefix


def _asked_by(line: AwardForm) -> Fields:
    return {f.name: f for f in line.visible_fields() if f.name not in ("everyone", "characters")}


def _developments(slate: SlateForm) -> Fields:
    return {each.name: each for each in slate.developments or ()}
