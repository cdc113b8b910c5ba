from typing import Any, ClassVar, Self

from django.db import models
from django.db.models import F, Q

from campaigns.audiences import EVERYONE, GM_ONLY, widest
from campaigns.chronicle.models import Entry
from campaigns.menu import Destination
from campaigns.models import Member, seen_by
from campaigns.sessions.models import GameSession
from characters.favors.models import Obligation
from characters.models import Character
from rules.refusal import Refusal
from rules.words import quoted
from world.lore.models import Lore, LoreQuerySet, NamedLore
from world.threads import drawing

FEWEST_SEGMENTS, MOST_SEGMENTS = 2, 12


class Thread(NamedLore):
    noun, route, heading = "thread", "thread", "Threads"
    section = Destination("threads", "Threads", "Plots, clocks and clues")

    is_closed = models.BooleanField(default=False)

    @classmethod
    def is_in_use_for(cls, member: Member) -> models.Expression:
        """He may hold a clue without knowing of any thread."""
        either = Q(super().is_in_use_for(member)) | Q(Clue.is_in_use_for(member))
        return models.ExpressionWrapper(either, models.BooleanField())

    def must_be_sound(self) -> None:
        if self.is_removed and self.clues.filter(is_removed=False).exists():
            raise Refusal(f"{quoted(self.name)} has clues. Move or remove them, or just close it.")


class ClockQuerySet(LoreQuerySet["Clock"]):
    def visible_to(self, member: Member) -> Self:
        of_a_known_thread = seen_by(member, "thread__audience") & Q(thread__is_removed=False)
        return super().visible_to(member).filter(of_a_known_thread)


class Clock(Lore):
    """Its audience is everyone who knows of its thread, or the GM alone."""

    thread = models.OneToOneField(Thread, models.CASCADE, related_name="clock")
    segments = models.PositiveSmallIntegerField()
    filled = models.PositiveSmallIntegerField(default=0)

    objects: ClassVar[models.Manager[Any]] = ClockQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(filled__lte=F("segments")), name="clock_not_overrun")
        ]

    def __str__(self) -> str:
        return f"{self.filled} of {self.segments}"

    @property
    def is_full(self) -> bool:
        return self.filled == self.segments

    @property
    def wedges(self) -> tuple[str, ...]:
        return drawing.wedges(self.segments)

    def must_be_sound(self) -> None:
        if not FEWEST_SEGMENTS <= self.segments <= MOST_SEGMENTS:
            why = f"A clock has from {FEWEST_SEGMENTS} to {MOST_SEGMENTS} segments."
            raise Refusal(why, field="segments")
        if not 0 <= self.filled <= self.segments:
            why = f"A clock of {self.segments} segments cannot have {self.filled} filled."
            raise Refusal(why, field="segments")


class Clue(NamedLore):
    """Its name is the fact in a line. Its audience is whoever plays someone who has learned it."""

    noun, route, heading = "clue", "clue", "Clues"

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="clues")
    # Whom it is about.
    person = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="clues_about")

    def must_be_sound(self) -> None:
        if self.audience == EVERYONE:
            raise Refusal("A clue is not revealed to everyone. Give it to those who learn it.")
        if self.is_removed and self.learnings.filter(is_removed=False).exists():
            raise Refusal(f"{quoted(self.name)} has been given. Take it back first.")
        if not self.is_removed and self.thread.is_removed:
            raise Refusal(f"The {self.thread.in_prose} has been removed. Undo that first.")


class LearningQuerySet(LoreQuerySet["Learning"]):
    def visible_to(self, member: Member) -> Self:
        return super().visible_to(member).filter(seen_by(member, "character__audience"))


class Learning(Lore):
    """One time that a character was given a clue. Its audience is whoever plays him.

    He can be told twice, so that passing a clue on never shows who knew it already.
    """

    class How(models.TextChoices):
        ROLL = "roll", "from a roll"
        SCENE = "scene", "in a scene"

    clue = models.ForeignKey(Clue, models.CASCADE, related_name="learnings")
    character = models.ForeignKey(Character, models.CASCADE, related_name="learnings")
    game_session = models.ForeignKey(GameSession, models.RESTRICT, null=True, related_name="+")
    teller = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="clues_told")
    # How the teller had come by it, if he is one who had learned it in play.
    passed_from = models.ForeignKey("self", models.SET_NULL, null=True, related_name="passings")
    how = models.CharField(max_length=8, choices=How, blank=True)
    # The roll's entry, or the one that opened the scene.
    occasion = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    blackmail = models.ForeignKey(Obligation, models.SET_NULL, null=True, related_name="+")
    is_unread = models.BooleanField(default=True)

    objects: ClassVar[models.Manager[Any]] = LearningQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def save(self, **kwargs: Any) -> None:
        """Giving, undoing and redoing all come through here, so the clue's audience follows."""
        super().save(**kwargs)
        standing = Learning.objects.filter(clue=self.clue_id, is_removed=False)
        audience = widest(*standing.values_list("audience", flat=True))
        Clue.objects.filter(pk=self.clue_id).update(audience=audience)

    @property
    def history_audience(self) -> str:
        """Its entry quotes the clue, which a player could still read if it were only struck out."""
        return GM_ONLY if self.is_removed else self.audience

    def must_be_sound(self) -> None:
        if not self.is_removed and self.clue.is_removed:
            raise Refusal(f"{quoted(self.clue.name)} has been removed. Undo that first.")
