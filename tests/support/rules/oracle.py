"""Pools as icepool works them out."""

from functools import cache

from icepool import d10


@cache
def pool(rolled, kept, depth=4):
    """Each level of `depth` is another decimal place."""
    return d10.explode(depth=depth).highest(rolled, kept)


def chance(event):
    return float(event.probability(True))
