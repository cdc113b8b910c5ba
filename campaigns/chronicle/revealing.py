"""Changing who sees an entry: the one thing about it that can change."""

from django.db.models import QuerySet

from campaigns.audiences import EVERYONE, GM_ONLY, narrowest
from campaigns.chronicle.kinds import KINDS, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from rules.words import quoted

REVEALED = Kind("revealed", "Revelations")


def set_audience(entry: Entry, *, audience: str, by: Member) -> None:
    with writing(by, as_gm=True) as page:
        entry.refresh_from_db(fields=["audience"])
        before = entry.audience
        if audience == before:
            return
        _move(entry, before, audience)
        reveals = narrowest(before, audience) != audience
        told = f"Now it can be told: {entry.text}" if reveals else f"{by} hid {quoted(entry.text)}"
        with page.because_of(entry):
            page.add(REVEALED, told, audience=audience if reveals else GM_ONLY)


def conceal(entries: QuerySet[Entry], audience: str) -> None:
    """When something becomes secret, so does what the chronicle says of it."""
    if audience == EVERYONE:
        return
    for before in set(entries.values_list("audience", flat=True)):
        named = Entry.objects.filter(pk__in=entries.filter(audience=before))
        for quoting in ("reverses", "cause"):
            echoes = Entry.objects.filter(**{f"{quoting}__in": named}, audience=before)
            echoes.update(audience=narrowest(before, audience))
        named.update(audience=narrowest(before, audience))


def _move(entry: Entry, before: str, audience: str) -> None:
    """Entries that repeat this one, or are inseparable from it, go where it goes."""
    entry.audience = audience
    entry.save(update_fields=["audience"])
    if echoes := KINDS[entry.kind].echoes:
        conceal(Entry.objects.filter(pk__in=[echo.pk for echo in echoes(entry)]), audience)
    for effect in [*entry.effects.all(), *Entry.objects.filter(reverses=entry)]:
        repeats = effect.reverses_id == entry.pk or effect.kind == REVEALED.key
        if repeats or KINDS[entry.kind].indivisible:
            follows = effect.audience == before and (repeats or effect.kind == entry.kind)
            _move(
                effect,
                effect.audience,
                audience if follows else narrowest(effect.audience, audience),
            )
