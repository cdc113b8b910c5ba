"""Finding a roster's headings: past any title, and in one row or two."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, zip_longest

from exchange.formats.roster.attitudes import THE_PARTY, whom_in
from exchange.formats.roster.columns import (
    NUMBERS,
    Column,
    column_for,
    in_doubt,
    kept_secret,
    names_a_character,
)
from exchange.formats.roster.secrets import says_secret
from exchange.formats.spreadsheets import MOST_COLUMNS, Grid, Merged, Row
from exchange.skills import bare
from rules.refusal import Refusal
from rules.ruleset import Ruleset

HEADER_WITHIN = 50


@dataclass(frozen=True)
class Header:
    grid: Grid
    cells: list[str]
    # This row or the one below may be the other half of the headings.
    above: list[str]

    @cached_property
    def below(self) -> Row | None:
        return next(self.grid.rows, None)

    def is_split(self, rules: Ruleset) -> bool:
        """Whether the row below holds headings too, and no character."""
        cells = self.below[1][:MOST_COLUMNS] if self.below else []
        name = "".join(cells[self._name_place : self._name_place + 1])
        if (name and not names_a_character(name)) or cells == self.cells:
            return False
        return any(
            column_for(own, rules).sort
            or _is_qualified(group, own, rules)
            or _names_whom(group, own)
            for group, own in self._pairs(self.cells, cells)
            if own != group
        )

    def body(self, rules: Ruleset) -> Iterator[Row]:
        first = [self.below] if self.below and not self.is_split(rules) else []
        return chain(first, self.grid.rows)

    def columns(self, rules: Ruleset) -> list[Column]:
        if self.below and self.is_split(rules):
            upper, lower = self.cells, self.below[1]
        else:
            # What stands above the names, or before them, is the title of the whole table.
            is_title = any(self.above[: self._name_place + 1]) and len({*self.above} - {""}) == 1
            upper, lower = [] if is_title else self.above, self.cells
        columns = []
        for place, (group, own) in enumerate(self._pairs(upper, lower)):
            column = column_for(_joined(group, own, rules), rules)
            if own and own != group and says_secret(group) and place != self._name_place:
                column = kept_secret(Column(f"{own} ({group})", column.sort, column.key))
            elif place in self.grid.hidden_columns and column.sort not in ("", "name"):
                column = in_doubt(column)
            columns.append(column)
        return columns

    @property
    def _name_place(self) -> int:
        return next(place for place, cell in enumerate(self.cells) if names_a_character(cell))

    @staticmethod
    def _pairs(upper: list[str], lower: list[str]) -> Iterator[tuple[str, str]]:
        """A text file has no merged cells, so there a heading reaches over the gap to its right."""
        has_spans, group = any(isinstance(cell, Merged) for cell in upper), ""
        for above, own in islice(zip_longest(upper, lower, fillvalue=""), MOST_COLUMNS):
            group = above if above or has_spans or not own else group
            yield group, own


def _is_qualified(group: str, own: str, rules: Ruleset) -> bool:
    """Whether a heading completes the one above it, as “Spent” does under “XP”."""
    whole = column_for(f"{group} ({own})", rules)
    return bool(group) and own[:1].isalpha() and whole.sort in NUMBERS


def _names_whom(group: str, own: str) -> bool:
    """Whether it is a name under “Attitudes”."""
    return whom_in(group) == THE_PARTY and bool(own)


def _joined(group: str, own: str, rules: Ruleset) -> str:
    if not own or bare(own) == bare(group):
        return group
    is_known = column_for(own, rules).sort and bare(own) != "rank"
    if _is_qualified(group, own, rules) or (column_for(group, rules).sort and not is_known):
        return f"{group} ({own})"
    return own


def header_of(grid: Grid) -> Header | None:
    last: Row = 0, []
    try:
        for number, cells in islice(grid.rows, HEADER_WITHIN):
            if any(map(names_a_character, cells[:MOST_COLUMNS])):
                return Header(grid, cells, last[1] if last[0] == number - 1 else [])
            last = number, cells
    except Refusal:
        # A text that cannot be split this way may yet be split another.
        if not grid.delimiter:
            raise
    return None
