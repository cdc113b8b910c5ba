from typing import Any, ClassVar, Self

from django.db import models
from django.db.models import Q

from campaigns.factions.models import Faction
from campaigns.models import Member, seen_by
from characters.favors.models import Party
from characters.models import Character
from rules.refusal import Refusal
from rules.words import folded, raised
from world.lore.models import Lore, LoreQuerySet
from world.ties.words import LONGEST_WORD, between_names


def end(side: str, party: Party) -> dict[str, Party]:
    """The column that holds this party as a tie's "source" or "target"."""
    return {f"{side}_{'faction' if isinstance(party, Faction) else 'person'}": party}


class TieQuerySet(LoreQuerySet["Tie"]):
    def visible_to(self, member: Member) -> Self:
        """A tie is hidden for as long as either of its ends is."""
        ends = (
            seen_by(member, f"{side}_person__audience")
            | seen_by(member, f"{side}_faction__audience")
            for side in ("source", "target")
        )
        return super().visible_to(member).filter(*ends)

    def around(self, party: Party) -> Self:
        return self.filter(Q(**end("source", party)) | Q(**end("target", party)))

    def between(self, source: Party, target: Party, word: str) -> list["Tie"]:
        """Those that stand, whatever the word's case and accents."""
        found = self.filter(is_removed=False, **end("source", source), **end("target", target))
        return [each for each in found if folded(each.word) == folded(word)]


class Tie(Lore):
    """What the source is to the target. The other direction is another tie."""

    # Each end is a person or a faction.
    source_person = models.ForeignKey(Character, models.CASCADE, null=True, related_name="ties_out")
    source_faction = models.ForeignKey(Faction, models.RESTRICT, null=True, related_name="ties_out")
    target_person = models.ForeignKey(Character, models.CASCADE, null=True, related_name="ties_in")
    target_faction = models.ForeignKey(Faction, models.RESTRICT, null=True, related_name="ties_in")
    word = models.CharField(max_length=LONGEST_WORD)
    # For whoever knows of the tie.
    note = models.TextField(blank=True)

    objects: ClassVar[models.Manager[Any]] = TieQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(source_person=None) ^ Q(source_faction=None), name="a_tie_has_a_source"
            ),
            models.CheckConstraint(
                condition=Q(target_person=None) ^ Q(target_faction=None), name="a_tie_has_a_target"
            ),
        ]

    def __str__(self) -> str:
        return raised(self.in_prose)

    def get_absolute_url(self) -> str:
        return self.campaign.url("tie", self.pk)

    @property
    def in_prose(self) -> str:
        return f"{self.source.in_prose} is {between_names(self.word)} {self.target.in_prose}"

    @property
    def source(self) -> Party:
        source = self.source_person or self.source_faction
        assert source
        return source

    @property
    def target(self) -> Party:
        target = self.target_person or self.target_faction
        assert target
        return target

    def must_be_sound(self) -> None:
        if self.source == self.target:
            raise Refusal("A tie joins two. Choose someone else.", field="target")
        others = Tie.objects.exclude(pk=self.pk)
        if not self.is_removed and others.between(self.source, self.target, self.word):
            raise Refusal(f"There is such a tie already: {self.in_prose}.", field="word")
