"""The five stances, and what else a fight holds for someone, as effects."""

from rules.editions import states
from rules.editions.states import AT_RANGE, ON_ATTACKS, harder_to_hit
from rules.editions.switches import ATTACK, FULL_ATTACK, FULL_DEFENSE, SPEED, cannot
from rules.effects.lexicon import SKILL
from rules.effects.vocabulary import Asked, FigureModifier, Is, RollModifier, Switch
from rules.fourth import moving
from rules.fourth.switches import CENTER, DEFENSE, NO_GUARD
from rules.sheets.sheet import Condition

_AT_REST = (cannot("attack"), cannot("cast"))
STANCES = (
    Condition(ATTACK, "Attack", "Any action."),
    Condition(
        FULL_ATTACK,
        "Full Attack",
        "+2k1 to attack, Armor TN -10. No ranged attacks, spells or Guard.",
        effects=(
            RollModifier(rolled="2", kept="1", when=(ON_ATTACKS,)),
            harder_to_hit("-10"),
            FigureModifier(figure=moving.ONCE, amount="5"),
            cannot("attack", AT_RANGE),
            cannot("cast"),
            Switch(switch=NO_GUARD.key),
        ),
    ),
    Condition(
        DEFENSE,
        "Defense",
        "Armor TN + Air + Defense. No attacks.",
        effects=(harder_to_hit("Air + Defense"), cannot("attack")),
    ),
    Condition(
        FULL_DEFENSE,
        "Full Defense",
        "A Complex Action. Armor TN + half a Defense/Reflexes roll.",
        effects=(harder_to_hit("Degree"), *_AT_REST),
    ),
    Condition(
        CENTER,
        "Center",
        "A Complex Action. Next Round: +10 Initiative, and +1k1 + Void on one roll.",
        # A duellist strikes from it.
        effects=(cannot("attack", Is(SKILL, ("Iaijutsu",), negated=True)), cannot("cast")),
    ),
)

# The first lasts the whole Round after the Center stance, and the second until it is used.
AFTER_CENTER = Condition(
    "after_center",
    "In the Round after Center",
    effects=(FigureModifier(figure=SPEED, amount="10"),),
)
CENTERED = Condition(
    "centered",
    "Center's bonus",
    effects=(RollModifier(rolled="1", kept="1", total="Void", when=(Asked("on one roll"),)),),
)
STATES = (
    AFTER_CENTER,
    CENTERED,
    states.WARDED,
    Condition(states.GUARDING, "Guarding", effects=(harder_to_hit("-5"),)),
    Condition(states.GUARDED, "Guarded", effects=(harder_to_hit("10"),)),
    Condition(states.VOID_SPENT, "Out of Void for this Round", effects=(cannot("void"),)),
    Condition(states.ATTACKED_TWICE, "Past his second attack of the Turn"),
    Condition(states.DUELLING, "In an iaijutsu duel"),
)
