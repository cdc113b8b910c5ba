import json
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Self, TypeVar

from django.core.exceptions import PermissionDenied
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns import audiences
from pages.forms import LONGEST_NAME
from rules.calendar import Calendar, Time
from rules.catalogue.supplements import NONE, Supplements
from rules.registry import ruleset
from rules.ruleset import Ruleset
from rules.sheets.additions import Additions

Row = TypeVar("Row", bound=models.Model, covariant=True)


@lru_cache(maxsize=10_000)
def _address(name: str, *args: Any) -> str:
    """A page has a hundred links, and most were on the last page too."""
    return reverse(name, args=args)


class Campaign(models.Model):
    name = models.CharField(max_length=120)
    slug = models.SlugField(max_length=80, unique=True)
    ruleset = models.CharField(max_length=40)
    # Only those that differ from the ruleset's defaults.
    house_rules = models.JSONField(default=dict)
    # The table's own skills, weapons and so on, by the ruleset's catalogues.
    additions = models.JSONField(default=dict)
    # It is new whenever the campaign's packs or corrections change, and empty until they first do.
    catalogue_stamp = models.CharField(max_length=16, blank=True, default="")
    # The day and hour in the story, as `rules.calendar` counts them. They are kept here, since
    # every write stamps its entries with the day. There is none until the calendar is begun.
    day = models.PositiveIntegerField(null=True)
    hour = models.PositiveSmallIntegerField(default=0)
    # Its "months" and its "hours", if the GM has renamed any of them.
    calendar_names = models.JSONField(default=dict)
    last_entry = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def save(self, **kwargs: Any) -> None:
        super().save(**kwargs)
        self._forget_rules()

    def get_absolute_url(self) -> str:
        return self.url("table")

    def url(self, name: str, *args: Any) -> str:
        return _address(name, self.slug, *args)

    @cached_property
    def rules(self) -> Ruleset:
        return self.rules_with(self.additions)

    def rules_with(self, additions: Additions) -> Ruleset:
        stamp = self.catalogue_stamp
        supplements = _supplements(self.pk, stamp) if stamp else NONE
        return ruleset(self.ruleset, self.house_rules, additions, supplements)

    @property
    def calendar(self) -> Calendar:
        usual, own = self.rules.calendar, self.calendar_names
        months, hours = own.get("months", usual.months), own.get("hours", usual.hours)
        return replace(usual, months=tuple(months), hours=tuple(hours))

    @property
    def now(self) -> Time | None:
        return None if self.day is None else Time(self.day, self.hour)

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        self._forget_rules()

    def _forget_rules(self) -> None:
        """`rules` is worked out once, so it must go when the house rules may have changed."""
        with suppress(AttributeError):
            del self.rules


@lru_cache(maxsize=32)
def _supplements(campaign: int, stamp: str) -> Supplements:
    """Packs are large, so each process reads them once for each stamp."""
    own = Campaign(pk=campaign)
    rows = own.packs.order_by("pk").values_list("records", "is_removed")
    packs = json.dumps([records | {"is_removed": is_removed} for records, is_removed in rows])
    return Supplements(_shared(packs), dict(own.corrections.values_list("key", "effects")))


@lru_cache(maxsize=8)
def _shared(packs: str) -> list[dict[str, Any]]:
    """Each correction makes a new stamp, and must not keep another copy of the same packs."""
    parsed: list[dict[str, Any]] = json.loads(packs)
    return parsed


class Role(models.TextChoices):
    PLAYER = "player", "Player"
    GM = "gm", "GM"
    SPECTATOR = "spectator", "Spectator"


class MemberQuerySet(models.QuerySet["Member"]):
    def present(self) -> Self:
        return self.filter(left_at=None).select_related("user").order_by("seat")

    def playing(self) -> Self:
        return self.present().exclude(role=Role.SPECTATOR)


