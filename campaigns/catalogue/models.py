import secrets

from django.db import models

from campaigns.models import Campaign


class Pack(models.Model):
    """An uploaded data pack, as the ruleset's catalogue reads it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="packs")
    # The id in its manifest.
    key = models.CharField(max_length=120)
    name = models.CharField(max_length=120)
    version = models.CharField(max_length=40, blank=True)
    records = models.JSONField(default=dict)
    is_removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Correction(models.Model):
    """The effects that one of the catalogue's entries has in this campaign."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="corrections")
    key = models.TextField()
    effects = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="one_correction_an_entry")
        ]

    def __str__(self) -> str:
        return self.key


def restamp(campaign: Campaign) -> None:
    """Call after any change to its packs or corrections, so that every process reads them again."""
    campaign.catalogue_stamp = secrets.token_hex(8)
    campaign.save(update_fields=["catalogue_stamp"])
