from campaigns.chronicle.kinds import KINDS
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Page, writing
from campaigns.models import Member
from rules.refusal import Refusal


def undo(entry: Entry, *, by: Member) -> None:
    """Reverse an entry and all that it caused, newest first."""
    with writing(by, as_gm=True) as page:
        entry = whole_of(entry)
        if not entry.can_be_undone:
            raise Refusal("This kind of entry cannot be undone.")
        if is_undone(entry):
            raise Refusal("That has already been undone.")
        _undo(entry, page)


def whole_of(entry: Entry) -> Entry:
    while entry.cause and KINDS[entry.cause.kind].indivisible:
        entry = entry.cause
    return entry


def is_undone(entry: Entry) -> bool:
    return Entry.objects.filter(reverses=entry).exists()


def _undo(entry: Entry, page: Page) -> None:
    for effect in entry.effects.filter(reversal=None, reverses=None).order_by("-number"):
        _undo(effect, page)
    if undoer := KINDS[entry.kind].undoer:
        undoer(entry, page)
