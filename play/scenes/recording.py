"""Writes a move's events to the chronicle, the sheets and the ledgers."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, assert_never

from campaigns.audiences import EVERYONE, GM_ONLY, narrowest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from characters.creation import record_fate
from characters.favors import ledger as favors
from characters.models import Character
from characters.npcs.editing import make_known
from play.consequences import befall
from play.rolling.costs import pay_costs
from play.rolling.publishing import publish, unsaved_roll
from play.scenes.company import Company
from play.tray.jots import PROPOSED, put_in_tray
from rules.scenes.events import Befell, Died, Earned, Event, Only, Paid, Revealed, Rolled, Told, Won

TOLD = Kind(
    "told",
    "Scenes",
    undoer=lambda entry, writer: writer.reverse(entry),
    redoer=lambda entry, writer: writer.restore(entry),
)


class Recorder:
    def __init__(self, writer: Writer, company: Company, audience: str) -> None:
        self.writer, self.company, self.scene_audience = writer, company, audience
        self.characters = company.characters
        self.points: dict[str, Counter[str]] = defaultdict(Counter)
        self.totals: list[tuple[str, int, int]] = []

    def tell(self, told: Told, kind: Kind = TOLD) -> Entry:
        about = [self.characters[who] for who in told.about if who in self.characters]
        text, audience = told.for_the_gm or told.text, self._audience(told.only)
        data: dict[str, Any] = {"beat": told.beat} if told.beat else {}
        entry = self.writer.add(kind, text, audience=audience, about=about, **data)
        entry.reword(told.text, entry.data)
        return entry

    def record(self, events: Iterable[Event]) -> None:
        writer = self.writer
        for event in events:
            match event:
                case Told():
                    self.tell(event)
                case Rolled():
                    self._show(event)
                case Paid():
                    pay_costs(
                        writer, self.characters[event.who], event.costs, self._audience(event.only)
                    )
                    for cost in (each for each in event.costs if each.kind == "points"):
                        self.points[event.who][cost.key] += cost.amount
                case Befell():
                    befall(
                        writer, self.characters[event.who], event.what, self._audience(event.only)
                    )
                case Won():
                    self._grant(event)
                case Earned():
                    self._propose(event)
                case Died():
                    record_fate(
                        writer,
                        self.characters[event.who],
                        Character.State.DEAD,
                        manner=f"of {event.how}",
                    )
                case Revealed():
                    make_known(writer, self.characters[event.who])
                case _:
                    assert_never(event)

    def _show(self, event: Rolled) -> None:
        rolls = []
        for side in event.sides:
            roll = unsaved_roll(self.writer, side.result, self.characters.get(side.who), side.name)
            roll.audience = roll.audience if roll.character else GM_ONLY
            rolls.append(roll)
            self.totals.append((side.name, side.result.total, side.place))
        publish(self.writer, rolls, self._audience(event.only), has_stand_ins=True)

    def _grant(self, won: Won) -> None:
        over, gm = self.characters[won.over], self.writer.author
        # A secret NPC's faction would tell something of who he is.
        is_personal = won.is_personal or over.audience != EVERYONE
        faction = None if is_personal else favors.open_faction_of(over, gm)
        winner, audience = self.characters[won.who], self._audience(won.only)
        favors.record_grant(self.writer, winner, won.kind, faction or over, won.reason, audience)

    def _propose(self, earned: Earned) -> None:
        character, foe = self.characters[earned.who], self.characters.get(earned.against)
        lead = f"From the {self.company.kind.name.lower()}, for {character}"
        words = f"against {foe}" if foe else ""
        put_in_tray(self.writer, character, lead, earned.deed, words, earned.answers, kind=PROPOSED)

    def _audience(self, only: Only) -> str:
        return narrowest(self.scene_audience, self.company.audience(only))
