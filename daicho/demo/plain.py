"""The demo for a ruleset with no story of its own. It uses only what every ruleset has."""

from daicho.demo import conspiracy
from daicho.demo.cast import Cast

TITLE = "A Long Road (a fictional demo)"
SESSIONS = 2


def begin(cast: Cast) -> None:
    skills = {skill.name: 2 for skill in cast.gm.campaign.rules.skills[:4]}
    for name in ("Aki", "Haru", "Natsu"):
        cast.player(name.lower(), name, name=name, skills=skills)
    conspiracy.plant(cast)


def earlier_sessions(cast: Cast, weeks_ago: int) -> None:
    session = cast.begin_session("Setting Out", "", weeks_ago)
    cast.end_session(session, "Three strangers agreed to share the road.")


def tonight(cast: Cast) -> None:
    cast.begin_session("The First Pass", "", 0)
    skill = cast.gm.campaign.rules.skills[0].name
    cast.scene("request", answers={"skill": skill}, asked=cast.party)
