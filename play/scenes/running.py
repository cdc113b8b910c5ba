"""Opening a scene, making a move in it, and taking one back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.models import Character
from characters.sheet.points import refund_points
from play.rolling.rolls import real_dice
from play.scenes.calls import calls_on
from play.scenes.company import Company
from play.scenes.dice import NotedDice, Throw
from play.scenes.models import MadeMove, Part, Scene
from play.scenes.recording import TOLD, Recorder
from play.stored import pack
from rules.dice.sources import SECURE_DICE, DiceSource
from rules.questions import Answers
from rules.refusal import Refusal
from rules.rolling.rolls import Plan
from rules.scenes import playing
from rules.scenes.board import THE_GM, THE_TABLE
from rules.scenes.events import Befell, Event, Told
from rules.scenes.moves import GM, Choice, Move
from rules.scenes.stage import UNSEEN, Stage
from rules.words import sentence
from world.lore.keeping import fresh
from world.places.models import Place

OPENED = Kind("scene", "Scenes")
MOVE = Kind("move", "Scenes", indivisible=True)
# A pause only tells open pages to look again. The story leaves it out.
PAUSE = Kind("pause", "Scenes", undoer=TOLD.undoer, redoer=TOLD.redoer)
# An ending sums a scene up on the game session's page, where its story is folded away.
ENDING = Kind("ending", "Scenes", undoer=TOLD.undoer, redoer=TOLD.redoer)


def open_scene(
    kind_key: str,
    *,
    by: Member,
    roles: Mapping[str, Sequence[Character]],
    answers: Answers | None = None,
    title: str = "",
    prepared: bool = False,
    dice: DiceSource = SECURE_DICE,
    place: Place | None = None,
) -> Scene:
    with writing(by, as_gm=True) as writer:
        fresh(writer, place)
        return set_up(writer, kind_key, roles, answers, title, prepared, dice, place=place)


def set_up(
    writer: Writer,
    kind_key: str,
    roles: Mapping[str, Sequence[Character]],
    answers: Answers | None = None,
    title: str = "",
    prepared: bool = False,
    dice: DiceSource = SECURE_DICE,
    audience: str = EVERYONE,
    place: Place | None = None,
) -> Scene:
    """Open a scene, inside a write that has already checked its author's right to."""
    kind = writer.campaign.rules.scenes.kind(kind_key)
    company = Company(kind, writer.author)
    parts = {role.key: list(map(company.add, roles.get(role.key, ()))) for role in kind.roles}
    reader = THE_GM if prepared else THE_TABLE
    opening, outcome = playing.open_scene(
        kind, company.cast(), parts, answers or {}, dice, reader, prepared
    )
    scene = Scene(campaign=writer.campaign, kind_key=kind_key, title=title, opening=opening)
    scene.state, scene.place = outcome.state, place
    _raise_curtain(writer, scene, company, prepared, audience)
    with writer.because_of(scene.opened_in):
        Recorder(writer, company, scene.audience).record(_due_now(scene, outcome.events))
    _store(scene, company)
    return scene


def start_scene(scene: Scene, *, by: Member, dice: DiceSource = SECURE_DICE) -> None:
    with writing(by, as_gm=True) as writer:
        company = _reload(scene, by)
        if not scene.is_prepared:
            raise Refusal("That scene has already been started.")
        stage = company.stage(scene, to_roll=True, reader=THE_TABLE, dice=dice)
        playing.check_company(stage)
        scene.opening = stage.with_stand_ins(scene.opening)
        outcome = playing.start(stage)
        scene.state = replace(outcome.state, prepared_harm=[])
        events = [*outcome.state.prepared_harm, *outcome.events]
        _raise_curtain(writer, scene, company, prepared=False)
        with writer.because_of(scene.opened_in):
            Recorder(writer, company, scene.audience).record(events)
        _store(scene, company)


def moves_open_to(scene: Scene, company: Company, offered: Mapping[str, Move]) -> dict[str, Move]:
    """While a scene is only prepared, the GM may set it up but nobody acts."""
    if scene.status == Scene.Status.ENDED:
        return {}
    moves = list(offered.values())
    if scene.is_prepared:
        moves = [
            m for m in moves if m.actor == GM and not m.only_live and (m.key == "end" or not m.due)
        ]
    known = (move for move in moves if company.member.is_gm or not move.is_gms_alone)
    return {move.key: move for move in known if company.plays(move.actor)}


