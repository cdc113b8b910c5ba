"""The Chapter of Earth's scenes."""

from typing import Any

from rules.earth.scenes.court import Court
from rules.earth.scenes.duel import Duel
from rules.earth.scenes.hazards import Execution, Fall, Fear, LossOfFace, Poison, Shock
from rules.earth.scenes.skirmish.kind import Skirmish
from rules.scenes.kinds import SceneKind

KINDS: tuple[type[SceneKind[Any]], ...] = (
    Skirmish,
    Duel,
    Court,
    Fear,
    Fall,
    Poison,
    Shock,
    LossOfFace,
    Execution,
)
