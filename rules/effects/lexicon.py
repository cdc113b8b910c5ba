"""The keys that effects may use in one ruleset, each with the words that a person reads for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.dice.pools import ROLL_SWITCHES

# Facts about a roll. `SPENDING` holds the keys of the boosts that are ticked.
ROLL, SKILL, SKILL_GROUP, TRAIT, SPENDING = "roll", "skill", "skill_group", "trait", "spending"
# A kind of roll that only the effects that name it change.
SPELL_DAMAGE = "spell_damage"
# Facts about a person.
STANCE, CONDITION = "stance", "condition"
# A blow holds the key of the ability whose special attack it is. An effect asks if that is its own.
SPECIAL = "special"
# The figure "rank:earth" makes Earth count higher or lower.
RANK_OF = "rank:"

# The rank at which an entry of the catalogue was bought. It is 1 for any other ability.
RANKS_BOUGHT = "ranks bought"
# The size of an award, and the usual XP price of what is being bought.
PIPS, PRICE = "pips", "usual price"
# The number that a power `asks` the table for.
ANSWER = "answer"
# What a `Grant` can give, besides pips and a `SKILL`.
MONEY = "money"
# The facts about which a buyer can have made a choice, each with the words for what he chose.
CHOSEN = {SKILL: "his chosen skill", TRAIT: "his chosen Trait or Ring"}

# Numbers that the moment gives, besides those on a sheet.
NUMBERS = {
    "initiative": "Initiative",
    "round": "Round",
    "tn": "TN",
    "skill": "Skill Rank",
    "mastery level": "Mastery Level",
    "degree": "Degree",
    RANKS_BOUGHT: "Ranks Bought",
    PIPS: "Pips",
    PRICE: "Usual Price",
    ANSWER: "Answer",
    "raises": "Raises",
    "excess": "Excess",
    "extra": "Extra",
    "targets": "Targets",
    "damage": "Damage",
    "damage roll": "Damage Roll",
}
# What a power can follow, and where a reminder can show.
OCCASIONS = {
    "scene_starts": "a fight begins",
    "turn_starts": "his Turn begins",
    "round_ends": "a Round ends",
    "hits": "he hits",
    "is_hit": "he is hit",
    "ally_is_hit": "an ally is hit",
    "fells": "he fells a foe",
}
IS_MISSED, IS_WOUNDED, FAILS, CASTS = "is_missed", "is_wounded", "fails", "casts"
KILLS = "kills"
# Those that only the editions bring about.
FURTHER_OCCASIONS = {
    IS_MISSED: "an attack misses him",
    IS_WOUNDED: "he takes Wounds",
    FAILS: "he fails an attack or a Skill Roll",
    CASTS: "he casts a spell",
    KILLS: "he kills a foe",
}


@dataclass(frozen=True)
class Fact:
    key: str
    label: str
    # Each value's name, by its key.
    values: Mapping[str, str]
    # How it reads around its values, such as "in the {} stance".
    phrase: str = "{}"
    # It is about a person, and so can be asked of the target too.
    is_personal: bool = False
    # A value that is not listed is allowed, as a character's own skill is.
    is_open: bool = False
    # How it names the rolls themselves, such as "{} Rolls", where nothing else does.
    as_rolls: str = ""


@dataclass(frozen=True)
class Figure:
    key: str
    label: str
    # The names and facts that are worked out from this figure, and so cannot go into it.
    feeds: frozenset[str] = frozenset()
    # It is the figure itself, as a creature's wound level is, and not a change to one.
    is_whole: bool = False
    # Seldom wanted, so listed last.
    rare: bool = False


@dataclass(frozen=True)
class SwitchKind:
    key: str
    # With {choice} or {amount} in them where it takes one.
    words: str
    choices: Mapping[str, str] = field(default_factory=dict)
    # It is not for a roll, and yet the rule that asks about it can take a price and count uses.
    can_be_priced: bool = False
    # What follows its words when it has an amount that it can do without.
    with_amount: str = ""
    # The family of each choice, if a Raise can exchange one for another of its family.
    families: Mapping[str, str] = field(default_factory=dict)

    @property
    def takes_amount(self) -> bool:
        return "{amount}" in self.words + self.with_amount

    @property
    def is_for_a_roll(self) -> bool:
        return self.key in (*ROLL_SWITCHES, OTHER_TRAIT, LENT_RANK)


OTHER_TRAIT, LENT_RANK = "other_trait", "lent_rank"
# Formulas read the Trait of this switch's choice as his effects make it count.
READ_AS_IT_COUNTS = "read_as_it_counts"
# A lasting effect with this switch ends any other of his that has the same choice.
ONLY_ONE = "only_one"
# Its choice for the several things that one ability can give.
OF_THIS_ABILITY = "own"


@dataclass(frozen=True)
class Lexicon:
    # What a formula may name, by `name_key`.
    names: Mapping[str, str]
    facts: Mapping[str, Fact]
    figures: Mapping[str, Figure]
    switches: Mapping[str, SwitchKind]
    # What can be paid or gained, each named as one of them: "Void Point", "pip of Honor".
    points: Mapping[str, str]
    # What a roll can be made with.
    ratings: Mapping[str, str]
    conditions: Mapping[str, str]
    occasions: Mapping[str, str]
    # Its abilities can be bought from a catalogue, at a rank or with a choice.
    has_purchases: bool = False
    # An ability can offer a second throw once the first is seen.
    has_rerolls: bool = False
    # Each scale's name, and what the ruleset calls its money.
    scales: Mapping[str, str] = field(default_factory=dict)
    money: str = ""

    @property
    def grants(self) -> Mapping[str, str]:
        """What an ability can give as it is taken."""
        pips = {key: f"pips of {name}" for key, name in self.scales.items()}
        return {**pips, MONEY: self.money, SKILL: "Ranks in a skill"} if self.money else {}
