"""What a GM can choose to post, and the kinds of entry that tell of each."""

from dataclasses import dataclass

from campaigns.models import Campaign


@dataclass(frozen=True)
class Topic:
    key: str
    label: str
    kinds: tuple[str, ...]
    at_a_table: bool = True
    by_post: bool = True


TOPICS = (
    Topic("rolls", "Rolls", ("roll", "reroll", "ruling")),
    Topic("awards", "Awards", ("pips", "xp", "favor_granted")),
    Topic("recaps", "Recaps", ("recap",), by_post=False),
    Topic("endings", "Scene endings", ("ending",), by_post=False),
    Topic("handouts", "Handouts", ("happened",), by_post=False),
    Topic("gazette", "The gazette", ("turn", "gazette"), at_a_table=False),
    Topic("deadlines", "Deadlines", ("turn_opened", "turn_schedule"), at_a_table=False),
)


def topics_for(campaign: Campaign) -> list[Topic]:
    by_post = campaign.rules.is_played_by_post
    return [each for each in TOPICS if (each.by_post if by_post else each.at_a_table)]


def kinds_of(chosen: list[str]) -> set[str]:
    return {kind for topic in TOPICS if topic.key in chosen for kind in topic.kinds}
