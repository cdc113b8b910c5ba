from functools import cached_property

from django.db import models

from campaigns.chronicle.models import Entry
from campaigns.models import Guarded, GuardedQuerySet, Member, seen_by
from characters.models import Character
from play.stored import unpack
from rules.rolling.rolls import Result


class Contest(models.Model):
    """Each side's dice stay sealed until every side has declared."""

    opened_in = models.OneToOneField(Entry, models.CASCADE, related_name="contest")
    label = models.TextField()
    # What the others are first offered to answer with: the roll panel's query string.
    suggestion = models.TextField()
    waiting_for = models.ManyToManyField(Character, related_name="contests_to_answer")


class Roll(Guarded):
    """One side's dice. The audience is those who may see its pool, of those who see its entry."""

    # Empty while it is sealed in a contest.
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="rolls")
    contest = models.ForeignKey(Contest, models.CASCADE, null=True, related_name="rolls")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="rolls")
    roller = models.ForeignKey(Member, models.CASCADE, related_name="rolls")
    who = models.CharField(max_length=120)
    packed_result = models.JSONField()
    # The same dice as they were kept before the roller chose others.
    replaces = models.OneToOneField("self", models.CASCADE, null=True, related_name="replacement")
    chose_dice = models.BooleanField(default=False)
    # The failed roll at which this one is a second chance.
    follows = models.ForeignKey("self", models.CASCADE, null=True, related_name="second_chances")
    ruling = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="overruled")

    objects = GuardedQuerySet["Roll"].as_manager()

    class Meta:
        ordering = ["pk"]

    def why_it_is_void(self) -> str:
        """Empty while this roll still stands."""
        if Entry.objects.filter(pk=self.entry_id or 0).exclude(reversal=None).exists():
            return "This roll was undone."
        if Roll.objects.filter(replaces=self).exists():
            return "The dice of this roll have already been chosen."
        return ""

    @cached_property
    def result(self) -> Result:
        return unpack(Result, self.packed_result)

    def is_the_latest_known_to(self, member: Member) -> bool:
        """Of its character's rolls. One that was made for him in secret must not show in this."""
        since = Roll.objects.filter(character=self.character, pk__gt=self.pk, entry__isnull=False)
        return not since.filter(seen_by(member, "entry__audience"), entry__reversal=None).exists()
