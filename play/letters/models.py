from typing import Any, ClassVar, Self

from django.db import models

from campaigns.menu import Destination
from campaigns.models import Member, seen_by
from characters.models import Character
from play.rolling.models import Roll
from rules.refusal import Refusal
from world.lore.models import Lore, LoreQuerySet


class LetterQuerySet(LoreQuerySet["Letter"]):
    def visible_to(self, member: Member) -> Self:
        """A letter is hidden while either of those whom it names is."""
        ends = seen_by(member, "sender__audience"), seen_by(member, "addressee__audience")
        return super().visible_to(member).filter(*ends)

    def waiting(self) -> Self:
        return self.filter(is_delivered=False, is_intercepted=False)


class Letter(Lore):
    """Its audience has read it: whoever plays its sender, and then its taker or addressee."""

    section = Destination("letters", "Letters", "Written in character, and their answers")

    sender = models.ForeignKey(Character, models.CASCADE, related_name="letters_sent")
    addressee = models.ForeignKey(Character, models.CASCADE, related_name="letters_addressed")
    text = models.TextField()
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="+")
    # Set on the GM's answer, which arrives as it is written.
    answers = models.ForeignKey("self", models.CASCADE, null=True, related_name="replies")
    is_delivered = models.BooleanField(default=False)
    # These two are for the GM and the taker's player. A letter can go on after it was read.
    is_intercepted = models.BooleanField(default=False)
    taker = models.ForeignKey(Character, models.CASCADE, null=True, related_name="letters_taken")

    objects: ClassVar[models.Manager[Any]] = LetterQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"From {self.sender} to {self.addressee}"

    def get_absolute_url(self) -> str:
        return self.campaign.url("letter", self.pk)

    @property
    def is_waiting(self) -> bool:
        return not (self.is_delivered or self.is_intercepted)

    def must_be_sound(self) -> None:
        if self.answers:
            if not self.is_removed and not self.answers.is_delivered:
                raise Refusal("The letter that this answers has not arrived. Redo that first.")
        elif self.is_removed and not self.is_waiting:
            raise Refusal(
                "A letter cannot be delivered or intercepted and yet unwritten. "
                "Undo its latest step first, or redo its earliest."
            )
        elif self.pk and not self.is_delivered and self.replies.filter(is_removed=False).exists():
            raise Refusal("That letter has been answered. Undo the answer first.")
