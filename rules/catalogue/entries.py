"""One technique, spell, advantage or the like. Packs are stored in this shape."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer

from rules.effects.buying import as_bought
from rules.effects.files import effect_in, in_brief
from rules.effects.vocabulary import Effect
from rules.sheets.sheet import Ability
from rules.words import raised, slug

# The kind of ability that an entry of each sort is.
KINDS = {
    "techniques": "Technique",
    "masteries": "Mastery",
    "spells": "Spell",
    "advantages": "Advantage",
    "disadvantages": "Disadvantage",
    "kata": "Kata",
    "kiho": "Kiho",
    "tattoos": "Tattoo",
    "arms": "Item",
}
_ELEMENTS = ("air", "earth", "fire", "water", "void")
Effects = tuple[Annotated[Effect, BeforeValidator(effect_in), PlainSerializer(in_brief)], ...]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Requirement(Record):
    """Something that a character needs. `of` names it: a key, a skill's name or a record's id.

    For a Ring, a skill or a school, `of` may be "*any", or "*" and a tag.
    """

    sort: Literal[
        "ring",
        "trait",
        "scale",
        "skill",
        "school",
        "tag",
        "rule",
        "spell",
        "affinity",
        "rank",
        # It is met by any one of `options`.
        "any",
        # Only the GM can say whether it is met.
        "judged",
    ]
    of: str = ""
    least: int = 0
    most: int | None = None
    emphasis: str = ""
    words: str = ""
    options: tuple["Requirement", ...] = ()


class Entry(Record):
    sort: str
    # L5R Character Manager's id. A technique's is its school's id and its place there.
    id: str
    name: str
    # What a requirement calls it, where that is not its id.
    rule: str = ""
    # The id of the school, or the name of the skill, whose `rank` gives it.
    school: str = ""
    skill: str = ""
    rank: int = 0
    # "all" and "multi" are spells that the caster's Element, or several, can cast.
    element: Literal["", "air", "earth", "fire", "water", "void", "all", "multi"] = ""
    mastery: int = 0
    keywords: tuple[str, ...] = ()
    # Further keywords that it has only for the students of a school, by that school's id.
    keywords_for: Mapping[str, tuple[str, ...]] = Field(default_factory=dict)
    # Its sort within its sort, such as "mental" or "ancestors", or a kiho's "martial".
    group: str = ""
    # Its price at each of its ranks, and the prices of those who pay otherwise, by their tag.
    # The last tag that fits decides.
    prices: tuple[int, ...] = ()
    prices_for: Mapping[str, tuple[int, ...]] = Field(default_factory=dict)
    requires: tuple[Requirement, ...] = ()
    # What its buyer chooses, if anything.
    asks: Literal["", "skill", "trait", "ring", "clan", "weapon", "words"] = ""
    # The ruleset's key for what that choice is limited to, or the question that "words" answer.
    among: str = ""
    # What each rank is called, where its number would say nothing.
    rank_names: tuple[str, ...] = ()
    effects: Effects = ()
    # Only an uploaded pack has descriptions.
    text: str = ""
    # Its pack was removed. Nobody is offered it, and it goes on working for those who have it.
    is_withdrawn: bool = False

    @property
    def key(self) -> str:
        return slug(f"{self.sort} {self.id}")

    @property
    def kind(self) -> str:
        return KINDS[self.sort]

    def rank_name(self, rank: int) -> str:
        return self.rank_names[rank - 1] if 0 < rank <= len(self.rank_names) else f"Rank {rank}"

    def name_as_bought(self, rank: int = 0, choice: str = "") -> str:
        """Such as "Luck 2", or "Great Potential (Kenjutsu)"."""
        is_named = 0 < rank <= len(self.rank_names)
        name = f"{self.name} {rank}" if rank and self.prices[1:] and not is_named else self.name
        chosen = raised(choice) if self.asks in ("ring", "trait") else choice
        details = ", ".join(filter(None, (self.rank_name(rank) if is_named else "", chosen)))
        if not details:
            return name
        return f"{name[:-1]}: {details})" if name.endswith(")") else f"{name} ({details})"

    def _chosen_key(self, choice: str) -> str:
        """A Ring that there is not, such as an import can bring, is no choice at all."""
        if self.asks == "ring":
            return choice.lower() if choice.lower() in _ELEMENTS else ""
        return choice.lower() if self.asks == "trait" else choice

    def as_ability(self, rank: int = 0, choice: str = "") -> Ability:
        """`rank` is the one that was bought, of an entry with several prices."""
        is_a_spell = self.sort == "spells"
        return Ability(
            self.key,
            self.name_as_bought(rank, choice),
            self.kind,
            effects=as_bought(self.effects, rank, self._chosen_key(choice)),
            element=self.element if is_a_spell and self.element in _ELEMENTS else "",
            mastery=self.mastery if is_a_spell else 0,
            tags=self.keywords,
            catalogue=self.key,
            rank=rank,
            choice=choice,
        )
