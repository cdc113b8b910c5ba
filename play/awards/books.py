"""One character's figures as a slate's awards move them in turn, before any is written."""

from collections.abc import Callable, Collection, Set
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from campaigns.audiences import covers, secrecy
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.experience.ledger import move_xp
from characters.favors.ledger import in_scope, record_grant
from characters.favors.models import Obligation, Party
from characters.figures.movements import MONEY, XP
from characters.models import Character
from characters.pips.adjusting import parts_added
from characters.pips.held import hold_fame
from characters.pips.ledger import move_pips
from characters.sheet.editing import write_field
from characters.sheet.fields import sheet_fields
from play.awards.awards import Award, GiveForDeed, GiveMoney, GiveObligation, GivePips, GiveXp
from play.consequences import befall
from rules.consequences import Consequence, after
from rules.deeds import Case
from rules.effects.describing import time_left
from rules.questions import defaults
from rules.refusal import Refusal

MOST_KOKU = Decimal("999999999.99")


@dataclass(frozen=True)
class Booking:
    """A row of the preview, and the write that makes it true."""

    label: str
    movement: str
    reason: str
    note: str
    # None for a gift that a redo gives back, since the redo writes it.
    write: Callable[[Writer], object] | None = None
    # The numbers of the tray's entries that it is given for.
    sources: Collection[int] = ()


