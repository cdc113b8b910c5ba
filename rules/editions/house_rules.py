from functools import partial

from rules.favors import FAVOR_DICE, favor_rules
from rules.house import APPROVAL, ROUNDS_IN_A_MINUTE, SOCIAL_SKILLS, HouseRule
from rules.petitions import PETITION_RULES

_characters = partial(HouseRule, group="Characters", printed=False)
SESSIONS_REFILL = _characters(
    "sessions_refill",
    "Void Points and spell slots refill when a game session starts",
    True,
    "Otherwise only rest brings them back.",
)


def shared_rules(start_honor: int, *, prints_prices: bool = False) -> tuple[HouseRule, ...]:
    experience = partial(HouseRule, group="Experience", printed=prints_prices)
    return (
        APPROVAL,
        _characters(
            "start_honor", "Honor for a samurai with no school", start_honor, scale="honor"
        ),
        _characters("start_glory", "A new samurai's Glory", 10, scale="glory"),
        SOCIAL_SKILLS,
        SESSIONS_REFILL,
        experience("xp_start", "A new samurai's XP", 40, highest=1000),
        experience("xp_disadvantages", "The most XP that disadvantages give", 10),
        experience("xp_trait", "A Trait costs its new Rank times", 4),
        experience("xp_void", "Void costs its new Rank times", 6),
        experience("xp_skill", "A skill costs its new Rank times", 1),
        experience("xp_emphasis", "A skill's first emphasis costs", 2),
        ROUNDS_IN_A_MINUTE,
        FAVOR_DICE,
        *favor_rules(),
        *PETITION_RULES,
    )
