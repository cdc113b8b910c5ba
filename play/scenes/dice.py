from collections.abc import Iterable
from dataclasses import dataclass

from rules.dice.pools import Pool
from rules.dice.sources import DiceSource, Die


@dataclass(frozen=True)
class Throw:
    pool: Pool
    dice: tuple[Die, ...]
    by_hand: bool


class NotedDice:
    """Notes every throw. Given earlier throws, it lets those fall again as they did."""

    def __init__(
        self, source: DiceSource, noted: list[Throw], earlier: Iterable[Throw] = ()
    ) -> None:
        self.source, self.noted, self.earlier = source, noted, list(earlier)
        self.by_hand = source.by_hand

    def roll(self, pool: Pool) -> tuple[Die, ...]:
        again = self.earlier.pop(0) if self.earlier and self.earlier[0].pool == pool else None
        throw = again or Throw(pool, self.source.roll(pool), self.source.by_hand)
        self.noted.append(throw)
        self.by_hand = throw.by_hand
        return throw.dice
