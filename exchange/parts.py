"""The parts of a dossier, each as a file has it."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from rules.dice.pools import Secrecy
from rules.effects.files import in_brief
from rules.effects.flat import FLAT_FIELDS, as_flat, from_flat
from rules.effects.lasting import Lasting
from rules.effects.reading import tally
from rules.effects.stored import readable_effects
from rules.effects.vocabulary import Priced, Reminder, Until
from rules.sheets import timers
from rules.sheets.attacks import NO_DAMAGE, Attack, read_pool
from rules.sheets.printed import Printed
from rules.sheets.sheet import Ability, Sheet

# The fields of an ability that change in play.
RUNNING = {"switched_on", "used", "effects_used", "timer"}
# Control characters, and halves of a surrogate pair, which no database takes.
_UNFIT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def clean_text(value: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, str | int | float | None):
        return value
    text = "" if value is None else str(value)
    text = unicodedata.normalize("NFC", _UNFIT.sub("", text))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _clean_within(value: Any) -> Any:
    """Other programs write 3 as 3.0, and a field that is left out as null."""
    if isinstance(value, dict):
        return {clean_text(k): _clean_within(v) for k, v in value.items() if v is not None}
    if isinstance(value, list):
        return [_clean_within(each) for each in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return clean_text(value) if isinstance(value, str) else value


def _as_list(value: Any) -> list[Any]:
    if not isinstance(value, list | tuple):
        value = [value] if value else []
    return list(_clean_within(in_brief(value)))


Text = Annotated[str, BeforeValidator(clean_text)]
Line = Annotated[Text, AfterValidator(lambda text: " ".join(text.split()))]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Uses = Annotated[int, Field(ge=0, le=1000)]
# They stay JSON here, so that fitting can set a bad one aside and keep the rest.
Effects = Annotated[list[Any], BeforeValidator(_as_list)]


class DossierPart(BaseModel):
    # What a newer or hand-edited file adds is kept, so that it can go to the notes.
    model_config = ConfigDict(extra="allow")


class SkillPart(DossierPart):
    rank: Number
    # Empty for the listed skill's own.
    trait: Line = ""
    social: bool = False
    emphases: list[Line] = []
    # The file gave no Trait, so an update leaves the sheet's own.
    trait_is_assumed: SkipJsonSchema[bool] = Field(default=False, exclude=True)


class PlainFigures(BaseModel):
    """The short way to write an ability that only adds fixed amounts."""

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


class AbilityPart(DossierPart):
    """The fields of an `Ability`, within the limits of the sheet's own form."""

    name: Line
    kind: Line
    text: Text = ""
    effects: Effects = []
    terms: dict[Line, Number] = {}
    when: Literal["always", "toggled", "limited"] = "always"
    uses: int = Field(default=1, ge=1, le=20)
    element: Line = ""
    mastery: int = Field(default=0, ge=0, le=10)
    tags: list[Line] = []
    # The key of the catalogue's entry that it follows, and the rank and the choice that he took.
    catalogue: Line = Field(default="", max_length=300)
    rank: int = Field(default=0, ge=0, le=100)
    choice: Line = Field(default="", max_length=120)
    is_extra: bool = False
    seen_by: Secrecy = ""
    switched_on: bool = False
    # How many of its uses are spent.
    used: int = Field(default=0, ge=0, le=20)
    # The same for each effect with a limit of its own, by its place from 0.
    effects_used: dict[Uses, Uses] = {}
    # For one that lasts a while, such as a kata: the reading of its clock.
    timer: Number = 0

    @model_validator(mode="before")
    @classmethod
    def _read_plain_figures(cls, given: Any) -> Any:
        if not isinstance(given, dict) or given.keys().isdisjoint(FLAT_FIELDS):
            return given
        plain = PlainFigures.model_validate({k: v for k, v in given.items() if k in FLAT_FIELDS})
        rest = {name: value for name, value in given.items() if name not in FLAT_FIELDS}
        effects, terms = _as_list(rest.get("effects")), rest.get("terms") or {}
        if not isinstance(terms, dict):
            return rest
        # The API gives them beside the effects that they repeat.
        repeated = as_flat(readable_effects(effects), terms)
        if effects and plain.model_dump(exclude_defaults=True) == repeated:
            return rest
        added = from_flat(plain.model_dump())
        return rest | {"effects": [*added["effects"], *effects], "terms": added["terms"] | terms}

    @classmethod
    def of(cls, ability: Ability, sheet: Sheet) -> Self:
        fields = {name: getattr(ability, name) for name in cls.model_fields.keys() & vars(ability)}
        used = {at: sheet.spent.get(key, 0) for at, key in session_tallies(ability).items()}
        running = {
            "used": sheet.spent.get(ability.key, 0),
            "effects_used": {place: count for place, count in used.items() if count},
            "timer": timers.reading(sheet, ability),
        }
        return cls(**fields | running)

    @classmethod
    def named(cls, name: str, kind: str, *, is_secret: bool = False, **more: Any) -> Self:
        """From a file that cannot say who sees it. A disadvantage is its owner's business."""
        seen_by = "gm" if is_secret else "private" if kind == "Disadvantage" else ""
        return cls(name=name, kind=kind, **{"seen_by": seen_by} | more)

    def tallies(self, key: str) -> dict[str, int]:
        """What is spent of its limited uses and of its effects', as a sheet counts it."""
        own = {key: self.used} if self.when == "limited" else {}
        limited = session_tallies(self.as_ability(key)).items()
        return own | {tally: self.effects_used.get(place, 0) for place, tally in limited}

    def as_ability(self, key: str) -> Ability:
        return Ability(
            key,
            self.name,
            self.kind,
            self.text,
            readable_effects(self.effects),
            self.terms,
            self.when,
            self.uses,
            self.switched_on,
            secret=bool(self.seen_by),
            seen_by=self.seen_by,
            element=self.element,
            mastery=self.mastery,
            tags=tuple(self.tags),
            catalogue=self.catalogue,
            rank=self.rank,
            choice=self.choice,
            is_extra=self.is_extra,
        )


