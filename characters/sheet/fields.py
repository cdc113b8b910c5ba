"""The parts of a sheet that are edited in place, one at a time."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from characters.models import Character
from rules.sheets.sheet import HIGHEST_RANK, Track


@dataclass(frozen=True)
class SheetField:
    label: str
    kind: Literal["line", "choice", "rank", "count", "money", "prose"]
    column: str
    # The key within a JSON column.
    part: str = ""
    limit: int = HIGHEST_RANK
    choices: tuple[str, ...] = ()
    # What 0 means, for a Rank that the rules work out unless one is typed.
    unset: str = ""
    # A line of text that the rules read, as they do a school.
    is_read_by_rules: bool = False

    @property
    def needs_approval(self) -> bool:
        """Harm and money move all evening, so the GM only sees those afterwards."""
        return self.kind in ("rank", "choice") or self.is_read_by_rules

    @property
    def key(self) -> str:
        return f"{self.column}.{self.part}" if self.part else self.column

    def read(self, character: Character) -> Any:
        stored = getattr(character, self.column)
        if self.column == "skills":
            return stored[self.part]["rank"]
        return (
            stored.get(self.part, self.choices[0] if self.choices else "") if self.part else stored
        )

    def write(self, character: Character, value: Any) -> None:
        if self.column == "skills":
            character.skills[self.part]["rank"] = value
        elif self.part:
            getattr(character, self.column)[self.part] = value
        else:
            if self.column == "name":
                character.former_names = [*character.former_names[-9:], character.name]
            setattr(character, self.column, value)
        character.save(update_fields=[self.column, "former_names"])

    def show(self, value: Any) -> str:
        return f"{Decimal(value).normalize():f}" if self.kind == "money" else str(value)

    def audience(self, character: Character) -> str:
        if self.column == "notes":
            return character.private_audience
        is_public = self.kind == "line" or self.column == "face"
        return character.audience if is_public else character.numbers_audience


PROSE_FIELDS = {
    column: SheetField(label, "prose", column)
    for column, label in (("face", "Description"), ("gear", "Gear"), ("notes", "Notes"))
}


def track_field(track: Track) -> SheetField:
    return SheetField(track.name, "count", "tracks", track.key, track.highest)


def sheet_fields(character: Character) -> dict[str, SheetField]:
    rules = character.rules
    fields = [
        SheetField("Name", "line", "name"),
        *(
            SheetField(
                detail.name,
                "choice" if detail.choices else "line",
                "details",
                detail.key,
                choices=detail.choices_with(character.details.get(detail.key)),
                is_read_by_rules=detail.is_read_by_rules,
            )
            for detail in rules.details
        ),
        *(
            SheetField(t.name, "rank", "traits", t.key, t.limit, unset=t.unset)
            for t in rules.sheets.traits.values()
        ),
        *(
            SheetField(name, "rank", "skills", name, rules.sheets.skill_limit)
            for name in character.skills
        ),
        *map(track_field, rules.tracks),
        SheetField(rules.sheets.money_name, "money", "koku"),
        *PROSE_FIELDS.values(),
    ]
    return {field.key: field for field in fields}
