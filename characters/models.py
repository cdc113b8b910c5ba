from collections import Counter
from copy import copy
from dataclasses import replace
from decimal import Decimal
from typing import Self

from django.core.exceptions import PermissionDenied
from django.db import models
from django.db.models import Q, QuerySet

from campaigns import audiences
from campaigns.chronicle.models import Entry
from campaigns.factions.models import Faction
from campaigns.models import Guarded, GuardedQuerySet, Member, seen_by
from campaigns.sessions.models import latest_started
from campaigns.ways import way_of
from characters.stored import as_abilities, as_attack
from pages.alphabet import Alphabetical
from rules.effects.stored import lasting_from
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.sheet import Ability, Sheet, Skill
from rules.words import initial

# Two of the readers in `Character.untold`. The others are players who were told more, by seat.
THE_TABLE, HIS_PLAYER = "table", "player"
# A tally in `Character.spent`, so that most sheets need no look at what was spent in secret.
PAID_IN_SECRET = "paid in secret"


class CharacterQuerySet(GuardedQuerySet["Character"]):
    def active(self) -> Self:
        return self.filter(state=Character.State.ACTIVE).defer("notes", "gear", "face")

    def party(self) -> Self:
        return self.active().filter(is_npc=False)

    def played_by(self, member: Member) -> Self:
        if not member.plays:
            return self.none()
        return self if member.is_gm else self.filter(owner=member)


