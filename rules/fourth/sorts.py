"""The sorts of roll, skill and Trait by which Fourth Edition's abilities choose."""

from collections.abc import Iterator, Mapping, Set

from rules.editions import attempts, character, spells
from rules.effects.lexicon import Fact
from rules.sheets.bearing import Attempted
from rules.words import folded

SKILL_SORT, TRAIT_SORT, BARE_ROLL = "skill_sort", "trait_sort", "bare_roll"
SCHOOL_SKILL = "school_skill"
_TRAITS = {trait.key: trait for ring in character.ELEMENTS for trait in ring.traits}
_NOT_BARE = (attempts.DAMAGE, attempts.ATTACK, attempts.OWN_ATTACK)
_RINGS = {ring.key for ring in character.RINGS}


def facts() -> Iterator[Fact]:
    sorts = {folded(sort): sort for sort in sorted(set(character.SORTS.values()))}
    yield Fact(SKILL_SORT, "Sort of skill", sorts, "with a {} skill", as_rolls="{} skills")
    natures = {"physical": "physical", "mental": "mental"}
    yield Fact(TRAIT_SORT, "Sort of Trait", natures, "with a {} Trait")
    yield Fact(
        BARE_ROLL,
        "Roll with no skill",
        {"trait": "Trait", "ring": "Ring"},
        "as a {} Roll",
        as_rolls="{} Rolls",
    )
    yield Fact(SCHOOL_SKILL, "A School Skill", {SCHOOL_SKILL: "a School Skill"}, "with {}")
    keywords = {word: word for word in spells.KEYWORDS}
    yield Fact(spells.KEYWORD, "A spell's keyword", keywords, "for {} spells")


def of_a_roll(attempt: Attempted, skill_sorts: Mapping[str, str]) -> dict[str, Set[str]]:
    trait = _TRAITS.get(attempt.keep)
    is_bare = not (attempt.skill or attempt.add) and attempt.purpose not in _NOT_BARE
    bare = "ring" if attempt.keep in _RINGS else "trait" if trait else ""
    return {
        SKILL_SORT: {folded(skill_sorts.get(attempt.skill, ""))},
        TRAIT_SORT: {"mental" if trait.mental else "physical"} if trait else set(),
        BARE_ROLL: {bare} if is_bare else set(),
    }


def of_a_purchase(trait: str, skill: str, skill_sorts: Mapping[str, str]) -> dict[str, Set[str]]:
    nature = {"mental" if _TRAITS[trait].mental else "physical"} if trait in _TRAITS else set()
    return {SKILL_SORT: {folded(skill_sorts.get(skill, ""))}, TRAIT_SORT: nature}
