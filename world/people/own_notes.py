"""A player's private note on someone he has met. It is an ordinary note about that character."""

from collections.abc import Iterable

from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.models import Character
from characters.notes.editing import remove_note, save_note
from characters.notes.models import Note
from pages.forms import LONGEST_NAME
from rules.refusal import Refusal


def own_notes(member: Member, npcs: Iterable[int]) -> dict[int | None, Note]:
    """By the NPC's id: the first note on him that this player wrote and shares with no other."""
    if member.is_gm:
        return {}
    his = Note.objects.visible_to(member).filter(author=member, audience=member.audience)
    return {note.character_id: note for note in his.filter(character__in=npcs).order_by("-pk")}


def save_own_note(npc: Character, *, text: str, by: Member) -> None:
    with writing(by):
        by.must_play()
        if by.is_gm:
            raise Refusal("A GM's notes go under Notes on this person's page.")
        note = own_notes(by, [npc.pk]).get(npc.pk)
        if note and not text:
            remove_note(note, by=by)
        elif text and not (note and note.text == text):
            save_note(
                note,
                title=note.title if note else f"On {npc}"[:LONGEST_NAME],
                text=text,
                character=npc,
                game_session=note.game_session if note else None,
                audience=by.audience,
                by=by,
            )
