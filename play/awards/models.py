from django.db import models
from django.db.models import Q

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character


class Jot(models.Model):
    """A deed that waits in the GM's tray."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="jots")
    # A deed's key, or nothing when there are only words.
    deed = models.CharField(max_length=120, blank=True)
    answers = models.JSONField(default=dict)
    words = models.TextField(blank=True)
    noted_in = models.OneToOneField(Entry, models.CASCADE, related_name="jot")
    settled_in = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="settled_jots")


class Draft(models.Model):
    """A slate as it was last typed: a game session's debrief, or one GM's award."""

    game_session = models.OneToOneField(GameSession, models.CASCADE, null=True, related_name="+")
    gm = models.OneToOneField(Member, models.CASCADE, null=True, related_name="+")
    typed = models.JSONField(default=dict)
    # The game session's own fields as they were stored, to tell which of them the GM has typed in.
    untouched = models.JSONField(default=dict)
    # Counts each line added or removed, so that a slow background save cannot take one back.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(game_session=None) ^ Q(gm=None), name="draft_has_one_owner"
            )
        ]


class Receipt(models.Model):
    """A debrief or late award that a player has yet to read."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="receipts")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="receipts")