class Character(Guarded):
    """The JSON columns are keyed by what the campaign's ruleset declares."""

    class State(models.TextChoices):
        ACTIVE = "active", "Active"
        RETIRED = "retired", "Retired"
        DEAD = "dead", "Dead"

    class Depth(models.TextChoices):
        FACE = "face", "A name and a face"
        BLOCK = "block", "A short stat block"
        SHEET = "sheet", "A full sheet"

    name = models.CharField(max_length=120)
    owner = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="characters")
    is_npc = models.BooleanField(default=False)
    depth = models.CharField(max_length=12, choices=Depth, default=Depth.SHEET)
    faction = models.ForeignKey(Faction, models.SET_NULL, null=True, related_name="characters")
    # What anyone who meets him can know.
    face = models.TextField(blank=True)
    tags = models.JSONField(default=list)
    secret_tags = models.JSONField(default=list)
    # So that a mention written before a rename still finds him.
    former_names = models.JSONField(default=list)
    # Those that he had while he was hidden, which only the GM's mentions may use.
    hidden_names = models.JSONField(default=list)
    hides_inward_scales = models.BooleanField(default=False)
    # What the GM has hidden, only she can show.
    gm_hides_inward_scales = models.BooleanField(default=False)
    state = models.CharField(max_length=12, choices=State, default=State.ACTIVE)
    details = models.JSONField(default=dict)
    traits = models.JSONField(default=dict)
    skills = models.JSONField(default=dict)
    tracks = models.JSONField(default=dict)
    conditions = models.JSONField(default=dict)
    abilities = models.JSONField(default=list)
    # What is in force on him for a while.
    lasting = models.JSONField(default=list)
    # An NPC's own attacks, his usual one first.
    attacks = models.JSONField(default=list)
    # These three are as on a `Sheet`.
    follows_catalogue = models.BooleanField(default=False)
    schooling = models.JSONField(default=list)
    in_use = models.JSONField(default=list)
    # Totals of the XP and pip ledgers, which `daicho verify` replays.
    xp = models.IntegerField(default=0)
    pips = models.JSONField(default=dict)
    opening_pips = models.JSONField(default=dict)
    # Scales for which an NPC was given no figure. They are not shown while they stand at 0.
    unrated_scales = models.JSONField(default=list)
    spent = models.JSONField(default=dict)
    koku = models.DecimalField(max_digits=12, decimal_places=2, default=0)
    # Those figures and the tracks are the true ones. For each that has a secret change: by how
    # much it is more than each sort of reader knows, now and when the game session began.
    untold = models.JSONField(default=dict)
    opening_untold = models.JSONField(default=dict)
    gear = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    # Part of the portrait's URL, so that browsers can keep the picture. Empty when there is none.
    portrait_tag = models.CharField(max_length=16, blank=True)
    entries = models.ManyToManyField(Entry, related_name="characters")

    objects = CharacterQuerySet.as_manager()

    class Meta:
        ordering = [Alphabetical("name"), "pk"]
        constraints = [models.CheckConstraint(condition=Q(koku__gte=0), name="koku_not_negative")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.campaign.url("sheet", self.pk)

    @property
    def in_prose(self) -> str:
        return self.name

    @property
    def initial(self) -> str:
        return initial(self.name)

    @property
    def rules(self) -> Ruleset:
        return self.campaign.rules

    @property
    def sheet(self) -> Sheet:
        """What the rules play by. A change that his player has not been told of is held."""
        if self.untold:
            played, known = self.as_played().sheet, self._as_known_by(THE_TABLE).sheet
            untold = {
                part: {
                    key: n - getattr(known, part)[key] for key, n in getattr(played, part).items()
                }
                for part in ("pips", "opening_pips", "tracks")
            }
            return replace(played, untold=untold)
        return Sheet(
            self.name,
            traits=self.traits,
            skills={name: Skill(name, **own) for name, own in self.skills.items() if own["rank"]},
            pips=self.pips,
            opening_pips=self.opening_pips,
            spent=self.spent,
            tracks=self.tracks,
            conditions=self.conditions,
            details=self.details,
            abilities=self._current(as_abilities(self.abilities)),
            lasting=tuple(map(lasting_from, self.lasting)),
            attacks=tuple(map(as_attack, self.attacks)),
            follows_catalogue=self.follows_catalogue,
            schooling=tuple(map(tuple, self.schooling)),
            in_use=tuple(self.in_use),
        )

    def _current(self, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        if any(each.catalogue for each in abilities) and (catalogue := self.rules.catalogue):
            return tuple(map(catalogue.current, abilities))
        return abilities

    def sheet_known_to(self, member: Member) -> Sheet:
        """Without the abilities and the changes that are kept from him."""
        known = {
            own["key"] for own in self.abilities if member.sees(self.audience_of(own["seen_by"]))
        }
        sheet = (self if self.is_played_by(member) else self.as_known_to(member)).sheet
        kept = [a for a in sheet.abilities if a.key in known]
        felt = [each for each in sheet.lasting if member.sees(self.audience_of(each.secrecy))]
        return replace(sheet, abilities=tuple(kept), lasting=tuple(felt))

    def as_known_to(self, member: Member) -> Self:
        """To read, never to save: his figures and conditions as this member knows them."""
        if member.is_gm:
            return self._as_known_by()
        if self.is_played_by(member):
            return self.as_played()
        known = self._as_known_by(str(member.seat), THE_TABLE)
        if self.spent.get(PAID_IN_SECRET):
            known = copy(known)
            known.spent = dict(Counter(self.spent) - self._points_spent_unseen_by(member))
        return known

    def _points_spent_unseen_by(self, member: Member) -> Counter[str]:
        paid = self.entries.filter(data__payer=self.pk, reversal=None)
        unseen = paid.filter(game_session=latest_started(self.campaign)).exclude(seen_by(member))
        points = Counter({PAID_IN_SECRET: self.spent[PAID_IN_SECRET]})
        for each in unseen.values_list("data__points", flat=True):
            points.update(each)
        return points

    def as_played(self) -> Self:
        """To read, never to save: his figures and conditions as his own player knows them."""
        return self._as_known_by(HIS_PLAYER)

    def _as_known_by(self, *readers: str) -> Self:
        """Each figure is that of the first of `readers` who has one, or else the true one."""
        if not self.untold:
            return self
        known = copy(self)
        known.untold = {}
        for prefix, untold in (("", self.untold), ("opening_", self.opening_untold)):
            for key, amounts in untold.items():
                more = next((amounts[each] for each in readers if each in amounts), "0")
                column, _, part = f"{prefix}{key}".partition(".")
                if column == "koku":
                    known.koku = max(self.koku - Decimal(more), Decimal(0))
                elif column == "xp":
                    known.xp = self.xp - int(more)
                elif column == "conditions":
                    strengths = known.conditions | {part: self.conditions.get(part, 0) - int(more)}
                    known.conditions = {key: each for key, each in strengths.items() if each}
                elif column in ("pips", "opening_pips", "tracks"):
                    figures = getattr(known, column)
                    setattr(known, column, figures | {part: figures[part] - int(more)})
        return known

    @property
    def is_active(self) -> bool:
        return self.state == self.State.ACTIVE

    @property
    def can_have_attacks(self) -> bool:
        """A creature that has joined the party keeps those that it had."""
        return self.rules.sheets.npcs_have_attacks and (self.is_npc or bool(self.attacks))

    @property
    def byline(self) -> str:
        return " · ".join(
            filter(None, (self.details.get(d.key) for d in self.rules.details if not d.choices))
        )

    @property
    def has_player(self) -> bool:
        """A player who leaves stays the character's owner, in case he comes back."""
        return bool(self.owner and not self.owner.left_at)

    @property
    def private_audience(self) -> str:
        """Whoever plays him, and the GM. An NPC's secrets do not wait for a player."""
        if self.is_npc and not self.owner_id:
            return audiences.GM_ONLY
        return audiences.of_holder(
            self.holding, self.owner.seat if self.owner else audiences.NOBODY
        )

    @property
    def holding(self) -> str:
        """The mark by which an audience names whoever holds this character."""
        return f"c{self.pk}"

    @property
    def numbers_audience(self) -> str:
        is_private = self.is_npc or not way_of(self.rules).shares_numbers
        return self.private_audience if is_private else self.audience

    def audience_of(self, seen_by: str) -> str:
        """For something on the sheet that is open, "private", or for the "gm" alone."""
        narrower = {"private": self.private_audience, "gm": audiences.GM_ONLY}
        return narrower.get(seen_by, self.numbers_audience)

    @property
    def keeps_inward_scales(self) -> bool:
        return self.hides_inward_scales or self.gm_hides_inward_scales

    @property
    def is_open_to_all(self) -> bool:
        """Whether everyone sees all of his numbers. It must not depend on any secret of his."""
        return self.numbers_audience == audiences.EVERYONE and not self.keeps_inward_scales

    def audience_of_rating(self, key: str) -> str:
        scale = self.rules.scales.get(key)
        hidden = self.keeps_inward_scales and scale and scale.inward
        return self.audience_of("private" if hidden else "")

    def is_rated_in(self, scale: str) -> bool:
        """A beast has no Honor, which is not the same as an Honor of 0."""
        return not self.is_npc or scale not in self.unrated_scales or bool(self.pips[scale])

    def is_played_by(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.owner_id == member.pk)

    def must_be_played_by(self, member: Member) -> None:
        if not self.is_played_by(member):
            raise PermissionDenied(f"Only {self}'s own player or a GM can do that.")

    def must_be_active(self) -> None:
        if not self.is_active:
            raise Refusal(f"{self} is {self.state}.")

    def reload(self) -> None:
        """Call under the campaign's lock: what was read before it may be stale."""
        campaign = self.campaign
        # Every field is named, or those that the first query deferred would stay unread.
        fields = [field.name for field in self._meta.fields]
        self.refresh_from_db(fields=fields, from_queryset=Character.objects.select_related("owner"))
        self.campaign = campaign


class Portrait(models.Model):
    character = models.OneToOneField(Character, models.CASCADE, related_name="portrait")
    webp = models.BinaryField()


def names_known_to(member: Member) -> QuerySet[Character]:
    return Character.objects.visible_to(member).only(
        "name", "former_names", "campaign", "audience", "is_npc"
    )
