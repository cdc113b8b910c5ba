"""A character on his way in or out. Every reader makes these, and our own JSON is one."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from rules.questions import Question
from rules.words import sentence

LONGEST_NAME = 120
# Control characters, and halves of a surrogate pair, which no database takes.
_UNFIT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def clean_text(value: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, str | int | float | None):
        return value
    text = "" if value is None else str(value)
    text = unicodedata.normalize("NFC", _UNFIT.sub("", text))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


Text = Annotated[str, BeforeValidator(clean_text)]
Line = Annotated[Text, AfterValidator(lambda text: " ".join(text.split()))]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


class Part(BaseModel):
    # What a newer or hand-edited file adds is kept, so that it can go to the notes.
    model_config = ConfigDict(extra="allow")


class SkillPart(Part):
    rank: Number
    # Empty for the listed skill's own.
    trait: Line = ""
    social: bool = False
    emphases: list[Line] = []


class AbilityPart(Part):
    """The fields of `rules.sheet.Ability`, within the limits of the sheet's own form."""

    name: Line
    kind: Line
    text: Text = ""
    rolled: int = Field(default=0, ge=-10, le=10)
    kept: int = Field(default=0, ge=-10, le=10)
    bonus: int = Field(default=0, ge=-1000, le=1000)
    penalty: int = Field(default=0, ge=0, le=10)
    free_raises: int = Field(default=0, ge=0, le=10)
    explodes_on: int | None = Field(default=None, ge=7, le=10)
    passives: dict[Line, Number] = {}
    skills: list[Line] = []
    ratings: list[Line] = []
    rolls: list[Line] = []
    when: Literal["always", "toggled", "limited"] = "always"
    uses: int = Field(default=1, ge=1, le=20)
    element: Line = ""
    mastery: int = Field(default=0, ge=0, le=10)
    seen_by: Literal["", "private", "gm"] = ""


class Dossier(Part):
    """What a file leaves out is absent here, so that an update leaves it alone."""

    name: Line
    is_npc: bool = False
    state: Literal["active", "retired", "dead"] = "active"
    # By the keys that the ruleset declares.
    details: dict[Line, Line] = {}
    traits: dict[Line, Number] = {}
    # As they are shown: "6.5".
    scales: dict[Line, Line] = {}
    tracks: dict[Line, Number] = {}
    conditions: dict[Line, Number] = {}
    spent: dict[Line, Number] = {}
    skills: dict[Line, SkillPart] = {}
    abilities: list[AbilityPart] = []
    # Still to spend.
    xp: Number | None = None
    koku: Decimal | None = Field(default=None, ge=-(10**9) + 1, lt=10**9)
    tags: list[Line] = []
    description: Text = ""
    gear: Text = ""
    notes: Text = ""
    gm_notes: Text = ""
    # The name of whoever plays him.
    player: Line = ""
    # A picture in Base64.
    portrait: str = ""
    warnings: list[str] = Field(default=[], exclude=True)

    def warn(self, what: str) -> None:
        self.warnings.append(sentence(clean_text(what)))

    def note(self, label: str, text: object) -> None:
        self.notes = f"{self.notes}\n\n{clean_text(f'{label}: {text}')}".strip()

    def set_aside(self, label: str, text: object, why: str = "has no place on the sheet") -> None:
        """Nothing is dropped in silence."""
        self.note(label, text)
        self.warn(f"{label[:LONGEST_NAME]} {why}, so it went to the notes")


@dataclass
class Reading:
    """All that was understood of one file."""

    # What sort of file it was, in words.
    sort: str
    dossiers: list[Dossier]
    # The ruleset that it was written for, if it says.
    ruleset: str = ""
    # About the file as a whole.
    warnings: list[str] = field(default_factory=list)
    # What only its owner can tell. The file is read again with his answers.
    questions: list[Question] = field(default_factory=list)

    def all_warnings(self) -> list[str]:
        own = (f"{each.name}: {what}" for each in self.dossiers for what in each.warnings)
        return [*self.warnings, *own]
