"""Giving a clue from a roll's result or from a scene, with the right characters ticked."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from play.scenes.models import Scene
from world.access import for_gm
from world.threads.clue_views import giving_page
from world.threads.models import Learning


@for_gm
def from_a_roll(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    return giving_for_a_roll(request, gm, number)


def giving_for_a_roll(
    request: HttpRequest, gm: Member, number: int, frame: Mapping[str, Any] | None = None
) -> HttpResponse:
    rolled = Entry.objects.visible_to(gm).filter(data__has_key="rolls")
    entry = get_object_or_404(rolled, number=number)
    rolls = list(entry.rolls.filter(character__is_npc=False))
    # In a contest within the party, the clue is the winner's.
    winners = [each for each in rolls if each.result.verdict and each.result.verdict.success]
    to = [each.character_id for each in winners or rolls]
    intro = entry.as_read_by(gm).text
    return giving_page(request, gm, to, intro, frame, how=Learning.How.ROLL, occasion=entry)


@for_gm
def from_a_scene(request: HttpRequest, gm: Member, scene_id: int) -> HttpResponse:
    scene = get_object_or_404(Scene.objects.visible_to(gm), pk=scene_id)
    to = list(scene.parts.values_list("character", flat=True))
    return giving_page(
        request, gm, to, str(scene), how=Learning.How.SCENE, occasion=scene.opened_in
    )
