from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

MOST_DICE = 50
LARGEST_NUMBER = 1000

# Who knows of something on a sheet: everyone, its player and the GM, or the GM alone.
Secrecy = Literal["", "private", "gm"]

# The changes to the rules of one roll that a modifier can bring, with the words for each.
NO_RAISE_LIMIT, SKILLED = "no_raise_limit", "skilled"
REROLL_BETTER, REROLL_FAILURE = "reroll_better", "reroll_second"
NO_EXPLOSIONS, EXPLODES_ONCE = "no_explosions", "explodes_once"
NO_TN_PENALTIES, EMPTY_RAISE = "no_tn_penalties", "empty_raise"
ROLL_SWITCHES = {
    NO_RAISE_LIMIT: "no limit on Raises",
    SKILLED: "counts as skilled",
    REROLL_BETTER: "rolls twice and keeps the better",
    REROLL_FAILURE: "rerolls a failure and keeps the second",
    NO_EXPLOSIONS: "dice do not explode",
    EXPLODES_ONCE: "dice explode only once",
    NO_TN_PENALTIES: "no TN penalties",
    EMPTY_RAISE: "must call one Raise that buys nothing",
}


@dataclass(frozen=True)
class Pool:
    rolled: int
    kept: int
    bonus: int = 0
    explodes_on: int | None = 10
    rerolls_ones: bool = False
    explodes_once: bool = False
    # It is thrown again: always, keeping the "better", or after a "failure", keeping the second.
    # That second throw is of a pool that says "this".
    second_throw: Literal["", "better", "failure", "this"] = ""

    def __str__(self) -> str:
        return f"{self.rolled}k{self.kept}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def in_full(self) -> str:
        """With all that sets its dice apart from the usual, so that two pools never read alike."""
        manner = []
        if self.explodes_on is None:
            manner.append("no explosions")
        elif self.explodes_on != 10:
            manner.append(f"explodes from {self.explodes_on}")
        if self.explodes_once and self.explodes_on:
            manner.append("one explosion")
        if self.rerolls_ones:
            manner.append("emphasis")
        if self.second_throw:
            manner.append("best of two" if self.second_throw == "better" else "a second try")
        return f"{self} ({', '.join(manner)})" if manner else str(self)

    @property
    def is_empty(self) -> bool:
        return self.rolled <= 0 or self.kept <= 0

    def explodes(self, face: int) -> bool:
        return self.explodes_on is not None and face >= self.explodes_on

    def goes_on(self, faces: Sequence[int]) -> bool:
        """Whether a die that has shown these faces is rolled again."""
        return self.explodes(faces[-1]) and not (self.explodes_once and len(faces) > 1)


@dataclass(frozen=True)
class Modifier:
    """One reason why a roll differs from its base pool."""

    source: str
    rolled: int = 0
    kept: int = 0
    bonus: int = 0
    penalty: int = 0
    free_raises: int = 0
    explodes_on: int | None = None
    tn: int = 0
    rerolls_ones: bool = False
    secret: Secrecy = ""
    switches: tuple[str, ...] = ()
    # Words for someone to act on, in place of any change to the dice.
    reminder: str = ""
    # The key of the ability, condition or stance that it comes from, if a rule must know.
    key: str = field(default="", compare=False)

    @property
    def does_something(self) -> bool:
        dice = self.rolled or self.kept or self.penalty or self.explodes_on or self.rerolls_ones
        rest = self.bonus or self.tn or self.free_raises or self.switches or self.reminder
        return bool(dice or rest)

    @property
    def effect(self) -> str:
        sign = "+" if self.rolled >= 0 and self.kept >= 0 else "-"
        dice = f"{sign}{abs(self.rolled)}k{abs(self.kept)}"
        if self.rolled * self.kept < 0:
            dice = f"{self.rolled:+}k0, {'+' if self.kept > 0 else '-'}0k{abs(self.kept)}"
        parts = [
            (self.rolled or self.kept, dice),
            (self.bonus, f"{self.bonus:+}"),
            (self.penalty, f"-{self.penalty} {'die' if self.penalty == 1 else 'dice'}"),
            (
                self.free_raises + (EMPTY_RAISE in self.switches),
                f"{self.free_raises} Free Raise{'s' if abs(self.free_raises) > 1 else ''}",
            ),
            (self.explodes_on, f"explodes from {self.explodes_on}"),
            (self.tn, f"TN {self.tn:+}"),
            (self.rerolls_ones, "rerolls 1s"),
            *((switch, ROLL_SWITCHES[switch]) for switch in self.switches),
            (self.reminder, self.reminder),
        ]
        return ", ".join(words for present, words in parts if present)


