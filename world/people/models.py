from typing import Any, ClassVar, Self

from django.db import models

from campaigns.audiences import GM_ONLY
from campaigns.models import Member, seen_by
from characters.models import Character
from pages.editing import fingerprint
from rules.refusal import Refusal
from world.lore.models import Lore, LoreQuerySet
from world.places.models import Place


class OfAnNpcQuerySet(LoreQuerySet[Any]):
    def visible_to(self, member: Member) -> Self:
        """It is hidden with him, and lies dormant while he is one of the party."""
        known = super().visible_to(member)
        return known.filter(seen_by(member, "npc__audience"), npc__is_npc=True)


class AttitudeQuerySet(OfAnNpcQuerySet):
    def visible_to(self, member: Member) -> Self:
        known = super().visible_to(member)
        return known.filter(seen_by(member, "character__audience"), character__is_npc=False)


class Person(Lore):
    """What whoever has met an NPC knows of him. His place is for those who know of it too."""

    npc = models.OneToOneField(Character, models.CASCADE, related_name="person")
    office = models.CharField(max_length=120, blank=True)
    manner = models.CharField(max_length=500, blank=True)
    place = models.ForeignKey(Place, models.SET_NULL, null=True, related_name="persons")

    objects: ClassVar[models.Manager[Any]] = OfAnNpcQuerySet.as_manager()

    def __str__(self) -> str:
        return f"who {self.npc} is"


class Revealable(Lore):
    # Its `gist` when a player last learned it, so that an undo cannot show him an older secret.
    as_told = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def gist(self) -> str:
        raise NotImplementedError

    @property
    def mark(self) -> str:
        return fingerprint(self.gist)

    def must_be_sound(self) -> None:
        if self.audience != GM_ONLY and not self.is_removed and self.gist != self.as_told:
            raise Refusal("A player would read what he was never told. Undo the reveal first.")


class Motive(Revealable):
    """What an NPC wants, or what he hides. Each is revealed on its own."""

    class Sort(models.TextChoices):
        WANTS = "wants", "Wants"
        HIDES = "hides", "Hides"

    npc = models.ForeignKey(Character, models.CASCADE, related_name="motives")
    sort = models.CharField(max_length=8, choices=Sort)
    text = models.TextField(blank=True)

    objects: ClassVar[models.Manager[Any]] = OfAnNpcQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["npc", "sort"], name="one_motive_of_a_sort")]

    def __str__(self) -> str:
        return f"what {self.npc} {self.sort}"

    @property
    def gist(self) -> str:
        return self.text


class Attitude(Revealable):
    """How an NPC regards one of the party."""

    class Level(models.IntegerChoices):
        HOSTILE = -2, "Hostile"
        WARY = -1, "Wary"
        NEUTRAL = 0, "Neutral"
        FRIENDLY = 1, "Friendly"
        DEVOTED = 2, "Devoted"

    npc = models.ForeignKey(Character, models.CASCADE, related_name="attitudes")
    character = models.ForeignKey(Character, models.CASCADE, related_name="attitudes_met")
    level = models.SmallIntegerField(choices=Level, default=Level.NEUTRAL)
    note = models.CharField(max_length=500, blank=True)

    # The character's name, which `profiles_of` reads with it.
    toward: str

    objects: ClassVar[models.Manager[Any]] = AttitudeQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["npc", "character"], name="one_attitude_to_each")
        ]

    def __str__(self) -> str:
        return f"{self.npc}'s attitude to {self.character}"

    @property
    def gist(self) -> str:
        return f"{self.level} {self.note}"

    @property
    def word(self) -> str:
        return self.Level(self.level).label
