"""Dice that fall the same however often a turn is worked out again."""

from collections.abc import Callable
from hashlib import blake2b
from itertools import count

from rules.dice.pools import Pool
from rules.dice.sources import Dice, Die

# Given a roll's key and how many dice it has. A key ends "/<character's number>/<Ring>".
KeyedDice = Callable[[str, int], tuple[Die, ...]]


def seeded(seed: str) -> KeyedDice:
    """A die depends only on the secret seed, its roll and its place, so a larger pool keeps it."""

    def die(name: str) -> Die:
        digests = (blake2b(f"{seed} {name} {n}".encode(), digest_size=8).digest() for n in count())
        return Dice(lambda: int.from_bytes(next(digests)) % 10 + 1).roll(Pool(1, 1))[0]

    return lambda key, rolled: tuple(die(f"{key} {place}") for place in range(rolled))
