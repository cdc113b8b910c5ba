"""All that one pack holds. Packs are stored in this shape."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.catalogue.entries import KINDS, Effects, Entry, Record
from rules.editions import arms
from rules.editions.catalogues import TRAITS
from rules.editions.character import RINGS
from rules.fourth.catalogue.records import Family, School
from rules.sheets.sheet import HIGHEST_RANK, Skill

CORE = "core"
RING_KEYS = tuple(ring.key for ring in RINGS)
AFFINITIES = (*RING_KEYS, "any", "nonvoid")
MOST_CHOICES = 20
Name = Annotated[str, Field(min_length=1, max_length=120)]
Dice = Annotated[int, Field(ge=0, le=20)]
Figure = Annotated[int, Field(ge=0, le=1000)]


class PackSkill(Record):
    id: str
    name: Name
    trait: str
    sort: Literal["High", "Bugei", "Merchant", "Low"] = "High"
    is_social: bool = False
    is_withdrawn: bool = False

    def as_skill(self) -> Skill:
        group = self.name.partition(" (")[0] if " (" in self.name else f"{self.sort} skills"
        return Skill(self.name, self.trait, social=self.is_social, group=group)


class Kit(Record):
    name: Name
    # The ids of its special rules, whose words may be in another pack.
    special_rules: tuple[str, ...] = ()
    is_withdrawn: bool = False


class PackWeapon(Kit):
    skill: Name
    use: Literal["melee", "ranged", "either", "arrow"] = "melee"
    rolled: Dice = 0
    kept: Dice = 0
    bow_strength: Dice = 0
    fixed_damage: Figure = 0
    keywords: tuple[str, ...] = ()
    counts_as: str = ""

    def as_weapon(self) -> arms.Weapon:
        figures = self.rolled, self.kept, self.bow_strength, self.fixed_damage
        keywords = frozenset(self.keywords)
        return arms.Weapon(
            self.name, self.skill, self.use, *figures, keywords, counts_as=self.counts_as
        )


class PackArmor(Kit):
    tn: Figure = 0
    reduction: Figure = 0


class Modelled(Record):
    """The effects that a pack gives to an entry, which may be another pack's."""

    sort: str
    # An entry's id or rule, the id of a path or of a special rule, or an armor's name.
    target: str
    effects: Effects = ()
    is_partial: bool = False


class Records(Record):
    # The id in its manifest, and what it is called.
    key: str = ""
    name: str = ""
    is_removed: bool = False
    families: tuple[Family, ...] = ()
    schools: tuple[School, ...] = ()
    entries: tuple[Entry, ...] = ()
    skills: tuple[PackSkill, ...] = ()
    weapons: tuple[PackWeapon, ...] = ()
    armors: tuple[PackArmor, ...] = ()
    # The words of each special rule of a weapon or an armor, by its id.
    special_rules: Mapping[str, str] = Field(default_factory=dict)
    modelled: tuple[Modelled, ...] = ()
    # Each of its clans' names, by what a pack that has only the clan's id would call it.
    clans: Mapping[str, str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        """An archive can bring any JSON, and no page may fail on it."""
        traits = [each.trait for each in self.families] + [each.trait for each in self.skills]
        if not (
            all(trait in TRAITS for trait in traits)
            and all(each.sort in KINDS and 0 <= each.mastery <= 10 for each in self.entries)
            and all(map(_is_sound, self.schools))
        ):
            raise ValueError("it names a Trait, a Ring or a Rank that there is not")
        return self


def _is_sound(school: School) -> bool:
    ranks = (*school.skills.values(), *(each.rank for each in school.choices))
    counts = (
        len(school.choices),
        school.kiho,
        *school.tattoos,
        *(each.count for each in school.spell_choices),
    )
    return (
        school.trait in ("", *TRAITS)
        and school.affinity in ("", *AFFINITIES)
        and school.deficiency in ("", *RING_KEYS)
        and 0 <= school.honor <= 100
        and 0 <= school.koku <= 100_000
        and all(0 < rank <= HIGHEST_RANK for rank in ranks)
        and all(0 <= count <= MOST_CHOICES for count in counts)
    )
