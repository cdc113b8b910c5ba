from django.db import models

from campaigns.chronicle.models import Entry
from characters.models import Character


class PendingChange(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="pending_changes")
    # Which write function to call on approval, and with what.
    action = models.CharField(max_length=24)
    arguments = models.JSONField()
    # A later wish about the same subject replaces an earlier one.
    subject = models.TextField()
    wish = models.TextField()
    asked_in = models.OneToOneField(Entry, models.CASCADE, related_name="+")
    settled_in = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
