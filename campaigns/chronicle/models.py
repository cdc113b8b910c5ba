from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NoReturn, Self, TypeVar

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.audiences import EVERYONE, narrowest
from campaigns.chronicle.kinds import KINDS
from campaigns.models import Campaign, Guarded, GuardedQuerySet, Member, seen_by
from campaigns.sessions.models import GameSession
from rules.refusal import Refusal
from rules.words import folded

Row = TypeVar("Row", bound=models.Model)

# Who may read an entry, and how it is worded for them. Only its `reversal` changes besides.
CHANGEABLE = {"audience", "veiling", "text", "search_text", "data", "original"}


class LedgerQuerySet(models.QuerySet[Row]):
    """Rows that are as secret as the entry that wrote them."""

    def visible_to(self, member: Member) -> Self:
        return self.filter(
            seen_by(member, "entry__audience"), character__campaign=member.campaign_id
        )


class EntryQuerySet(GuardedQuerySet["Entry"]):
    def within(self, campaign: Campaign) -> Self:
        return self & campaign.entries.all()

    def picked_for(self, member: Member, ids: Iterable[Any]) -> Self:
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
    # As it read when it was written, whatever has been renamed since, but see `original`.
    text = models.TextField()
    search_text = models.TextField()
    data = models.JSONField(default=dict)
    # Its text and data as they were written, if players are told less. The GM reads these.
    original = models.JSONField(default=dict)
    # While it is veiled: whom it is `meant_for`, and the `veils` that narrow that to its audience.
    veiling = models.JSONField(default=dict)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="+", db_index=False)
    author_name = models.CharField(max_length=120)
    game_session = models.ForeignKey(
        GameSession, models.RESTRICT, null=True, related_name="entries", db_index=False
    )
    written_at = models.DateTimeField(default=timezone.now)
    # The day in the story, if the calendar had been begun.
    day = models.PositiveIntegerField(null=True)
    # Undoing an entry also undoes all that it caused.
    cause = models.ForeignKey("self", models.RESTRICT, null=True, related_name="effects")
    # An undo reverses an entry, and a redo reverses that undo.
    reverses = models.ForeignKey("self", models.RESTRICT, null=True, related_name="undoings")
    # The entry by which this one is undone, for as long as it is.
    reversal = models.ForeignKey("self", models.RESTRICT, null=True, related_name="struck_out")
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
            models.Index(
                fields=["campaign", "day", "number"],
                condition=Q(day__isnull=False),
                name="entries_of_a_day",
            ),
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, **kwargs: Any) -> None:
        if not self._state.adding and not set(kwargs.get("update_fields") or ["all"]) <= CHANGEABLE:
            raise TypeError("Only what an entry shows to whom can change. Write a new entry.")
        super().save(**kwargs)

    def get_absolute_url(self) -> str:
        return self.campaign.url("entry", self.number)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("An entry is never deleted. Undo it.")

    @property
    def meant_for(self) -> str:
        return str(self.veiling.get("meant_for", self.audience))

    @property
    def veils(self) -> dict[str, str]:
        """The audiences to which the entry is limited for now, keyed by the reason for each."""
        return dict(self.veiling.get("veils", {}))

    def share(self, meant_for: str, veils: Mapping[str, str]) -> bool:
        """Set who sees it, and say whether that is any change."""
        before = self.audience, self.veiling
        drawn = {reason: each for reason, each in veils.items() if each != EVERYONE}
        self.audience = narrowest(meant_for, *drawn.values())
        self.veiling = {"meant_for": meant_for, "veils": drawn} if drawn else {}
        is_changed = (self.audience, self.veiling) != before
        if is_changed and self.pk:
            self.save(update_fields=["audience", "veiling"])
        return is_changed

    def reword(self, text: str, data: dict[str, Any]) -> None:
        """Tell it otherwise to the players, so that it gives no secret away."""
        if (text, data) == (self.text, self.data):
            return
        original = self.original or {"text": self.text, "data": self.data}
        self.original = {} if original == {"text": text, "data": data} else original
        self.text, self.search_text, self.data = text, folded(text), data
        self.save(update_fields=["text", "search_text", "data", "original"])

    def as_read_by(self, member: Member) -> Self:
        if not (member.is_gm and self.original):
            return self
        whole = copy(self)
        whole.text, whole.data = self.original["text"], self.original["data"]
        return whole

    @property
    def is_minor(self) -> bool:
        """Bookkeeping, set more quietly than the story."""
        quiet = ("Sheets", "People and settings", "The tray", "Orders", "Preparation")
        return KINDS[self.kind].heading in quiet

    @property
    def is_sheet_work(self) -> bool:
        """An edit by hand, whose text does not say whose."""
        return self.kind in ("edit", "sheet_prose", "ability", "emphasis") and not self.cause_id

    @property
    def is_correction(self) -> bool:
        """Whether it is undone, or is itself an undo or a redo."""
        return bool(self.reversal_id or self.reverses_id)

    @property
    def undoing(self) -> "Entry":
        """The `reversal` of an entry that is known to be undone."""
        if not self.reversal:
            raise ValueError(f"Entry {self.number} is not undone.")
        return self.reversal

    def with_its_corrections(self) -> "EntryQuerySet":
        """Itself, each undoing of it and each redoing, whose changes add up to what it did."""
        chain = Q(pk=self.pk) | Q(reverses=self) | Q(reverses__in=self.undoings.all())
        return Entry.objects.filter(chain)

    def kept_for_redo(self, key: str) -> Any:
        if key not in self.undoing.data:
            raise Refusal("That was undone by an older Daicho, which kept too little to redo it.")
        return self.undoing.data[key]

    @property
    def can_be_undone(self) -> bool:
        return KINDS[self.kind].undoer is not None


class Version(models.Model):
    """A piece of prose as one edit left it."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="version")
    text = models.TextField(blank=True)
