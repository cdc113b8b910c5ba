from typing import Any, ClassVar, Self

from django.db import models

from campaigns.menu import Destination
from campaigns.models import Member
from campaigns.pictures.models import Picture
from rules.refusal import Refusal
from world.lore.models import LoreQuerySet, NamedLore


class HandoutQuerySet(LoreQuerySet["Handout"]):
    def to_show(self) -> Self:
        return self.select_related("picture").defer("picture__webp")


class Handout(NamedLore):
    """Its `text` is the letter, or the words under its picture."""

    noun, route, heading = "handout", "handout", "Handouts"
    section = Destination("handouts", "Handouts", "Letters and pictures")

    picture = models.ForeignKey(Picture, models.RESTRICT, null=True, related_name="+")

    objects: ClassVar[models.Manager[Any]] = HandoutQuerySet.as_manager()

    @property
    def picture_url(self) -> str:
        address = self.campaign.url("handout-picture", self.pk)
        return f"{address}?v={self.picture.tag}" if self.picture else ""

    def must_be_sound(self) -> None:
        if not (self.text.strip() or self.picture_id):
            raise Refusal("A handout needs a picture, or the words of a letter.", field="text")


class Bookmark(models.Model):
    """The number of the last entry whose handout this member has looked at and put away."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    up_to = models.PositiveIntegerField()
