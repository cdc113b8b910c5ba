"""A sheet begins to follow the catalogue, or stops."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.abilities.editing import remove_ability, write_ability
from characters.abilities.following import COPIED, LINKS
from characters.models import Character
from characters.review import pending
from characters.stored import ability_as_data
from characters.writing import changing
from rules.catalogue.adopting import Adoption, adoptions
from rules.refusal import Refusal
from rules.sheets.sheet import Sheet
from rules.words import listed, sentence

FOLLOWING = Kind("following", "Sheets", indivisible=True)


def schooled(character: Character, member: Member) -> Sheet:
    """His sheet as the member knows it, with the paths that its typed techniques imply."""
    sheet, catalogue = character.sheet_known_to(member), character.rules.catalogue
    told = sheet.knowing({""})
    return replace(sheet, schooling=catalogue.schooling_shown_by(told)) if catalogue else sheet


def follow_catalogue(character: Character, *, accepted: Collection[str], by: Member) -> Entry:
    """`accepted` are the keys of the typed abilities that give way to the catalogue's."""
    with changing(character, by) as writer:
        if character.follows_catalogue or not (catalogue := character.rules.catalogue):
            raise Refusal(f"{character} already follows the catalogue.")
        sheet = schooled(character, by)
        chosen = [each for each in adoptions(catalogue, sheet) if each.typed.key in accepted]
        if pending.must_wait(by):
            names = listed(each.typed.name for each in chosen)
            wish = "to follow the catalogue" + (f", in place of the typed {names}" if names else "")
            keys = [each.typed.key for each in chosen]
            return pending.ask(
                writer, character, "follow_catalogue", wish, "catalogue", accepted=keys
            )
        entry = _record(writer, character, "now follows the catalogue", (True, sheet.schooling))
        with writer.because_of(entry):
            for each in chosen:
                _give_way(writer, character, each)
        return entry


def _give_way(writer: Writer, character: Character, adoption: Adoption) -> None:
    key = adoption.typed.key
    if not adoption.listed:
        remove_ability(character, key=key, by=writer.author)
        return
    stored = ability_as_data(replace(adoption.listed, library=""))
    write_ability(writer, character, key, None, {n: stored[n] for n in (*COPIED, *LINKS)})


def stop_following(character: Character, *, by: Member) -> Entry:
    """He keeps what he has bought, and loses what was granted."""
    with changing(character, by, as_gm=True) as writer:
        if not character.follows_catalogue:
            raise Refusal(f"{character} does not follow the catalogue.")
        return _record(writer, character, "no longer follows the catalogue", (False, ()))


def _record(writer: Writer, character: Character, what: str, now: Sequence[Any]) -> Entry:
    """`now` is whether he follows it, and his schooling."""
    was = _state(character)
    _set(character, now)
    now = _state(character)
    told, audience = sentence(f"{character} {what}"), character.numbers_audience
    return writer.add(FOLLOWING, told, audience=audience, about=[character], was=was, now=now)


def _state(character: Character) -> list[Any]:
    return [character.follows_catalogue, character.schooling]


def _set(character: Character, state: Sequence[Any]) -> None:
    character.follows_catalogue, character.schooling = state[0], list(map(list, state[1]))
    character.save(update_fields=["follows_catalogue", "schooling"])


def _swap(entry: Entry, was: str, becomes: str) -> Character:
    character: Character = entry.characters.get()
    if _state(character) != entry.data[was]:
        raise Refusal(f"{character}'s schooling has changed since.")
    _set(character, entry.data[becomes])
    return character


@FOLLOWING.undone_by
def _take_back(entry: Entry, writer: Writer) -> None:
    writer.reverse(entry, about=[_swap(entry, "now", "was")])


@FOLLOWING.redone_by
def _change_again(entry: Entry, writer: Writer) -> None:
    writer.restore(entry, about=[_swap(entry, "was", "now")])
