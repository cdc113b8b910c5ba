"""The life of a roll: an Attempt is planned, the Plan meets the dice, the Result is judged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules.boosts import Cost
from rules.dice.pools import Modifier, Pool
from rules.dice.sources import Die
from rules.effects.bearers import Footing
from rules.refusal import Refusal
from rules.sheets.sheet import Sheet
from rules.words import counted

Grade = Literal["botch", "failure", "marginal", "success", "critical"]
# The part of a pool that a staked Rank stands in for.
Place = Literal["skill", "trait"]


@dataclass(frozen=True)
class Holding:
    """A Favor or a piece of Blackmail in hand."""

    id: int
    kind: Literal["favor", "blackmail"]
    name: str
    faction: int
    used_this_session: bool = False
    secret: bool = False
    # Even its holder's player does not know of it.
    gm_only: bool = False
    # The character to whom it is tied, if it is not to a whole faction. `faction` is then his.
    person: int = 0

    def binds(self, target: "Target") -> bool:
        return self.person == target.person if self.person else self.faction in target.factions


@dataclass(frozen=True)
class Target:
    """Whom a roll is aimed at: the factions that he belongs to, and those that they oppose."""

    name: str
    sheet: Sheet | None = None
    factions: frozenset[int] = frozenset()
    opposes: frozenset[int] = frozenset()
    # He is the other side of the contest, which already names him.
    is_rival: bool = False
    # Which character he is, unless the roll is aimed at a whole faction.
    person: int = 0
    footing: Footing | None = None
    # Everyone may know all of his sheet, so a reason can show what an effect read there.
    is_open: bool = False


@dataclass(frozen=True)
class Circumstance:
    """A fact about the scene that only the table knows, and that changes a roll."""

    key: str
    label: str
    # Circumstances of one group are alternatives, and this is their heading.
    group: str = ""
    # What the choice is called when no circumstance of the group holds.
    otherwise: str = ""


@dataclass(frozen=True)
class Stake:
    """What is risked to roll again in place of a failure, whose spell slot is already spent."""

    # The ruleset's key for the sort of second roll.
    kind: str
    in_place_of: Place


@dataclass(frozen=True)
class Attempt:
    """All that is declared before a die is seen. `keep` and `add` are keys of Ratings."""

    keep: str
    skill: str = ""
    add: str = ""
    purpose: str = ""
    tn: int | None = None
    contested: bool = False
    # The lead that wins a contest, in a ruleset that has draws.
    margin: int = 0
    called_raises: int = 0
    # A contest in which everyone misses the TN is rolled again.
    needs_winner: bool = False
    # What a declared maneuver costs. Free Raises pay first, and the rest are called.
    raises_needed: int = 0
    # This is False where a Raise beyond those needed would buy nothing.
    takes_raises: bool = True
    boosts: frozenset[str] = frozenset()
    circumstances: frozenset[str] = frozenset()
    helpers: tuple[Sheet, ...] = ()
    target: Target | None = None
    holdings: tuple[Holding, ...] = ()
    # The level of a named roll, such as a spell's Mastery Level.
    level: int = 0
    # A second chance whose TN is what it takes to win the contest that was lost.
    is_overtaking: bool = False
    stake: Stake | None = None
    # It is made as if he had no Wounds, and as if nothing kept him from it.
    is_unhindered: bool = False
    hides_tn: bool = False
    modifiers: tuple[Modifier, ...] = ()
    # How he stands in the fight in which it is made.
    footing: Footing | None = None
    # Further facts for effects, each with its value, such as the maneuver that he tries.
    about: frozenset[tuple[str, str]] = frozenset()
    # It is only shown to a player, so effects read nothing of the target that he may not know.
    is_foreseen: bool = False


@dataclass(frozen=True)
class NamedRoll:
    """A roll that the rules define and that is not simply a skill's, such as resisting Fear."""

    name: str
    attempt: Attempt
    # Such a roll is about another character, whose sheet sets its TN or its answer.
    needs_target: bool = False
    # What opposes it, if that is a force whose Rank N rolls NkN.
    force: str = ""
    # What its `level` is called, if it has one.
    level: str = ""
    highest_level: int = 10
    # False for a roll that only gives a figure, such as damage.
    can_fail: bool = True
    # Whether a character's sheet offers this roll.
    is_open_to: Callable[[Sheet], bool] = lambda sheet: True
    # Its pool is printed on the sheet, as an NPC's attack is.
    has_own_pool: bool = False

    @property
    def is_bare(self) -> bool:
        """Whether its pool is the rules' own, to which no skill can be added."""
        return not self.attempt.skill and (
            bool(self.level) or self.has_own_pool or not self.can_fail
        )


