"""Takes an import of notes back, but for whatever has been played or changed since."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from django.db.models import RestrictedError

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.factions.models import Faction
from campaigns.models import Campaign
from characters.deleting import ties_to_play
from characters.models import Character, Portrait
from characters.notes.models import Note
from exchange.notes.bringing_in import IN_ORDER, NOTES_IMPORTED
from rules.refusal import Refusal
from rules.words import counted, folded
from world.lore import changes
from world.people.models import Motive, Person
from world.places.models import Place, PlaceMap
from world.threads.models import Clock, Clue, Thread
from world.ties.models import Tie

# A part stays for as long as the new row that it belongs to does.
_PARTS: dict[Any, tuple[str, Any]] = {
    Person: ("npc", Character),
    Motive: ("npc", Character),
    Note: ("character", Character),
    PlaceMap: ("place", Place),
    Clock: ("thread", Thread),
}
Ids = dict[Any, set[int]]


def latest_import(campaign: Campaign) -> Entry | None:
    """The only one that can be undone."""
    standing = campaign.entries.filter(kind=NOTES_IMPORTED.key, reversal=None)
    return standing.defer("data").order_by("number").last()


@NOTES_IMPORTED.undone_by
def take_back(entry: Entry, writer: Writer) -> None:
    entries = writer.campaign.entries
    later = entries.filter(number__gt=entry.number, reversal=None, reverses=None)
    if latest_import(writer.campaign) != entry:
        raise Refusal("Notes have been imported again since. Undo the later import first.")
    used: Ids = {
        model: set(model.objects.filter(entries__in=later).values_list("pk", flat=True))
        for model in IN_ORDER
    }
    given = Clue.objects.filter(learnings__entries__in=later)
    used[Clue] |= set(given.values_list("pk", flat=True))
    models = {model._meta.label_lower: model for model in IN_ORDER}
    new: Ids = defaultdict(set)
    kept = 0
    for record in entry.data["rows"]:
        model = models[record["lore"]["table"]]
        if record["before"]:
            kept += not _revert(model, record, used, writer)
        else:
            new[model].add(record["lore"]["id"])
    kept += _remove(new, used, writer)
    outcome = f"{counted(kept, 'thing')} stayed, having been used or changed since." if kept else ""
    undoing = writer.reverse(entry, outcome)
    own = entries.filter(number__range=(entry.data["first"], entry.number - 1), reversal=None)
    own.filter(characters=None).exclude(notes__in=used[Note]).update(reversal=undoing)


def _revert(model: Any, record: dict[str, Any], used: Ids, writer: Writer) -> bool:
    """One that was used may have been revealed, and players must not be given its older text."""
    row = model.objects.filter(campaign=writer.campaign, pk=record["lore"]["id"]).first()
    if not row or row.pk in used[model] or (model is Person and row.npc_id in used[Character]):
        return False
    if changes.read(row, record["after"]) != record["after"]:
        return False
    for value in record["before"].values():
        target = isinstance(value, dict) and value["table"]
        gone = (m for m in IN_ORDER if m._meta.label_lower == target)
        if any(not each.objects.filter(pk=value["id"]).exists() for each in gone):
            return False
    changes.write(row, record["before"])
    if model is Note:
        row.search_text = folded(f"{row.title}\n{row.text}")
    elif model is Place:
        row.must_be_sound()
    elif model is Faction and row.parent and row in row.parent.lineage():
        return False
    elif "portrait_tag" in record["before"]:
        Portrait.objects.filter(character=row).delete()
    row.save()
    return True


def _remove(new: Ids, used: Ids, writer: Writer) -> int:
    """Gives the number of new rows that stay."""

    def leaving(model: Any) -> Any:
        return model.objects.filter(campaign=writer.campaign, pk__in=new[model] - used[model])

    def keep(model: Any, rows: Any, column: str) -> None:
        used[model] |= set(rows.values_list(column, flat=True))

    leaving(Tie).delete()
    leaving(Clue).update(is_removed=True, person=None)
    keep(Thread, Clue.objects.filter(thread__in=leaving(Thread), is_removed=False), "thread")
    for rows, column in ties_to_play():
        keep(Character, rows.filter(**{f"{column}__in": leaving(Character)}), column)
    for part, (column, whole) in _PARTS.items():
        # What was written of him since would be deleted with him.
        if whole is Character:
            of_his = part.objects.filter(**{f"{column}__in": leaving(whole)})
            keep(whole, of_his.exclude(pk__in=leaving(part)), column)
    for part, (column, whole) in _PARTS.items():
        keep(part, leaving(part).filter(**{f"{column}__in": new[whole] & used[whole]}), "pk")
    keep(Place, Person.objects.filter(pk__in=used[Person], place__in=leaving(Place)), "place")
    for deleted in (Note, Character):
        leaving(deleted).delete()
    for model in (Person, Motive, PlaceMap, Clock, Thread, Place):
        leaving(model).update(is_removed=True)
    for faction in leaving(Faction):
        used[Faction].add(pk := faction.pk)
        with suppress(RestrictedError):
            if not faction.characters.exists():
                faction.delete()
                used[Faction].remove(pk)
    return sum(len(new[model] & used[model]) for model in IN_ORDER)
