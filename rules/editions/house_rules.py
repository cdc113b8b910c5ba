from functools import partial

from rules.favors import FAVOR_DICE, favor_rules
from rules.house import APPROVAL, SOCIAL_SKILLS, HouseRule

_characters = partial(HouseRule, group="Characters", printed=False)


def shared_rules(start_honor: int) -> tuple[HouseRule, ...]:
    return (
        APPROVAL,
        _characters(
            "start_honor", "Honor for a samurai with no school", start_honor, scale="honor"
        ),
        _characters("start_glory", "A new samurai's Glory", 10, scale="glory"),
        SOCIAL_SKILLS,
        FAVOR_DICE,
        *favor_rules(),
    )
