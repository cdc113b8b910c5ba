"""One character's figures as a slate's lines move them in turn, before any is written."""

from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial

from campaigns.audiences import secrecy
from campaigns.chronicle.writing import Page
from characters.experience.ledger import award_xp
from characters.favors import ledger as favors
from characters.favors.models import Obligation
from characters.models import Character
from characters.pips.held import hold_pips
from characters.sheet.editing import edit_field
from play.consequences import befall
from rules.consequences import Consequence, after
from rules.refusal import Refusal

MOST_KOKU = Decimal("999999999.99")


@dataclass(frozen=True)
class Change:
    label: str
    movement: str
    reason: str
    write: Callable[[Page], object]
    note: str = ""


@dataclass
class Books:
    character: Character
    changes: list[Change] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.rules, self.sheet = self.character.rules, self.character.sheet
        self.xp, self.koku = self.character.xp, self.character.koku

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.rules.warnings(self.sheet)

    def befall(self, what: Consequence, audience: str, held: bool = False) -> None:
        before, key, character = self.sheet, what.key, self.character
        if what.kind == "pips" and held and what.amount and self.rules.scales[key].needs_witness:
            hold = partial(
                hold_pips,
                character,
                scale=key,
                pips=what.amount,
                reason=what.reason,
                audience=audience,
            )
            name = self.rules.scales[key].name
            self._add(
                name, f"{what.amount:+}", what.reason, lambda page: hold(by=page.author), "Held"
            )
            return
        self.sheet, note = after(self.rules, before, what), ""
        if what.kind == "pips":
            scale, old, new = self.rules.scales[key], before.pips[key], self.sheet.pips[key]
            label, movement = scale.name, f"{scale.show(old)} → {scale.show(new)}"
            note = f"Rank {scale.rank(new)}" if scale.rank(new) != scale.rank(old) else ""
        elif what.kind == "track":
            if not what.amount:
                return
            label = next(track.name for track in self.rules.tracks if track.key == key)
            movement = f"{before.tracks[key]} → {self.sheet.tracks[key]}"
        else:
            label = next(each.name for each in self.rules.conditions if each.key == key)
            movement = "begins" if what.amount else "ends"
        self._add(
            label,
            movement,
            what.reason,
            lambda page: befall(page, character, what, audience),
            secrecy(audience) or note,
        )

    def earn(self, amount: int, reason: str, audience: str) -> None:
        award = partial(award_xp, self.character, amount=amount, reason=reason, audience=audience)
        self._add(
            "XP",
            f"{self.xp} → {self.xp + amount}",
            reason,
            lambda page: award(by=page.author),
            "Owed" if self.xp + amount < 0 else secrecy(audience),
        )
        self.xp += amount

    def pay(self, amount: Decimal, reason: str, audience: str) -> None:
        before, money = self.koku, self.rules.money_name
        if not 0 <= before + amount <= MOST_KOKU:
            why = "only" if amount < 0 else "already"
            raise Refusal(
                f"{self.character} {why} has {before.normalize():f} {money.lower()}.",
                field="amount",
            )
        self.koku += amount
        edit = partial(
            edit_field, self.character, "koku", value=self.koku, reason=reason, audience=audience
        )
        movement = f"{before.normalize():f} → {self.koku.normalize():f}"
        self._add(money, movement, reason, lambda page: edit(by=page.author), secrecy(audience))

    def oblige(self, held: Obligation, audience: str) -> None:
        terms = {
            "kind": held.kind,
            "faction": held.faction,
            "reason": held.reason,
            "audience": audience,
        }
        grant = partial(favors.grant, self.character, **terms)  # type: ignore[arg-type]
        self._add(
            held.get_kind_display(),
            str(held.faction),
            held.reason,
            lambda page: grant(by=page.author),
            held.faction.secrecy or secrecy(audience),
        )

    def _add(
        self,
        label: str,
        movement: str,
        reason: str,
        write: Callable[[Page], object],
        note: str = "",
    ) -> None:
        self.changes.append(Change(label, movement, reason, write, note))
