"""Scales such as Honor, held as whole pips: 3.8 is 38."""

import re
from dataclasses import dataclass

from rules.refusal import Refusal
from rules.words import plain


@dataclass(frozen=True)
class Scale:
    key: str
    name: str
    lowest: int
    highest: int
    start: int = 0
    rank_names: tuple[str, ...] = ()
    # Fame moves only once the deed is known, so its awards can be held.
    needs_witness: bool = False
    # A character may keep this scale from the other players.
    inward: bool = False
    pips_per_rank: int = 10

    def rank(self, pips: int) -> int:
        """The whole part, toward zero: -0.5 is Rank 0."""
        return int(pips / self.pips_per_rank)

    def rank_name(self, pips: int) -> str:
        rank = self.rank(pips)
        return self.rank_names[rank] if 0 <= rank < len(self.rank_names) else ""

    def show(self, pips: int) -> str:
        if self.pips_per_rank == 1:
            return str(pips)
        return f"{'-' if pips < 0 else ''}{abs(pips) // 10}.{abs(pips) % 10}"

    def moved(self, pips: int, change: int) -> int:
        return min(max(pips + change, self.lowest), self.highest)

    def read(self, text: str) -> int:
        """Pips from `2.5`, `2,5` or `2.50`."""
        typed = re.fullmatch(r"([+-]?)(?=[.,]?[0-9])([0-9]{0,6})(?:[.,]([0-9]*))?", plain(text))
        example = self.show(max(self.start, self.pips_per_rank * 5 // 2))
        if not typed:
            raise Refusal(f"{self.name} is a number, such as {example}.")
        sign, whole, fraction = typed[1], int(typed[2] or 0), (typed[3] or "").rstrip("0")
        if len(fraction) > (self.pips_per_rank > 1):
            step = "tenths of a Rank" if self.pips_per_rank > 1 else "whole points"
            raise Refusal(f"{self.name} moves in {step}, so it cannot be {typed[0][:12]}.")
        pips = (whole * self.pips_per_rank + int(fraction or 0)) * (-1 if sign == "-" else 1)
        if not self.lowest <= pips <= self.highest:
            ends = f"{self.show(self.lowest)} to {self.show(self.highest)}"
            raise Refusal(f"{self.name} runs from {ends}.")
        return pips
