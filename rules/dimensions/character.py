from rules.sheets.sheet import HIGHEST_RANK, Ring, Trait


def _dimension(name: str, *traits: str) -> Ring:
    return Ring(
        name.lower(), name, tuple(Trait(each.lower(), each, limit=HIGHEST_RANK) for each in traits)
    )


DIMENSIONS = (
    _dimension("Time", "Stamina", "Intuition"),
    _dimension("Space", "Coordination", "Perception"),
    _dimension("Matter", "Health", "Willpower"),
    _dimension("Energy", "Strength", "Presence"),
    _dimension("Mind", "Balance", "Intelligence"),
    _dimension("Soul", "Soul"),
)
RANKS = (
    Trait("school", "School Rank", start=1, limit=HIGHEST_RANK),
    Trait("passion", "Passion", start=0, limit=HIGHEST_RANK),
)


def dimension_of(rating: str) -> Ring | None:
    return next(
        (d for d in DIMENSIONS if rating in (d.key, *(trait.key for trait in d.traits))), None
    )
