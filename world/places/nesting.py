"""How places lie within one another."""

from collections.abc import Mapping

DEEPEST = 10


def is_too_deep(parents: Mapping[int, int | None]) -> bool:
    """A place that lies within itself is endlessly deep. A parent that is not listed is none."""
    level = set(parents)
    for _ in range(DEEPEST):
        level = {parent for pk in level if (parent := parents[pk]) and parent in parents}
    return bool(level)


def lies_within_itself(pk: int, parents: Mapping[int, int | None]) -> bool:
    around = parents[pk]
    for _ in range(DEEPEST):
        if around is None or around == pk:
            break
        around = parents.get(around)
    return around == pk