class Member(models.Model):
    """A person's place in a campaign. It outlives his leaving, so that history keeps its author."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    # A seat restored from an archive has only a name, until someone claims it.
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="memberships")
    former_name = models.CharField(max_length=120, blank=True, default="")
    has_namesake = models.BooleanField(default=False)
    role = models.CharField(max_length=12, choices=Role)
    seat = models.PositiveIntegerField()
    left_at = models.DateTimeField(null=True)
    # For a GM: the last entry that she has seen on the page of sheet changes.
    reviewed_up_to = models.PositiveIntegerField(default=0)

    # Set while a GM is looking, read-only, through this member's eyes.
    is_borrowed = False

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_place_a_person"),
            models.UniqueConstraint(fields=["campaign", "seat"], name="one_person_a_seat"),
        ]

    def __str__(self) -> str:
        if not self.user:
            return self.former_name
        username = f" ({self.user.username[:40]})" if self.has_namesake else ""
        return self.user.name[: LONGEST_NAME - len(username)] + username

    @property
    def is_waiting(self) -> bool:
        return self.user_id is None and not self.left_at

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def plays(self) -> bool:
        return self.role != Role.SPECTATOR

    @property
    def audience(self) -> str:
        """This member and the GM."""
        return audiences.GM_ONLY if self.is_gm else audiences.of_seats([self.seat])

    def sees(self, audience: str) -> bool:
        if self.is_gm or audience == audiences.EVERYONE:
            return True
        return any(mark in audience for mark in self.marks)

    @property
    def marks(self) -> list[str]:
        """How an audience names him: as himself, and as a holder. A spectator holds nothing."""
        return [f",{self.seat},", f":{self.seat},"] if self.plays else [f",{self.seat},"]

    def must_be_gm(self) -> None:
        if not self.is_gm:
            raise PermissionDenied("Only a GM can do that.")

    def must_play(self) -> None:
        if not self.plays:
            raise PermissionDenied("A spectator can read, but not take part.")


def seats_of(campaign: int) -> models.QuerySet[Member]:
    """Every member of the campaign, including those who have left."""
    return Member.objects.filter(campaign=campaign).select_related("user").order_by("seat")


@models.TextField.register_lookup
class Admits(models.Lookup):
    """`Member.sees` in SQL: the audience is everyone, or contains one of the member's `marks`."""

    lookup_name = "admits"
    prepare_rhs = False

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        column, _ = self.process_lhs(compiler, connection)
        tests = [f"{column} = %s", *(f"{column} LIKE %s" for _ in self.rhs)]
        return f"({' OR '.join(tests)})", [audiences.EVERYONE, *(f"%{mark}%" for mark in self.rhs)]


def seen_by(member: Member, column: str = "audience") -> Q:
    return Q() if member.is_gm else Q(**{f"{column}__admits": member.marks})


class GuardedQuerySet(models.QuerySet[Row]):
    def visible_to(self, member: Member) -> Self:
        """The gate: every read starts here."""
        return self.within(member.campaign).filter(seen_by(member))

    def within(self, campaign: Campaign) -> Self:
        """Rows that are read through their campaign share it and its rules, and query neither."""
        return self & getattr(campaign, f"{self.model.__name__.lower()}s").all()


class Guarded(models.Model):
    """Something in a campaign that can be kept secret."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="%(class)ss")
    audience = models.TextField(default=audiences.EVERYONE, blank=True)

    class Meta:
        abstract = True

    @property
    def secrecy(self) -> str:
        return audiences.secrecy(self.audience)

    @property
    def private_audience(self) -> str:
        """Whoever holds it, and the GM. Only a character has a holder."""
        return audiences.GM_ONLY


def _new_token() -> str:
    return secrets.token_urlsafe(18)


class Invite(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invites")
    token = models.CharField(max_length=40, unique=True, default=_new_token)
    role = models.CharField(max_length=12, choices=Role)
    expires_at = models.DateTimeField(null=True)
    revoked = models.BooleanField(default=False)
    # The waiting seat that it hands over, once. Otherwise it adds a seat for each who comes.
    claims = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])

    @property
    def works_once(self) -> bool:
        """Whoever opens such a link reads secrets, so it is for one person and a short time."""
        return bool(self.claims_id) or self.role == Role.GM

    @property
    def is_open(self) -> bool:
        if self.claims and not self.claims.is_waiting:
            return False
        return not self.revoked and (not self.expires_at or self.expires_at > timezone.now())
