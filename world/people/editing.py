"""Writing who an NPC is. Each thing that can be revealed is a row, and is undone on its own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY, covers, following, narrowest, widest
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.models import Character
from characters.npcs.editing import save_npc
from pages.forms import LONGEST_NAME, LONGEST_REASON
from rules.refusal import Refusal
from rules.words import listed
from world.lore import keeping
from world.people.models import Attitude, Motive, Person
from world.people.reading import profiles_of

LONGEST = {
    "office": LONGEST_NAME,
    "manner": LONGEST_REASON,
    "wants": 2000,
    "hides": 2000,
    "note": LONGEST_REASON,
}


def save_person(npc: Character, *, by: Member, **fields: Any) -> None:
    """Takes any of `office`, `manner`, `place`, `wants` and `hides`, and leaves the rest alone."""
    with _describing(by, npc) as writer:
        for sort in Motive.Sort.values:
            if sort in fields:
                _keep_motive(writer, npc, sort, fields.pop(sort), None)
        for name in fields.keys() - {"place"}:
            _must_fit(name, fields[name])
        person = Person.objects.filter(npc=npc).first()
        if not any(fields.values()) and (not person or person.is_removed):
            return
        keeping.fresh(writer, fields.get("place"))
        person = person or Person(campaign=writer.campaign, audience=EVERYONE)
        person.npc = npc
        blank = {"office": "", "manner": "", "place": None} if person.is_removed else {}
        told = f"{by} noted {person}"
        keeping.keep(writer, person, told, about=[npc], is_removed=False, **blank | fields)


def save_whole(
    npc: Character | None,
    *,
    by: Member,
    person: Mapping[str, Any],
    motives: Mapping[str, tuple[str, str | None]],
    attitudes: Mapping[Character, tuple[int | None, str, str | None]],
    **fields: Any,
) -> Character:
    """Makes or edits an NPC with all of this at once. `fields` are those of `save_npc`."""
    with writing(by, as_gm=True):
        npc = save_npc(npc, by=by, **fields)
        save_person(npc, by=by, **person)
        for sort, (text, audience) in motives.items():
            set_motive(npc, sort, text, audience=audience, by=by)
        for character, (level, note, audience) in attitudes.items():
            set_attitude(npc, character, level, note=note, audience=audience, by=by)
        return npc


def copy_person(writer: Writer, npc: Character, twin: Character) -> None:
    """What the players have learned of the first, they have not learned of the copy."""
    gm = writer.author
    his = profiles_of(gm, [npc])[npc.pk]
    texts = {row.sort: row.text for row in (his.wants, his.hides) if row}
    if texts or his.office or his.manner or his.place:
        save_person(twin, office=his.office, manner=his.manner, place=his.place, by=gm, **texts)
    for each in his.attitudes.values():
        set_attitude(twin, each.character, each.level, note=each.note, by=gm)


def set_motive(
    npc: Character, sort: str, text: str, *, by: Member, audience: str | None = None
) -> None:
    """`sort` is "wants" or "hides". With no `audience`, whoever knew it goes on knowing it."""
    with _describing(by, npc) as writer:
        _keep_motive(writer, npc, Motive.Sort(sort).value, text, audience)


def set_attitude(
    npc: Character,
    character: Character,
    attitude: int | None,
    *,
    by: Member,
    note: str | None = None,
    audience: str | None = None,
) -> Entry | None:
    """`attitude` is an `Attitude.Level`, or None to clear it. The rest stays unless it is given."""
    with _describing(by, npc, character) as writer:
        if character.is_npc:
            raise Refusal(f"An attitude is to one of the party, and {character} is an NPC.")
        row = Attitude.objects.filter(npc=npc, character=character).first()
        row = row or Attitude(campaign=writer.campaign, is_removed=True)
        row.npc, row.character = npc, character
        if attitude is None:
            return _clear(writer, row)
        if attitude not in Attitude.Level.values:
            raise Refusal(f"An attitude is {listed(Attitude.Level.labels, 'or').lower()}.")
        if note is None:
            note = "" if row.is_removed else row.note
        _must_fit("note", note)
        told = f"{npc} is {Attitude.Level(attitude).label.lower()} toward {character}"
        return _revise(writer, row, told, audience, level=int(attitude), note=note)


def reveal(
    row: Motive | Attitude, *, by: Member, to: str = EVERYONE, seen: str | None = None
) -> Entry | None:
    """Whoever knew it goes on knowing it. `seen` is its `mark` on the page that was pressed."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, row)
        if seen not in (None, row.mark):
            raise Refusal("That has been rewritten since this page was opened. Read it first.")
        return _make_known(writer, row, widest(row.audience, _with_its_holder(row, to)))


