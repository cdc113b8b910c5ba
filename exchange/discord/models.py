from django.db import models
from django.utils import timezone

from campaigns.models import Campaign


class Channel(models.Model):
    """Where a campaign is posted. It is owed the entries after `posted_up_to`.

    So an entry and the debt to post it are one row, and a write does nothing more for Discord.
    """

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    webhook_id = models.CharField(max_length=20)
    # Whoever has this can post in the channel. It goes nowhere but into a request to Discord.
    token = models.CharField(max_length=200)
    thread_id = models.CharField(max_length=20, blank=True)
    topics = models.JSONField(default=list)
    # Where the GM reached this server, for links when it has no public address.
    site = models.TextField(blank=True)

    posted_up_to = models.PositiveIntegerField()
    # The last entry as of which the sent messages have been compared with the chronicle.
    reviewed_up_to = models.PositiveIntegerField()
    is_test_owed = models.BooleanField(default=False)
    tested_at = models.DateTimeField(null=True)

    # A rate limit, or the wait after a failure.
    not_before = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)
    # What last went wrong, in our own words.
    trouble = models.TextField(blank=True)
    is_dead = models.BooleanField(default=False)

    # Only the holder of the lease sends. It runs out by itself if that process is killed.
    leased_to = models.CharField(max_length=32, blank=True)
    leased_until = models.DateTimeField(default=timezone.now)


class Message(models.Model):
    """One that was sent. Its words are not kept, since they are worked out from its subjects."""

    channel = models.ForeignKey(Channel, models.CASCADE, related_name="messages")
    # Empty while none of its subjects may be told, and so it is not in the channel.
    discord_id = models.CharField(max_length=20, blank=True)
    subjects = models.JSONField(default=list)
    fingerprint = models.CharField(max_length=16)
    is_stale = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["channel"], condition=models.Q(is_stale=True), name="messages_to_amend"
            )
        ]
