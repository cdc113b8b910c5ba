"""How far someone moves. A fight keeps no positions, so these figures are only shown."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.effects.asking import Switched
from rules.effects.lexicon import Figure, SwitchKind

WATER, EACH, FREE, ONCE = "move_water", "move_feet", "free_move_feet", "one_move_feet"
MOST = "most_feet"
FIGURES = (
    Figure(WATER, "Water for moving"),
    Figure(EACH, "Feet of each move", rare=True),
    Figure(FREE, "Feet of his Free move", rare=True),
    Figure(ONCE, "Feet of one move each Round", rare=True),
    Figure(MOST, "Feet that he may cover in a Round", rare=True),
)
NO_MOVE = SwitchKind(
    "no_move", "cannot move as a {choice} Action", {"free": "Free", "simple": "Simple"}
)
SWIFT = SwitchKind("swift", "his Free move covers Water × 10 feet")
SLOWED = SwitchKind("slowed", "no move covers more than {amount} feet")
SWITCHES = NO_MOVE, SWIFT, SLOWED


class Pace(NamedTuple):
    """In feet. It is 0 for a move that he cannot make."""

    free: int
    simple: int
    # What he adds to one move in a Round, and the most that all of a Round's moves come to.
    once: int
    most: int

    def __str__(self) -> str:
        more = f", and {self.once} more on one move" if self.once else ""
        if not (self.simple or self.free):
            return "He cannot move"
        if not self.simple:
            said = f"Up to {self.free} feet as a Free Action"
        else:
            free = f", or {self.free} as a Free Action" if self.free else ""
            said = f"Up to {self.simple} feet{free}"
        return f"{said}{more}; {self.most} in all this Round"


def pace(
    water: int, figure: Callable[[str], int], switched: Callable[[str], Sequence[Switched]]
) -> Pace:
    water, each = max(water + figure(WATER), 1), figure(EACH)
    barred = {found.choice for found in switched(NO_MOVE.key)}
    limits = [found.amount for found in switched(SLOWED.key)]

    def feet(action: str, usual: int) -> int:
        return 0 if action in barred else max(min([usual, *limits]), 0)

    free = (10 if switched(SWIFT.key) else 5) * water + each + figure(FREE)
    once = 0 if limits else figure(ONCE)
    return Pace(
        feet("free", free), feet("simple", 10 * water + each), once, 20 * water + figure(MOST)
    )
