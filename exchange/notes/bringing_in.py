"""Writes a plan in bulk, with one entry that holds all that its undoing needs."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry, Version
from campaigns.chronicle.writing import Writer, writing
from campaigns.factions.models import Faction
from campaigns.models import Member
from campaigns.pictures.storing import store_picture
from characters.models import Character, Portrait
from characters.notes.editing import WRITTEN
from characters.notes.models import Note
from characters.sheet.fields import PROSE_FIELDS
from exchange.importing.batch import Batch
from exchange.importing.newcomers import open_ledgers
from exchange.notes.draft import Draft
from exchange.notes.planning import Plan
from exchange.notes.vault import Vault
from rules.refusal import Refusal
from rules.words import folded
from world.lore.changes import read, reference
from world.people.models import Motive, Person
from world.places.models import Place, PlaceMap
from world.threads.models import Clock, Clue, Thread
from world.ties.models import Tie

NOTES_IMPORTED = Kind("notes_imported", "Preparation")
# Each comes after those that it points at.
IN_ORDER: tuple[Any, ...] = (
    *(Faction, Place, Character, Thread),
    *(Clue, Clock, Person, Motive, Tie, PlaceMap, Note),
)


class StalePreview(Refusal):
    """The import would write over something that its preview did not."""


def bring_in(
    vault: Vault, sorts: Mapping[PurePosixPath, str], *, by: Member, previewed: str | None = None
) -> Entry | None:
    """It writes nothing, and gives None, if the campaign has all of it already.

    `previewed` is the `Draft.replaced` of the preview that the GM agreed to.
    """
    with writing(by, as_gm=True) as writer:
        plan = Plan(vault, sorts, by)
        if not (plan.draft.new or plan.draft.changed):
            return None
        if plan.draft.changed and previewed not in (None, plan.draft.replaced()):
            raise StalePreview(
                "Nothing was imported, because the campaign or a folder's choice has changed "
                "since that preview. Check what would now be written over, and import again."
            )
        first = writer.campaign.last_entry + 1
        rows = _write(plan.draft, writer)
        counts = [f"{len(names):,} {outcome}" for outcome, names in plan.outcomes.items() if names]
        told = f"{by} imported notes: {', '.join(counts)}."
        return writer.add(NOTES_IMPORTED, told, audience=GM_ONLY, first=first, rows=rows)


def _write(draft: Draft, writer: Writer) -> list[dict[str, Any]]:
    pictures = {digest: store_picture(writer, each) for digest, each in draft.pictures.items()}
    for map_, digest in draft.maps:
        map_.picture = pictures[digest]
    notes = [row for row in draft.new if isinstance(row, Note)]
    notes += [row for row, _ in draft.changed.values() if isinstance(row, Note)]
    for note in notes:
        draft.put(note, search_text=folded(f"{note.title}\n{note.text}"))
    _create(draft.new)
    records = [_record(row, {}) for row in draft.new]
    for row, before in draft.changed.values():
        row.save()
        records.append(_record(row, before))
    Portrait.objects.bulk_create(Portrait(character=c, webp=webp) for c, webp in draft.portraits)
    for faction, other in draft.opposed:
        faction.opposed.add(other)
    _tell(Batch(writer), draft, notes)
    return records


def _create(rows: list[Any]) -> None:
    # A parent may be new as well, and so has no id until its whole table is written.
    nested = [(r, r.parent) for r in rows if isinstance(r, Place | Faction) and r.parent]
    for row, _ in nested:
        row.parent = None
    for model in IN_ORDER:
        model.objects.bulk_create([row for row in rows if type(row) is model], batch_size=500)
    for row, parent in nested:
        type(row).objects.filter(pk=row.pk).update(parent=parent)


def _record(row: Any, before: dict[str, Any]) -> dict[str, Any]:
    """In the shape that `keeping.keep` stores. A new row has nothing before and after."""
    before.pop("search_text", None)
    for name, value in before.items():
        if value and (target := row._meta.get_field(name).related_model):
            before[name] = reference(target._meta.label_lower, value)
    lore = reference(row._meta.label_lower, row.pk)
    return {"lore": lore, "before": before, "after": read(row, before)}


def _tell(batch: Batch, draft: Draft, notes: list[Note]) -> None:
    for npc in draft.new:
        if isinstance(npc, Character):
            open_ledgers(batch, npc)
            if npc.face:
                batch.prose(npc, PROSE_FIELDS["face"])
    for note in notes:
        told = f"The note “{note}” came from a file."
        entry = batch.entry(WRITTEN, told, audience=GM_ONLY, about=[note])
        batch.row(Version(entry=entry, text=note.text))
    batch.write()