def make_move(
    scene: Scene,
    choice: Choice,
    *,
    by: Member,
    newcomer: Character | None = None,
    companions: Sequence[Character] = (),
    shown: str = "",
    faces: str = "",
    dice: DiceSource = SECURE_DICE,
    earlier: Iterable[Throw] = (),
) -> Entry:
    """`shown` and `faces` are as for `make_roll`. `earlier` throws fall again as they did."""
    with writing(by) as writer:
        company = _reload(scene, by)
        if newcomer:
            who = " ".join(map(company.add, (newcomer, *companions)))
            choice = replace(choice, answers={**choice.answers, "who": who})
        thrown: list[Throw] = []
        noted = NotedDice(dice, thrown, earlier)
        stage = company.stage(scene, to_roll=True, reader=THE_TABLE, dice=noted)
        noted.leg = lambda: stage.leg
        move = find_move(scene, company, stage, choice.key)
        own_dice = None
        if shown or faces:
            foreseen = _foreseen(scene, company, stage, choice)
            own_dice = real_dice(writer.campaign.rules, foreseen, shown, faces)
        had_stand_ins = _has_stand_ins(stage)
        outcome = playing.make(stage, move, choice, own_dice and NotedDice(own_dice, thrown))
        events = list(outcome.events)
        if had_stand_ins or _has_stand_ins(stage):
            events = _with_true_names_for_the_gm(scene, company, choice, thrown, events)

        before, scene.state = scene.packed_state, outcome.state
        calls_before = scene.calls
        headline = _take_headline(events) or _in_place_of_a_headline(stage, move)
        recorder = Recorder(writer, company, scene.audience)
        with writer.because_of(scene.opened_in):
            entry = recorder.tell(headline, MOVE)
        with writer.because_of(entry):
            recorder.record(_due_now(scene, events))
        MadeMove.objects.create(
            scene=scene,
            entry=entry,
            state_before=before,
            choice=pack(choice),
            # Dice that a ruling made needless are kept, in case another ruling wants them back.
            dice=[pack(throw) for throw in (*thrown, *noted.earlier)],
            points=recorder.points,
            totals=recorder.totals,
        )
        _store(scene, company)
        with writer.because_of(entry):
            _tell_the_ending(writer, scene, company)
            _wake_the_table(writer, scene, calls_before, entry)
        return entry


def _take_headline(events: list[Event]) -> Told | None:
    """The first thing told, unless it begins a Round or a Turn and so must stay in its place."""
    told = next((each for each in events if isinstance(each, Told)), None)
    if not told or (told.beat in ("round", "turn") and told is not events[0]):
        return None
    events.remove(told)
    return told


def _in_place_of_a_headline(stage: Stage[Any], move: Move) -> Told:
    """An NPC's move may have his numbers in its label."""
    person = stage.cast.get(move.actor)
    is_private = bool(person and person.is_npc) or move.actor in stage.state.hidden
    return Told(sentence(move.label), only=(move.actor,) if is_private else None, beat="aside")


def _foreseen(scene: Scene, company: Company, stage: Stage[Any], choice: Choice) -> Plan:
    """The mover's page was drawn with the names that he knows, and `stage` has the table's."""
    reader = company.viewer()
    own = Stage(stage.kind, stage.state, stage.cast, reader=reader, last_serial=scene.last_serial)
    return company.foreseen(own, find_move(scene, company, own, choice.key), choice)


def _has_stand_ins(stage: Stage[Any]) -> bool:
    return bool(stage.state.hidden) or any(each.is_secret for each in stage.cast.values())


def _with_true_names_for_the_gm(
    scene: Scene, company: Company, choice: Choice, thrown: list[Throw], events: list[Event]
) -> list[Event]:
    """Play the move a second time, with the same dice, for the wording that only the GM reads."""
    same_dice = NotedDice(SECURE_DICE, [], thrown)
    stage = company.stage(scene, to_roll=True, reader=THE_GM, dice=same_dice)
    same_dice.leg = lambda: stage.leg
    merged: list[Event] = []
    for theirs, hers in zip(events, playing.play(stage, choice).events, strict=True):
        if company.is_for_the_gm_alone(theirs.only):
            merged.append(hers)
        # The GM's wording is shown to all after a reveal, so it must not name a hidden NPC.
        elif isinstance(theirs, Told) and isinstance(hers, Told) and UNSEEN not in theirs.text:
            merged.append(replace(theirs, for_the_gm=hers.text))
        else:
            merged.append(theirs)
    return merged


def _due_now(scene: Scene, events: Sequence[Event]) -> list[Event]:
    """A prepared scene touches no sheet. It keeps its harm until it starts."""
    if not scene.is_prepared:
        return list(events)
    state = scene.state
    state.prepared_harm += [each for each in events if isinstance(each, Befell)]
    scene.state = state
    return [each for each in events if not isinstance(each, Befell)]


