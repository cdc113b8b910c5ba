"""What a fight holds for someone in either edition, as effects."""

from rules.editions.attempts import ATTACK
from rules.editions.switches import ARMOR_TN, RANGED, REACH
from rules.effects.lexicon import ROLL
from rules.effects.vocabulary import FigureModifier, Is
from rules.sheets.sheet import Condition

ON_ATTACKS, AT_RANGE = Is(ROLL, (ATTACK,)), Is(REACH, (RANGED,))
IN_MELEE = Is(REACH, (RANGED,), negated=True)

# A fight reports each of these, and an edition gives effects to those that it has rules for.
PRONE, MOUNTED, GRAPPLED = "prone", "mounted", "grappled"
GUARDING, GUARDED, VOID_SPENT = "guarding", "guarded", "void_spent"


def harder_to_hit(amount: str) -> FigureModifier:
    return FigureModifier(figure=ARMOR_TN, amount=amount)


WARDED = Condition("warded", "Warded by Void", effects=(harder_to_hit("10"),))

ATTACKED_TWICE, DUELLING = "attacked_twice", "duelling"
