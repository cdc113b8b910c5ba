from django.db import models
from django.db.models import Q

from campaigns.models import Campaign


class Picture(models.Model):
    """It has no address and no audience of its own: it is sent by the route of what shows it.

    It never changes and is never deleted, so an undo can always put it back.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    digest = models.CharField(max_length=64)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    # Defer this in any query that joins the table.
    webp = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "digest"], name="picture_stored_once"),
            models.CheckConstraint(condition=Q(width__gt=0, height__gt=0), name="picture_has_area"),
        ]

    @property
    def tag(self) -> str:
        """For its address, so that an open page sees when it has been replaced."""
        return self.digest[:12]
