"""A table's own skills and weapons."""

from collections.abc import Iterable
from functools import partial

from rules.editions import arms, character
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.additions import Catalogue
from rules.sheets.sheet import Skill

SKILL, WEAPON = "skill", "weapon"
TRAITS = {trait.key: trait.name for ring in character.RINGS for trait in ring.traits}
USES = {
    "melee": "In the hand",
    "either": "In the hand, or thrown",
    "ranged": "Thrown or shot, adding no Strength",
    "bow": "A bow, with a Strength of its own",
    "arrow": "An arrow",
}
_KEYWORDS = (
    Question("size", "Size", "medium", choices=tuple(arms.SIZES.items())),
    Question("keyword", "Keyword", "", choices=(("", "None"), *arms.KEYWORDS.items())),
)


def own_skill(typed: Answers) -> Skill:
    name, trait = str(typed["name"]), str(typed["trait"])
    return Skill(name, trait, social=bool(typed["social"]), group="Your table's own")


def own_weapon(typed: Answers) -> arms.Weapon:
    name, skill, use = (str(typed[key]) for key in ("name", "skill", "use"))
    keywords = frozenset({str(typed.get(each.key, each.default)) for each in _KEYWORDS} - {""})
    if use == "bow":
        strength = int(typed["strength"])
        return arms.Weapon(name, skill, "ranged", bow_strength=strength, keywords=keywords)
    dice = int(typed["rolled"]), int(typed["kept"])
    return arms.Weapon(name, skill, use, *dice, keywords=keywords)


def skill_choices(rules: Ruleset) -> tuple[tuple[str, str], ...]:
    return tuple((skill.name, skill.name) for skill in rules.skills)


def must_be_listed(rules: Ruleset, skill: str, user: str) -> None:
    if skill not in (each.name for each in rules.skills):
        raise Refusal(f"{user} uses the skill {skill}. Change that first.")


def catalogues(
    rules: Ruleset, skills: Iterable[Skill], weapons: Iterable[str]
) -> tuple[Catalogue, ...]:
    skill = (
        Question("trait", "Usually rolled with", "agility", choices=tuple(TRAITS.items())),
        Question("social", "It is a Social skill", False),
    )
    weapon = (
        Question("skill", "Skill", "Kenjutsu", choices=skill_choices(rules)),
        Question("use", "How it is used", "melee", choices=tuple(USES.items())),
        Question("rolled", "Rolled dice of damage", 2, highest=10),
        Question("kept", "Kept dice of damage", 2, lowest=1, highest=10),
        Question("strength", "Strength, if it is a bow", 3, "Its arrow gives the dice.", (), 1, 10),
        *_KEYWORDS,
    )
    return (
        Catalogue(
            SKILL,
            "Skills",
            [each.name for each in skills],
            skill,
            _describe_skill,
            "A character who already has a skill keeps it as he learned it.",
        ),
        Catalogue(WEAPON, "Weapons", list(weapons), weapon, partial(_describe_weapon, rules)),
    )


def _describe_skill(typed: Answers) -> str:
    skill = own_skill(typed)
    return TRAITS[skill.trait] + (", Social" if skill.social else "")


def _describe_weapon(rules: Ruleset, typed: Answers) -> str:
    weapon = own_weapon(typed)
    must_be_listed(rules, weapon.skill, weapon.name)
    return f"{weapon.skill}, {weapon.rating}"
