from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import for_gm, for_members
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.stand_ins import as_told_to
from pages.forms import posted
from pages.responses import form_page
from play.scenes import log, running
from play.scenes.company import Company
from play.scenes.faces import faces_on
from play.scenes.forms import SetupForm
from play.scenes.hands import hands_of
from play.scenes.models import Scene
from play.scenes.several import open_with_several
from rules.scenes import playing
from rules.scenes.board import Board
from rules.scenes.moves import Move
from rules.scenes.stage import Stage
from rules.words import listed
from world.places.models import Place


def find_scene(member: Member, scene_id: int) -> Scene:
    return get_object_or_404(_scenes(member, scene_id))


def _scenes(member: Member, pk: int) -> QuerySet[Scene]:
    found = Scene.objects.visible_to(member).filter(pk=pk).select_related("opened_in")
    return found.defer("opened_in__search_text")


@for_members
def scenes(request: HttpRequest, member: Member) -> HttpResponse:
    found = (
        Scene.objects.visible_to(member)
        .filter(opened_in__reversal=None)
        .select_related("opened_in")
        .defer("packed_state")
        .order_by("-pk")
    )
    kinds = member.campaign.rules.scenes.kinds
    set_pieces = [key for key, kind in kinds.items() if kind.is_set_piece]
    context = {
        "kinds": kinds.values(),
        "open": found.exclude(status=Scene.Status.ENDED),
        "over": found.filter(status=Scene.Status.ENDED, kind_key__in=set_pieces)[:30],
    }
    return render(request, "scenes/list.html", context)


@for_gm
def new(request: HttpRequest, gm: Member, kind_key: str) -> HttpResponse:
    kind = gm.campaign.rules.scenes.kinds.get(kind_key)
    if not kind:
        raise Http404
    prepared = kind.is_set_piece and "prepare" in request.POST
    return form_page(
        request,
        SetupForm(posted(request), gm, kind),
        partial(open_with_several, kind_key, by=gm, prepared=prepared),
        title=kind.name,
        button="Start it now" if kind.is_set_piece else "Go ahead",
        back=gm.campaign.url("scenes"),
        then=Scene.get_absolute_url,
        template="scenes/new.html",
        kind=kind,
    )


@for_gm
@require_POST
def start(request: HttpRequest, gm: Member, scene_id: int) -> HttpResponse:
    prepared = find_scene(gm, scene_id)
    running.start_scene(prepared, by=gm)
    return redirect(prepared)


@for_members
def scene(request: HttpRequest, member: Member, scene_id: int) -> HttpResponse:
    shown = find_scene(member, scene_id)
    company = Company(shown.kind, member, shown)
    stage = company.stage(shown)
    board = board_of(shown, stage)
    offered = playing.offered(stage) if shown.status != Scene.Status.ENDED else {}
    moves = list(running.moves_open_to(shown, company, offered).values())
    is_live = shown.status == Scene.Status.LIVE
    in_hand = (move for move in moves if not move.about)
    context: dict[str, Any] = {
        "scene": shown,
        "place": shown.place_id
        and Place.objects.visible_to(member).filter(pk=shown.place_id).first(),
        "opening": stage.with_stand_ins(shown.opening),
        "board": board,
        "faces": faces_on(board, company, stage, moves),
        "hands": hands_of(company, stage, in_hand, takes_turns=board.takes_turns and is_live),
        "whose_turn": _whose_turn(board, company) if is_live else "",
        "waiting_for": listed(awaited(company, stage, offered.values())) if is_live else "",
        "log": log.latest(company, shown.opened_in_id, by_rounds=board.takes_turns),
        "last": member.is_gm and running.last_move(shown),
        "undone": member.is_gm and running.move_to_redo(shown),
    }
    return render(request, "scenes/scene.html", context)


@for_members
def story(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    opening = get_object_or_404(Entry.objects.visible_to(member), number=number)
    scene = Scene.objects.visible_to(member).filter(opened_in=opening).first()
    context = {
        "opening": opening.as_read_by(member),
        "scene": scene,
        "how_it_began": scene and as_told_to(member, scene.opening, opening),
        "entries": log.from_the_start(member, opening.pk),
    }
    return render(
        request,
        "scenes/story/told.html" if "folded" in request.GET else "scenes/story.html",
        context,
    )


def board_of(shown: Scene, stage: Stage[Any]) -> Board:
    board = shown.kind.board(stage, stage.reader)
    board = replace(board, headline=stage.with_stand_ins(board.headline))
    if shown.status == Scene.Status.ENDED and not stage.state.final_sheets:
        # Harm is then read from the sheets, which have moved on.
        board = replace(
            board, cards=tuple(replace(card, harm="", wound_bar=None) for card in board.cards)
        )
    return board


def _whose_turn(board: Board, company: Company) -> str:
    up = [card for card in board.cards if card.is_up and board.takes_turns]
    own = [card.name for card in up if company.plays(card.who) and not company.member.is_gm]
    if own:
        return f"Your Turn, {listed(own)}"
    return f"The Turn of {listed(card.name for card in up)}" if up else ""


def awaited(company: Company, stage: Stage[Any], moves: Iterable[Move]) -> list[str]:
    """The GM is named only when no player is awaited, or she would give the hidden away."""
    due = dict.fromkeys(move.actor for move in moves if move.due)
    others = [who for who in due if not company.plays(who)]
    unseen = {*stage.state.hidden, *stage.state.awaited_in_secret(stage.reader)}
    seen = [who for who in others if who in stage.cast and who not in unseen]
    players = [stage.name(who) for who in seen if not stage.cast[who].is_npc]
    return players or (["the GM"] if others and len(others) == len(due) else [])
