"""What a school gives its new students to wear and carry, read from the words of its outfit."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from rules.editions.arms import BARE_HANDS
from rules.editions.edition import Edition
from rules.fourth.catalogue.records import School
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.words import folded

NO_ARMOR = "None"
# Words of an outfit that stand for some weapons, and for any weapon of a skill.
_WEAPONS = {
    "daisho": ("Katana", "Wakizashi"),
    "knife": ("Tanto",),
    "knives": ("Tanto",),
    "bow": ("Yumi",),
}
_SKILLS = {"heavy": "Heavy Weapons", "polearm": "Polearms", "spear": "Spears"}


class Outfit:
    """A school that lists no outfit, or no school, leaves every choice open."""

    def __init__(self, rules: Edition, school: School | None) -> None:
        self.rules, self.school = rules, school
        self.items = school.outfit if school else ()
        self.every_weapon = next(each.choices for each in rules.details if each.key == "weapon")

    def questions(self) -> Iterator[Question]:
        arms = tuple((name, self._described(name)) for name in self._weapons)
        yield Question("weapon", "Weapon in hand", self._taught_weapon(), choices=arms)
        for key, item in self._open_items.items():
            names = ((name, self._described(name)) for name in self._weapons_in(item))
            choices = (("", "The weapon in hand, or I will choose later"), *names)
            yield Question(key, f"From the outfit: {item}", "", choices=choices)
        given = [name for item in self.items for name in self._armors_in(item)]
        worn = tuple(
            (name, self._described_armor(name))
            for name in ((*given, NO_ARMOR) if self.items else self.rules.sheets.armors)
        )
        if len(worn) > 1:
            yield Question("armor", "Armor", worn[0][0], "The sheet can change both.", worn)

    def gear(self, answers: Answers) -> str:
        """One item a line, with what he chose in place of each choice."""
        in_hand, armor = str(answers.get("weapon", "")), answers.get("armor")
        chosen = {item: str(answers.get(key, "")) for key, item in self._open_items.items()}
        fixed = [
            name for item in self.items if item not in chosen for name in self._weapons_in(item)
        ]
        if in_hand not in (*fixed, *chosen.values()):
            sources = [item for item in chosen if in_hand in self._weapons_in(item)]
            free = [item for item in sources if not chosen[item]]
            if sources and not free:
                why = (
                    f"The outfit has no {in_hand}, since you chose a {chosen[sources[0]]} instead."
                )
                raise Refusal(why, field="weapon")
            chosen |= dict.fromkeys(free[:1], in_hand)
        lines = (
            armor if armor in self._armors_in(i) else self._as_chosen(i, chosen.get(i, ""))
            for i in self.items
        )
        return "\n".join(f"- {line}" for line in lines)

    def _as_chosen(self, item: str, name: str) -> str:
        arrows = re.search(r"\d+ arrows", folded(item))
        if name and arrows and self.rules.sheets.weapons[name].bow_strength:
            return f"{name} and {arrows[0]}"
        return name or item

    @cached_property
    def _open_items(self) -> dict[str, str]:
        """The items that are one weapon out of several, by their questions' keys."""
        return {
            f"outfit_{place}": item
            for place, item in enumerate(self.items, 1)
            if {"any", "or"} & set(_words(item)) and len(self._weapons_in(item)) > 1
        }

    @cached_property
    def _weapons(self) -> Sequence[str]:
        given = [name for item in self.items for name in self._weapons_in(item)]
        return list(dict.fromkeys((*given, BARE_HANDS))) if self.items else self.every_weapon

    def _weapons_in(self, item: str) -> list[str]:
        words, weapons = _words(item), self.rules.sheets.weapons
        if "armor" in words:
            return []
        skills = {_SKILLS[word] for word in words if word in _SKILLS}
        named = {name for word in words for name in _WEAPONS.get(word, ())}
        is_any = "any" in words and "weapon" in words and not skills
        spelled = f" {' '.join(words)} "
        return [
            name
            for name in self.every_weapon
            if name != BARE_HANDS
            and (
                is_any
                or name in named
                or weapons[name].skill in skills
                or f" {' '.join(_words(name))} " in spelled
            )
        ]

    def _armors_in(self, item: str) -> list[str]:
        words, armors = set(_words(item)), self.rules.sheets.armors
        return [name for name in armors if name != NO_ARMOR and _is_named(name, words)]

    def _described_armor(self, name: str) -> str:
        tn, reduction = self.rules.sheets.armors[name]
        return f"{name}: Armor TN +{tn}, Reduction {reduction}" if tn else name

    def _described(self, name: str) -> str:
        weapon = self.rules.sheets.weapons[name]
        return f"{name}: {weapon.skill}, {weapon.rating}"

    def _taught_weapon(self) -> str:
        """A weapon that the school has an emphasis in, or else one of a skill that it teaches."""
        held, school = self._weapons, self.school
        if not school:
            return held[0]
        usable = [
            name
            for name in (*school.emphases.values(), self.every_weapon[0], "Yumi", BARE_HANDS, *held)
            if name in held and self.rules.sheets.weapons[name].skill in school.skills
        ]
        return usable[0] if usable else "Wakizashi" if "Wakizashi" in held else held[0]


def _words(item: str) -> list[str]:
    return re.findall(r"[a-z]+", folded(item))


def _is_named(name: str, words: set[str]) -> bool:
    return bool(_words(name)) and words.issuperset(_words(name))
