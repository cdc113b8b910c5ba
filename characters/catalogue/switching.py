"""A granted ability is not stored, so the sheet lists those that are switched on."""

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.models import Character
from characters.sheet.overtaking import is_overtaken
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import sentence

SWITCHED = Kind("switched", "Sheets")


def switch_granted(character: Character, *, key: str, on: bool, by: Member) -> None:
    with changing(character, by) as writer:
        granted = character.rules.granted_abilities(character.sheet)
        ability = next((each for each in granted if each.key == key and each.is_granted), None)
        if not ability:
            raise Refusal(f"That is no longer on {character}'s sheet.")
        if ability.switched_on == on or (on and not ability.can_be_switched):
            return
        _set(character, key, on)
        told = sentence(f"{character} {'is using' if on else 'stopped using'} {ability.name}")
        audience = character.numbers_audience
        writer.add(SWITCHED, told, audience=audience, about=[character], key=key, on=on)


def _set(character: Character, key: str, on: bool) -> None:
    others = [each for each in character.in_use if each != key]
    character.in_use = [*others, key] if on else others
    character.save(update_fields=["in_use"])


def _set_as(entry: Entry, on: bool) -> Character:
    if is_overtaken(entry, "key"):
        raise Refusal("That has been switched again since.")
    character: Character = entry.characters.get()
    _set(character, entry.data["key"], on)
    return character


@SWITCHED.undone_by
def _switch_back(entry: Entry, writer: Writer) -> None:
    writer.reverse(entry, about=[_set_as(entry, not entry.data["on"])])


@SWITCHED.redone_by
def _switch_again(entry: Entry, writer: Writer) -> None:
    writer.restore(entry, about=[_set_as(entry, entry.data["on"])])