@dataclass(frozen=True)
class Disguise:
    """How a plan reads to someone who does not know all of the roller's sheet."""

    base: Modifier
    unknown: tuple[Modifier, ...] = ()
    instead: tuple[Modifier, ...] = ()


@dataclass(frozen=True)
class Reroll:
    """A second throw that one of the roller's abilities allows once he has seen the first."""

    key: str
    # The ability's name and secrecy, with any dice that it adds to that throw.
    dice: Modifier
    terms: str
    keeps_the_better: bool
    needs_a_failure: bool
    costs: tuple[Cost, ...] = ()
    # How many uses the tally among its costs allows.
    uses: int = 0
    trait: str = ""
    skill: str = ""


@dataclass(frozen=True)
class Plan:
    label: str
    base: Modifier
    pool: Pool
    modifiers: tuple[Modifier, ...] = ()
    notes: tuple[str, ...] = ()
    tn: int | None = None
    called_raises: int = 0
    free_raises: int = 0
    # What its maneuver costs, which the called Raises make up.
    raises_needed: int = 0
    margin: int = 0
    hides_tn: bool = False
    raise_limit: int | None = None
    takes_raises: bool = True
    costs: tuple[Cost, ...] = ()
    # Further costs that apply only if the dice fall a certain way. A negative cost is a gain.
    windfall: tuple[Cost, ...] = ()
    # The keys of the Ratings that the pool gives away to anyone who sees it.
    shows: tuple[str, ...] = ()
    # Which contests are rolled again: tied ones, and those in which everyone misses the TN.
    rerolls_ties: bool = False
    needs_winner: bool = False
    # Kept by a ruleset that may judge it again, as for a second chance.
    attempt: Attempt | None = None
    for_the_table: Disguise | None = None
    for_his_player: Disguise | None = None
    rerolls: tuple[Reroll, ...] = ()


@dataclass(frozen=True)
class Verdict:
    grade: Grade
    words: str
    raises: int = 0
    # This side of a contest must roll again.
    again: bool = False

    @property
    def success(self) -> bool:
        return self.grade not in ("botch", "failure")


@dataclass(frozen=True)
class Result:
    plan: Plan
    dice: tuple[Die, ...]
    # The places in `dice` of those that were kept.
    kept: tuple[int, ...]
    by_hand: bool = False
    verdict: Verdict | None = None
    # The total of the throw that was not kept, if there were two.
    other_total: int | None = None

    @property
    def total(self) -> int:
        total = self.plan.pool.bonus if self.dice else 0
        for place in self.kept:
            total += self.dice[place].value
        return total

    def with_verdict(self, verdict: Verdict | None) -> "Result":
        if verdict is self.verdict:
            return self
        return Result(self.plan, self.dice, self.kept, self.by_hand, verdict, self.other_total)

    def keeping(self, places: Sequence[int]) -> "Result":
        """The same dice with others kept, not yet judged."""
        chosen = set(places) & set(range(len(self.dice)))
        if len(chosen) != len(self.kept) or len(chosen) != len(places):
            needed = counted(len(self.kept), "die", "dice")
            raise Refusal(f"This roll keeps {needed}, and you chose {len(places)}.")
        return replace(self, kept=tuple(sorted(chosen)), verdict=None)


def highest(dice: Sequence[Die], how_many: int) -> tuple[int, ...]:
    values = [die.value for die in dice]
    by_value = sorted(range(len(dice)), key=values.__getitem__, reverse=True)
    return tuple(sorted(by_value[:how_many]))


def with_raises(words: str, raises: int) -> str:
    return f"{words} with {counted(raises, 'Raise')}" if raises else words
