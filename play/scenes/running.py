"""Opening a scene, making a move in it, and taking one back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Page, writing
from campaigns.models import Member
from characters.models import Character
from characters.npcs.editing import make_known
from characters.sheet.points import refund_points
from pages import prepared as queries
from play.scenes.company import Company
from play.scenes.dice import NotedDice, Throw
from play.scenes.models import MadeMove, Part, Scene
from play.scenes.recording import TOLD, Recorder
from play.stored import pack
from rules.dice.sources import SECURE_DICE, DiceSource
from rules.questions import Answers
from rules.refusal import Refusal
from rules.scenes import playing
from rules.scenes.events import Told
from rules.scenes.moves import GM, Choice, Move
from rules.scenes.stage import Stage
from rules.words import sentence

OPENED = Kind("scene", "Scenes")
MOVE = Kind("move", "Scenes", indivisible=True)
# It wakes the phones, and is no part of the story.
PAUSE = Kind("pause", "Scenes", undoer=TOLD.undoer)
# For the game session's page, where the story is folded away.
ENDING = Kind("ending", "Scenes", undoer=TOLD.undoer)


def open_scene(
    kind_key: str,
    *,
    by: Member,
    roles: Mapping[str, Sequence[Character]],
    answers: Answers | None = None,
    title: str = "",
    prepared: bool = False,
    dice: DiceSource = SECURE_DICE,
) -> Scene:
    with writing(by, as_gm=True) as page:
        return set_up(page, kind_key, roles, answers, title, prepared, dice)


def set_up(
    page: Page,
    kind_key: str,
    roles: Mapping[str, Sequence[Character]],
    answers: Answers | None = None,
    title: str = "",
    prepared: bool = False,
    dice: DiceSource = SECURE_DICE,
) -> Scene:
    """For a write that has the right to open this scene."""
    kind = page.campaign.rules.scenes[kind_key]
    company = Company(kind, page.author)
    parts = {role.key: list(map(company.add, roles.get(role.key, ()))) for role in kind.roles}
    opening, outcome = playing.open_scene(kind, company.cast(), parts, answers or {}, dice)
    scene = Scene(campaign=page.campaign, kind_key=kind_key, title=title, opening=opening)
    scene.state = outcome.state
    _raise_curtain(page, scene, company, prepared)
    with page.because_of(scene.opened_in):
        Recorder(page, company, scene.audience).record(outcome.events)
    _store(scene, company)
    return scene


def start_scene(scene: Scene, *, by: Member) -> None:
    with writing(by, as_gm=True) as page:
        company = _reload(scene, by)
        if not scene.is_prepared:
            raise Refusal("That scene has already been started.")
        _raise_curtain(page, scene, company, prepared=False)
        _store(scene, company)


def moves_open_to(scene: Scene, company: Company, offered: Mapping[str, Move]) -> dict[str, Move]:
    """While a scene is only prepared, the GM may furnish it but nobody acts."""
    if scene.status == Scene.Status.ENDED:
        return {}
    moves = list(offered.values())
    if scene.is_prepared:
        moves = [m for m in moves if m.actor == GM and not m.due and not m.key.endswith("-skip")]
    return {move.key: move for move in moves if company.plays(move.actor)}


def make_move(
    scene: Scene,
    choice: Choice,
    *,
    by: Member,
    newcomer: Character | None = None,
    own_dice: DiceSource | None = None,
    dice: DiceSource = SECURE_DICE,
    earlier: Iterable[Throw] = (),
) -> Entry:
    with writing(by) as page:
        company = _reload(scene, by)
        if newcomer:
            choice = replace(choice, answers={**choice.answers, "who": company.add(newcomer)})
        thrown: list[Throw] = []
        stage = company.stage(scene, to_roll=True, dice=NotedDice(dice, thrown, earlier))
        move = find_move(scene, company, stage, choice.key)
        outcome = playing.make(stage, move, choice, own_dice and NotedDice(own_dice, thrown))

        before, scene.state = scene.packed_state, outcome.state
        calls_before = scene.calls
        events = list(outcome.events)
        headline = next((each for each in events if isinstance(each, Told)), None)
        if headline:
            events.remove(headline)
        recorder = Recorder(page, company, scene.audience)
        with page.because_of(scene.opened_in):
            entry = recorder.tell(headline or Told(sentence(move.label)), MOVE)
        with page.because_of(entry):
            _introduce(page, scene, company, is_already_named=True)
            recorder.record(events)
        MadeMove.objects.create(
            scene=scene,
            entry=entry,
            state_before=before,
            choice=pack(choice),
            dice=[pack(throw) for throw in thrown],
            points=recorder.points,
            totals=recorder.totals,
        )
        _store(scene, company)
        with page.because_of(entry):
            _tell_the_ending(page, scene, company)
            _wake_the_table(page, scene, calls_before, entry)
        return entry


def find_move(scene: Scene, company: Company, stage: Stage[Any], key: str) -> Move:
    offered = playing.offered(stage)
    if move := moves_open_to(scene, company, offered).get(key):
        return move
    if key in offered and scene.status == Scene.Status.LIVE:
        raise PermissionDenied("That move is someone else's to make.")
    raise playing.Stale


def last_move(scene: Scene) -> MadeMove | None:
    for made in _last_moves(scene.pk, scene.opened_in_id):
        made.scene = scene
        return made
    return None


@queries.prepared
def _last_moves(scene: int, opening: int) -> QuerySet[MadeMove]:
    standing = MadeMove.objects.filter(scene=scene, entry__reversal=None, entry__cause=opening)
    return standing.select_related("entry").defer("state_before").order_by("-pk")[:1]


def _reload(scene: Scene, by: Member) -> Company:
    scene.refresh_from_db()
    scene.campaign = by.campaign
    return Company(scene.kind, by, scene)


def _raise_curtain(page: Page, scene: Scene, company: Company, prepared: bool) -> None:
    scene.status = Scene.Status.PREPARED if prepared else Scene.Status.LIVE
    scene.audience = GM_ONLY if prepared else EVERYONE
    _introduce(page, scene, company)
    hidden = scene.state.hidden
    told = f"{sentence(str(scene))} {scene.opening}" if scene.kind.is_set_piece else scene.opening
    scene.opened_in = page.add(
        OPENED,
        f"Prepared. {told}" if prepared else told,
        audience=scene.audience,
        about=[each for who, each in company.characters.items() if who not in hidden],
        opens_story=True,
    )


def _introduce(page: Page, scene: Scene, company: Company, is_already_named: bool = False) -> None:
    """A secret NPC who is in plain sight is a secret no more."""
    state = scene.state
    for who, character in company.characters.items():
        in_sight = who in state.people and who not in state.hidden and not scene.is_prepared
        if in_sight and character.audience != EVERYONE:
            make_known(page, character, is_already_named=is_already_named)


def _store(scene: Scene, company: Company) -> None:
    stage = company.stage(scene)
    if not scene.is_prepared or stage.state.ended:
        scene.status = Scene.Status.ENDED if stage.state.ended else Scene.Status.LIVE
    if stage.state.ended and scene.kind.is_set_piece:
        sheets = {who: each.sheet for who, each in company.characters.items()}
        scene.state = replace(stage.state, final_sheets=sheets)
    calls = defaultdict(list)
    for move in (each for each in playing.offered(stage).values() if each.due):
        owner = company.characters[move.actor].owner if move.actor in company.characters else None
        call = {"key": move.key, "label": move.label, "has_page": not move.is_one_tap}
        calls[str(owner.seat) if owner and not owner.is_gm else "gm"].append(call)
    scene.calls = calls
    scene.save()
    parts = (Part(scene=scene, character=each, who=who) for who, each in company.characters.items())
    Part.objects.bulk_create(parts, ignore_conflicts=True)


def _tell_the_ending(page: Page, scene: Scene, company: Company) -> None:
    kind = scene.kind
    if scene.status == Scene.Status.ENDED and kind.is_set_piece and not kind.is_social:
        told = f"{sentence(str(scene))} {kind.ending(company.stage(scene))}"
        page.add(ENDING, told, audience=scene.audience)


def _wake_the_table(page: Page, scene: Scene, calls_before: object, since: Entry) -> None:
    """A phone looks again only at an entry that it may see, and a secret move leaves none."""
    public = page.campaign.entries.filter(number__gte=since.number, audience=EVERYONE)
    if scene.calls != calls_before and not public.exists():
        page.add(PAUSE, "A moment passes.", audience=scene.audience)


@MOVE.undone_by
def _take_back(entry: Entry, page: Page) -> None:
    made = MadeMove.objects.get(entry=entry)
    scene = made.scene
    company = _reload(scene, page.author)
    if last_move(scene) != made:
        raise Refusal("Only a scene's last move can be undone. Undo the later ones first.")
    for who, points in made.points.items():
        refund_points(entry, page, company.characters[who], points)
    if scene.status == Scene.Status.ENDED and scene.audience == GM_ONLY:
        scene.status = Scene.Status.PREPARED
    scene.packed_state = made.state_before
    calls_before = scene.calls
    _store(scene, company)
    reversal = page.reverse(entry, about=entry.characters.all())
    with page.because_of(scene.opened_in):
        _wake_the_table(page, scene, calls_before, reversal)


@OPENED.undone_by
def _strike_the_set(entry: Entry, page: Page) -> None:
    Scene.objects.filter(opened_in=entry).update(status=Scene.Status.ENDED, calls={})
    page.reverse(entry, about=entry.characters.all())
