"""The one way in which any part of the world is written, and so the one way it is undone."""

from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY, covers, narrowest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.revealing import veil
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Guarded, Member
from pages.forms import LONGEST_NAME, LONGEST_PROSE
from pages.markdown import must_be_drawable
from rules.refusal import Refusal
from rules.words import quoted, sentence
from world.lore import changes
from world.lore.models import Lore, NamedLore

# The GM's own preparation, which stays out of the table's feed.
PREPARED = Kind("prepared", "Preparation")
# Something that happened in the story, such as a clue that was learned.
HAPPENED = Kind("happened", "The world")
_KINDS = (PREPARED, HAPPENED)


def fresh(writer: Writer, *rows: Lore | None) -> None:
    """Call under the lock for each row that a write was given, since its page may be stale."""
    for row in filter(None, rows):
        if row.campaign_id != writer.campaign.pk:
            raise PermissionDenied("That is in another campaign.")
        if row.pk:
            row.refresh_from_db()
            row.campaign = writer.campaign
        if row.is_removed:
            raise Refusal("That has been removed since this page was opened.")


def keep(
    writer: Writer,
    row: Lore,
    told: str,
    *,
    kind: Kind = PREPARED,
    told_to: str = GM_ONLY,
    about: Iterable[Guarded] = (),
    **fields: Any,
) -> Entry | None:
    """Saves `fields` on a new or `fresh` row. It writes nothing if they are as they were.

    The entry is veiled for as long as the row, or anything that it is `about`, is secret.
    Its undoing takes back just these fields, and removes a row that was new.
    """
    before = changes.read(row, fields) if row.pk else {"is_removed": True}
    if isinstance(row, NamedLore) and row.pk and fields.get("name", row.name) != row.name:
        row.former_names = [*row.former_names, row.name]
    for name, value in fields.items():
        setattr(row, name, value)
    after = changes.read(row, before)
    changed = [name for name in before if before[name] != after[name]]
    if not changed:
        return None
    _save(row)
    subjects = [row, *about]
    return writer.add(
        kind,
        sentence(told),
        audience=told_to,
        veils=_veils(subjects),
        about=subjects,
        lore=changes.reference(row._meta.label_lower, row.pk),
        before={name: before[name] for name in changed},
        after={name: after[name] for name in changed},
    )


def keep_named(writer: Writer, row: NamedLore, **fields: Any) -> Entry | None:
    """Writes or revises one, and tells whoever learns of it by that."""
    is_new, audience = not row.pk, fields.pop("audience", row.audience)
    name, by = fields.get("name", row.name), writer.author
    _must_be_readable(name, fields.get("text", ""), fields.get("gm_text", ""))
    told = f"{by} {'wrote' if is_new else 'revised'} the {row.called(name)}"
    entry = keep(writer, row, told, audience=narrowest(row.audience, audience), **fields)
    return make_known(writer, row, audience) or entry


def make_known(writer: Writer, row: NamedLore, audience: str = EVERYONE) -> Entry | None:
    if covers(row.audience, audience):
        return None
    told = f"The {row.in_prose} became known"
    return keep(writer, row, told, kind=HAPPENED, told_to=audience, audience=audience)


def reveal_lore(row: NamedLore, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        fresh(writer, row)
        make_known(writer, row)


def remove(writer: Writer, row: Lore, what: str = "") -> Entry | None:
    what = what or (f"the {row.in_prose}" if isinstance(row, NamedLore) else str(row))
    return keep(writer, row, f"{writer.author} removed {what}", is_removed=True)


def _must_be_readable(name: str, text: str, gm_text: str) -> None:
    if not 0 < len(name.strip()) <= len(name) <= LONGEST_NAME or "\0" in name:
        raise Refusal(f"It needs a name of at most {LONGEST_NAME} characters.", field="name")
    for field, prose in (("text", text), ("gm_text", gm_text)):
        if len(prose) > LONGEST_PROSE or "\0" in prose:
            raise Refusal(f"A text is at most {LONGEST_PROSE:,} plain characters.", field=field)
        must_be_drawable(prose)


def _veils(subjects: Iterable[Guarded]) -> dict[str, str]:
    veils: dict[str, str] = {}
    for each in subjects:
        reason = type(each).__name__.lower()
        veils[reason] = narrowest(veils.get(reason, EVERYONE), each.audience)
    return veils


def _save(row: Lore) -> None:
    is_new = not row.pk
    row.must_be_sound()
    row.save()
    if not is_new:
        veil(row.entries.filter(reverses=None), type(row).__name__.lower(), row.history_audience)


def _move(entry: Entry, writer: Writer, was: str, becomes: str) -> Lore:
    lore = entry.data["lore"]
    row: Lore = apps.get_model(lore["table"]).objects.get(campaign=writer.campaign, pk=lore["id"])
    expected, wanted = (
        changes.with_present_holders(entry.data[each], writer.campaign) for each in (was, becomes)
    )
    if changes.read(row, expected) != expected:
        why = "That has been changed again since. Undo the later change first."
        raise Refusal(f"{quoted(entry.text)} {why}")
    changes.write(row, wanted)
    _save(row)
    return row


def _take_back(entry: Entry, writer: Writer) -> None:
    row = _move(entry, writer, "after", "before")
    writer.reverse(entry, about=[row, *entry.characters.all()])


def _make_again(entry: Entry, writer: Writer) -> None:
    row = _move(entry, writer, "before", "after")
    writer.restore(entry, about=[row, *entry.characters.all()])


def undoable(kind: Kind) -> Kind:
    """Any kind of entry that is passed to `keep` must have been through this."""
    kind.undone_by(_take_back)
    kind.redone_by(_make_again)
    return kind


for _kind in _KINDS:
    undoable(_kind)
