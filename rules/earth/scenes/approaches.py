"""The ways to open a social conflict, and to answer one."""

from dataclasses import dataclass

ANY_REPLY = ("Etiquette", "Courtier", "Intimidation", "Temptation")
REPLIES = {
    "Etiquette": "Deflect, with Etiquette",
    "Courtier": "Argue back, with Courtier",
    "Sincerity": "Answer, with Sincerity",
    "Intimidation": "Bully, with Intimidation",
    "Temptation": "Entice, with Temptation",
}


@dataclass(frozen=True)
class Approach:
    label: str
    verb: str
    skill: str
    note: str
    trait: str = "awareness"
    # The first is used when nobody is asked.
    replies: tuple[str, ...] = ("Etiquette",)


APPROACHES = {
    "argue": Approach(
        "Argue",
        "argues against",
        "Courtier",
        "The loser concedes, and loses Glory.",
        replies=ANY_REPLY,
    ),
    "smear": Approach(
        "Smear", "smears", "Courtier", "With a Raise, the loser gains Infamy.", replies=ANY_REPLY
    ),
    "provoke": Approach("Provoke", "provokes", "Courtier", "It inflicts Stress."),
    "debate": Approach(
        "Debate", "debates", "Sincerity", "The loser loses Glory.", replies=("Sincerity",)
    ),
    "intimidate": Approach(
        "Intimidate",
        "leans on",
        "Intimidation",
        "It is a minor breach, win or lose.",
        "willpower",
        ANY_REPLY,
    ),
    "tempt": Approach(
        "Tempt", "tempts", "Temptation", "It costs Honor as a Low Skill.", replies=ANY_REPLY
    ),
    "favor": Approach(
        "Ask a Favor",
        "hints at a debt owed by",
        "Etiquette",
        "Lose by a Raise, and it is a breach.",
    ),
    "blackmail": Approach(
        "Blackmail",
        "threatens to expose",
        "Courtier",
        "It is private, and costs Honor.",
        "willpower",
    ),
}
