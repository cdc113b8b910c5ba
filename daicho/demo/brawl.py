"""The bandits' Turns in Fourth Edition's fight: one ends up Dazed, and the other grapples."""

from characters.models import Character
from daicho.demo.cast import Cast, faces
from play.scenes.models import Scene
from play.scenes.running import make_move
from rules.questions import Answers
from rules.scenes.moves import Choice


def set_upon(cast: Cast, fight: Scene, samurai: Character) -> None:
    """The first of them strikes from the ground. The Round ends with his roll to recover."""
    cast.move(fight, None, "Attack", "10+3 9  10+2 7", target=samurai)
    cast.move(fight, samurai, "Take")
    floored = next(iter(fight.state.extras))
    dazed: Answers = {"condition": "dazed", "until": "ended"}
    make_move(fight, Choice(f"condition-{floored}", dazed), by=cast.gm, dice=faces(""))
    cast.move(fight, None, "Grapple", "6 5  7 4", target=samurai)
