"""A clock as the wedges of a circle, for an SVG whose centre is 0,0."""

from functools import cache
from math import cos, sin, tau

RADIUS = 20


@cache
def wedges(segments: int) -> tuple[str, ...]:
    """A path for each, clockwise from the top."""
    turns = (tau * each / segments for each in range(segments + 1))
    rim = [f"{RADIUS * sin(turn):.2f} {-RADIUS * cos(turn):.2f}" for turn in turns]
    return tuple(f"M0 0L{rim[n]}A{RADIUS} {RADIUS} 0 0 1 {rim[n + 1]}Z" for n in range(segments))