@contextmanager
def _describing(by: Member, npc: Character, *others: Character) -> Iterator[Writer]:
    with writing(by, as_gm=True) as writer:
        for each in (npc, *others):
            if each.campaign_id != writer.campaign.pk:
                raise PermissionDenied("That is in another campaign.")
            each.refresh_from_db(fields=["name", "audience", "is_npc", "owner"])
        if not npc.is_npc:
            raise Refusal(f"{npc} is one of the party, and no longer an NPC.")
        yield writer


def _must_fit(name: str, text: str) -> None:
    if len(text) > LONGEST[name]:
        why = f"“{name.title()}” can be at most {LONGEST[name]:,} characters."
        raise Refusal(why, field=name)


def _keep_motive(
    writer: Writer, npc: Character, sort: str, text: str, audience: str | None
) -> None:
    _must_fit(sort, text)
    row = Motive.objects.filter(npc=npc, sort=sort).first()
    row = row or Motive(campaign=writer.campaign, sort=sort, is_removed=True)
    row.npc = npc
    if text.strip():
        _revise(writer, row, f"{writer.author} noted {row}", audience, text=text)
    else:
        _clear(writer, row)


def _clear(writer: Writer, row: Motive | Attitude) -> Entry | None:
    if row.is_removed:
        return None
    told = f"{writer.author} removed {row}"
    return keeping.keep(writer, row, told, about=_about(row), is_removed=True, audience=GM_ONLY)


def _revise(
    writer: Writer, row: Motive | Attitude, told: str, audience: str | None, **fields: Any
) -> Entry | None:
    """It is narrowed first and widened last, so that nobody is told of what he may not know."""
    before = GM_ONLY if row.is_removed else row.audience
    audience = before if audience is None else _with_its_holder(row, audience)
    still = narrowest(before, audience)
    is_news = still != GM_ONLY and any(getattr(row, name) != new for name, new in fields.items())
    if is_news:
        revised = copy(row)
        vars(revised).update(fields)
        fields["as_told"] = revised.gist
    entry = keeping.keep(
        writer,
        row,
        told,
        kind=keeping.HAPPENED if is_news else keeping.PREPARED,
        told_to=still if is_news else GM_ONLY,
        about=_about(row),
        is_removed=False,
        audience=still,
        **fields,
    )
    return _make_known(writer, row, audience) or entry


def _make_known(writer: Writer, row: Motive | Attitude, audience: str) -> Entry | None:
    if covers(row.audience, audience):
        return None
    told = f"It became known {row}"
    if isinstance(row, Attitude):
        told = f"It became known that {row.npc} is {row.word.lower()} toward {row.character}"
    how: dict[str, Any] = {"kind": keeping.HAPPENED, "told_to": audience, "about": _about(row)}
    return keeping.keep(writer, row, told, audience=audience, as_told=row.gist, **how)


def _about(row: Motive | Attitude) -> list[Character]:
    return [row.npc, row.character] if isinstance(row, Attitude) else [row.npc]


def _with_its_holder(row: Motive | Attitude, audience: str) -> str:
    """What a player is told of how his own character is regarded goes with the character."""
    if isinstance(row, Attitude):
        return following(audience, row.character.private_audience)
    return audience
