from typing import Any, ClassVar, Self

from django.db import models
from django.db.models import Q

from campaigns.chronicle.models import Entry
from campaigns.menu import Destination
from campaigns.models import Member, seen_by
from characters.models import Character
from play.rolling.models import Roll
from rules.refusal import Refusal
from rules.words import folded
from world.lore.models import Lore, LoreQuerySet, NamedLore


class CourtPetition(NamedLore):
    """Its name is the question. The war by post has a petition of quite another kind."""

    noun, route, heading = "petition", "court-petition", "Petitions"
    section = Destination("court", "Court", "Petitions, and who has been won over")

    is_closed = models.BooleanField(default=False)
    # Empty while it is open, and if it was closed with no winner.
    winner = models.ForeignKey("Side", models.SET_NULL, null=True, related_name="+")

    def must_be_open(self) -> None:
        if self.is_closed:
            raise Refusal("That petition is closed.")


class PartQuerySet(LoreQuerySet[Any]):
    def visible_to(self, member: Member) -> Self:
        """A part of a petition is no better known than what it belongs to, or whom it names."""
        found = super().visible_to(member)
        for whole in self.model.part_of:
            found = found.filter(seen_by(member, f"{whole}__audience"))
            found = found.filter(Q(**{f"{whole}__is_removed": False}))
        for named in self.model.names:
            found = found.filter(seen_by(member, f"{named}__audience"))
        return found


class Part(Lore):
    # The paths to the lore that it belongs to, and to the characters that it names.
    part_of: ClassVar[tuple[str, ...]] = ("petition",)
    names: ClassVar[tuple[str, ...]] = ()

    petition = models.ForeignKey(CourtPetition, models.CASCADE, related_name="%(class)ss")

    objects: ClassVar[models.Manager[Any]] = PartQuerySet.as_manager()

    class Meta:
        abstract = True
        ordering = ["pk"]


class Side(Part):
    """One answer to the question."""

    name = models.CharField(max_length=120)

    def __str__(self) -> str:
        return self.name

    def must_be_sound(self) -> None:
        others = self.petition.sides.filter(is_removed=False).exclude(pk=self.pk)
        if not self.is_removed and any(folded(each.name) == folded(self.name) for each in others):
            raise Refusal(f"There is already a side called {self}.", field="name")


class Backer(Part):
    """Someone who works for a side. One who does so in secret is known to his own player."""

    part_of, names = ("petition", "side"), ("character",)

    side = models.ForeignKey(Side, models.CASCADE, related_name="backers")
    character = models.ForeignKey(Character, models.CASCADE, related_name="backings")

    def __str__(self) -> str:
        return str(self.character)

    def must_be_sound(self) -> None:
        his = self.petition.backers.filter(character=self.character_id).exclude(pk=self.pk)
        if not self.is_removed and his.filter(is_removed=False, side__is_removed=False).exists():
            raise Refusal(f"{self} already backs a side of this petition.", field="character")


class Listener(Part):
    """A person to be swayed."""

    names = ("character",)

    character = models.ForeignKey(Character, models.CASCADE, related_name="hearings")
    weight = models.PositiveSmallIntegerField(default=1)
    tn = models.PositiveSmallIntegerField()
    leaning = models.ForeignKey(Side, models.SET_NULL, null=True, related_name="+")
    # The influence that the side of his leaning begins with.
    head_start = models.PositiveSmallIntegerField()
    hides_weight = models.BooleanField(default=False)
    hides_tn = models.BooleanField(default=False)
    hides_leaning = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.character)

    def get_absolute_url(self) -> str:
        return self.campaign.url("court-person", self.pk)

    def must_be_sound(self) -> None:
        his = self.petition.listeners.filter(character=self.character_id).exclude(pk=self.pk)
        if not self.is_removed and his.filter(is_removed=False).exists():
            raise Refusal(f"{self} is already one of those to be swayed.", field="character")


class Sway(Part):
    """One thing that was done about a listener. Its entry says who knows of it.

    A roll's influence is not stored, so that it follows whatever later becomes of the roll.
    """

    class Means(models.TextChoices):
        ROLL = "roll", "A roll"
        FAVOR = "favor", "A Favor"
        BLACKMAIL = "blackmail", "Blackmail"
        RULING = "ruling", "The GM's adjustment"
        LEAVE = "leave", "Leave to try again"

    part_of, names = ("petition", "side", "listener"), ("listener__character",)

    listener = models.ForeignKey(Listener, models.CASCADE, related_name="sways")
    # Kept here, since what a backer has won stays with the side if he later leaves it.
    side = models.ForeignKey(Side, models.CASCADE, related_name="sways")
    backer = models.ForeignKey(Backer, models.CASCADE, null=True, related_name="sways")
    means = models.CharField(max_length=12, choices=Means)
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="sways")
    # By the house rules of the day. For a roll, `amount` is what a success is worth.
    amount = models.SmallIntegerField(default=0)
    for_each_raise = models.SmallIntegerField(default=0)
    reason = models.TextField(blank=True)
    made_in = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
