"""A stat block's lists, whose lines may break anywhere."""

import re
from collections.abc import Iterator
from typing import Any

from exchange.formats.fight_figures import in_usual_case
from exchange.formats.roster.cells import parts
from exchange.formats.stat_block.tidying import BULLET, HEADING
from exchange.parts import SkillPart
from exchange.skills import kin_of, listed_skill, skill_and_emphases
from rules.ruleset import Ruleset

LONGEST_ITEM = 200
_UNFINISHED = re.compile(r"(?i)([,;:(/&+-]|\b(of|the|and|or|to|in))$")
_OWN_LABEL = re.compile(r"([^\W\d][\w '’/-]{0,30}):")
_ELEMENTS = "air|earth|fire|water|void"
_LEVEL = rf"(?:(?:{_ELEMENTS}|mastery|level|rank|ml)\b ?,? ?){{1,4}}\d?"
_SKILL = re.compile(
    r"([^\W\d](?:[^\d()]|\([^()]*\))*?)[\s:=]*(?:(?i:rank) )?(\d{1,2}|\(\d{1,2}\))(?![\dkK])"
    r"(?: ?[(\[]([^()\[\]]*)[)\]])?"
)


def value_and_rest(text: str, rules: Ruleset) -> tuple[str, str]:
    """A field's own words on one line, and whatever follows that is no part of them."""
    lines = text.strip().split("\n")
    # Under a label that has a line to itself, each line may be one item.
    is_a_column = text.lstrip(" ").startswith("\n") and not re.search("[,;]", lines[0])
    value = lines[0].lstrip(f"{BULLET} ")
    for place, line in enumerate(lines[1:], 1):
        is_unfinished = bool(_UNFINISHED.search(value[-8:])) or _is_in_brackets(value[-200:])
        if not is_unfinished and _is_something_else(line, rules):
            return value, "\n".join(lines[place:])
        is_an_item = line.startswith(BULLET) or (is_a_column and line[:1].isalpha())
        value += f"{', ' if is_an_item and not is_unfinished else ' '}{line.lstrip(f'{BULLET} ')}"
    return value, ""


def _is_in_brackets(text: str) -> bool:
    return text.rfind("(") > text.rfind(")")


def _is_something_else(line: str, rules: Ruleset) -> bool:
    if not line or line.startswith(HEADING):
        return True
    if (label := _OWN_LABEL.match(line)) and not kin_of(rules, label[1]):
        # "Bite: 4k4" and "Mastery 2: Fires of Purity" go on with the list above them.
        return not re.match(
            r"[^:]*(\d:|: ?\d+ ?[kK] ?\d|: ?\d+,)|(?i:air|earth|fire|water|void)", line
        )
    first = re.split("[,;(]", line)[0]
    words = re.findall(r"\b[a-z]{2,}", first)
    return len(words) > 3 or (len(words) > 1 and first.endswith("."))


def items_in(value: str) -> Iterator[str]:
    for part in parts(re.sub(f"[\t{BULLET}]", ",", value).replace("[", "(").replace("]", ")")):
        item = re.sub(r"(?i)^and ", "", part).strip(' ."“”')
        if item.lower() not in ("", "none", "-", "n/a"):
            yield item


def spells_in(value: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each with its Element and Mastery Level, given before a run of them or after one."""
    heading = ""
    for item in items_in(re.sub(rf"(?i)\b({_LEVEL}):", r",\1:,", value)):
        if re.fullmatch(rf"(?i){_LEVEL}:", item):
            heading = item
            continue
        own = re.search(rf"(?i) ?\(({_LEVEL})\)", item)
        said = (own[1] if own else heading).lower()
        element, mastery = re.search(_ELEMENTS, said), re.search(r"\d", said)
        level = {"element": element[0], "mastery": int(mastery[0])} if element and mastery else {}
        yield item.replace(own[0], "") if own else item, level


def skills_in(value: str, rules: Ruleset) -> tuple[dict[str, SkillPart], list[str]]:
    """The skills with their emphases, and the words that are no skill."""
    skills: dict[str, SkillPart] = {}
    unread = []
    for item in items_in(re.sub(r"\t(?=\d)", " ", value)):
        found = list(_SKILL.finditer(item)) if len(item) < 5 * LONGEST_ITEM else []
        if not found or re.search(r"\w", _SKILL.sub("", item)):
            unread.append(item)
            continue
        for each in found:
            name, emphases = _named(" ".join(each[1].split()), rules)
            emphases += parts(each[3] or "")
            skill = skills.setdefault(name, SkillPart(rank=int(each[2].strip("()"))))
            skill.rank = max(skill.rank, int(each[2].strip("()")))
            skill.emphases += map(in_usual_case, emphases)
    return skills, unread


def before_skills(value: str, rules: Ruleset) -> tuple[str, str]:
    """In a GM's notes, skills may follow an attack with no label of their own."""
    for found in re.finditer(r"(?<=[\w),;] )([^\W\d]+(?: [^\W\d]+)?) \d\b(?! ?[kK] ?\d)", value):
        words = found[1].split()
        for name in (found[1], words[-1]):
            if listed_skill(rules, name):
                start = found.end(1) - len(name)
                return value[:start].rstrip(" ,;"), value[start:]
    return value, ""


def _named(words: str, rules: Ruleset) -> tuple[str, list[str]]:
    name, emphases = skill_and_emphases(rules, words)
    if listed_skill(rules, name):
        return name, emphases
    stem, bracket, inside = name.removesuffix(")").rpartition("(")
    # "Lore (Ghosts)" is a skill of its own, and "Juggling (Knives)" has an emphasis.
    if bracket and (":" in stem or not kin_of(rules, stem)):
        return in_usual_case(stem.strip()), list(parts(inside))
    return name.title() if name.isupper() or name.islower() else name, []
