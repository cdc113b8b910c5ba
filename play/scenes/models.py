from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.db import models

from campaigns.chronicle.models import Entry
from campaigns.models import Campaign, Guarded, GuardedQuerySet, Member
from characters.models import Character
from play.stored import pack, unpack
from rules.scenes.kinds import SceneKind
from rules.scenes.state import State, Step
from world.places.models import Place


class Scene(Guarded):
    class Status(models.TextChoices):
        PREPARED = "prepared", "Prepared"
        LIVE = "live", "Under way"
        ENDED = "ended", "Over"

    kind_key = models.CharField(max_length=24)
    title = models.CharField(max_length=120, blank=True)
    opening = models.TextField()
    status = models.CharField(max_length=12, choices=Status)
    packed_state = models.JSONField()
    # The moves that the scene waits for, by whose they are, so other pages need not work them out.
    calls = models.JSONField(default=dict)
    # The highest that its state has ever had. Undo does not lower it.
    last_serial = models.PositiveIntegerField(default=0)
    opened_in = models.OneToOneField(Entry, models.CASCADE, related_name="scene")
    # It may be a secret while the scene is not.
    place = models.ForeignKey(Place, models.SET_NULL, null=True, related_name="scenes")

    objects = GuardedQuerySet["Scene"].as_manager()

    class Meta:
        indexes = [models.Index(fields=["campaign", "status"])]

    def __str__(self) -> str:
        if not self.kind.is_set_piece:
            return self.opening
        return f"{self.kind.name}: {self.title}" if self.title else self.kind.name

    def get_absolute_url(self) -> str:
        return self.campaign.url("scene", self.pk)

    @property
    def kind(self) -> SceneKind[Any]:
        return self.campaign.rules.scenes.kind(self.kind_key)

    @property
    def is_prepared(self) -> bool:
        return self.status == self.Status.PREPARED

    @property
    def state(self) -> State:
        state: State = unpack(self.kind.state_type, self.packed_state["state"])
        state.pending = [
            unpack(Step.KINDS[name], step) for name, step in self.packed_state["steps"]
        ]
        return state

    @state.setter
    def state(self, state: State) -> None:
        steps = [[step.key, pack(step)] for step in state.pending]
        self.packed_state = {"state": pack(replace(state, pending=[])), "steps": steps}


def open_scenes(member: Member) -> models.QuerySet[Scene]:
    statuses = Scene.Status.LIVE, Scene.Status.PREPARED
    found = Scene.objects.visible_to(member).filter(status__in=statuses)
    return found.defer("packed_state").order_by("pk")


def set_pieces_with(campaign: Campaign, characters: Iterable[int]) -> models.QuerySet[Scene]:
    """The fights, duels, courts and the like that are under way with any of them in it."""
    kinds = [key for key, kind in campaign.rules.scenes.kinds.items() if kind.is_set_piece]
    live = Scene.objects.filter(status=Scene.Status.LIVE, kind_key__in=kinds)
    return live.filter(parts__character__in=characters)


class Part(models.Model):
    """A character in a scene, and the id by which the scene's state knows him."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="parts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="parts")
    who = models.CharField(max_length=12)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["scene", "who"], name="one_character_a_part"),
            models.UniqueConstraint(fields=["scene", "character"], name="one_part_a_character"),
        ]


class MadeMove(models.Model):
    """All that is needed to take a move back, or to play it again with the same dice."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="moves")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="move")
    state_before = models.JSONField()
    choice = models.JSONField()
    dice = models.JSONField()
    points = models.JSONField()
    # The name, total and place of each side that it showed. Release 1.0.0 stored no place.
    totals = models.JSONField()

    @property
    def places(self) -> list[int]:
        """The number by which a Choice names each side that it showed."""
        return [side[2] if side[2:] else nth for nth, side in enumerate(self.totals)]
