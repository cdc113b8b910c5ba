"""What an undone debrief had given, read from the chronicle, to be given again or corrected."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from campaigns.audiences import seats_in, secrecy
from campaigns.chronicle.models import Entry
from campaigns.chronicle.redoing import undone_with
from characters.experience.ledger import AWARDED
from characters.experience.models import XpChange
from characters.favors.ledger import GRANTED, UNDONE
from characters.favors.models import Obligation
from characters.figures.movements import XP
from characters.models import Character
from characters.pips.held import HELD
from characters.pips.ledger import PIPS
from characters.pips.models import PipChange
from characters.sheet.editing import EDIT, moved_by
from characters.sheet.fields import sheet_fields
from play.awards.awards import GiveAgain
from play.awards.books import Books
from play.awards.developments import is_a_development
from rules.consequences import Consequence
from rules.refusal import Refusal
from rules.words import raised

_REASON_IN_AN_EDIT = re.compile(r" from [\d.]+ to [\d.]+: (.*?)\.?$", re.DOTALL)


@dataclass
class Gift:
    """One effect of the debrief. This plain sort can only be kept or left out."""

    entry: Entry
    character: Character
    title: str
    amount: Any = None
    reason: str = ""
    # The figure that it moved, and by how much a redo will move it.
    key: str = ""
    owed: Any = 0
    # The part of it that the undo could not take back, which a correction must not give twice.
    kept: Any = 0
    # This function enters the gift again with another amount, reason and audience.
    correct: Callable[[Books, Any, str, str], None] | None = field(default=None, repr=False)
    # Whom it was for, before any veil.
    audience: str = field(init=False)

    def __post_init__(self) -> None:
        self.audience = self.entry.meant_for

    @property
    def terms(self) -> tuple[Any, ...]:
        """Gifts with the same terms share a line."""
        return self.title, self.amount, self.reason, secrecy(self.audience)

    def show_in(self, books: Books) -> None:
        books.expect(self.key, self.owed, self.title, self.reason, self.entry.audience)
        for part in undone_with(self.entry):
            if part.cause_id != self.entry.pk:
                # It had spent this gift, and was undone for that reason.
                spent = XpChange.objects.filter(entry=part).first()
                key, amount = (XP, spent.amount) if spent else ("", 0)
                books.expect(key, amount, "With it", part.text, part.audience)


def gifts_in(debrief: Entry, cast: list[Character]) -> dict[int, Gift]:
    """By their entries' numbers, in the order in which they were given."""
    by_id = {each.pk: each for each in cast}
    gifts = {}
    for entry in undone_with(debrief):
        about = [by_id[pk] for pk in entry.characters.values_list("pk", flat=True) if pk in by_id]
        if entry.cause_id == debrief.pk and about and not is_a_development(entry):
            gifts[entry.number] = _READERS.get(entry.kind, _plain)(entry, about)
    return gifts


def give_afresh(award: GiveAgain, gifts: list[Gift], books: Books) -> None:
    """Enter `gifts` for one character on the award's terms, in place of redoing them."""
    character, amount = books.character, award.amount
    own = [each for each in gifts if each.character == character]
    audience = (own or gifts)[0].audience
    if award.seen_by:
        audience = award.audience_for(character)
    elif not own and seats_in(audience):
        # It was another player's secret, and for this character it is his own player's.
        audience = character.private_audience
    for gift in own or gifts[:1]:
        if not gift.correct:
            raise Refusal("This can only be given again as it was.")
        if amount is None:
            gift.correct(books, None, award.reason, audience)
        elif (rest := amount - gift.kept if own else amount) * amount > 0:
            gift.correct(books, rest, award.reason, audience)


def _plain(entry: Entry, about: list[Character]) -> Gift:
    return Gift(entry, about[0], entry.text.removesuffix("."))


def _pips(entry: Entry, about: list[Character]) -> Gift:
    rows = {c.entry_id: c for c in PipChange.objects.filter(entry__in=entry.with_its_corrections())}
    change = rows[entry.pk]

    def correct(books: Books, amount: int, reason: str, audience: str) -> None:
        books.befall(Consequence("pips", change.scale, amount, reason), audience)

    return Gift(
        entry,
        about[0],
        about[0].rules.scales[change.scale].name,
        change.asked,
        change.reason,
        key=f"pips.{change.scale}",
        owed=-rows[entry.undoing.pk].applied,
        kept=sum(each.applied for each in rows.values()),
        correct=correct,
    )


def _held(entry: Entry, about: list[Character]) -> Gift:
    held = entry.held

    def correct(books: Books, amount: int, reason: str, audience: str) -> None:
        if held.settled_in and not held.settled_in.reverses_id:
            raise Refusal("This fame has since been settled, and that stands. Keep it as it was.")
        books.befall(Consequence("pips", held.scale, amount, reason), audience, held=True)

    title = f"{about[0].rules.scales[held.scale].name}, held"
    gift = Gift(entry, about[0], title, held.pips, held.reason, correct=correct)
    gift.audience = held.meant_for
    return gift


def _xp(entry: Entry, about: list[Character]) -> Gift:
    amount, reason = entry.xp_change.amount, entry.xp_change.reason
    return Gift(entry, about[0], "XP", amount, reason, key=XP, owed=amount, correct=Books.earn)


def _edit(entry: Entry, about: list[Character]) -> Gift:
    edited = sheet_fields(about[0])[entry.data["field"]]
    number = Decimal if edited.kind == "money" else int

    def harm(books: Books, amount: int, reason: str, audience: str) -> None:
        books.befall(Consequence("track", edited.part, amount, reason), audience)

    reason = _REASON_IN_AN_EDIT.search(entry.text)
    return Gift(
        entry,
        about[0],
        edited.label,
        number(moved_by(entry)),
        reason[1] if reason else "",
        key=edited.key,
        owed=number(-moved_by(entry.undoing)),
        kept=number(sum(map(moved_by, entry.with_its_corrections()))),
        correct=Books.pay if edited.kind == "money" else harm,
    )


def _obligation(entry: Entry, about: list[Character]) -> Gift:
    held = Obligation.objects.get(granted_in=entry)

    def correct(books: Books, _: None, reason: str, audience: str) -> None:
        if held.fate != UNDONE and books.character == held.character:
            raise Refusal(f"This was {held.fate.lower()}, and that stands. Keep it as it was.")
        books.oblige(held.kind, held.other, reason, audience)

    holder = next(each for each in about if each.pk == held.character_id)
    title = raised(str(held).removeprefix("a "))
    return Gift(entry, holder, title, reason=held.reason, correct=correct)


_READERS = {
    PIPS.key: _pips,
    HELD.key: _held,
    AWARDED.key: _xp,
    EDIT.key: _edit,
    GRANTED.key: _obligation,
}
