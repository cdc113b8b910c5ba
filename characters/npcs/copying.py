"""More of one NPC. Each copy begins unhurt, and is from then on a character of his own."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count, islice

from django.db.models import Q

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.kinds import REDO, UNDO, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.abilities.editing import new_ability_key
from characters.creation import ARRIVAL
from characters.deleting import ties_to_play
from characters.models import Character, Portrait
from characters.notes.editing import save_note
from characters.notes.models import Note
from characters.pips.ledger import open_ledgers
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import folded, listed

COPIED = Kind("copied", "Sheets")
MOST_COPIES = 20
LONGEST_STEM = 110
# The packages above this one add the functions that give a copy what they keep on the first.
WHEN_COPIED: list[Callable[[Writer, Character, Character], None]] = []
# What has befallen him, and what is his alone. A copy has each of these as a new sheet does.
_NOT_COPIED = (
    *("id", "owner", "state", "former_names", "hidden_names", "xp"),
    *("conditions", "lasting", "spent", "untold", "opening_untold"),
)


def copy_npc(npc: Character, *, by: Member, times: int = 1, secretly: bool = False) -> Entry:
    """The entry is about the copies, who are as secret as he is, or more."""
    with changing(npc, by, as_gm=True) as writer:
        if not npc.is_npc:
            raise Refusal(f"Only an NPC can be copied, and {npc} is one of the party.")
        if not 1 <= times <= MOST_COPIES:
            raise Refusal(f"Make from 1 to {MOST_COPIES} copies at a time.", field="times")
        audience = EVERYONE if npc.audience == EVERYONE and not secretly else GM_ONLY
        names = islice(numbered_names(npc.name, by, audience), times)
        copies = [_copy(writer, npc, name, audience) for name in names]
        told = f"{by} copied {npc} as {listed(each.name for each in copies)}."
        return writer.add(COPIED, told, audience=GM_ONLY, about=copies)


def numbered_names(name: str, gm: Member, audience: str) -> Iterator[str]:
    """Bandit, Bandit 2, Bandit 3: those that are free."""
    others = Character.objects.visible_to(gm)
    if audience == EVERYONE:
        # A gap in the numbers would tell the players of a secret one.
        others = others.filter(audience=EVERYONE)
    taken = set(map(folded, others.values_list("name", flat=True)))
    stem = re.sub(r" \d{1,4}$", "", name)[:LONGEST_STEM]
    if folded(name) not in taken:
        yield name
    numbered = (f"{stem} {number}" for number in count(2))
    yield from (each for each in numbered if folded(each) not in taken)


def _copy(writer: Writer, npc: Character, name: str, audience: str) -> Character:
    fields = (each for each in Character._meta.concrete_fields if each.name not in _NOT_COPIED)
    twin = Character(**{each.attname: deepcopy(getattr(npc, each.attname)) for each in fields})
    twin.campaign, twin.name, twin.audience = writer.campaign, name, audience
    twin.tracks, twin.opening_pips = dict.fromkeys(npc.tracks, 0), dict(npc.pips)
    # Whoever knows a secret ability knows it by its key, and must not know the copy's too.
    for ability in (each for each in twin.abilities if each["seen_by"]):
        ability["key"] = new_ability_key()
    twin.save()
    arrival = writer.add(ARRIVAL, f"{name} entered the story.", audience=audience, about=[twin])
    open_ledgers(twin, arrival, "At the start")
    if portrait := Portrait.objects.filter(character=npc).first():
        Portrait.objects.create(character=twin, webp=portrait.webp)
    gm = writer.author
    for note in Note.objects.visible_to(gm).filter(character=npc, audience=GM_ONLY).order_by("pk"):
        title = note.title.replace(npc.name, name)[:LONGEST_STEM]
        save_note(None, title=title, text=note.text, audience=GM_ONLY, character=twin, by=gm)
    for follow in WHEN_COPIED:
        follow(writer, npc, twin)
    return twin


@COPIED.undone_by
def _remove_copies(entry: Entry, writer: Writer) -> None:
    copies = Character.objects.filter(pk__in=list(entry.characters.values_list("pk", flat=True)))
    later = entry.campaign.entries.filter(number__gt=entry.number, reversal=None, reverses=None)
    played = Q(pk__in=later.values("characters"))
    for rows, column in ties_to_play():
        played |= Q(pk__in=rows.values(column))
    if staying := copies.filter(played).first():
        raise Refusal(f"{staying} has been played or edited since, and so can only be retired.")
    undoing = writer.reverse(entry)
    told = Entry.objects.filter(characters__in=copies).exclude(kind__in=(UNDO.key, REDO.key))
    told.update(reversal=undoing)
    Note.objects.filter(character__in=copies).delete()
    copies.delete()
