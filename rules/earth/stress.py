from collections.abc import Iterator

from rules.consequences import Consequence
from rules.deeds import Case, Deed


def _shed(case: Case, reason: str) -> Iterator[Consequence]:
    shed = min(abs(case.unless_overruled(1)), case.sheet.tracks["stress"])
    yield Consequence("track", "stress", -shed, reason)


DOWNTIME = Deed(
    "downtime", "Downtime", "Recovery", lambda case: _shed(case, "quiet days"), "Sheds 1 Stress"
)
SOLACE = Deed(
    "solace",
    "Peace of mind, well earned",
    "Recovery",
    lambda case: _shed(case, "peace of mind"),
    "Sheds 1 Stress or more",
)
