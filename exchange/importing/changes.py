"""Whom a file's characters already are, and what bringing them in again would change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.models import Member
from characters.models import Character
from characters.notes.models import Note
from characters.sheet.fields import sheet_fields
from exchange.dossier import AbilityPart, Dossier
from rules.words import folded


@dataclass(frozen=True)
class Attachment:
    """Prose, an ability or the portrait, which a sheet is to be given."""

    words: str
    key: str = ""
    text: str = ""
    ability: AbilityPart | None = None


def namesakes(member: Member, dossiers: Sequence[Dossier]) -> list[Character | None]:
    """Among those whom he may edit, by a present name or else a former one. Each matches once."""
    own = Character.objects.visible_to(member).played_by(member).select_related("owner")
    present, former = defaultdict(list), defaultdict(list)
    for character in own.order_by("pk"):
        present[folded(character.name)].append(character)
        for name in character.former_names:
            former[folded(name)].append(character)
    names = [folded(dossier.name) for dossier in dossiers]
    found = [present[name].pop(0) if present[name] else None for name in names]
    taken = set(found)
    for place, name in enumerate(names):
        found[place] = found[place] or next((c for c in former[name] if c not in taken), None)
        taken.add(found[place])
    return found


def field_values(dossier: Dossier) -> dict[str, Any]:
    """By the keys of `sheet_fields`."""
    return {
        **{f"details.{key}": text for key, text in dossier.details.items()},
        **{f"traits.{key}": rank for key, rank in dossier.traits.items()},
        **{f"skills.{name}": skill.rank for name, skill in dossier.skills.items()},
        **{f"tracks.{key}": count for key, count in dossier.tracks.items()},
        **({} if dossier.koku is None else {"koku": dossier.koku}),
    }


def changes_to(character: Character, dossier: Dossier, member: Member) -> list[str]:
    """In words. What the sheet has and the file lacks is left alone."""
    attached = (each.words for each in attachments_to(character, dossier, member))
    return [*_figures(character, dossier, member), *attached]


def attachments_to(
    character: Character, dossier: Dossier, member: Member, *, is_new: bool = False
) -> Iterator[Attachment]:
    for key, label, text in (
        ("face", "The description", dossier.description),
        ("gear", "The gear", dossier.gear),
    ):
        if text and text != getattr(character, key):
            yield Attachment(f"{label} is replaced, and its old text kept", key, text)
    paragraphs = [each for each in dossier.notes.split("\n\n") if each not in character.notes]
    if paragraphs:
        notes = "\n\n".join([character.notes, *paragraphs]).strip()
        yield Attachment("The notes are added to", "notes", notes)
    if dossier.gm_notes and (is_new or not _is_noted(character, dossier.gm_notes, member)):
        yield Attachment("A GM's note is added", "gm_notes")
    if dossier.portrait and not character.portrait_tag:
        yield Attachment("A portrait is added", "portrait")
    yield from _abilities(character, dossier, member)


def _is_noted(character: Character, text: str, member: Member) -> bool:
    notes = Note.objects.visible_to(member).filter(character=character)
    return any(text in note.text for note in notes)


def _figures(character: Character, dossier: Dossier, member: Member) -> Iterator[str]:
    fields = sheet_fields(character)
    for key, value in field_values(dossier).items():
        if not (field := fields.get(key)):
            yield f"{key.partition('.')[2]} {value} is new"
        elif (before := field.show(field.read(character))) != field.show(value):
            yield f"{field.label}: {before or 'blank'} to {field.show(value)}"
    for name, skill in dossier.skills.items():
        own = {folded(each) for each in character.skills.get(name, {}).get("emphases", ())}
        yield from (f"{name} gains {each}" for each in skill.emphases if folded(each) not in own)
    scales = character.rules.scales
    ledgers = [
        (scales[k].name, scales[k].show(character.pips[k]), v) for k, v in dossier.scales.items()
    ]
    ledgers += [("XP", str(character.xp), str(dossier.xp))] * (dossier.xp is not None)
    for name, before, after in ledgers:
        if before != after and member.is_gm:
            yield f"{name}: {before} to {after}"
        elif before != after:
            yield f"{name} stays {before}, not {after}, because only the GM moves it"


def _abilities(character: Character, dossier: Dossier, member: Member) -> Iterator[Attachment]:
    known = defaultdict(list)
    for stored in character.abilities:
        if member.sees(character.audience_of(stored["seen_by"])):
            known[stored["kind"], folded(stored["name"])].append(stored)
    for part in dossier.abilities:
        if not (twins := known[part.kind, folded(part.name)]):
            yield Attachment(f"{part.name} is new", ability=part)
            continue
        # A file that only names it must not wipe the figures that the table has given it since.
        stored = twins.pop(0)
        had = AbilityPart(**{name: stored[name] for name in AbilityPart.model_fields})
        merged = had.model_copy(update=part.model_dump(exclude_defaults=True))
        if merged != had:
            yield Attachment(f"{part.name} is rewritten", stored["key"], ability=merged)
