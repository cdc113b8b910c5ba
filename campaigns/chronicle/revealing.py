"""Changing who sees an entry: the one thing about it that can change.

An entry is meant for the audience that its author or the GM chose. A veil narrows that while
something that it tells of is secret, such as a faction, and lifting the veil gives it back.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.audiences import GM_ONLY, covers, following, narrowest, widest
from campaigns.chronicle.kinds import KINDS, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from rules.words import quoted

REVEALED = Kind("revealed", "Revelations")


def set_audience(entry: Entry, *, audience: str, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        while entry.reverses:
            # An undo or a redo is as secret as the entry that it speaks of.
            entry = entry.reverses
        entry.refresh_from_db()
        before = entry.meant_for
        holders = widest(*(each.private_audience for each in entry.characters.all()))
        audience = following(following(audience, before), holders)
        if covers(before, audience) and covers(audience, before):
            return
        if KINDS[entry.kind].at_most and (cause := entry.cause):
            # It makes no sense without its cause, so whoever learns it learns that too.
            reshared(_move(cause, cause.meant_for, widest(cause.meant_for, audience)))
        reshared(_move(entry, before, audience))
        entry.refresh_from_db()
        with writer.because_of(entry):
            if covers(before, audience):
                writer.add(REVEALED, f"{by} hid {quoted(entry.text)}", audience=GM_ONLY)
            else:
                told = f"Now it can be told: {entry.text}"
                telling = writer.add(REVEALED, told, audience=audience, veils=entry.veils)
                # If the entry has been undone, its revelation counts as undone too.
                Entry.objects.filter(pk=telling.pk).update(reversal=entry.reversal_id)


def conceal(entries: QuerySet[Entry], audience: str) -> None:
    """When something becomes secret for good, so does what the chronicle says of it."""
    hidden = [each for each in _with_echoes(entries) if not covers(audience, each.meant_for)]
    for entry in hidden:
        entry.share(narrowest(entry.meant_for, audience), entry.veils)
    reshared(hidden)


def veil(entries: QuerySet[Entry], reason: str, audience: str) -> None:
    """Limit the entries to `audience` for this reason. An audience of everyone lifts the veil."""
    changed = []
    for entry in _with_echoes(entries):
        if entry.share(entry.meant_for, entry.veils | {reason: audience}):
            changed.append(entry)
    reshared(changed)


def veil_by_all(entries: QuerySet[Entry], reason: str, subjects: str) -> None:
    """An entry of the world may name two secrets of one sort, and stays veiled while either is.

    `subjects` is the entry's relation to them, such as "characters".
    """
    of_the_world = Entry.objects.filter(pk__in=entries, reverses=None, data__has_key="lore")
    known_by: dict[int, str] = {}
    for pk, audience in of_the_world.values_list("pk", f"{subjects}__audience"):
        known_by[pk] = narrowest(known_by.get(pk, audience), audience)
    for audience in set(known_by.values()):
        alike = [pk for pk, each in known_by.items() if each == audience]
        veil(Entry.objects.filter(pk__in=alike), reason, audience)


def reword(entry: Entry, text: str, data: dict[str, Any]) -> None:
    """Tell it otherwise to the players, and so too wherever it is quoted."""
    old = entry.text
    entry.reword(text, data)
    for echo in _with_echoes(Entry.objects.filter(pk=entry.pk)) if text != old else ():
        if echo != entry:
            quote = (quoted(old), quoted(text)) if quoted(old) in echo.text else (old, text)
            echo.reword(echo.text.replace(*quote), echo.data)


def reshared(entries: Iterable[Entry]) -> None:
    """Bring up to date whatever is worked out from who sees these."""
    by_kind = defaultdict(list)
    for entry in entries:
        by_kind[entry.kind].append(entry)
    for key, own in by_kind.items():
        if follow := KINDS[key].when_reshared:
            follow(own)


def _with_echoes(entries: QuerySet[Entry]) -> list[Entry]:
    """An undoing, a redoing and a revelation all quote their entry."""
    named = entries.values("pk")
    undoings = Entry.objects.filter(reverses__in=named).values("pk")
    quoting = Q(pk__in=undoings) | Q(reverses__in=undoings) | Q(cause__in=named, kind=REVEALED.key)
    return list(Entry.objects.filter(Q(pk__in=named) | quoting))


def _move(entry: Entry, before: str, audience: str) -> list[Entry]:
    """Entries that repeat this one, or are inseparable from it, go where it goes."""
    entry.share(audience, entry.veils)
    moved, kind = [entry], KINDS[entry.kind]
    if kind.echoes:
        echoes = Entry.objects.filter(pk__in=[echo.pk for echo in kind.echoes(entry)])
        veil(echoes, entry.kind, audience)
    for effect in Entry.objects.filter(Q(cause=entry) | Q(reverses=entry)):
        repeats = effect.reverses_id == entry.pk or effect.kind == REVEALED.key
        if not (repeats or kind.indivisible):
            continue
        # One that was as secret as this was kept so for its sake, and comes out with it.
        alike = effect.meant_for == before
        follows = effect.reverses_id == entry.pk or (alike and effect.kind != REVEALED.key)
        if limit := KINDS[effect.kind].at_most:
            wanted = narrowest(audience, widest(limit(effect), effect.meant_for))
        else:
            wanted = audience if follows else narrowest(effect.meant_for, audience)
        moved += _move(effect, effect.meant_for, wanted)
    return moved
