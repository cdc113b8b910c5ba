"""A short table of deeds to start from. The rules give none, so every figure is a default."""

from collections.abc import Iterator, Mapping
from functools import partial

from rules.consequences import Consequence
from rules.deeds import Case, Deed, at_rank, row_in_words
from rules.pips import Scale
from rules.tables import read_table

ROWS = read_table("rules.fourth", "deeds")


def _price(scale: Scale, pips: tuple[int, ...], reason: str, case: Case) -> Iterator[Consequence]:
    usual = at_rank(pips, scale.rank(case.sheet.pips[scale.key]))
    yield Consequence("pips", scale.key, case.unless_overruled(usual), reason)


def default_deeds(scales: Mapping[str, Scale]) -> Iterator[Deed]:
    for row in ROWS:
        scale, pips = scales[row["scale"]], tuple(map(int, row["pips"].split()))
        yield Deed(
            row["key"],
            row["name"],
            scale.name,
            partial(_price, scale, pips, row["reason"]),
            row_in_words(pips),
            can_be_held=scale.needs_witness,
            scale=scale.key,
            pips=pips,
            is_default=True,
        )
