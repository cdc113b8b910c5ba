"""Packs refer to skills and clans by id, and sheets by name."""

from collections.abc import Mapping
from functools import cache

from rules.editions.character import SKILLS
from rules.sheets.sheet import Skill
from rules.tables import read_table

FAMILIES_OF_SKILLS = ("artisan", "craft", "games", "lore", "perform")


@cache
def core_skills() -> Mapping[str, str]:
    return {row["l5rcm_id"]: row["name"] for row in read_table("rules.editions", "skills")}


def skill_called(id: str) -> str:
    """The core book's name for it, or else a guess: "lore_tides" is Lore (Tides)."""
    if known := core_skills().get(id.lower()):
        return known
    family, _, rest = id.partition("_")
    if family in FAMILIES_OF_SKILLS and rest:
        return f"{family.title()} ({in_words(rest)})"
    return in_words(id)


def kin_of(name: str) -> Skill | None:
    """A core skill of the same family, such as another Lore."""
    return next((each for each in SKILLS if name.startswith(f"{each.group} (")), None)


def stand_in_trait(name: str) -> str:
    """For a skill whose Trait varies, or is not known."""
    return kin.trait if (kin := kin_of(name)) else "agility"


def clan_called(id: str) -> str:
    return "Brotherhood of Shinsei" if id == "monks" else in_words(id) or "Various"


def in_words(id: str) -> str:
    return " ".join(id.replace("_", " ").split()).title()[:100] or id[:100]
