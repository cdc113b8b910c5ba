from typing import Self

from django.db import models

from campaigns.chronicle.models import Entry
from campaigns.models import Member, seen_by
from characters.models import Character


class XpChangeQuerySet(models.QuerySet["XpChange"]):
    def visible_to(self, member: Member) -> Self:
        return self.filter(seen_by(member, "entry__audience"), entry__campaign=member.campaign_id)


class XpChange(models.Model):
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="xp_change")
    character = models.ForeignKey(Character, models.CASCADE, related_name="xp_changes")
    amount = models.IntegerField()
    after = models.IntegerField()
    reason = models.TextField()
    # The sort of purchase, such as "skill 4", so that its price can be offered again.
    bought = models.CharField(max_length=40, blank=True)

    objects = XpChangeQuerySet.as_manager()
