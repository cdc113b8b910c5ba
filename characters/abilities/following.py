"""An ability on a sheet that is a copy of one in the campaign's library, and follows it.

The copy is stored whole, so that reading a sheet asks nothing of the library.
"""

from typing import Any

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.tellings import redo_telling, undo_telling
from campaigns.models import Member
from characters.abilities.merging import Stored, changed_parts
from characters.models import Character
from characters.stored import ability_as_data
from rules.refusal import Refusal

# What a copy takes from its original. Who sees it, and whether it is in use, are its own.
COPIED = ("name", "kind", "text", "effects", "terms", "when", "uses", "element", "mastery", "tags")
# What ties a copy to the library or to the catalogue.
LINKS = ("library", "catalogue", "rank", "choice", "is_extra")


# It only tells a holder of the change. Its cause makes the change, and takes it back.
FOLLOWED = Kind(
    "followed", "Sheets", undoer=undo_telling, redoer=redo_telling, at_most=lambda e: e.meant_for
)


def original_of(character: Character, stored: Stored) -> Any:
    """The library's `Original` that it follows, or None. The library imports this package."""
    if not stored.get("library"):
        return None
    return character.campaign.originals.filter(key=stored["library"], is_removed=False).first()


def as_given(character: Character, fields: Stored, by: Member) -> Stored:
    """A new copy's fields and secrecy. The original may have changed while a request waited."""
    if not (original := original_of(character, fields)):
        return fields
    known = (own for own in character.abilities if by.sees(character.audience_of(own["seen_by"])))
    if any(own.get("library") == original.key for own in known):
        raise Refusal(f"{character} already has {original}.", field="characters")
    seen_by = fields["seen_by"] or ("private" if original.secrecy else fields["seen_by"])
    return fields | original.copied | {"seen_by": seen_by}


def as_listed(character: Character, fields: Stored) -> Stored:
    """A new copy of the `catalogue` entry that `fields` names, at their `rank` and `choice`."""
    catalogue = character.rules.catalogue
    if not (entry := catalogue and catalogue.entry(fields["catalogue"])):
        raise Refusal("That is no longer in the catalogue.")
    listed = ability_as_data(entry.as_ability(fields.get("rank", 0), fields.get("choice", "")))
    # A pack's description is read from the pack, so that it goes when the pack does.
    return {name: listed[name] for name in COPIED} | {"text": fields.get("text", "")}


def up_to_date(character: Character, stored: Stored) -> Stored:
    """An undo can bring back a copy that was stored before its original last changed."""
    original = original_of(character, stored)
    if not (original and changed_parts(stored, original.copied)):
        return stored
    seen_by = stored["seen_by"] or ("private" if original.secrecy else "")
    return following(stored, original.copied) | {"seen_by": seen_by}


def following(stored: Stored, copied: Stored) -> Stored:
    stays_on = stored["switched_on"] and stored["when"] == copied["when"]
    return stored | copied | {"switched_on": stays_on}
