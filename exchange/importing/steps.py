"""What an import will do. The preview tells it, and the same plan is then written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.models import Character
from exchange.dossier import Dossier, Reading

REASON = "Brought in"
NEW, LEAVE_OUT = "new", "out"
ROLES = ("file", "known", "npc", "hidden")
# What a deed costs, in ledger lines. A change of hands goes through all of a campaign's secrets.
CHANGE_OF_STATE, CHANGE_OF_HANDS = 5, 50


@dataclass(frozen=True)
class Choices:
    """What the person who imports has said. The defaults reveal nothing that may be secret."""

    update: bool = True
    role: str = "file"
    # Rows, by their place in the file.
    npcs: Sequence[int] = ()
    # For a row: a character's id, `NEW` or `LEAVE_OUT`.
    matches: Mapping[int, str] = field(default_factory=dict)
    # The new factions to add. None for those that the file names as factions.
    factions: Sequence[str] | None = None


@dataclass(frozen=True)
class Edit:
    """A value that nothing else depends on, so that thousands can be written at once."""

    words: str
    column: str
    # The key within a JSON column.
    part: str
    after: Any
    seen_by: Literal["all", "", "private", "gm"] = ""


@dataclass(frozen=True)
class CheckedChange:
    """A change that its own write function makes, with its checks and all that follows from it."""

    words: str
    do: Callable[[Writer], object]
    cost: int = 1
    # It narrows who sees him, so it comes before any other change is told.
    is_first: bool = False
    # Where the chronicle cannot undo it: one of `undoing.RESTORERS`, and what that needs.
    restore: tuple[str, Any] | None = None


@dataclass
class ImportStep:
    """What becomes of one of the file's characters."""

    place: int
    dossier: Dossier
    # Whom it updates.
    twin: Character | None = None
    # The sheet as its importer will then see it. None if he is left out.
    after: Character | None = None
    edits: list[Edit] = field(default_factory=list)
    deeds: list[CheckedChange] = field(default_factory=list)
    gm_note: str = ""
    # The faction that he joins, by its name, since it may not be there yet.
    faction: str = ""
    leaves_faction: bool = False
    # What the file says that will not be written, and why.
    remarks: list[str] = field(default_factory=list)

    @property
    def character(self) -> Character | None:
        return self.twin or self.after

    @property
    def changes(self) -> list[str]:
        note = ["A GM's note is added"] if self.gm_note and self.twin else []
        return [*(each.words for each in self.edits), *(each.words for each in self.deeds), *note]

    @property
    def outcome(self) -> str:
        if self.twin:
            return "updated" if self.changes else "unchanged"
        return "brought in" if self.after else "left out"


@dataclass(frozen=True)
class MissingFaction:
    """A faction that the file names, and the campaign lacks."""

    name: str
    is_clan: bool
    is_hidden: bool


class ImportWay(ABC):
    """The parts of an import that depend on the campaign's way of playing."""

    # What the GM may bring new characters in as, by `Choices.role`.
    roles: ClassVar[dict[str, str]]
    roles_help: ClassVar[str]
    # Whether the preview lets her tick single rows as NPCs.
    can_mark_npcs: ClassVar[bool]
    # Whether a sheet's Clan names a faction, which an NPC then joins.
    clan_is_a_faction: ClassVar[bool]
    # Whether an NPC has an office, wants and the like.
    describes_npcs: ClassVar[bool] = False

    def __init__(self, member: Member) -> None:
        self.member = member

    @abstractmethod
    def readers_of_numbers(self) -> str:
        """Who will read a sheet's numbers, in words for the preview."""

    @abstractmethod
    def comes_as_npc(self, *, is_npc: bool, is_hidden: bool) -> bool: ...

    @abstractmethod
    def place(self, step: ImportStep, character: Character, after: Character) -> None:
        """Plans where a character joins, before any other change to him is looked for."""

    @abstractmethod
    def recast(
        self,
        step: ImportStep,
        twin: Character,
        after: Character,
        named_player: Callable[[], Member | None],
    ) -> Member | None:
        """Plans a change between NPC and player's character. Returns who is then to play him."""


@dataclass(frozen=True)
class ImportPlan:
    by: Member
    way: ImportWay
    reading: Reading
    choices: Choices
    steps: list[ImportStep]
    offers: list[MissingFaction]
    new_factions: list[MissingFaction]
    # The campaign's last entry when this was worked out.
    as_of: int

    def warnings(self) -> list[str]:
        own = (
            f"{step.dossier.name}: {what}" if self.steps[1:] else what
            for step in self.steps
            if step.after
            for what in step.dossier.warnings
        )
        return [*self.reading.warnings, *own]
