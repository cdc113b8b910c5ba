"""A character on his way in or out. Every reader makes these, and our own JSON is one."""

import json
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from exchange.parts import (
    AbilityPart,
    AttackPart,
    DossierPart,
    LastingPart,
    Line,
    Number,
    PrintedPart,
    SkillPart,
    Text,
    clean_text,
)
from rules.dice.pools import Secrecy
from rules.questions import Answer, Answers, Question
from rules.refusal import Refusal
from rules.words import sentence

LONGEST_NAME = 120
MOST_WARNINGS = 1000
Depth = Literal["face", "block", "sheet"]


class Dossier(DossierPart):
    """What a file leaves out is absent here, so that an update leaves it alone."""

    name: Line
    is_npc: bool = False
    state: Literal["active", "retired", "dead"] = "active"
    # Whether the players have yet to meet him, and the names of any who have.
    is_hidden: bool = False
    known_to: list[Line] = []
    faction: Line = ""
    faction_is_hidden: bool = False
    depth: Depth = "sheet"
    # By the keys that the ruleset declares.
    details: dict[Line, Line] = {}
    traits: dict[Line, Number] = {}
    # Ranks as the sheet shows them, where `traits` has 0 for one that follows Insight.
    ranks: dict[Line, Number] = {}
    # As they are shown: "6.5".
    scales: dict[Line, Line] = {}
    hides_inward_scales: bool = False
    tracks: dict[Line, Number] = {}
    conditions: dict[Line, Number] = {}
    spent: dict[Line, Number] = {}
    skills: dict[Line, SkillPart] = {}
    abilities: list[AbilityPart] = []
    # Whether he follows the catalogue. An ability with no effects is then looked up by its name.
    catalogue: bool = False
    # By the Insight Rank at which he joined it, each path or school after his first.
    schooling: dict[int, Annotated[Line, Field(max_length=LONGEST_NAME)]] = {}
    # The keys of the granted abilities that are switched on.
    in_use: list[Annotated[Line, Field(max_length=300)]] = Field(default=[], max_length=200)
    # An NPC's own, his usual one first.
    attacks: list[AttackPart] = []
    lasting: list[LastingPart] = []
    # Still to spend.
    xp: Number | None = None
    koku: Decimal | None = Field(default=None, ge=-(10**9) + 1, lt=10**9)
    tags: list[Line] = []
    secret_tags: list[Line] = []
    description: Text = ""
    # Who an NPC is. His place is given by its name.
    office: Line = ""
    manner: Line = ""
    place: Line = ""
    wants: Text = ""
    hides: Text = ""
    # By the name of one of the party: "Wary", or "Wary: the tea bowl".
    attitudes: dict[Line, Line] = Field(default={}, max_length=200)
    gear: Text = ""
    notes: Text = ""
    gm_notes: Text = ""
    # The name of whoever plays him.
    player: Line = ""
    # A picture in Base64.
    portrait: str = ""
    warnings: list[str] = Field(default=[], exclude=True)
    printed: SkipJsonSchema[PrintedPart] = Field(default_factory=PrintedPart, exclude=True)

    def says(self, name: str) -> bool:
        """Whether the file gave this field, if only to say that it is empty."""
        return name in self.model_fields_set

    def warn(self, what: str) -> None:
        self.warnings.append(sentence(clean_text(what)))

    def note(self, label: str, text: object) -> None:
        self.notes = f"{self.notes}\n\n{clean_text(f'{label}: {text}')}".strip()

    def keep_secret(self, label: str, text: object) -> None:
        self.gm_notes = f"{self.gm_notes}\n\n{clean_text(f'{label}: {text}')}".strip()

    def set_aside(
        self,
        label: str,
        text: object,
        why: str = "has no place on the sheet",
        seen_by: Secrecy = "",
    ) -> None:
        """Keeps what the sheet has no place for in the notes, so that nothing is silently lost."""
        keep, notes = (self.keep_secret, "GM's notes") if seen_by == "gm" else (self.note, "notes")
        keep(label, text)
        self.warn(f"{label[:LONGEST_NAME]} {why}, so it went to the {notes}")
        self._must_be_mostly_understood()

    def set_extras_aside(self, part: DossierPart, whose: str = "") -> None:
        for key, value in (part.model_extra or {}).items():
            if value not in (None, "", [], {}):
                shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
                # Nobody knows what it holds, so it may be a secret.
                self.keep_secret(f"{whose}“{key}”", shown)
                label = f"{whose}“{key}”"[:LONGEST_NAME]
                self.warn(f"{label} has no place on the sheet, so it is kept in a note")
                self._must_be_mostly_understood()
        (part.model_extra or {}).clear()

    def _must_be_mostly_understood(self) -> None:
        if len(self.warnings) > MOST_WARNINGS:
            raise Refusal(f"{self.name} has too many fields that no sheet has.")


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
    # Whether Daicho wrote it, so that its figures and factions need no guessing.
    is_own: bool = False
    # For a roster: each heading, with the field of a dossier and the key that it fills.
    columns: list[tuple[str, str, str]] = field(default_factory=list)

    def ask(self, question: Question, answers: Answers) -> Answer:
        self.questions.append(question)
        return answers.get(question.key, question.default)

    def all_warnings(self) -> list[str]:
        own = (f"{each.name}: {what}" for each in self.dossiers for what in each.warnings)
        return [*self.warnings, *own]
