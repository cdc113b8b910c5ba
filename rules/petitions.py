"""A question at court: what sways a person, and which side leads. No rulebook gives any of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from rules.house import HouseRule

_rule = partial(HouseRule, group="Petitions", printed=False, highest=20)

SUCCESS = _rule("petition_success", "Influence for a successful roll", 2)
RAISE = _rule("petition_raise", "Further influence for each Raise", 1)
FAVOR = _rule("petition_favor", "Influence for calling in a Favor", 3)
BLACKMAIL = _rule(
    "petition_blackmail",
    "Influence for leaning on Blackmail",
    2,
    "It is kept, and can be used once in a game session.",
)
LEANING = _rule("petition_leaning", "Influence with which a person's leaning starts", 2, lowest=1)
TRIES = _rule(
    "petition_tries",
    "Rolls at each person, for each character in a game session",
    1,
    "The GM can allow another.",
    lowest=1,
)
PETITION_RULES = (SUCCESS, RAISE, FAVOR, BLACKMAIL, LEANING, TRIES)


@dataclass(frozen=True)
class Outcome:
    """How a roll came out, by its dice or by the GM's ruling."""

    success: bool
    raises: int = 0


def influence_of(outcomes: Iterable[Outcome], for_success: int, for_each_raise: int) -> int:
    """A roll and its second chances are one try, so only the best of them counts."""
    won = (for_success + for_each_raise * each.raises for each in outcomes if each.success)
    return max(won, default=0)


@dataclass(frozen=True)
class Voice:
    """One person who is to be swayed: his weight, and the influence that each side has with him."""

    weight: int
    influence: Mapping[int, int]

    def influence_for(self, side: int) -> int:
        return max(self.influence.get(side, 0), 0)

    @property
    def side(self) -> int | None:
        """All of his weight goes to the side with the most influence. A tie leaves him open."""
        return _alone_in_front({side: (self.influence_for(side),) for side in self.influence})


def weight_behind(side: int, voices: Sequence[Voice]) -> int:
    return sum(each.weight for each in voices if each.side == side)


def influence_behind(side: int, voices: Sequence[Voice]) -> int:
    return sum(each.influence_for(side) for each in voices)


def leader(sides: Iterable[int], voices: Sequence[Voice]) -> int | None:
    """The side with the most weight behind it. Influence in all breaks a tie."""
    return _alone_in_front(
        {side: (weight_behind(side, voices), influence_behind(side, voices)) for side in sides}
    )


def _alone_in_front(scores: Mapping[int, tuple[int, ...]]) -> int | None:
    best = max(scores.values(), default=())
    leading = [side for side, score in scores.items() if score == best]
    return leading[0] if len(leading) == 1 and any(best) else None
