"""All that an effect can say. These are stored as they are, so a field's name never changes.

Each `str` that is not an `Amount` or a few words is a key from the ruleset's `Lexicon`.
"""

from dataclasses import dataclass
from typing import Literal

# A number or a formula, as it was typed. An empty one is 0.
Amount = str


@dataclass(frozen=True)
class Is:
    """A fact that the product knows, such as the stance, has one of these values."""

    fact: str
    among: tuple[str, ...]
    of_target: bool = False
    negated: bool = False
    sort: Literal["is"] = "is"


@dataclass(frozen=True)
class Compare:
    left: Amount
    relation: Literal["<", "<=", "=", ">=", ">"]
    right: Amount
    sort: Literal["compare"] = "compare"


@dataclass(frozen=True)
class Asked:
    """A fact that only the table knows, such as "in the wilds". It becomes a tick box."""

    words: str
    sort: Literal["asked"] = "asked"


@dataclass(frozen=True)
class Chosen:
    """The fact has the value that he chose when he bought it. With none chosen, he is asked."""

    fact: str
    sort: Literal["chosen"] = "chosen"


@dataclass(frozen=True)
class Picked:
    """In a power's step: what only the table knows of whom it falls on. Each person has a tick."""

    words: str
    negated: bool = False
    sort: Literal["picked"] = "picked"


Clause = Is | Compare | Asked | Chosen | Picked


@dataclass(frozen=True)
class Price:
    """Points that are spent, or pips that are lost."""

    points: str
    amount: Amount = "1"
    # If he has too few, he pays one of these points in their place.
    otherwise: str = ""


@dataclass(frozen=True)
class Limit:
    times: Amount = "1"
    per: Literal["round", "scene", "session"] = "session"


Until = Literal["roll", "round", "turn", "rounds", "minutes", "scene", "session", "sleep", "ended"]


@dataclass(frozen=True)
class Duration:
    """ "roll" is until it is used on one, "round" this Round, and "turn" until his next Turn."""

    until: Until = "scene"
    # How many Rounds or minutes.
    count: Amount = ""


