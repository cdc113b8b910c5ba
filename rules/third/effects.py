"""The three stances, and what else a fight holds for someone, as effects."""

from collections.abc import Set

from rules.editions import stat_blocks, states
from rules.editions.effects import EditionEffects, stance_switch
from rules.editions.states import AT_RANGE, ON_ATTACKS, harder_to_hit
from rules.editions.switches import (
    ARMOR_TN,
    ATTACK,
    FULL_ATTACK,
    FULL_DEFENSE,
    SHARED,
    SPEED,
    cannot,
)
from rules.effects.lexicon import RANK_OF, Figure
from rules.effects.on_a_roll import Rolling
from rules.effects.vocabulary import FigureModifier, RollModifier
from rules.sheets.bearing import Attempted, spending
from rules.sheets.sheet import Condition, Sheet
from rules.third import void

STANCES = (
    Condition(ATTACK, "Attack"),
    Condition(
        FULL_ATTACK,
        "Full Attack",
        effects=(
            RollModifier(free_raises="3", on_others=True, when=(ON_ATTACKS,)),
            cannot("attack", AT_RANGE),
            cannot("cast"),
        ),
    ),
    Condition(FULL_DEFENSE, "Full Defense", effects=(harder_to_hit("Degree"), cannot("attack"))),
)
QUICKENED = Condition(
    "quickened",
    "Quickened by Void",
    effects=(FigureModifier(figure=RANK_OF + "reflexes", amount="1"),),
)
# Its Degree is the die of Initiative that the higher Reflexes gave him.
HASTENED = Condition(
    "hastened", "Hastened by Void", effects=(FigureModifier(figure=SPEED, amount="Degree"),)
)
FINAL_STRIKE = Condition(
    "final_strike", "Final Strike", effects=(RollModifier(tn="30"), cannot("void"))
)


class ThirdEffects(EditionEffects):
    figures = (Figure(ARMOR_TN, "TN to be hit"), *EditionEffects.figures, *stat_blocks.FIGURES)
    switches = (*SHARED, stance_switch(STANCES), void.NONE_REGAINED)
    stances = STANCES
    states = (
        QUICKENED,
        HASTENED,
        FINAL_STRIKE,
        states.WARDED,
        Condition(states.PRONE, "Knocked down"),
        Condition(
            states.MOUNTED, "Mounted", effects=(RollModifier(tn="10", when=(ON_ATTACKS, AT_RANGE)),)
        ),
    )

    def at_work(self, sheet: Sheet) -> Sheet:
        return self.sheets.at_work(sheet)

    def rolling(self, sheet: Sheet, attempt: Attempted, kinds: Set[str]) -> Rolling:
        roll = super().rolling(sheet, attempt, kinds)
        return spending(roll, "void") if void.OWN_POINTS & attempt.boosts else roll
