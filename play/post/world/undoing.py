"""Taking back an edit of the world, and leaving alone whatever else has happened since."""

from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.chronicle.writing import Page
from campaigns.models import Member
from characters.creation import record_fate
from characters.models import Character
from play.post import board, differences, koku
from play.post.models import WorldEdit
from play.post.world.people import join
from play.stored import unpack
from rules.clans.soundness import is_sound
from rules.clans.world import World
from rules.refusal import Refusal

CHANGED_SINCE = "That has been changed or used since. Undo what came later first, or edit it back."


def latest_edits(gm: Member) -> EntryQuerySet:
    edits = Entry.objects.visible_to(gm).filter(kind=board.WORLD.key, author=gm, reversal=None)
    return edits.order_by("-number")[:3]


@board.WORLD.undone_by
def _take_back(entry: Entry, page: Page) -> None:
    """An edit writes an entry for each audience, and they all go together."""
    campaign = page.campaign
    edit = WorldEdit.objects.filter(
        campaign=campaign, first_entry__lte=entry.number, last_entry__gte=entry.number
    ).first()
    if not edit:
        raise Refusal("Nothing was kept of the world before that. Edit it back instead.")
    now = board.whole_world(campaign)
    written = campaign.entries.filter(
        number__range=(edit.first_entry, edit.last_entry),
        kind__in=(board.WORLD.key, koku.KOKU.key),
        reversal=None,
    )
    for each in written.order_by("-number"):
        koku.pay_back(each, page, now)
    restored = _without(edit, now)
    for clan, total in koku.totals(campaign).items():
        if clan in restored.clans:
            restored.clans[clan].koku = total
        elif clan in now.clans and total:
            raise Refusal(CHANGED_SINCE)
    _restore_sheets(page, edit, now, restored)
    board.store_world(campaign, restored)


def _without(edit: WorldEdit, now: World) -> World:
    packed = differences.snapshot(now)
    if not all(differences.taken_back(packed, each) for each in edit.differences):
        raise Refusal(CHANGED_SINCE)
    world = unpack(World, packed | {"last_id": now.last_id})
    if not is_sound(world):
        raise Refusal(CHANGED_SINCE)
    return world


def _restore_sheets(page: Page, edit: WorldEdit, now: World, restored: World) -> None:
    for number, character in board.pieces(page.campaign).items():
        if agent := restored.agents.get(number):
            old, new = now.clan_of(now.agents[number]), restored.clan_of(agent)
            if (old.name, old.seat) != (new.name, new.seat):
                join(character, new, page.author)
            continue
        character.piece.delete()
        # A sheet is never deleted. One that came before the edit waits to join again.
        if character.is_active and not character.entries.filter(number__lt=edit.first_entry):
            record_fate(page, character, Character.State.RETIRED, "added by mistake")
