"""L5R Character Manager's data packs, as records for the Fourth Edition catalogue."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

from exchange.formats.l5rcm_pack import entries, kit, modifiers, schools
from exchange.formats.l5rcm_pack.container import Manifest, open_pack
from exchange.formats.l5rcm_pack.prose import line, prose
from exchange.formats.l5rcm_pack.values import Unreadable, as_id, id_of, name_of, word
from rules.catalogue.entries import Entry
from rules.fourth.catalogue import core
from rules.fourth.catalogue.packs.claims import bare_name
from rules.fourth.catalogue.packs.names import clan_called
from rules.fourth.catalogue.packs.records import CORE, Records
from rules.refusal import Refusal
from rules.words import counted, quoted, slug

RULESET = "fourth"
MOST_RECORDS, MOST_WARNINGS = 20_000, 200
# What is counted, with what one of them and several are called.
COUNTED = {
    "families": ("family", "families"),
    "schools": ("school", "schools"),
    "advanced_schools": ("advanced school", "advanced schools"),
    "paths": ("path", "paths"),
    "techniques": ("technique", "techniques"),
    "skills": ("skill", "skills"),
    "masteries": ("mastery", "masteries"),
    "spells": ("spell", "spells"),
    "advantages": ("advantage", "advantages"),
    "disadvantages": ("disadvantage", "disadvantages"),
    "kata": ("kata", "kata"),
    "kiho": ("kiho", "kiho"),
    "tattoos": ("tattoo", "tattoos"),
    "weapons": ("weapon", "weapons"),
    "armor": ("armor", "armors"),
}
_COUNTED_AS = {
    "Family": "families",
    "SkillDef": "skills",
    "SpellDef": "spells",
    "Merit": "advantages",
    "Flaw": "disadvantages",
    "KataDef": "kata",
    "Weapon": "weapons",
    "Armor": "armor",
}
_SCHOOLS = {"basic": "schools", "advanced": "advanced_schools", "path": "paths"}
# The ruleset has its own names for these.
_LABELS = ("RingDef", "TraitDef", "SkillCateg", "PerkCateg")
_KNOWN = (*_COUNTED_AS, *_LABELS, "School", "KihoDef", "Clan", "EffectDef", "ModifierDef")


@dataclass(frozen=True)
class PackFile:
    manifest: Manifest
    records: Records
    # As the file has them, with any that repeat or were left out.
    counts: Mapping[str, int]
    warnings: list[str]

    @cached_property
    def stored(self) -> dict[str, Any]:
        return self.records.model_dump(mode="json", exclude_defaults=True)


def read_pack(data: bytes) -> PackFile:
    container = open_pack(data)
    counts = _counts([record for _, record in container.records])
    if max(len(container.records), sum(counts.values())) > MOST_RECORDS:
        raise Refusal(f"The pack has more than {MOST_RECORDS:,} records.")
    reader = _Reader(container.manifest, container.records)
    records = reader.records()
    warnings = list(dict.fromkeys(container.warnings + reader.warnings))
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [f"There are {len(warnings) - MOST_WARNINGS:,} more like these."]
    if records == Records(key=records.key, name=records.name):
        raise Refusal(" ".join(["The pack has no records that can be read.", *warnings[:1]]))
    return PackFile(container.manifest, records, counts, warnings)


def _counts(records: list[Element]) -> dict[str, int]:
    found = Counter(_COUNTED_AS.get(each.tag) for each in records)
    for each in records:
        if each.tag == "School":
            found[_SCHOOLS[schools.sort_of(each)]] += 1
            found["techniques"] += len(each.findall("Techs/Tech"))
        elif each.tag == "SkillDef":
            found["masteries"] += len(each.findall(".//MasteryAbility"))
        elif each.tag == "KihoDef":
            found["tattoos" if entries.is_a_tattoo(each) else "kiho"] += 1
    return {key: found[key] for key in COUNTED}


class _Reader:
    def __init__(self, manifest: Manifest, records: list[tuple[str, Element]]) -> None:
        # One pack's id gained "_pack" between two releases.
        self.key = manifest.id.lower().removesuffix("_pack")[:120] or manifest.id
        self.name = manifest.name
        self.warnings: list[str] = []
        self.by_tag: dict[str, list[tuple[str, Element]]] = {}
        for file, record in records:
            self.by_tag.setdefault(record.tag, []).append((file, record))

    def records(self) -> Records:
        trained = self._distinct(self._each("SkillDef", self._skill), "skill", lambda s: s.id)
        skills = {skill.id: skill.name for skill, _ in trained}
        taught = self._each("School", lambda each: self._school(each, skills))
        taught = self._distinct(taught, "school", lambda each: slug(each.id))
        listed = [
            *self._each("SpellDef", entries.spell),
            *self._each("Merit", lambda each: entries.perk(each, skills)),
            *self._each("Flaw", lambda each: entries.perk(each, skills)),
            *self._each("KataDef", lambda each: entries.kata(each, skills)),
            *self._each("KihoDef", lambda each: entries.kiho(each, skills)),
        ]
        for tag in sorted(self.by_tag.keys() - _KNOWN):
            some = counted(len(self.by_tag[tag]), "record")
            self.warnings.append(f"Left out, as an unknown kind: {some} of {quoted(tag[:40])}.")
        weapons = self._each("Weapon", lambda each: kit.weapon(each, skills))
        return Records(
            key=self.key,
            name=self.name,
            families=self._once(self._each("Family", schools.family), "family", lambda f: f.id),
            schools=tuple(school for school, _ in taught),
            entries=(
                *(each for school, found in taught for each in _under(school.id, found)),
                *(each for skill, found in trained for each in _of_skill(skill.id, found)),
                *self._once(listed, "record", lambda each: each.key),
            ),
            skills=tuple(skill for skill, _ in trained),
            weapons=self._once(weapons, "weapon", bare_name),
            armors=self._once(self._each("Armor", kit.armor), "armor", bare_name),
            special_rules=dict(self._each("EffectDef", lambda each: (id_of(each), prose(each)))),
            modelled=tuple(self._each("ModifierDef", lambda e: modifiers.modelled(e, skills))),
            clans=self._clans(),
        )

    def _skill(self, record: Element) -> tuple[Any, list[Entry]]:
        skill = kit.skill(record, is_core=self.key == CORE)
        return skill, list(kit.masteries(record, skill))

    def _school(self, record: Element, skills: Mapping[str, str]) -> tuple[Any, list[Entry]]:
        school = schools.school(record, skills, self.warnings.append)
        return school, list(schools.techniques(record, school.id))

    def _clans(self) -> dict[str, str]:
        named = self._each("Clan", lambda each: (clan_called(word(id_of(each))), name_of(each)))
        printed = {each.clan for each in core.families()} | {clan_called("monks")}
        return {guess: name for guess, name in named if guess != name and guess not in printed}

    def _each(self, tag: str, read: Callable[[Element], Any]) -> list[Any]:
        found = []
        for file, record in self.by_tag.get(tag, ()):
            try:
                found.append(read(record))
            except Unreadable as why:
                called = line(record.get("name") or record.get("id") or record.get("target"))
                called = quoted(called[:60]) if called else f"A {tag}"
                self.warnings.append(f"{called} in {file} was left out: {why}.")
        return found

    def _once(self, records: list[Any], noun: str, key_of: Callable[[Any], str]) -> tuple[Any, ...]:
        pairs = self._distinct([(each, None) for each in records], noun, key_of)
        return tuple(each for each, _ in pairs)

    def _distinct(
        self, records: list[tuple[Any, Any]], noun: str, key_of: Callable[[Any], str]
    ) -> list[tuple[Any, Any]]:
        """Of two with one id, the later replaces a namesake, and is kept beside anything else."""
        found: dict[str, tuple[Any, Any]] = {}
        for record, parts in records:
            earlier = found.get(key_of(record), (None,))[0]
            if earlier and bare_name(earlier) != bare_name(record):
                both = f"{quoted(earlier.name)} and {quoted(record.name)}"
                self.warnings.append(f"{both} have the same id. Both are kept.")
                mark = slug(as_id(record.name))
                record = record.model_copy(update={"id": f"{record.id}_{mark}"})
            elif earlier:
                twice = f"The {noun} {quoted(record.name)} is there twice. The later one counts."
                self.warnings.append(twice)
            found[key_of(record)] = record, parts
        return list(found.values())


def _under(school: str, techniques: list[Entry]) -> list[Entry]:
    """Their school may have been given another id."""
    return [
        each.model_copy(update={"school": school, "id": f"{school}/{place}"})
        for place, each in enumerate(techniques, 1)
    ]


def _of_skill(skill: str, masteries: list[Entry]) -> list[Entry]:
    return [each.model_copy(update={"id": f"{skill}_{each.rank}"}) for each in masteries]
