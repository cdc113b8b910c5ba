from functools import partial

from rules.favors import favor_rules
from rules.house import APPROVAL, ROUNDS_IN_A_MINUTE, SOCIAL_SKILLS, HouseRule
from rules.petitions import PETITION_RULES

_characters = partial(HouseRule, group="Characters")
_points = partial(HouseRule, group="Points")
_infamy = partial(HouseRule, group="Infamy")
_wounds = partial(HouseRule, group="Wounds")
_fights = partial(HouseRule, group="Skirmishes, duels and spells")
_court = partial(HouseRule, group="Court")

HOUSE_RULES: tuple[HouseRule, ...] = (
    APPROVAL,
    _characters("start_honor", "A new samurai's Honor", 20, scale="honor", printed=False),
    _characters("start_glory", "A new samurai's Glory", 10, scale="glory", printed=False),
    SOCIAL_SKILLS,
    _points(
        "points_timing",
        "When a Rank of Honor, Glory, Infamy or Taint changes, its points follow",
        "next_session",
        choices=(("next_session", "At the next game session"), ("at_once", "At once")),
    ),
    _points(
        "glory_needs_recognition",
        "Glory Points work only on people who know the character",
        False,
        "The roll panel then asks whether they know who he is.",
    ),
    _points(
        "taint_points",
        "Taint Points each game session, for each Rank of Taint",
        1,
        highest=5,
        printed=False,
    ),
    _points(
        "taint_cost",
        "Pips of Taint gained for spending a Taint Point",
        1,
        highest=10,
        printed=False,
    ),
    *favor_rules(),
    *PETITION_RULES,
    _infamy(
        "infamy_tn",
        "Each Rank of Infamy raises the TN of Social rolls by",
        0,
        "In a contest it comes off the character's total.",
        choices=((0, "Nothing"), (5, "5"), (10, "10")),
    ),
    _infamy(
        "infamy_warning",
        "Warn the GM when Infamy Rank passes Glory and Status Ranks together",
        True,
    ),
    _infamy(
        "infamy_limit",
        "Also warn the GM when Infamy passes this Rank",
        0,
        "0 sets no limit.",
        highest=10,
    ),
    _wounds(
        "wound_cap",
        "Wounds take at most 5 dice",
        False,
        "A more heroic game: a hardy samurai keeps some dice however badly he is hurt.",
    ),
    _wounds(
        "tougher",
        "The tougher game",
        False,
        "Death's Door comes at exactly twice Earth in Wounds, and death at exactly three times.",
    ),
    _wounds(
        "healing",
        "Wounds heal",
        "session",
        choices=(("session", "All of them, after each game session"), ("week", "By the week")),
    ),
    _fights(
        "initiative",
        "Initiative",
        "fixed",
        choices=(
            ("fixed", "Is fixed"),
            ("once", "Adds a die, once a skirmish"),
            ("each_round", "Adds a die, afresh each Round"),
        ),
    ),
    _fights(
        "helpless_die",
        "A helpless defender rolls one die that does not explode",
        False,
        "Otherwise he can simply be killed.",
    ),
    _fights("medium_damage", "Wounds from a Medium weapon", 2, lowest=1, highest=2, printed=False),
    _fights("heavy_damage", "Wounds from a Heavy weapon", 3, lowest=2, highest=3, printed=False),
    _fights("heavy_cap", "Void also caps a Heavy weapon's extra Wounds", False),
    _fights(
        "great_height",
        "Attacking from far above gives",
        "rolled",
        choices=(("rolled", "+2k0"), ("kept", "+1k1")),
    ),
    _fights(
        "extra_slots",
        "Spell slots in each Element, beyond its Ring",
        0,
        lowest=-5,
        highest=10,
        printed=False,
    ),
    _fights(
        "killing_infamy", "Pips of Infamy for killing in a duel to first blood", 5, printed=False
    ),
    _fights(
        "declining",
        "Declining a duel costs",
        "defeat",
        "The GM accepts, changes or waives it each time.",
        choices=(
            ("defeat", "The Glory of a defeat"),
            ("breach", "A major breach of etiquette"),
            ("nothing", "Nothing"),
        ),
        printed=False,
    ),
    ROUNDS_IN_A_MINUTE,
    HouseRule(
        "feet_in_a_move",
        "Feet in a Move",
        25,
        "For a power whose range is given in feet.",
        lowest=1,
        highest=200,
        group=ROUNDS_IN_A_MINUTE.group,
        printed=False,
    ),
    _court(
        "social_pips",
        "Pips of Glory or Infamy at stake in a social conflict",
        1,
        highest=10,
        printed=False,
    ),
    _court("social_pips_per_raise", "Further pips for each Raise", 1, highest=10, printed=False),
)