@dataclass(frozen=True, kw_only=True)
class Conditional:
    """It counts only while every one of its clauses holds."""

    when: tuple[Clause, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Priced(Conditional):
    """With a price or a limit, it works only when he chooses it."""

    prices: tuple[Price, ...] = ()
    limit: Limit | None = None


@dataclass(frozen=True, kw_only=True)
class RollModifier(Priced):
    rolled: Amount = ""
    kept: Amount = ""
    total: Amount = ""
    tn: Amount = ""
    free_raises: Amount = ""
    # Dice taken away, the unkept ones first.
    penalty: Amount = ""
    explodes_on: int | None = None
    rerolls_ones: bool = False
    # It changes the rolls that others make against him. "The target" is then whoever rolls.
    on_others: bool = False
    sort: Literal["roll"] = "roll"


@dataclass(frozen=True, kw_only=True)
class FigureModifier(Conditional):
    figure: str
    amount: Amount
    sort: Literal["figure"] = "figure"


@dataclass(frozen=True, kw_only=True)
class Switch(Priced):
    """One of the ruleset's listed changes to a rule. Some take a choice, or an amount."""

    switch: str
    choice: str = ""
    amount: Amount = ""
    on_others: bool = False
    sort: Literal["switch"] = "switch"


@dataclass(frozen=True, kw_only=True)
class Reroll(Priced):
    """He may throw again once he has seen the dice, and pays only if he does."""

    keeps: Literal["better", "second"] = "better"
    needs_a_failure: bool = False
    # What the second throw has more of, and what it is made with in place of the first's.
    rolled: Amount = ""
    kept: Amount = ""
    total: Amount = ""
    trait: str = ""
    skill: str = ""
    sort: Literal["reroll"] = "reroll"


@dataclass(frozen=True, kw_only=True)
class Reminder(Conditional):
    words: str
    # "sheet" shows it nowhere else, "roll" on the rolls that its clauses allow, or an occasion.
    at: str = "sheet"
    sort: Literal["reminder"] = "reminder"


@dataclass(frozen=True, kw_only=True)
class Story(Conditional):
    """A fact of the story that holds while a lasting effect does. It is never a rule to apply."""

    words: str
    sort: Literal["story"] = "story"


@dataclass(frozen=True, kw_only=True)
class AwardModifier(Conditional):
    """Each gain, or each loss, on that scale is so many pips greater. "Pips" is its own size."""

    scale: str
    amount: Amount
    of: Literal["gains", "losses"] = "gains"
    sort: Literal["award"] = "award"


@dataclass(frozen=True, kw_only=True)
class Grant(Conditional):
    """Pips, money or Ranks in a `skill`, gained once, when he takes the ability."""

    what: str
    amount: Amount
    skill: str = ""
    # He then has just that many, whatever he had before.
    is_exact: bool = False
    sort: Literal["grant"] = "grant"


@dataclass(frozen=True)
class Check:
    """A roll that a power calls for. With `tn` empty it is one side of a contest."""

    trait: str
    skill: str = ""
    tn: Amount = ""


@dataclass(frozen=True, kw_only=True)
class Outcome(Conditional):
    """One step of a power. In its amounts and clauses, "the target" is whom it falls on."""

    # "foes" are those among the targets. "nearby" adds whoever is ticked as `within` feet of them.
    on: Literal["targets", "self", "foes", "nearby"] = "targets"
    within: int = 10


@dataclass(frozen=True, kw_only=True)
class Damage(Outcome):
    rolled: Amount = ""
    kept: Amount = ""
    total: Amount = ""
    ignores_reduction: bool = False
    # In an area around its user: he always takes half of the same roll, or he never takes any.
    user_takes: Literal["", "half", "none"] = ""
    # A victim in mid-casting keeps his spell against this + the Wounds. Empty is the usual TN.
    concentration: Amount = ""
    sort: Literal["damage"] = "damage"


@dataclass(frozen=True, kw_only=True)
class Heal(Outcome):
    rolled: Amount = ""
    kept: Amount = ""
    total: Amount = ""
    sort: Literal["heal"] = "heal"


@dataclass(frozen=True, kw_only=True)
class Gain(Outcome):
    """Points or pips. A negative amount is a loss."""

    points: str
    amount: Amount = "1"
    # Dice that are added to the amount. Only the GM sees them.
    rolled: Amount = ""
    kept: Amount = ""
    sort: Literal["gain"] = "gain"


@dataclass(frozen=True, kw_only=True)
class Bestow(Outcome):
    """One of the ruleset's conditions, or effects of its own, for a while.

    Those effects belong to whoever receives them. "Giver's Water" in them is fixed when he does.
    """

    condition: str = ""
    effects: tuple["Effect", ...] = ()
    duration: Duration = Duration()
    # Given again, it gains a degree, up to this many. When this is empty it only starts afresh.
    stacks: Amount = ""
    sort: Literal["bestow"] = "bestow"


@dataclass(frozen=True, kw_only=True)
class End(Outcome):
    """With no `condition`, it ends the lasting effect or condition that has this power."""

    condition: str = ""
    sort: Literal["end"] = "end"


@dataclass(frozen=True, kw_only=True)
class Tell(Outcome):
    """A fact of the story that comes of it. A rule that someone must apply is a `Reminder`."""

    # "{amount}" in them stands for `amount`, such as how far something reaches.
    words: str
    amount: Amount = ""
    sort: Literal["tell"] = "tell"


@dataclass(frozen=True, kw_only=True)
class Resist(Outcome):
    """He rolls against a TN or, with `against`, in a contest with the power's user."""

    roll: Check
    against: Check | None = None
    # What the user adds to his side of the contest.
    rolled: Amount = ""
    kept: Amount = ""
    total: Amount = ""
    if_he_fails: tuple["Step", ...] = ()
    if_he_resists: tuple["Step", ...] = ()
    sort: Literal["resist"] = "resist"


Step = Damage | Heal | Gain | Bestow | End | Tell | Resist


@dataclass(frozen=True)
class RaiseOption:
    """For each `raises` Raises, `amount` more of what it buys. "dice" are rolled and kept.

    What "extra" buys is the Extra of the power's formulas. What "story" buys is told.
    "form" is another of the same family, in place of what a switch that it gives has chosen.
    """

    buys: Literal[
        "targets", "range", "duration", "rolled", "kept", "dice", "total", "extra", "story", "form"
    ]
    amount: int = 1
    raises: int = 1
    # How many times it can be bought. None is no limit.
    most: int | None = None
    # For "extra", "story" and an area's "range": what is bought, with "{amount}" for how much.
    words: str = ""


# The sorts of target of which a power's user chooses so many.
COUNTED = ("ally", "foe", "anyone", "another")


@dataclass(frozen=True, kw_only=True)
class Power(Priced):
    """Something done. A spell's roll is its casting, so it has no `roll` of its own."""

    # For an ability with several.
    name: str = ""
    # It follows this occasion, such as a hit, in place of being done when he chooses.
    trigger: str = ""
    action: Literal["free", "simple", "complex"] = "complex"
    roll: Check | None = None
    whom: Literal["self", "ally", "foe", "anyone", "another", "allies", "foes", "everyone"] = "self"
    # How many he may choose, where `whom` is among COUNTED.
    count: Amount = "1"
    # In feet. 0 is touch, and None is no limit.
    reach: int | None = None
    # The label of a number that only the table knows, such as a distance. Formulas say "Answer".
    asks: str = ""
    # The Raises that it takes to use it at all.
    raises_needed: int = 0
    raises: tuple[RaiseOption, ...] = ()
    steps: tuple[Step, ...] = ()
    sort: Literal["power"] = "power"


Effect = (
    RollModifier
    | FigureModifier
    | Switch
    | Reroll
    | Power
    | Reminder
    | Story
    | AwardModifier
    | Grant
)

# It stands in for a stored effect that can no longer be read.
UNREADABLE = Reminder(words="an effect that cannot be read", at="unreadable")
