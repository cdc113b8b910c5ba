"""What the table is waiting for from one member. Live pages show these first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.models import Member, seen_by
from characters.approving import pending_changes
from characters.figures.retelling import Retelling
from characters.review.models import PendingChange
from play.amending.second_chances import offers_a_second_chance
from play.awards.receipts import receipts_for
from play.letters.models import Letter
from play.rolling.models import Contest
from play.rolling.rulings import rulings_on
from play.scenes.calls import calls_for
from play.scenes.models import open_scenes
from rules.words import counted, sentence
from world.threads.reading import unread_clues


@dataclass(frozen=True)
class Prompt:
    text: str
    action: str
    url: str
    is_urgent: bool = True
    scene: int | None = None
    # The character on whose sheet it is already shown in full.
    sheet: int | None = None


# The packages above this one add the functions that list what else a GM should be told.
FOR_THE_GM: list[Callable[[Member], Iterator[Prompt]]] = []


def prompts_for(member: Member) -> Iterator[Prompt]:
    yield from _scene_prompts(member)
    if not member.plays:
        return
    if member.is_gm:
        yield from _gm_prompts(member)
    else:
        yield from _answers(member)
        yield from _new_clues(member)
    for contest, query, text, pk, name in _contests(member):
        url = member.campaign.url("contest-answer", pk, contest)
        yield Prompt(text, f"Answer as {name}", f"{url}?{query}")


def _contests(member: Member) -> QuerySet[Any, Any]:
    waiting = Contest.waiting_for.through.objects.filter(
        seen_by(member, "contest__opened_in__audience"), character__campaign=member.campaign_id
    )
    if not member.is_gm:
        waiting = waiting.filter(character__owner=member)
    columns = "contest", "contest__suggestion", "contest__opened_in__text"
    return waiting.values_list(*columns, "character", "character__name")


def _scene_prompts(member: Member) -> Iterator[Prompt]:
    scenes = open_scenes(member)
    if member.is_gm and (ready := [scene for scene in scenes if scene.is_prepared]):
        url = member.campaign.url("scenes") if ready[1:] else ready[0].get_absolute_url()
        told = f"{len(ready)} scenes are prepared." if ready[1:] else f"Prepared. {ready[0]}"
        yield Prompt(told, "Look", url, is_urgent=False)
    live = [each for each in scenes if not each.is_prepared]
    waiting = calls_for(member, live)
    for scene in live:
        calls = waiting.get(scene)
        url, prompt = scene.get_absolute_url(), partial(Prompt, scene=scene.pk)
        if not calls:
            if member.is_gm or scene.kind.is_set_piece:
                yield prompt(f"Under way. {scene}", "Open", url, is_urgent=False)
        elif len(calls) == 1 and calls[0]["has_page"] and not member.is_gm:
            yield prompt(
                str(scene),
                calls[0]["label"],
                member.campaign.url("scene-move", scene.pk, calls[0]["key"]),
            )
        else:
            yield prompt(str(scene), "Your move", url)


def _gm_prompts(gm: Member) -> Iterator[Prompt]:
    if waiting := pending_changes(gm).count():
        told = f"Waiting for your approval: {counted(waiting, 'change')} to sheets."
        yield Prompt(told, "Review", gm.campaign.url("sheet-changes"))
    for listing in FOR_THE_GM:
        yield from listing(gm)
    if letters := list(Letter.objects.visible_to(gm).waiting().values_list("pk", flat=True)):
        url = gm.campaign.url("letters") if letters[1:] else gm.campaign.url("letter", letters[0])
        told = f"Waiting for you: {counted(len(letters), 'letter')}."
        yield Prompt(told, "Read", url, is_urgent=False)


def _answers(player: Member) -> Iterator[Prompt]:
    """For each character of his, the GM's latest refusal, or else her latest approval."""
    unread = PendingChange.objects.filter(character__owner=player, is_unread=True)
    told = unread.select_related("settled_in").only(
        "character", "settled_in__text", "settled_in__data"
    )
    refusals_last = sorted(told.order_by("pk"), key=lambda each: each.was_declined)
    for pk, answer in {each.character_id: each for each in refusals_last}.items():
        url = player.campaign.url("sheet", pk)
        yield Prompt(str(answer.settled_in), "See", url, answer.was_declined, sheet=pk)


def _new_clues(player: Member) -> Iterator[Prompt]:
    unread = unread_clues(player)
    if len(unread) > 1:
        yield Prompt(f"You have {len(unread)} new clues.", "Read", player.campaign.url("threads"))
    elif unread:
        pk, name = unread.popitem()
        yield Prompt(sentence(f"A new clue: {name}"), "Read", player.campaign.url("clue", pk))


def context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    if not member:
        return {}
    return {
        "prompts": partial(prompts_for, member),
        "receipts": partial(receipts_for, member),
        "retold": Retelling(member),
        "rulings_on": partial(rulings_on, member),
        "offers_a_second_chance": partial(offers_a_second_chance, member),
    }
