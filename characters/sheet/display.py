"""A sheet as one reader may see it. What he may not see is left out here, before any template."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from typing import Any

from django.db.models import Q
from django.utils.http import urlencode

from campaigns.models import Member
from characters.models import Character
from characters.notes.mentions import Directory
from characters.review.models import PendingChange
from characters.sheet.fields import PROSE_FIELDS, SheetField, sheet_fields, track_field
from characters.sheet.growth import Growth, growth_of
from characters.sheet.shown import InForce, ShownAbility, described, in_force
from pages.editing import fingerprint
from rules.acts import Act
from rules.effects.asking import Usable
from rules.pips import Scale
from rules.rolling.rolls import Attempt, NamedRoll
from rules.sheets.abilities import uses_of
from rules.sheets.advancement import Progress
from rules.sheets.attacks import Attack
from rules.sheets.sheet import Ability, Points, Track
from rules.words import folded, initial, listed

# A sheet that follows the catalogue is long, so what is used most in play comes first.
_BY_USE = ("Technique", "Spell", "Kiho", "Tattoo", "Kata", "Advantage", "Disadvantage", "Mastery")


@dataclass(frozen=True)
class Cell:
    """One field's value, and what its little form needs."""

    field: SheetField
    text: str
    # A change that the GM has yet to approve.
    waiting: str = ""

    @property
    def id(self) -> str:
        return f"field-{fingerprint(self.field.key)[:8]}"

    @property
    def seen(self) -> str:
        return fingerprint(self.text)

    @property
    def ranks(self) -> list[tuple[str, str]]:
        return [(str(rank), str(rank or self.field.unset)) for rank in range(self.field.limit + 1)]


@dataclass(frozen=True)
class Standing:
    scale: Scale
    pips: int

    def __str__(self) -> str:
        return f"{self.scale.name} {self.text}"

    @property
    def text(self) -> str:
        return self.scale.show(self.pips)

    @property
    def dots(self) -> int:
        return abs(self.pips) % self.scale.pips_per_rank

    @property
    def rank_name(self) -> str:
        return self.scale.rank_name(self.pips)

    @property
    def is_notable(self) -> bool:
        """A Taint or an Infamy of zero is not worth showing."""
        return bool(self.pips or self.scale.start)


def roll_query(attempt: Attempt) -> str:
    """What opens the roll panel on that attempt."""
    skill = attempt.skill or (attempt.add and f"rank:{attempt.add}")
    parts: dict[str, str | int] = {
        "purpose": attempt.purpose,
        "keep": attempt.keep,
        "skill": skill,
        "level": attempt.level,
    }
    chosen = [("circumstances", key) for key in sorted(attempt.circumstances)]
    return urlencode([*((name, value) for name, value in parts.items() if value), *chosen])


