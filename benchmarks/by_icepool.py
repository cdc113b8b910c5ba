"""The same odds by icepool. As a program it prints what `daicho odds --table --json` does."""

import json

import icepool  # type: ignore[import-untyped]

# The least that is right to 1e-9 at TN 100: a die explodes nine times once in 1e9 throws.
TABLE_DEPTH = 9


def total_of(rolled: int, kept: int, die: icepool.Die) -> icepool.Die:
    # Plain addition is icepool's quicker way when every die is kept.
    return rolled @ die if kept == rolled else die.highest(rolled, kept)


def exploding_die(depth: int) -> icepool.Die:
    return icepool.d10.explode(depth=depth)


def table() -> dict[str, dict[str, float]]:
    die, rows = exploding_die(TABLE_DEPTH), {}
    for rolled in range(1, 11):
        for kept in range(1, rolled + 1):
            total = total_of(rolled, kept, die)
            chances = {str(tn): float(total.probability(">=", tn)) for tn in range(5, 101, 5)}
            rows[f"{rolled}k{kept}"] = chances
    return rows


if __name__ == "__main__":
    print(json.dumps(table()))
