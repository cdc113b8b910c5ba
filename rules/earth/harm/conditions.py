from collections.abc import Iterator, Set

from rules.dice.pools import MOST_DICE, Modifier
from rules.earth.standing.glory import IGNORED
from rules.rolling.rolls import Attempt
from rules.sheets.sheet import Condition, Sheet

STABLE = "stable"
PASSING = (
    Condition("dazed", "Dazed", "-2 dice on every skill."),
    Condition("entangled", "Entangled", "-4 dice on physical skills, and no Full Tactics."),
    Condition("fatigued", "Fatigued", "-1 die on every skill, and no Full Attack."),
    Condition("stunned", "Stunned", "No Actions and no Defense."),
    Condition("poisoned", "Poisoned", "Dice taken from every skill.", unit="dice"),
)
BLINDED = Condition("blinded", "Blinded", "-4 dice on physical and Perception skills.")
CONDITIONS = (
    BLINDED,
    *PASSING,
    Condition(
        IGNORED, "Ignored by superiors", "Glory gains are 1 pip smaller, and losses 2 larger."
    ),
    Condition(STABLE, "Stable", "Saved from Dying, until he has more Wounds than this.", "Wounds"),
)


def condition_modifiers(sheet: Sheet, attempt: Attempt, kinds: Set[str]) -> Iterator[Modifier]:
    if "skill" not in kinds:
        return
    penalties = {
        "blinded": 4 if "physical" in kinds or attempt.keep == "perception" else 0,
        "dazed": 2,
        "entangled": 4 if "physical" in kinds and attempt.purpose != "escape" else 0,
        "fatigued": 1,
        "stunned": MOST_DICE,
        "poisoned": 1,
    }
    for key, dice in penalties.items():
        if taken := dice * sheet.conditions.get(key, 0):
            yield Modifier(key.title(), penalty=taken)
