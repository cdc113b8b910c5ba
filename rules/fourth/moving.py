"""How far someone moves. A fight keeps no positions, so these figures are only shown."""

from collections.abc import Callable
from typing import NamedTuple

from rules.effects.lexicon import Figure

WATER, EACH, FREE, ONCE = "move_water", "move_feet", "free_move_feet", "one_move_feet"
FIGURES = (
    Figure(WATER, "Water for moving"),
    Figure(EACH, "Feet of each move", rare=True),
    Figure(FREE, "Feet of his Free move", rare=True),
    Figure(ONCE, "Feet of one move each Round", rare=True),
)


class Pace(NamedTuple):
    """In feet."""

    free: int
    simple: int
    # What he adds to one move in a Round, and the most that all of a Round's moves come to.
    once: int
    most: int

    def __str__(self) -> str:
        more = f", and {self.once} more on one move" if self.once else ""
        return (
            f"Up to {self.simple} feet, or {self.free} as a Free Action{more}; "
            f"{self.most} in all this Round"
        )


def pace(water: int, figure: Callable[[str], int]) -> Pace:
    water, each = max(water + figure(WATER), 1), figure(EACH)
    return Pace(5 * water + each + figure(FREE), 10 * water + each, figure(ONCE), 20 * water)
