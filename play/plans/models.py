from typing import Any, ClassVar, Self

from django.db import models

from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from world.lore.models import Lore, LoreQuerySet


class PlanLine(Lore):
    """One thing that the GM means to do. `Plans` works out which plan it is in."""

    text = models.TextField()
    position = models.IntegerField()
    is_ticked = models.BooleanField(default=False)
    # The one that it was written for, if that had been planned.
    game_session = models.ForeignKey(
        GameSession, models.SET_NULL, null=True, related_name="plan_lines"
    )
    # It is in the plan of none of the campaign's first so many game sessions.
    evenings_before = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.text


class OnStageQuerySet(LoreQuerySet[Any]):
    def visible_to(self, member: Member) -> Self:
        return super().visible_to(member).filter(npc__is_npc=True)


class OnStage(Lore):
    """An NPC whom the GM keeps on her screen."""

    npc = models.OneToOneField(Character, models.CASCADE, related_name="on_stage")

    objects: ClassVar[models.Manager[Any]] = OnStageQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.npc} on stage"
