"""A gain or a loss of pips, with what the character's abilities add to it or take from it.

Each ability's part is an entry of its own, so that a secret one's stays secret.
"""

from collections.abc import Iterator, Set
from typing import NamedTuple

from campaigns.audiences import narrowest
from campaigns.chronicle.writing import Writer
from characters.models import Character
from characters.pips.ledger import move_pips
from rules.sheets.sheet import Sheet


class Part(NamedTuple):
    pips: int
    reason: str
    audience: str


def parts_added(
    character: Character,
    sheet: Sheet,
    key: str,
    pips: int,
    audience: str,
    ticked: Set[str] = frozenset(),
) -> Iterator[Part]:
    """`sheet` is his as it stands before the award."""
    scale, before = character.rules.scales[key], sheet.pips[key]
    for source, more in character.rules.effects.award_adjustments(sheet, key, pips, ticked):
        # What an end of the scale has cut off the award is not taken from it again.
        moved = scale.moved(before, pips + more) - scale.moved(before, pips)
        pips += more
        if moved:
            yield Part(
                moved, source.name, narrowest(audience, character.audience_of(source.secrecy))
            )


def award_pips(
    writer: Writer, character: Character, key: str, pips: int, reason: str, audience: str
) -> None:
    """For a rule, inside a write that has loaded the character."""
    added = list(parts_added(character, character.sheet, key, pips, audience))
    for part in (Part(pips, reason, audience), *added):
        move_pips(writer, character, key, *part)