class AttackPart(DossierPart):
    name: Line
    attack: Line = Field(examples=["6k4"])
    # Empty for one that deals no Wounds.
    damage: Line = Field(default="", examples=["5k2+3"])
    action: Literal["simple", "complex"] = "complex"

    @classmethod
    def of(cls, own: Attack) -> Self:
        damage = "" if own.damage.is_empty else str(own.damage)
        return cls(name=own.name, attack=str(own.attack), damage=damage, action=own.action)

    def as_attack(self, key: str) -> Attack:
        damage = read_pool(self.damage) if self.damage else NO_DAMAGE
        return Attack(key, self.name, read_pool(self.attack), damage, self.action)


class PrintedPart(BaseModel):
    """The figures that a stat block or a roster prints, which the sheet must come to."""

    armor_tn: int | None = Field(default=None, ge=0, le=999)
    reduction: int | None = Field(default=None, ge=0, le=999)
    initiative: str = ""
    levels: dict[str, tuple[Uses, Uses]] = {}
    total: Uses = 0
    attacks: bool = False
    # The names of the attacks that came with no damage.
    without_damage: list[str] = []
    # The names of the abilities that were made for these figures.
    made: list[str] = []

    def as_figures(self) -> Printed:
        return Printed(**self.model_dump(exclude={"without_damage", "made"}))


class LastingPart(DossierPart):
    """Something in force on him for a while."""

    name: Line
    # Where it holds the key of one of his abilities, that is given by `key_at` its place.
    key: Line = ""
    until: Until = "ended"
    left: int = Field(default=0, ge=0, le=1_000_000)
    effects: Effects = []
    condition: Line = ""
    degree: int = Field(default=1, ge=1, le=1000)
    given: dict[Line, Number] = {}
    seen_by: Secrecy = ""
    is_his_own: bool = False
    counts_turns: bool = False

    @classmethod
    def of(cls, lasting: Lasting, keys: Mapping[str, str]) -> Self:
        """`keys` gives the file's key for each of the sheet's abilities."""
        fields = {name: getattr(lasting, name) for name in cls.model_fields.keys() & vars(lasting)}
        own = {"key": _rekeyed(lasting.key, keys), "seen_by": lasting.secrecy}
        return cls(**fields | own)

    def as_lasting(self, keys: Mapping[str, str]) -> Lasting:
        """`keys` gives the sheet's key for each of the file's abilities."""
        fields = self.model_dump(exclude={"seen_by"})
        own = {"key": _rekeyed(self.key, keys), "effects": readable_effects(self.effects)}
        return Lasting(**fields | own, secrecy=self.seen_by)


def fear_reminder(rank: int) -> Reminder:
    return Reminder(words=f"Those who face him resist Fear {rank}", at="scene_starts")


def session_tallies(ability: Ability) -> dict[int, str]:
    """By its place, the key that counts the uses of each effect that is limited for a session."""
    return {
        place: tally(ability.source, place, each.limit)
        for place, each in enumerate(ability.effects)
        if isinstance(each, Priced) and each.limit and each.limit.per == "session"
    }


def key_at(place: int) -> str:
    """An ability gets a new key on every sheet, so a file knows it by its place."""
    return f"ability-{place}"


def _rekeyed(key: str, keys: Mapping[str, str]) -> str:
    """What a power bestows has its ability's key too, spelt with an underscore."""

    def changed(found: re.Match[str]) -> str:
        new = keys.get(f"ability-{found[2]}")
        return new.replace("-", found[1]) if new else found[0]

    return re.sub(r"ability([-_])([0-9a-f]+)", changed, key)