class SheetView:
    def __init__(
        self, character: Character, member: Member, names: Directory | None = None
    ) -> None:
        self._names = names or Directory(member)
        self._played = character.as_played()
        self._character = character = character.as_known_to(member)
        self._member = member
        self._rules, self._sheet = character.rules, character.sheet_known_to(member)
        self.pk, self.name, self.byline = character.pk, character.name, character.byline
        self.portrait_tag, self.secrecy = character.portrait_tag, character.secrecy
        self.affiliation = character.byline.partition(" · ")[0]
        self.initial = initial(character.name)
        self.url = character.get_absolute_url()
        self.fate = "" if character.is_active else character.get_state_display()
        self.player = str(character.owner) if character.has_player else ""
        self.is_mine = character.owner_id == member.pk
        self.is_npc, self.depth = character.is_npc, character.depth
        self.xp = character.xp if member.sees(character.private_audience) else None
        self.can_edit = character.is_played_by(member)
        self.can_type = self.can_edit and not member.is_borrowed
        self.can_roll = self.can_edit and character.is_active
        self.shows_numbers = member.sees(character.numbers_audience)
        self.has_attacks = self.shows_numbers and character.can_have_attacks

    @cached_property
    def _open_requests(self) -> list[PendingChange]:
        asked = PendingChange.objects.filter(
            Q(settled_in=None) | Q(is_unread=True), character=self.pk
        )
        return list(asked.prefetch_related("settled_in").order_by("pk")) if self.can_edit else []

    @property
    def requests(self) -> list[PendingChange]:
        return [each for each in self._open_requests if not each.settled_in]

    @property
    def answers(self) -> list[PendingChange]:
        """The GM's answers to his requests, which his player has yet to read."""
        return [each for each in self._open_requests if each.settled_in and self.is_mine]

    @cached_property
    def waiting(self) -> dict[str, str]:
        return {each.subject: each.wish for each in self.requests}

    @property
    def xp_asked_for(self) -> int:
        return sum(each.xp for each in self.requests)

    @cached_property
    def cells(self) -> dict[str, Cell]:
        character = self._character
        return {
            key: Cell(field, self._text(field), self.waiting.get(key, ""))
            for key, field in sheet_fields(character).items()
            if self._member.sees(field.audience(character))
        }

    def _text(self, field: SheetField) -> str:
        if field.kind == "prose" and not self._member.is_gm:
            return self._names.text_of(self._character, field.key)
        return field.show(field.read(self._character))

    def particulars(self) -> list[Cell]:
        keys = [
            f"details.{detail.key}"
            for detail in self._rules.details
            if detail.is_shown_on(self._sheet)
        ]
        keys += [f"traits.{rank.key}" for rank in self._rules.sheets.ranks]
        return [self.cells[key] for key in (*keys, "koku") if key in self.cells]

    def writings(self) -> list[Cell]:
        prose = [cell for cell in self.cells.values() if cell.field.kind == "prose"]
        return [cell for cell in prose if cell.text or self.can_edit]

    def ring_ranks(self) -> dict[str, int]:
        shown = self._rules.rings if self.shows_numbers else ()
        return {ring.name: self._sheet.ring(ring) for ring in shown}

    def rings(self) -> list[dict[str, Any]]:
        return [
            {
                "ring": ring,
                "rank": self._sheet.ring(ring),
                "cells": [self.cells[f"traits.{trait.key}"] for trait in ring.traits],
            }
            for ring in (self._rules.rings if self.shows_numbers else ())
        ]

    def skills(self) -> list[dict[str, Any]]:
        ratings = self._rules.sheets.ratings(self._sheet)
        own = self._sheet.skills.values() if self.shows_numbers else ()
        return [
            {
                "name": skill.name,
                "trait": ratings[skill.trait].name,
                "note": self._rules.skill_note(skill),
                "emphases": skill.emphases,
                "pool": str(self._rules.plan(self._sheet, Attempt(skill.trait, skill.name)).pool),
                "cell": self.cells[f"skills.{skill.name}"],
            }
            for skill in sorted(own, key=lambda skill: folded(skill.name))
        ]

    def standings(self) -> list[Standing]:
        scales = [s for s in self._rules.scales.values() if self._character.is_rated_in(s.key)]
        return [
            Standing(each, self._sheet.pips[each.key]) for each in scales if self._sees(each.key)
        ]

    def as_his_player_reads(self) -> str:
        """For the GM, those of the figures that count something not yet told."""
        true, played = self._character, self._played
        if not self._member.is_gm:
            return ""
        figures = [
            *(
                (scale.name, scale.show(true.pips[key]), scale.show(played.pips[key]))
                for key, scale in self._rules.scales.items()
            ),
            *((t.name, true.tracks[t.key], played.tracks[t.key]) for t in self._rules.tracks),
            ("XP", true.xp, played.xp),
            (self._rules.sheets.money_name, true.koku, f"{played.koku.normalize():f}"),
        ]
        return listed(
            f"{name} {known}" for name, whole, known in figures if Decimal(whole) != Decimal(known)
        )

    def inward_scales(self) -> str:
        return listed(scale.name for scale in self._rules.scales.values() if scale.inward)

    def hides_inward_scales(self) -> bool:
        return self._character.keeps_inward_scales

    def derived(self) -> dict[str, str]:
        return dict(self._rules.derived(self._sheet)) if self.shows_numbers else {}

    def progress(self) -> Progress | None:
        prices = self._rules.advancement
        return prices.progress(self._sheet) if prices and self.shows_numbers else None

    @cached_property
    def growth(self) -> Growth:
        if not self.shows_numbers:
            return Growth()
        return growth_of(self._rules, self._sheet, is_choosing=self.can_roll and not self.is_npc)

    def quick_rolls(self) -> list[tuple[str, str, str]]:
        """Each with its pool and its query."""
        offered = self._rules.quick_rolls(self._sheet) if self.can_roll else {}
        return [
            (name, str(self._rules.plan(self._sheet, attempt).pool), roll_query(attempt))
            for name, attempt in offered.items()
        ]

    def attacks(self) -> tuple[Attack, ...]:
        return self._sheet.attacks if self.shows_numbers else ()

    def named_rolls(self) -> list[NamedRoll]:
        return [each for each in self._rules.named_rolls if each.is_open_to(self._sheet)]

    def acts(self) -> tuple[Act, ...]:
        return self._rules.acts(self._sheet) if self.can_roll else ()

    def warnings(self) -> tuple[str, ...]:
        return self._rules.sheets.warnings(self._sheet) if self._member.is_gm else ()

    @cached_property
    def in_force(self) -> list[InForce]:
        """His conditions and lasting effects. One that is secret is not on this reader's sheet."""
        return list(in_force(self._rules, self._sheet)) if self.shows_numbers else []

    def tags(self) -> list[str]:
        return [*self._character.tags, *(self._character.secret_tags if self._member.is_gm else ())]

    def abilities(self) -> list[ShownAbility]:
        uses = {points.key: points for points in uses_of(self._sheet)}
        granted = self._rules.granted_abilities(self._sheet) if self.shows_numbers else ()
        shown = [
            *(self._shown(each, uses.get(each.key), False) for each in self._sheet.abilities),
            *(self._shown(each, None, True) for each in granted),
        ]
        if not self.follows_catalogue:
            return shown
        places = {kind: place for place, kind in enumerate(_BY_USE)}
        return sorted(shown, key=lambda each: places.get(each.ability.kind, len(places)))

    @property
    def follows_catalogue(self) -> bool:
        return self._sheet.follows_catalogue

    def catalogue_note(self) -> str:
        catalogue = self._rules.catalogue if self.follows_catalogue and self.can_edit else None
        return catalogue.unknown_in(self._sheet) if catalogue else ""

    def _shown(self, ability: Ability, uses: Points | None, is_granted: bool) -> ShownAbility:
        rules, sheet = self._rules, self._sheet
        words = described(rules, ability, sheet)
        entry = rules.catalogue.entry(ability.catalogue) if rules.catalogue else None
        return ShownAbility(
            words.says,
            words.works,
            words.faults,
            ability=ability,
            uses=uses,
            note=rules.ability_note(sheet, ability) if self.shows_numbers else "",
            description=entry.text if entry else "",
            is_granted=is_granted,
            can_switch=self.can_roll
            and ability.can_be_switched
            and (ability.is_granted or not is_granted),
            actions=self._actions(ability) if self.can_roll else [],
        )

    def _actions(self, ability: Ability) -> list[tuple[str, str]]:
        url = self._character.campaign.url
        casting = self._rules.casting(ability)
        powers = self.power_links(ability.key, "Cast" if casting else "Use")
        if casting and not powers:
            return [("Cast", f"{url('roll', self.pk)}?{roll_query(casting)}")]
        return powers

    def power_links(self, source: str, verb: str = "Use") -> list[tuple[str, str]]:
        """For the powers of that ability or lasting effect that he uses when he chooses."""
        url = self._character.campaign.url
        return [
            (f"{verb} {each.power.name}".strip(), url("use_power", self.pk, each.key))
            for each in self._powers
            if each.source.key == source
        ]

    @cached_property
    def _powers(self) -> list[Usable]:
        return self._rules.effects.powers(self._sheet) if self.can_roll else []

    def casting_pool(self, ability: Ability) -> str:
        casting = self._rules.casting(ability) if self.can_edit and ability.element else None
        return str(self._rules.plan(self._sheet, casting).pool) if casting else ""

    def other_names(self) -> dict[str, str]:
        return dict(self._rules.other_names(self._sheet))

    def words(self) -> list[str]:
        """What a search may match."""
        writings = [
            self._text(field)
            for field in PROSE_FIELDS.values()
            if self._member.sees(field.audience(self._character))
        ]
        inner = list(self._sheet.skills) if self.shows_numbers else []
        inner += self.other_names().values()
        inner += [f"{each.name} {each.text}" for each in self._sheet.abilities]
        return [self.byline, *self.tags(), *inner, *writings]

    def _sees(self, rating: str) -> bool:
        return self._member.sees(self._character.audience_of_rating(rating))

    def points(self) -> list[Points]:
        pools = self._rules.points(self._sheet)
        return [points for points in pools if points.allowance and self._sees(points.key)]

    def harm(self) -> list[dict[str, Any]]:
        return [
            {
                "track": track,
                "count": self._sheet.tracks[track.key],
                "note": self._rules.sheets.track_note(self._sheet, track),
                "levels": partial(self._levels, track),
                "cell": Cell(track_field(track), str(self._sheet.tracks[track.key])),
            }
            for track in (self._rules.tracks if self.shows_numbers else ())
        ]

    def _levels(self, track: Track) -> list[dict[str, Any]]:
        count = self._sheet.tracks[track.key]
        return [
            {
                "level": level,
                "is_present": level.first <= count <= level.last,
                "holds": (holds := level.last - max(level.first - 1, 0)),
                "filled": min(max(count - (level.last - holds), 0), holds),
            }
            for level in self._rules.track_levels(self._sheet, track)
        ]
