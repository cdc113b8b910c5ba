"""What a character has learned at each Insight Rank, in his first school and after it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rules.catalogue.entries import Entry
from rules.fourth.catalogue.records import School


@dataclass(frozen=True)
class Training:
    # His schools and paths, in the order in which he joined them.
    schools: tuple[School, ...]
    # His Rank in each, by its id.
    ranks: Mapping[str, int]
    techniques: tuple[Entry, ...]
    # The school in which he would gain his next Rank. It is never a path.
    present: School | None


def training(
    first: School | None,
    later: Mapping[int, School],
    ranks: int,
    techniques_of: Callable[[School], Sequence[Entry]],
) -> Training:
    """`later` is what he joined at each Insight Rank.

    A path counts as a Rank in his present school, and takes the place of that Rank's technique.
    """
    present, reached = first, Counter[str]()
    joined = {first.id: first} if first else {}
    learned: list[Entry] = []
    for rank in range(1, ranks + 1):
        step = later.get(rank)
        if step:
            joined[step.id] = step
        if step and step.sort != "path":
            present = step
        if present:
            reached[present.id] += 1
        if step and step.sort == "path":
            reached[step.id] += 1
            learned += techniques_of(step)
        elif present:
            learned += (e for e in techniques_of(present) if e.rank == reached[present.id])
    return Training(tuple(joined.values()), dict(reached), tuple(learned), present)


def implied_schooling(
    learned: Sequence[tuple[School, int]], ranks: int
) -> tuple[tuple[int, str], ...]:
    """From the school and the Rank of each technique that he has from outside his first school.

    A path is at the Rank that it replaces. Another school is taken to be his latest.
    """
    joined = {rank or ranks: school.id for school, rank in learned if school.sort == "path"}
    elsewhere = [(rank, school.id) for school, rank in learned if school.sort != "path"]
    if elsewhere:
        reached, latest = max(elsewhere)
        if reached < ranks:
            joined[ranks - reached + 1] = latest
    return tuple(sorted((rank, id) for rank, id in joined.items() if rank <= ranks))
