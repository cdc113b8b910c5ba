"""Skills and their masteries, weapons and armor."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from exchange.formats.l5rcm_pack.prose import prose
from exchange.formats.l5rcm_pack.values import (
    LONGEST_NAME,
    Unreadable,
    as_id,
    id_of,
    name_of,
    number,
    one_of,
    skill_of,
    tags_of,
    word,
)
from rules.catalogue.entries import Entry
from rules.editions import arms, character
from rules.editions.catalogues import TRAITS
from rules.fourth.catalogue.packs.claims import bare
from rules.fourth.catalogue.packs.names import core_skills, stand_in_trait
from rules.fourth.catalogue.packs.records import PackArmor, PackSkill, PackWeapon
from rules.words import quoted

_DAMAGE = re.compile(r"([0-9]|1[0-9]|20) ?k ?([0-9]|1[0-9]|20)|([0-9]{1,3}) ?w?")
_CORE_SKILLS = {bare(each.name): each.name for each in character.SKILLS}


def skill(record: Element, *, is_core: bool) -> PackSkill:
    """A core skill keeps the name that sheets have for it, whatever the core pack calls it."""
    id, name = word(id_of(record)), name_of(record)
    name = (is_core and core_skills().get(id)) or _CORE_SKILLS.get(bare(name), name)
    trait = one_of(record.get("trait"), (*TRAITS, "varies", ""), "Trait")
    sort = one_of(record.get("type") or "high", ("high", "bugei", "merchant", "low"), "type")
    return PackSkill.model_validate(
        {
            "id": id,
            "name": name,
            "trait": trait if trait in TRAITS else stand_in_trait(name),
            "sort": sort.title(),
            "is_social": "social" in tags_of(record),
        }
    )


def masteries(record: Element, of: PackSkill) -> Iterator[Entry]:
    """Two at one Rank are one mastery."""
    by_rank: dict[int, list[Element]] = {}
    for each in record.iter("MasteryAbility"):
        by_rank.setdefault(number(each, "rank", default=1, lowest=1), []).append(each)
    for rank, found in by_rank.items():
        yield Entry(
            sort="masteries",
            id=f"{of.id}_{rank}",
            name=f"{of.name[: LONGEST_NAME - 3]} {rank}",
            rule=as_id(found[0].get("rule")),
            skill=of.name,
            rank=rank,
            text="\n\n".join(map(prose, found)),
        )


def weapon(record: Element, skills: Mapping[str, str]) -> PackWeapon:
    name, tags, rating = name_of(record), tags_of(record), word(record.get("dr"))
    strength = 0 if "arrow" in tags or "melee" in tags else number(record, "strength", 20)
    damage = _DAMAGE.fullmatch("0" if strength else rating)
    if not damage:
        raise Unreadable(f"its damage is {quoted(rating[:20])}" if rating else "it has no damage")
    rolled, kept, fixed = (int(each or 0) for each in damage.groups())
    is_ranged = "ranged" in tags or bool(strength)
    use = ("either" if "melee" in tags else "ranged") if is_ranged else "melee"
    like = name.removesuffix(")").rpartition(" (")[2]
    return PackWeapon.model_validate(
        {
            "name": name,
            "special_rules": _special_rules(record),
            "skill": skill_of(record.get("skill"), skills),
            "use": "arrow" if "arrow" in tags else use,
            "rolled": rolled,
            "kept": kept,
            "bow_strength": strength,
            "fixed_damage": fixed,
            "keywords": [tag for tag in tags if tag in arms.SIZES or tag in arms.KEYWORDS],
            "counts_as": like if like != name and like in arms.WEAPONS else "",
        }
    )


def armor(record: Element) -> PackArmor:
    return PackArmor(
        name=name_of(record),
        special_rules=_special_rules(record),
        tn=number(record, "tn", 1000),
        reduction=number(record, "rd", 1000),
    )


def _special_rules(record: Element) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id_of(each) for each in record.iterfind("Effect")))
