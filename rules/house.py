from dataclasses import dataclass, field

from rules.questions import Question


@dataclass(frozen=True)
class HouseRule(Question):
    """A question that a ruleset puts to the whole campaign."""

    group: str = field(kw_only=True)
    # False for a number that no rulebook gives.
    printed: bool = True


APPROVAL = HouseRule(
    "approval",
    "Players' changes to Ranks and abilities wait for the GM's approval",
    False,
    "Harm, money, gear and notes always change at once.",
    group="Characters",
)
SOCIAL_SKILLS = HouseRule(
    "social_skills",
    "Further Social skills",
    "",
    "Names with commas between them. Those that the rules list as Social always count.",
    group="Characters",
)
