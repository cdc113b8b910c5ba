import datetime
from typing import Any, Self

from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.models import Campaign, Member
from rules.words import folded


class GameSessionQuerySet(models.QuerySet["GameSession"]):
    def visible_to(self, member: Member) -> Self:
        return self.filter(campaign_id=member.campaign_id)

    def in_brief(self) -> Self:
        return self.defer("recap", "search_text")


class GameSession(models.Model):
    class State(models.TextChoices):
        PLANNED = "planned", "Planned"
        PLAYING = "playing", "In play"
        ENDED = "ended", "Ended"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="game_sessions")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=120, blank=True)
    date = models.DateField(null=True)
    # When it is planned to begin, if it has a time. `date` is that day in its planner's zone.
    starts_at = models.DateTimeField(null=True)
    times_moved = models.PositiveIntegerField(default=0)
    world_date = models.CharField(max_length=120, blank=True)
    # The calendar's days on which it began and on which it ended, or now stands.
    first_day = models.PositiveIntegerField(null=True)
    last_day = models.PositiveIntegerField(null=True)
    state = models.CharField(max_length=12, choices=State, default=State.PLANNED)
    started_at = models.DateTimeField(null=True)
    attendees = models.ManyToManyField(Member, related_name="+")
    recap = models.TextField(blank=True)
    search_text = models.TextField(blank=True)

    objects = GameSessionQuerySet.as_manager()

    class Meta:
        ordering = ["-number"]
        indexes = [models.Index(fields=["campaign", "started_at", "id"])]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="game_session_number"),
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(state="playing"), name="one_game_session_in_play"
            ),
        ]

    def __str__(self) -> str:
        return f"Session {self.number}" + (f": {self.title}" if self.title else "")

    def save(self, **kwargs: Any) -> None:
        self.search_text = folded(f"{self}\n{self.world_date}\n{self.recap}")
        super().save(**kwargs)

    def get_absolute_url(self) -> str:
        return self.campaign.url("session", self.pk)

    def days_in(self, campaign: Campaign) -> str:
        """In words, or "" without a calendar. It is given its campaign so as not to query it."""
        if not (campaign.day and self.first_day and self.last_day):
            return ""
        return campaign.calendar.span(self.first_day, self.last_day)

    @property
    def local_date(self) -> datetime.date | None:
        """The day on which it falls for the reader, which for a plan depends on his zone."""
        is_timed = self.is_planned and self.starts_at
        return timezone.localdate(self.starts_at) if is_timed else self.date

    @property
    def is_playing(self) -> bool:
        return self.state == self.State.PLAYING

    @property
    def is_planned(self) -> bool:
        return self.state == self.State.PLANNED


class Reply(models.Model):
    """Whether one person is coming to a planned game session."""

    class Answer(models.TextChoices):
        YES = "yes"
        MAYBE = "maybe"
        NO = "no"

    game_session = models.ForeignKey(GameSession, models.CASCADE, related_name="replies")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    answer = models.CharField(max_length=5, choices=Answer)
    # The session's own count when he answered, which shows whether it has been moved since.
    times_moved = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game_session", "member"], name="one_reply_a_person")
        ]


def _latest(campaign: int) -> QuerySet[GameSession]:
    started = GameSession.objects.filter(campaign=campaign, started_at__isnull=False)
    return started.in_brief().order_by("-started_at", "-pk")[:1]


def latest_started(campaign: Campaign) -> GameSession | None:
    """The session that owns whatever happens now, even after it has ended."""
    for session in _latest(campaign.pk):
        session.campaign = campaign
        return session
    return None


def attendees_of(session: int) -> QuerySet[Member]:
    came = GameSession.attendees.through.objects.filter(gamesession=session).values("member")
    return Member.objects.filter(pk__in=came).select_related("user").order_by("seat")
