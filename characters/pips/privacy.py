"""Keeping a character's true Honor from the other players."""

from campaigns.audiences import narrowest
from campaigns.chronicle.models import Entry
from campaigns.chronicle.revealing import conceal
from campaigns.models import Member
from characters.models import Character
from characters.pips.ledger import PIPS
from characters.sheet.editing import PROSE
from characters.writing import changing
from rules.words import listed


def hide_inward_scales(character: Character, *, hidden: bool, by: Member) -> None:
    with changing(character, by) as page:
        if hidden == character.hides_inward_scales:
            return
        character.hides_inward_scales = hidden
        character.save(update_fields=["hides_inward_scales"])
        scales = [scale for scale in character.rules.scales.values() if scale.inward]
        changes = character.pip_changes.filter(scale__in=[scale.key for scale in scales])
        awards = Entry.objects.filter(kind=PIPS.key, pip_changes__in=changes)
        if hidden:
            conceal(awards, character.private_audience)
        else:
            for award in awards.filter(audience=character.private_audience):
                audience = narrowest(award.data["meant_for"], character.numbers_audience)
                Entry.objects.filter(pk=award.pk).update(audience=audience)
                Entry.objects.filter(reverses=award).update(audience=audience)
        names = listed(scale.name for scale in scales)
        told = f"{character}'s {names} is now {'hidden from' if hidden else 'known to'} the table."
        page.add(PROSE, told, audience=character.numbers_audience, about=[character])
