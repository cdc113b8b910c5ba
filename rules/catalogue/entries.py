"""One technique, spell, advantage or the like. Packs are stored in this shape."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

from rules.effects.files import effect_in, in_brief
from rules.effects.vocabulary import Effect
from rules.sheets.sheet import Ability
from rules.words import slug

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
    # Its sort within its sort, such as "mental" or "ancestors", or a kiho's "martial".
    group: str = ""
    # Its price at each of its ranks, and the prices of those who pay otherwise, by their tag.
    # The last tag that fits decides.
    prices: tuple[int, ...] = ()
    prices_for: Mapping[str, tuple[int, ...]] = {}
    requires: tuple[Requirement, ...] = ()
    # What its buyer chooses, if anything.
    asks: Literal["", "skill", "trait", "ring", "clan", "weapon", "words"] = ""
    effects: Effects = ()
    # Only an uploaded pack has descriptions.
    text: str = ""

    @property
    def key(self) -> str:
        return slug(f"{self.sort} {self.id}")

    @property
    def kind(self) -> str:
        return KINDS[self.sort]

    def as_ability(self, rank: int = 0, choice: str = "") -> Ability:
        """`rank` is the one that was bought, of an entry with several prices."""
        is_a_spell = self.sort == "spells" and self.element in _ELEMENTS
        return Ability(
            self.key,
            self.name,
            self.kind,
            self.text,
            self.effects,
            element=self.element if is_a_spell else "",
            mastery=self.mastery if is_a_spell else 0,
            tags=self.keywords,
            catalogue=self.key,
            rank=rank,
            choice=choice,
        )
