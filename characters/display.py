"""A sheet as one reader may see it. What he may not see is left out here, before any template."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.chronicle.prose import fingerprint
from campaigns.models import Member
from characters.fields import SheetField, sheet_fields, track_field
from characters.models import Character
from rules.pips import Scale
from rules.sheet import Points
from rules.words import folded


@dataclass(frozen=True)
class Cell:
    """One field's value, and what its little form needs."""

    field: SheetField
    text: str

    @property
    def id(self) -> str:
        return f"field-{fingerprint(self.field.key)[:8]}"

    @property
    def seen(self) -> str:
        return fingerprint(self.text)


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
        """No Taint and no Infamy go without saying."""
        return bool(self.pips or self.scale.start)


class SheetView:
    def __init__(self, character: Character, member: Member) -> None:
        self._character, self._member = character, member
        self._rules, self._sheet = character.rules, character.sheet
        self.pk, self.name, self.byline = character.pk, character.name, character.byline
        self.portrait_tag, self.secrecy = character.portrait_tag, character.secrecy
        self.clan = character.byline.partition(" · ")[0]
        # The given name comes last in Rokugan.
        self.initial = character.name.rpartition(" ")[2][:1]
        self.url = character.get_absolute_url()
        self.fate = "" if character.is_active else character.get_state_display()
        self.player = str(character.owner or "")
        self.is_mine = character.owner_id == member.pk
        self.can_edit = character.is_played_by(member)
        self.can_roll = self.can_edit and character.is_active
        self.shows_numbers = member.sees(character.numbers_audience)

    @cached_property
    def cells(self) -> dict[str, Cell]:
        character = self._character
        return {
            key: Cell(field, field.show(field.read(character)))
            for key, field in sheet_fields(character).items()
            if self._member.sees(field.audience(character))
        }

    def particulars(self) -> list[Cell]:
        keys = [f"details.{detail.key}" for detail in self._rules.details]
        keys += [f"traits.{rank.key}" for rank in self._rules.ranks]
        return [self.cells[key] for key in (*keys, "koku") if key in self.cells]

    def writings(self) -> list[Cell]:
        return [cell for cell in self.cells.values() if cell.field.kind == "prose"]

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
        ratings = self._rules.ratings(self._sheet)
        own = self._sheet.skills.values() if self.shows_numbers else ()
        return [
            {
                "name": skill.name,
                "trait": ratings[skill.trait].name,
                "pool": str(self._rules.usual_pool(self._sheet, skill)),
                "cell": self.cells[f"skills.{skill.name}"],
            }
            for skill in sorted(own, key=lambda skill: folded(skill.name))
        ]

    def standings(self) -> list[Standing]:
        scales = self._rules.scales.values() if self.shows_numbers else ()
        return [Standing(scale, self._sheet.pips[scale.key]) for scale in scales]

    def points(self) -> list[Points]:
        pools = self._rules.points(self._sheet) if self.shows_numbers else ()
        return [points for points in pools if points.allowance]

    def harm(self) -> list[dict[str, Any]]:
        return [
            {
                "track": track,
                "count": self._sheet.tracks[track.key],
                "note": self._rules.track_note(self._sheet, track),
                "cell": Cell(track_field(track), str(self._sheet.tracks[track.key])),
            }
            for track in (self._rules.tracks if self.shows_numbers else ())
        ]
