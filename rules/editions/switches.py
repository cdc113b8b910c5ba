"""The keys of the facts, figures and switches that a fight asks about in either edition."""

from rules.effects.lexicon import SwitchKind
from rules.effects.vocabulary import Clause, Switch

ATTACK, FULL_ATTACK, FULL_DEFENSE = "attack", "full_attack", "full_defense"

# Facts about a blow.
REACH, MANEUVER = "reach", "maneuver"
MELEE, RANGED = "melee", "ranged"
MANEUVERS = {
    "feint": "Feint",
    "knockdown": "Knockdown",
    "disarm": "Disarm",
    "extra": "Extra Attack",
    "called": "Called Shot",
}
MORE_DAMAGE = "damage"

ARMOR_TN, REDUCTION, PIERCING, SPEED = "armor_tn", "reduction", "piercing", "initiative"
NIGHTLY_HEALING = "nightly_healing"
# What his armor adds to the TN beyond its listed bonus, and how many times more a foe's counts.
ARMOR_BONUS, ARMOR_AGAIN = "armor_bonus", "armor_again"
# With a clause for the Element.
SLOTS, CASTING_TIME = "slots", "casting_time"

VOID_ON_ROLLS, VOID_ON_WOUNDS = "void_on_rolls", "void_on_wounds"
CAST_WELL, BE_HEALED = "cast_well", "be_healed"
CANNOT = SwitchKind(
    "cannot",
    "cannot {choice}",
    {
        "act": "act",
        "attack": "attack",
        "cast": "cast spells",
        "void": "spend Void Points",
        VOID_ON_ROLLS: "spend Void Points to improve a roll",
        VOID_ON_WOUNDS: "spend Void Points to reduce Wounds",
        CAST_WELL: "succeed in casting a spell",
        BE_HEALED: "be healed by a spell or another power",
    },
)
BARS_STANCE = "bars_stance"
SIMPLE_ATTACKS = SwitchKind("simple_attacks", "attacks are Simple Actions")
FREE_ATTACK = SwitchKind("free_attack", "one more attack each Turn, as a Free Action")
MANEUVER_COST = SwitchKind("maneuver_cost", "the Raises for {choice} are {amount}", MANEUVERS)
WORN_TN, WORN_REDUCTION, STANCE_TN = "armor_tn", "armor_reduction", "stance"
IGNORES = SwitchKind(
    "ignores",
    "his attacks ignore {choice}",
    {
        WORN_TN: "what armor adds to the TN",
        STANCE_TN: "what a stance adds to the TN",
        WORN_REDUCTION: "the Reduction of armor",
        REDUCTION: "all Reduction",
    },
)
PAINLESS = SwitchKind("no_wound_penalties", "no Wound penalties")
USUAL, HARMLESS = "usual", "harmless"
SPECIAL_ATTACK = SwitchKind(
    "special_attack",
    "may make {choice}",
    {
        USUAL: "a special attack",
        "simple": "a special attack as a Simple Action",
        "complex": "a special attack as a Complex Action",
        HARMLESS: "a special attack that deals no damage",
    },
    with_amount=" (Raises needed: {amount})",
    can_be_priced=True,
)
RAISES_UP_TO = SwitchKind("raises_up_to", "the limit on Raises is at least {amount}")
SURVIVES = SwitchKind(
    "survives", "Wounds that would kill him leave him one from death", can_be_priced=True
)
SIMPLE_SPELLS = SwitchKind(
    "simple_spells", "a spell of Mastery {amount} or less is a Simple Action"
)
SHARED = (
    CANNOT,
    SIMPLE_ATTACKS,
    FREE_ATTACK,
    MANEUVER_COST,
    IGNORES,
    PAINLESS,
    RAISES_UP_TO,
    SURVIVES,
)


def cannot(what: str, *when: Clause) -> Switch:
    return Switch(switch=CANNOT.key, choice=what, when=when)