def most_secret(*secrecies: Secrecy) -> Secrecy:
    return min(secrecies, key=("gm", "private", "").index)


def combined(modifiers: Sequence[Modifier]) -> Modifier:
    """Several from one source, as one reason."""
    total, *rest = modifiers
    for each in rest:
        total = replace(
            total,
            rolled=total.rolled + each.rolled,
            kept=total.kept + each.kept,
            bonus=total.bonus + each.bonus,
            penalty=total.penalty + each.penalty,
            free_raises=total.free_raises + each.free_raises,
            explodes_on=min(filter(None, (total.explodes_on, each.explodes_on)), default=None),
            tn=total.tn + each.tn,
            rerolls_ones=total.rerolls_ones or each.rerolls_ones,
            secret=most_secret(total.secret, each.secret),
            switches=tuple(sorted({*total.switches, *each.switches})),
        )
    return total


def add_bonus(pool: Pool, modifier: Modifier) -> Pool:
    explodes_on = pool.explodes_on
    if explodes_on is not None and modifier.explodes_on is not None:
        explodes_on = min(explodes_on, modifier.explodes_on)
    second_throw = pool.second_throw
    if REROLL_BETTER in modifier.switches:
        second_throw = "better"
    elif REROLL_FAILURE in modifier.switches:
        second_throw = second_throw or "failure"
    return Pool(
        pool.rolled + modifier.rolled,
        pool.kept + modifier.kept,
        pool.bonus + modifier.bonus,
        None if NO_EXPLOSIONS in modifier.switches else explodes_on,
        pool.rerolls_ones or modifier.rerolls_ones,
        pool.explodes_once or EXPLODES_ONCE in modifier.switches,
        second_throw,
    )


def any_has(modifiers: Sequence[Modifier], switch: str) -> bool:
    return any(switch in each.switches for each in modifiers)


def take_dice(pool: Pool, penalty: int) -> Pool:
    """Unkept dice go first: 6k3 less four dice is 2k2."""
    if not penalty:
        return pool
    rolled = max(pool.rolled - penalty, 0)
    return replace(pool, rolled=rolled, kept=min(pool.kept, rolled))


def cut_kept(pool: Pool) -> Pool:
    rolled = max(pool.rolled, 0)
    return replace(pool, rolled=rolled, kept=max(min(pool.kept, rolled), 0))


def trade_extra_dice(pool: Pool) -> Pool:
    """Each two dice past ten become one kept die. An odd die, and all past 10k10, is lost."""
    extra = max(pool.rolled - 10, 0)
    return replace(pool, rolled=pool.rolled - extra, kept=min(pool.kept + extra // 2, 10))


def trade_for_bonus(pool: Pool) -> Pool:
    """As `trade_extra_dice`, but once the pool is 10k10 each further die is worth +2."""
    extra = max(pool.rolled - 10, 0)
    traded = min(extra // 2, max(10 - pool.kept, 0))
    kept = pool.kept + traded
    is_full = kept >= 10 and pool.rolled >= 10
    spare = extra - 2 * traded + kept - 10 if is_full else 0
    return replace(
        pool, rolled=pool.rolled - extra, kept=min(kept, 10), bonus=pool.bonus + 2 * spare
    )
