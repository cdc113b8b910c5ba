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
class Change:
    words: str
    # Set for prose, an ability or the portrait.
    is_attached: bool = False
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


def changes_to(
    character: Character, dossier: Dossier, member: Member, *, is_new: bool = False
) -> Iterator[Change]:
    """What the sheet has and the file lacks is left alone."""
    if not is_new:
        yield from map(Change, _figures(character, dossier, member))
    for key, label, text in (
        ("face", "The description", dossier.description),
        ("gear", "The gear", dossier.gear),
    ):
        if text and text != getattr(character, key):
            yield Change(f"{label} is replaced, and its old text kept", True, key, text)
    paragraphs = [each for each in dossier.notes.split("\n\n") if each not in character.notes]
    if paragraphs:
        notes = "\n\n".join([character.notes, *paragraphs]).strip()
        yield Change("The notes are added to", True, "notes", notes)
    if dossier.gm_notes:
        notes_on_him = Note.objects.visible_to(member).filter(character=character)
        if is_new or not any(dossier.gm_notes in note.text for note in notes_on_him):
            yield Change("A GM's note is added", True, "gm_notes")
    if dossier.portrait and not character.portrait_tag:
        yield Change("A portrait is added", True, "portrait")
    yield from _abilities(character, dossier, member)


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


def _abilities(character: Character, dossier: Dossier, member: Member) -> Iterator[Change]:
    known = defaultdict(list)
    for stored in character.abilities:
        if member.sees(character.audience_of(stored["seen_by"])):
            known[stored["kind"], folded(stored["name"])].append(stored)
    for part in dossier.abilities:
        if not (twins := known[part.kind, folded(part.name)]):
            yield Change(f"{part.name} is new", True, ability=part)
            continue
        # A file that only names it must not wipe the figures that the table has given it since.
        stored = twins.pop(0)
        had = AbilityPart(**{name: stored[name] for name in AbilityPart.model_fields})
        merged = had.model_copy(update=part.model_dump(exclude_defaults=True))
        if merged != had:
            yield Change(f"{part.name} is rewritten", True, stored["key"], ability=merged)
