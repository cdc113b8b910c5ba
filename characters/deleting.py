"""Deleting a character who was made by mistake. One who has been played can only retire."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.chronicle.kinds import Kind, kinds_under
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.creation import ARRIVAL
from characters.models import Character
from characters.writing import changing
from rules.refusal import Refusal

DELETED = Kind("deleted", "Sheets")
# Every other row that points at a character ties him to play.
HIS_OWN = {"journal", "pending_changes", "xp_changes", "pip_changes", "portrait"}
HIS_OWN |= {"person", "motives", "attitudes", "attitudes_met"}


def ties_to_play() -> Iterator[tuple[QuerySet[Any], str]]:
    """Each table whose rows tie a character to play, with the column that names him."""
    relations: Iterable[Any] = Character._meta.get_fields()
    for tie in relations:
        if tie.auto_created and not tie.concrete and tie.name not in HIS_OWN:
            yield tie.related_model.objects.all(), tie.field.name


def may_delete(character: Character, member: Member) -> bool:
    """As far as that member knows, so that the offer gives no secret away."""
    if character.is_npc or character.secrecy or not character.is_played_by(member):
        return False
    if _play_among(Entry.objects.visible_to(member), character).exists():
        return False
    return member.is_gm or _was_made_by(character, member)


def delete_character(character: Character, *, by: Member) -> Entry:
    """What the chronicle said of him stays, struck out."""
    with changing(character, by) as writer:
        if not (by.is_gm or _was_made_by(character, by)):
            raise Refusal(f"Only whoever made {character}, or a GM, can delete the sheet.")
        if not may_delete(character, by) or _is_in_play(character):
            raise Refusal(f"{character} has a part in the story, and so can only be retired.")
        told = f"{by} deleted {character}, who had not been played."
        deletion = writer.add(DELETED, told, audience=character.audience)
        own = character.entries.filter(reverses=None).exclude(kind__in=kinds_under("Notes"))
        Entry.objects.filter(pk__in=own).update(reversal=deletion)
        # The notes about him would be deleted with him.
        character.journal.update(character=None)
        character.delete()
        return deletion


def _was_made_by(character: Character, member: Member) -> bool:
    arrival = character.entries.filter(kind=ARRIVAL.key).order_by("number").first()
    return bool(arrival and arrival.author_id == member.pk)


def _play_among(entries: QuerySet[Entry], character: Character) -> QuerySet[Entry]:
    """All but the keeping of his own sheet. An award has a cause that is not about him alone."""
    his = entries.filter(characters=character)
    kinds = kinds_under("Sheets", "Experience", "Corrections", "Notes")
    return his.exclude(Q(cause=None) | Q(cause__kind__in=kinds), kind__in=kinds)


def _is_in_play(character: Character) -> bool:
    """Secret ties count too, such as a part in a scene that the GM has only prepared."""
    others = Character.objects.filter(entries__in=character.entries.all()).exclude(pk=character.pk)
    ties = (rows.filter(**{column: character}) for rows, column in ties_to_play())
    play = _play_among(character.campaign.entries.all(), character)
    return any(rows.exists() for rows in (play, others, *ties))
