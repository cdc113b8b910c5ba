"""Takes a whole import back, but for whatever has been played or changed since."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, Q, QuerySet, RestrictedError

from campaigns.audiences import EVERYONE
from campaigns.chronicle.kinds import KINDS, REDO, TABLE, UNDO
from campaigns.chronicle.models import Entry
from campaigns.chronicle.undoing import is_undone, take_back
from campaigns.chronicle.writing import Writer, writing
from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.creation import ARRIVAL, hand_over
from characters.deleting import ties_to_play
from characters.models import Character
from characters.notes.models import Note
from characters.npcs.hiding import set_known_to
from characters.npcs.recasting import bring_into_party, make_npc
from characters.review.models import PendingChange
from characters.sheet.editing import edit_field
from characters.sheet.portraits import store_portrait
from characters.sheet.privacy import hide_inward_scales
from exchange.importing.bringing_in import IMPORTED, REVISED, stored_value
from exchange.importing.changes import put
from rules.refusal import Refusal
from rules.words import counted, listed
from war.board import WORLD

MOST_NAMED = 5
AT_ONCE = 200
# In seconds. A waiting writer asks SQLite for the lock ten times a second.
TURN_FOR_OTHERS = 0.15
# SQLite takes only so many values in one query.
AT_A_TIME = 5000
_NOT_ONE_BY_ONE = (WORLD.key, REVISED.key)


def undo_import(entry: Entry, *, by: Member) -> Entry:
    """Undoes a whole import. Only whoever made it, or a GM, may do so."""
    with writing(by) as writer:
        _must_be_undoable(entry, by)
        return _undo_whole(entry, writer)


def undo_ledgers_first(entry: Entry, *, by: Member) -> None:
    """Call outside any transaction, before `undo_import`, which is then quick.

    A long update's ledger lines go back a few at a time, so that other writes can come between.
    """
    updates = list(_one_by_one(entry).values_list("pk", flat=True))
    for start in range(0, len(updates) if len(updates) > AT_ONCE else 0, AT_ONCE):
        with writing(by) as writer:
            _must_be_undoable(entry, by)
            _undo_each(Entry.objects.filter(pk__in=updates[start : start + AT_ONCE]), writer)
        time.sleep(TURN_FOR_OTHERS)


def _must_be_undoable(entry: Entry, by: Member) -> None:
    if not (by.is_gm or (by.plays and entry.author_id == by.pk)):
        raise PermissionDenied("Only whoever imported it, or a GM, can undo that.")
    if is_undone(entry):
        raise Refusal("That has already been undone.")
    others = Character.objects.filter(entries__in=_entries_of(entry)).exclude(owner=by)
    if not by.is_gm and others.exists():
        raise Refusal("Someone in it has changed hands since, so only the GM can undo it.")


def _entries_of(entry: Entry) -> QuerySet[Entry]:
    return entry.campaign.entries.filter(number__range=(entry.data["first"], entry.number - 1))


def _newcomers(entry: Entry) -> QuerySet[Character]:
    arrivals = _entries_of(entry).filter(kind=ARRIVAL.key, data__new=True)
    return Character.objects.filter(pk__in=arrivals.values("characters"))


def _about(characters: Iterable[Character]) -> Q:
    """As a subquery, since SQLite plans a join with thousands of characters badly."""
    links = Character.entries.through.objects.filter(character__in=characters)
    return Q(pk__in=links.values("entry"))


def _one_by_one(entry: Entry) -> QuerySet[Entry]:
    """Its changes to older sheets that have undoers of their own, newest first."""
    kinds = [key for key, kind in KINDS.items() if kind.undoer and key not in _NOT_ONE_BY_ONE]
    standing = _entries_of(entry).filter(kind__in=kinds, reversal=None)
    return standing.exclude(_about(_newcomers(entry))).order_by("-number")


@IMPORTED.undone_by
def _take_back(entry: Entry, writer: Writer) -> None:
    if _one_by_one(entry).count() > 2 * AT_ONCE:
        raise Refusal("An import of this size is undone from Characters, Import, Recent imports.")
    _undo_whole(entry, writer)


def _undo_whole(entry: Entry, writer: Writer) -> Entry:
    entries, newcomers = _entries_of(entry), _newcomers(entry)
    # Out of the war first, since whoever is still in it has been played.
    _undo_each(entries.filter(kind=WORLD.key), writer)
    played = list(_played_since(entry, newcomers))
    standing = entries.filter(reversal=None).exclude(_about(played))
    restored = _restore_standing(entry, writer, standing)
    # A place that it made stays for whoever is kept there.
    _undo_each(_one_by_one(entry).exclude(places__persons__npc__in=played), writer)
    names = [each.name for each in played[:MOST_NAMED]]
    if others := len(played) - len(names):
        names.append(counted(others, "other"))
    kept = f"Played since, and so kept: {listed(names)}." if played else ""
    undoing = writer.reverse(entry, kept)
    leaving = newcomers.exclude(pk__in=[each.pk for each in played])
    _remove(leaving, undoing)
    standing.filter(pk__in=restored).update(reversal=undoing)
    _revert_edits(standing, undoing)
    _withdraw_the_rest(entry, standing, undoing)
    return undoing


def _undo_each(entries: QuerySet[Entry], writer: Writer) -> None:
    for entry in entries.filter(cause=None).order_by("-number"):
        if not is_undone(entry):
            _try(partial(take_back, entry, writer))


def _try(undo: Callable[[], object]) -> bool:
    """What has been changed again since refuses to be undone, and stands."""
    with suppress(Refusal), transaction.atomic():
        undo()
        return True
    return False


def _played_since(entry: Entry, newcomers: QuerySet[Character]) -> QuerySet[Character]:
    later = entry.campaign.entries.filter(number__gt=entry.number, reversal=None, reverses=None)
    played = Q(pk__in=later.values("characters"))
    # Such a row ties him to play, even where its entry has been undone.
    for rows, column in ties_to_play():
        played |= Q(pk__in=rows.values(column))
    return newcomers.filter(played)


def _restore_standing(entry: Entry, writer: Writer, standing: QuerySet[Entry]) -> list[int]:
    """The ids of the entries whose changes of player, sort and secrecy are taken back."""
    restored = []
    for number, what, before in reversed(entry.data["restores"]):
        told = standing.filter(number=number).first()
        character = told and told.characters.first()
        if told and character and _try(partial(RESTORERS[what], character, before, writer.author)):
            restored.append(told.pk)
    return restored


def _seated(character: Character, seat: int) -> Member | None:
    return character.campaign.members.playing().filter(seat=seat).first()


def _hand_back(character: Character, seats: Sequence[int], gm: Member) -> None:
    if (character.owner.seat if character.owner else 0) != seats[1]:
        raise Refusal(f"{character} has changed hands again since.")
    hand_over(character, owner=_seated(character, seats[0]), by=gm)


def _rejoin(character: Character, seat: int, gm: Member) -> None:
    notes = character.notes
    if character.secrecy:
        raise Refusal(f"{character} has been hidden since.")
    # These were his player's own, so they do not stay behind as an NPC's would.
    Character.objects.filter(pk=character.pk).update(notes="")
    bring_into_party(character, owner=_seated(character, seat), by=gm)
    Character.objects.filter(pk=character.pk).update(notes=notes)


def _leave_again(character: Character, notes: str, gm: Member) -> None:
    make_npc(character, by=gm)
    edit_field(character, "notes", value=f"{notes}\n\n{character.notes}".strip(), by=gm)


RESTORERS: dict[str, Callable[[Character, Any, Member], object]] = {
    "owner": _hand_back,
    "party": _rejoin,
    "npc": _leave_again,
    "known": lambda character, _, by: set_known_to(character, EVERYONE),
    "inward": lambda character, _, by: hide_inward_scales(character, hidden=False, by=by),
    "portrait": lambda character, _, by: store_portrait(character, webp=None, by=by),
}


def _remove(leaving: QuerySet[Character], undoing: Entry) -> None:
    """All that the chronicle says of them is struck out, so that none of it can be redone."""
    ids = list(leaving.values_list("pk", flat=True))
    leaving = Character.objects.filter(pk__in=ids)
    told = Entry.objects.filter(_about(leaving)).exclude(kind__in=(UNDO.key, REDO.key))
    told.update(reversal=undoing)
    Note.objects.filter(character__in=leaving).delete()
    leaving.delete()


def _revert_edits(standing: QuerySet[Entry], undoing: Entry) -> None:
    edited = standing.filter(data__has_key="edits")
    characters = undoing.campaign.characters.filter(pk__in=edited.values("characters")).in_bulk()
    columns: dict[int, set[str]] = defaultdict(set)
    struck = []
    for each in edited.annotate(subject=F("characters")).order_by("-number"):
        if reverted := _swap(characters[each.subject], each.data["edits"]):
            columns[each.subject].update(column for column, *_ in reverted)
            struck.append(each.pk)
    for pk, changed in columns.items():
        characters[pk].save(update_fields=changed)
    for start in range(0, len(struck), AT_A_TIME):
        Entry.objects.filter(pk__in=struck[start : start + AT_A_TIME]).update(reversal=undoing)


def _withdraw_the_rest(entry: Entry, standing: QuerySet[Entry], undoing: Entry) -> None:
    """Its requests for approval, its notes and its factions, if nothing has been done with them."""
    later = entry.campaign.entries.filter(number__gt=entry.number, reverses=None, reversal=None)
    asked = PendingChange.objects.filter(asked_in__in=standing, settled_in=None)
    asked.update(settled_in=undoing)
    standing.filter(
        pk__in=PendingChange.objects.filter(settled_in=undoing).values("asked_in")
    ).update(reversal=undoing)
    Note.objects.filter(entries__in=standing).exclude(entries__in=later).update(is_removed=True)
    standing.filter(notes__is_removed=True).update(reversal=undoing)
    added = Faction.objects.filter(entries__in=standing.filter(kind=TABLE.key))
    for faction in added.filter(characters=None, children=None).exclude(entries__in=later):
        told = list(faction.entries.values_list("pk", flat=True))
        with suppress(RestrictedError):
            faction.delete()
            standing.filter(pk__in=told).update(reversal=undoing)


def _swap(character: Character, edits: Sequence[Sequence[Any]]) -> list[list[Any]]:
    """Puts back each old value, unless it has changed again since. Returns that as edits."""
    swapped = []
    for column, part, before, after in reversed(edits):
        if stored_value(character, column, part) == after:
            factions = character.campaign.factions
            value = factions.filter(name=before).first() if column == "faction" else before
            put(character, column, part, value)
            swapped.append([column, part, after, before])
    return swapped


@REVISED.undone_by
def _take_one_back(entry: Entry, writer: Writer) -> None:
    character, swapped = _swap_and_save(entry, entry.data["edits"])
    writer.reverse(entry, about=[character], swapped=swapped)


@REVISED.redone_by
def _give_one_back(entry: Entry, writer: Writer) -> None:
    character, _ = _swap_and_save(entry, entry.kept_for_redo("swapped"))
    writer.restore(entry, about=[character])


def _swap_and_save(entry: Entry, edits: Sequence[Sequence[Any]]) -> tuple[Character, list[Any]]:
    character = entry.characters.get()
    if not (swapped := _swap(character, edits)):
        raise Refusal(f"All of that has changed again since on {character}'s sheet.")
    character.save(update_fields={column for column, *_ in swapped})
    return character, swapped
