"""The rolls that an NPC on stage offers."""

from collections import Counter
from dataclasses import replace

from rules.rolling.rolls import Attempt
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet
from rules.words import folded

MOST_AT_HAND = 3


def every_roll(rules: Ruleset, sheet: Sheet) -> dict[str, Attempt]:
    """By name, the likeliest first: his own attacks, his skills from the best, and his Traits."""
    quick = rules.quick_rolls(sheet)
    skills = sorted(sheet.skills.values(), key=lambda skill: (-skill.rank, folded(skill.name)))
    traits = [trait for ring in rules.rings for trait in ring.traits]
    # Among equals, those of talk come first, and then those that most skills use.
    social = Counter(skill.trait for skill in rules.skills if skill.social)
    used = Counter(skill.trait for skill in rules.skills)
    traits.sort(key=lambda t: (-sheet.traits[t.key], -social[t.key], -used[t.key]))
    plain = {
        **{skill.name: Attempt(skill.trait, skill.name) for skill in skills},
        **{trait.name: Attempt(trait.key) for trait in traits},
    }
    return {**quick, **plain} if sheet.attacks else {**plain, **quick}


def rolls_at_hand(rules: Ruleset, sheet: Sheet) -> dict[str, str]:
    """The pools of those that take one tap, by name."""
    first = list(every_roll(rules, sheet).items())[:MOST_AT_HAND]
    return {
        name: str(rules.plan(sheet, as_usual(rules, sheet, attempt)).pool)
        for name, attempt in first
    }


def as_usual(rules: Ruleset, sheet: Sheet, attempt: Attempt) -> Attempt:
    """With the boosts that the roll panel would open with."""
    return replace(attempt, boosts=attempt.boosts | rules.rolls.usual_boosts(sheet, attempt))