def find_move(scene: Scene, company: Company, stage: Stage[Any], key: str) -> Move:
    offered = playing.offered(stage)
    if move := moves_open_to(scene, company, offered).get(key):
        return move
    if key in offered and not offered[key].is_gms_alone and scene.status == Scene.Status.LIVE:
        raise PermissionDenied("It is someone else's move.")
    raise playing.Stale


def last_move(scene: Scene) -> MadeMove | None:
    for made in _last_moves(scene.pk, scene.opened_in_id):
        made.scene = scene
        return made
    return None


def move_to_redo(scene: Scene) -> MadeMove | None:
    """The move that was undone last, unless the scene has moved on since."""
    moves = MadeMove.objects.filter(scene=scene, entry__cause=scene.opened_in_id)
    undone = moves.exclude(entry__reversal=None).select_related("entry")
    made = undone.order_by("-entry__reversal__number").first()
    return made if made and made.state_before == scene.packed_state else None


def _last_moves(scene: int, opening: int) -> QuerySet[MadeMove]:
    standing = MadeMove.objects.filter(scene=scene, entry__reversal=None, entry__cause=opening)
    return standing.select_related("entry").defer("state_before").order_by("-pk")[:1]


def _reload(scene: Scene, by: Member) -> Company:
    scene.refresh_from_db()
    scene.campaign = by.campaign
    return Company(scene.kind, by, scene)


def _raise_curtain(
    writer: Writer, scene: Scene, company: Company, prepared: bool, audience: str = EVERYONE
) -> None:
    scene.status = Scene.Status.PREPARED if prepared else Scene.Status.LIVE
    scene.audience = GM_ONLY if prepared else audience
    hidden = scene.state.hidden
    told = f"{sentence(str(scene))} {scene.opening}" if scene.kind.is_set_piece else scene.opening
    scene.opened_in = writer.add(
        OPENED,
        f"Prepared. {told}" if prepared else told,
        audience=scene.audience,
        about=[each for who, each in company.characters.items() if who not in hidden],
        opens_story=True,
    )


def _store(scene: Scene, company: Company) -> None:
    stage = company.stage(scene, reader=THE_TABLE)
    if not scene.is_prepared or stage.state.ended:
        scene.status = Scene.Status.ENDED if stage.state.ended else Scene.Status.LIVE
    if stage.state.ended and scene.kind.is_set_piece:
        sheets = {who: each.sheet for who, each in company.characters.items()}
        gone = list(filter(stage.has_left, sheets))
        scene.state = replace(stage.state, final_sheets=sheets, finally_gone=gone, prepared_harm=[])
    scene.calls = calls_on(stage)
    scene.save()
    parts = (Part(scene=scene, character=each, who=who) for who, each in company.characters.items())
    Part.objects.bulk_create(parts, ignore_conflicts=True)


def _tell_the_ending(writer: Writer, scene: Scene, company: Company) -> None:
    kind = scene.kind
    if scene.status == Scene.Status.ENDED and kind.is_set_piece:
        told = f"{sentence(str(scene))} {kind.ending(company.stage(scene, reader=THE_TABLE))}"
        writer.add(ENDING, told, audience=scene.audience)


def _wake_the_table(writer: Writer, scene: Scene, calls_before: object, since: Entry) -> None:
    """An open page updates only for an entry that it may see, and a secret move adds none."""
    public = writer.campaign.entries.filter(number__gte=since.number, audience=EVERYONE)
    if scene.calls != calls_before and not public.exists():
        writer.add(PAUSE, "A moment passes.", audience=scene.audience)


@MOVE.undone_by
def _take_back(entry: Entry, writer: Writer) -> None:
    made = MadeMove.objects.get(entry=entry)
    scene = made.scene
    company = _reload(scene, writer.author)
    if last_move(scene) != made:
        raise Refusal("Only a scene's last move can be undone. Undo the later ones first.")
    for who, points in made.points.items():
        refund_points(entry, writer, company.characters[who], points)
    writer.for_redo |= {"state": scene.packed_state, "status": scene.status}
    if scene.status == Scene.Status.ENDED and scene.audience == GM_ONLY and scene.kind.is_set_piece:
        scene.status = Scene.Status.PREPARED
    scene.last_serial = max(scene.last_serial, scene.state.serial)
    scene.packed_state = made.state_before
    calls_before = scene.calls
    _store(scene, company)
    reversal = writer.reverse(entry, about=entry.characters.all())
    with writer.because_of(scene.opened_in):
        _wake_the_table(writer, scene, calls_before, reversal)


@OPENED.undone_by
def _strike_the_set(entry: Entry, writer: Writer) -> None:
    scenes = Scene.objects.filter(opened_in=entry)
    status = scenes.values_list("status", flat=True).first()
    scenes.update(status=Scene.Status.ENDED, calls={})
    writer.reverse(entry, about=entry.characters.all(), status=status)
