"""The Glory that a duel or a fight proposes. It is priced when the GM takes it from the tray."""

from typing import Any

from rules.awards import awards_of
from rules.questions import Answers
from rules.scenes.events import Earned
from rules.scenes.stage import Stage


def propose(
    stage: Stage[Any], who: str, deed: str, answers: Answers | None = None, against: str = ""
) -> None:
    if stage.is_watched and _has_a_name(stage, who) and awards_of(stage.rules).is_offered(deed):
        stage.events.append(Earned(who, deed, answers or {}, against))


def _has_a_name(stage: Stage[Any], who: str) -> bool:
    """Nothing is proposed for an NPC who is nameless, secret, out of sight or dead."""
    person, state = stage.cast.get(who), stage.state
    if not person or who in state.extras:
        return False
    return not person.is_npc or (
        stage.is_there(who) and not person.is_secret and who not in state.hidden
    )
