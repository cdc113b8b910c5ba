"""What Void does for a Third Edition roll."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.dice.pools import Modifier
from rules.editions import planning
from rules.rolls import Attempt, Boost, Cost
from rules.sheet import Condition, Sheet

if TYPE_CHECKING:
    from rules.third.ruleset import Third

TRAIT, PERSISTENCE = "void", "void-persistence"
TRAIT_SOURCE = "Void Point, for a higher Trait"
# A fact of a scene: Void has already raised his Reflexes for this Round.
QUICKENED = "quickened"
ENCOURAGED = Condition(
    "encouraged", "Encouraged", "Void from a comrade, for his next action.", unit="points"
)


def boosts(rules: "Third", sheet: Sheet, attempt: Attempt) -> Iterator[Boost]:
    left = rules.void_points(sheet).left
    uses = {TRAIT: (1, Modifier(TRAIT_SOURCE, 1, 1))}
    if attempt.purpose == planning.INITIATIVE:
        uses["void-speed"] = 2, Modifier("Two Void Points, for Speed", 1, 1)
    elif not planning.is_unskilled(sheet, attempt):
        uses["void-raise"] = 1, Modifier("Void Point, for a Free Raise", free_raises=1)
    if attempt.skill:
        uses[planning.VOID_RANK] = 1, Modifier(f"Void Point, for a Rank in {attempt.skill}", 1)
        if rules.wound_track(sheet).penalty:
            uses[PERSISTENCE] = 1, Modifier("Void Point, for Persistence: Wounds do not count")
    for key, (points, modifier) in uses.items():
        if points <= left:
            yield Boost(
                key, modifier, (Cost("points", "void", points),), f"{left} left", "use of Void"
            )
