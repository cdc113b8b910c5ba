from typing import Any, NoReturn, Self, TypeVar

from django.db import models
from django.utils import timezone

from campaigns.chronicle.kinds import KINDS
from campaigns.models import Campaign, Guarded, GuardedQuerySet, Member, seen_by
from campaigns.sessions.models import GameSession

Row = TypeVar("Row", bound=models.Model)


class LedgerQuerySet(models.QuerySet[Row]):
    """Rows that are as secret as the entry that wrote them."""

    def visible_to(self, member: Member) -> Self:
        return self.filter(
            seen_by(member, "entry__audience"), character__campaign=member.campaign_id
        )


class EntryQuerySet(GuardedQuerySet["Entry"]):
    def picked_for(self, member: Member, ids: "models.QuerySet[Any, Any]") -> Self:
        """`visible_to`, for a few rows. The sum keeps SQLite from walking the campaign's index."""
        picked = self.alias(own=models.F("campaign") + 0).filter(own=member.campaign_id, pk__in=ids)
        return picked.filter(seen_by(member))

    def to_read(self) -> Self:
        """Newest first, knowing which have been undone."""
        marks = {
            "undone": models.F("reversal__number"),
            "superseded": models.F("successor__number"),
        }
        return self.annotate(**marks).defer("search_text").order_by("-number")


class Entry(Guarded):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=24)
    # As it read when it was written, whatever has been renamed since.
    text = models.TextField()
    search_text = models.TextField()
    data = models.JSONField(default=dict)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+", db_index=False)
    author_name = models.CharField(max_length=120)
    game_session = models.ForeignKey(
        GameSession, models.RESTRICT, null=True, related_name="entries", db_index=False
    )
    written_at = models.DateTimeField(default=timezone.now)
    # Undoing an entry also undoes all that it caused.
    cause = models.ForeignKey("self", models.RESTRICT, null=True, related_name="effects")
    reverses = models.OneToOneField("self", models.RESTRICT, null=True, related_name="reversal")
    supersedes = models.OneToOneField("self", models.RESTRICT, null=True, related_name="successor")
    # The entry that opened the scene in which this happened, under which history folds it.
    story = models.ForeignKey("self", models.RESTRICT, null=True, related_name="chapters")

    # The numbers of the entries that reversed or replaced this one. `to_read` fills them in.
    undone: int | None = None
    superseded: int | None = None

    objects = EntryQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="entry_number")]
        indexes = [
            models.Index(fields=["game_session", "number"]),
            models.Index(fields=["campaign", "kind", "number"]),
            models.Index(fields=["campaign", "story", "number"]),
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, **kwargs: Any) -> None:
        if not self._state.adding and kwargs.get("update_fields") != ["audience"]:
            raise TypeError("Only an entry's audience can change. Write a new entry.")
        super().save(**kwargs)

    def get_absolute_url(self) -> str:
        return self.campaign.url("entry", self.number)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("An entry is never deleted. Undo it.")

    @property
    def is_minor(self) -> bool:
        """Bookkeeping, set more quietly than the story."""
        return KINDS[self.kind].heading in ("Sheets", "People and settings", "The tray", "Orders")

    @property
    def is_sheet_work(self) -> bool:
        """An edit by hand, whose text does not say whose."""
        return self.kind in ("edit", "sheet_prose", "ability", "emphasis") and not self.cause_id

    @property
    def can_be_undone(self) -> bool:
        return KINDS[self.kind].undoer is not None


class Version(models.Model):
    """A piece of prose as one edit left it."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="version")
    text = models.TextField(blank=True)
