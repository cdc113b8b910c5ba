"""Hiding a character whom the table has met, and showing him again. Nothing is lost either way."""

from django.db.models import Q

from campaigns.audiences import covers
from campaigns.chronicle.kinds import kinds_under
from campaigns.chronicle.models import Entry
from campaigns.chronicle.revealing import reshared, reword, veil, veil_by_all
from campaigns.models import Role
from characters.models import Character
from characters.stand_ins import without_names


def set_known_to(character: Character, audience: str) -> None:
    """Entries about him alone are veiled. Those shared with the party get a stand-in name."""
    if audience == character.audience:
        return
    character.audience = audience
    character.save(update_fields=["audience"])
    his = Entry.objects.filter(characters=character)
    with_others = Character.objects.filter(campaign=character.campaign_id).exclude(pk=character.pk)
    party_took_part = Q(characters__in=with_others) | ~Q(author__role=Role.GM)
    played = his.filter(
        Q(kind__in=kinds_under("Scenes"))
        | (Q(kind__in=kinds_under("Rolls")) & (Q(story__isnull=False) | party_took_part))
    )
    veil(his.filter(reverses=None).exclude(pk__in=played), "character", audience)
    veil_by_all(his, "character", "characters")

    told_with = Q(pk__in=played) | Q(cause__in=played) | Q(story__in=played)
    told_with |= Q(story__in=his.values("story")) | Q(pk__in=his.values("story"))
    entries = list(Entry.objects.filter(told_with, reverses=None).order_by("number"))
    reshared([entry for entry in entries if _retell(entry)])


def _retell(entry: Entry) -> bool:
    def is_kept(named: Character) -> bool:
        return not covers(named.audience, entry.meant_for)

    written = entry.original or {"text": entry.text, "data": entry.data}
    words = {"text": written["text"], "rolls": written["data"].get("rolls")}
    told = without_names(words, entry, is_kept)
    data = written["data"] | ({"rolls": told["rolls"]} if told["rolls"] else {})
    is_changed = (told["text"], data) != (entry.text, entry.data)
    reword(entry, told["text"], data)
    return is_changed