@dataclass
class Books:
    character: Character
    gm: Member
    changes: list[Booking] = field(default_factory=list)

    def __post_init__(self) -> None:
        character, self.rules = self.character, self.character.rules
        # The GM is shown the true figures. Prices and limits go by those that his player knows.
        self.sheet, self.known_koku = character.sheet, character.as_played().koku
        self.true = replace(self.sheet, pips=character.pips, tracks=character.tracks)
        self.xp, self.koku = character.xp, character.koku

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.rules.sheets.warnings(self.sheet)

    def enter(self, award: Award, audience: str) -> None:
        match award:
            case GivePips():
                self._check_pips(award)
                pips = Consequence("pips", award.scale, award.pips, award.reason)
                self.give(pips, audience, award.held, award.ticked)
            case GiveXp():
                self.earn(award.amount, award.reason, audience)
            case GiveMoney():
                self.pay(award.amount, award.reason, audience)
            case GiveObligation():
                self.oblige(award.kind, award.other, award.reason, audience)
            case GiveForDeed():
                deed, other = self.rules.awards.deeds.get(award.deed), award.other
                if not deed:
                    raise Refusal("This campaign has no deed with that key.", field="deed")
                answers = defaults(deed.questions) | dict(award.answers)
                case = Case(self.sheet, answers, other.sheet if other else None, award.amount)
                for what in list(deed.price(case)):
                    reason = f"{what.reason} ({award.detail})" if award.detail else what.reason
                    self.give(replace(what, reason=reason), audience, award.held, award.ticked)

    def give(
        self, what: Consequence, audience: str, held: bool = False, ticked: Set[str] = frozenset()
    ) -> None:
        """With what his abilities add to pips. They add to held fame when it is released."""
        before = self.sheet
        self.befall(what, audience, held)
        if what.kind == "pips" and not self._waits(what, held):
            for part in parts_added(
                self.character, before, what.key, what.amount, audience, ticked
            ):
                self.befall(replace(what, amount=part.pips, reason=part.reason), part.audience)

    def befall(self, what: Consequence, audience: str, held: bool = False) -> None:
        key = what.key
        if self._waits(what, held):
            name = self.rules.scales[key].name
            hold = self._later(hold_fame, key, what.amount, what.reason, audience)
            self.changes.append(Booking(name, f"{what.amount:+}", what.reason, "Held", hold))
        elif what.amount or what.kind != "track":
            if what.kind == "pips":
                write = self._later(move_pips, key, what.amount, what.reason, audience)
            else:
                write = self._later(befall, what, audience)
            self.changes.append(replace(self._undergo(what, audience), write=write))

    def earn(self, amount: int, reason: str, audience: str) -> None:
        if not amount:
            raise Refusal("Award at least 1 XP, or take some with a minus sign.", field="amount")
        write = self._later(move_xp, amount, reason, audience)
        self.changes.append(replace(self._earn(amount, reason, audience), write=write))

    def pay(self, amount: Decimal, reason: str, audience: str) -> None:
        self._check_purse(self.known_koku if self._is_told(audience) else self.koku, amount)
        if amount:
            write = self._later(_move_money, amount, reason, audience)
            self.changes.append(replace(self._pay(amount, reason, audience), write=write))

    def expect(self, key: str, amount: Any, label: str, reason: str, audience: str) -> None:
        """Count in what a redo will give back to the figure `key`, if to any."""
        column, _, part = key.partition(".")
        if key == XP:
            change = self._earn(amount, reason, audience)
        elif key == MONEY:
            self._check_purse(self.koku, amount)
            change = self._pay(amount, reason, audience)
        elif key:
            what = Consequence("pips" if column == "pips" else "track", part, amount, reason)
            change = self._undergo(what, audience)
        else:
            change = Booking(label, "as before", reason, secrecy(audience))
        self.changes.append(change)

    def oblige(self, kind: str, other: Party, reason: str, audience: str) -> None:
        other = in_scope(other, self.gm)
        if other == self.character:
            raise Refusal(f"{other} cannot be both parties to it.", field="faction")
        write = self._later(record_grant, kind, other, reason, audience)
        label, note = Obligation.Kind(kind).label, other.secrecy or secrecy(audience)
        self.changes.append(Booking(label, str(other), reason, note, write))

    def _waits(self, what: Consequence, held: bool) -> bool:
        is_fame = what.kind == "pips" and self.rules.scales[what.key].needs_witness
        return held and is_fame and bool(what.amount)

    def _check_pips(self, award: GivePips) -> None:
        scales = self.rules.scales
        if not (scale := scales.get(award.scale)):
            raise Refusal(f"The scales here are: {', '.join(scales) or 'none'}.", field="scale")
        if not award.pips:
            raise Refusal("Give at least one pip, or take one with a minus sign.", field="amount")
        if award.held and not scale.needs_witness:
            raise Refusal(f"{scale.name} moves whether or not anybody knows.", field="held")

    def _undergo(self, what: Consequence, audience: str) -> Booking:
        before, key, note = self.true, what.key, ""
        self.true = after(self.rules.scales, before, what)
        if self._is_told(audience):
            self.sheet = after(self.rules.scales, self.sheet, what)
        if what.kind == "pips":
            scale, old, new = self.rules.scales[key], before.pips[key], self.true.pips[key]
            label, movement = scale.name, f"{scale.show(old)} → {scale.show(new)}"
            note = f"Rank {scale.rank(new)}" if scale.rank(new) != scale.rank(old) else ""
        elif what.kind == "track":
            label = next(track.name for track in self.rules.tracks if track.key == key)
            movement = f"{before.tracks[key]} → {self.true.tracks[key]}"
        elif what.kind == "lasting":
            label = next(each.name for each in before.lasting if each.key == key)
            movement = time_left(what.lasting) if what.lasting else "ends"
        else:
            label = next(each.name for each in self.rules.conditions if each.key == key)
            movement = "begins" if what.amount else "ends"
        return Booking(label, movement, what.reason, secrecy(audience) or note)

    def _earn(self, amount: int, reason: str, audience: str) -> Booking:
        before, self.xp = self.xp, self.xp + amount
        note = "Owed" if self.xp < 0 else secrecy(audience)
        return Booking("XP", f"{before} → {self.xp}", reason, note)

    def _pay(self, amount: Decimal, reason: str, audience: str) -> Booking:
        before, self.koku = self.koku, max(self.koku + amount, Decimal(0))
        if self._is_told(audience):
            self.known_koku = max(self.known_koku + amount, Decimal(0))
        movement = f"{before.normalize():f} → {self.koku.normalize():f}"
        return Booking(self.rules.sheets.money_name, movement, reason, secrecy(audience))

    def _check_purse(self, has: Decimal, amount: Decimal) -> None:
        if has + amount < 0 or self.koku + amount > MOST_KOKU:
            why, money = "only" if amount < 0 else "already", self.rules.sheets.money_name.lower()
            raise Refusal(
                f"{self.character} {why} has {has.normalize():f} {money}.", field="amount"
            )

    def _is_told(self, audience: str) -> bool:
        """A change that his player is not told of is held, and moves no price or limit."""
        return self.character.is_npc or covers(audience, self.character.private_audience)

    def _later(self, write: Callable[..., object], *terms: object) -> Callable[[Writer], object]:
        return lambda writer: write(writer, self.character, *terms)


def _move_money(
    writer: Writer, character: Character, amount: Decimal, reason: str, audience: str
) -> None:
    purse = sheet_fields(character)[MONEY]
    write_field(writer, character, purse, character.koku + amount, reason, audience)
