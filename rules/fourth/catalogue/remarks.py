"""What a GM should know of her packs: what they name that is not there, and what clashes."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import chain
from typing import Any

from rules.catalogue.entries import KINDS, Entry, Requirement
from rules.catalogue.supplements import Remark
from rules.editions import character
from rules.fourth.catalogue.packs.claims import Claims, bare
from rules.fourth.catalogue.packs.records import Kit, Records
from rules.fourth.catalogue.packs.references import leaves
from rules.fourth.catalogue.records import School
from rules.fourth.catalogue.shelf import Shelf
from rules.sheets.additions import Additions
from rules.words import listed, quoted, slug

_CALLED = {"tag": "clan, family or school", "rule": "technique or advantage"}


def remarks(shelf: Shelf, additions: Additions) -> list[Remark]:
    every: Sequence[Claims[Any]] = (
        shelf.dojos.family_claims,
        shelf.dojos.claims,
        *map(shelf.claims, KINDS),
        shelf.kit.weapon_claims,
        shelf.kit.armor_claims,
    )
    found = [each for claims in every for each in claims.remarks if not each.is_moot]
    found += _unmet(shelf)
    for pack in (each for each in shelf.packs if not each.is_removed):
        found += (Remark(pack.key, words) for words in _lacking(shelf, pack))
        found += (Remark(pack.key, words, is_a_clash=True) for words in _shadowed(pack, additions))
    return list(dict.fromkeys(found))


def _unmet(shelf: Shelf) -> Iterator[Remark]:
    known = _known(shelf)
    schools = {each.id: each for each in shelf.schools}
    needy: list[tuple[Records, School | Entry]] = [
        (pack, schools[each.id]) for each, pack in shelf.dojos.standing if pack
    ]
    for sort in KINDS:
        standing = (claim for claim, _ in shelf.claims(sort).standing() if claim.record.requires)
        needy += ((c.pack, shelf.entries(sort)[c.record.key]) for c in standing if c.pack)
    for pack, record in needy:
        absent = [each for each in leaves(record.requires) if _is_absent(each, known)]
        if absent and not pack.is_removed:
            names = listed(f"the {_CALLED.get(e.sort, e.sort)} {quoted(e.of)}" for e in absent)
            words = f"{record.name} asks for {names}, which no pack here has. The GM can allow it."
            yield Remark(pack.key, words)


def _is_absent(need: Requirement, known: Mapping[str, Set[str]]) -> bool:
    return need.sort in known and need.of not in known[need.sort] and need.of[:1] != "*"


def _known(shelf: Shelf) -> Mapping[str, Set[str]]:
    def offered(*sorts: str) -> Iterator[Entry]:
        return (e for sort in sorts for e in shelf.entries(sort).values() if not e.is_withdrawn)

    schools = [each for each in shelf.schools if not each.is_withdrawn]
    kin = [(each.id, slug(each.clan).replace("-", "_")) for each in shelf.families]
    kin += [(each.id, slug(each.clan).replace("-", "_")) for each in schools]
    ruled = offered("techniques", "advantages", "disadvantages")
    return {
        "school": {each.id for each in schools},
        "tag": {*chain(*kin), *(tag for each in schools for tag in each.tags)},
        "rule": {word for each in ruled for word in (each.id, each.rule)},
        "spell": {each.id for each in offered("spells")},
        "skill": {*character.SORTS, *(each.name for each in shelf.kit.skills)},
    }


def _lacking(shelf: Shelf, pack: Records) -> Iterator[str]:
    stand_ins = shelf.kit.stand_ins
    used = {name for each in pack.schools for name in each.skills}
    for name in sorted(stand_ins.keys() & {*used, *(each.skill for each in pack.weapons)}):
        trait = stand_ins[name].trait.title()
        yield f"No pack here has the skill {name}. Until one does, it is rolled with {trait}."
    for school in pack.schools:
        given: list[tuple[str, Sequence[str]]] = [(id, ("spells",)) for id in school.spells]
        given += [(id, ("advantages", "disadvantages")) for id in school.gifts]
        if absent := [quoted(id) for id, sorts in given if not shelf.listed_id(id, pack, *sorts)]:
            yield f"{school.name} gives {listed(absent)}, which no pack here has."
    kit: Sequence[Kit] = (*pack.weapons, *pack.armors)
    for each in kit:
        if absent := [quoted(id) for id in each.special_rules if id not in shelf.kit.special_rules]:
            yield f"{each.name} has the special rule {listed(absent)}, which no pack describes."


def _shadowed(pack: Records, additions: Additions) -> Iterator[str]:
    records: Mapping[str, Sequence[Any]] = {
        "family": pack.families,
        "school": pack.schools,
        "skill": pack.skills,
        "weapon": pack.weapons,
    }
    for noun, listed_here in records.items():
        own = {bare(str(each["name"])) for each in additions.get(noun, ())}
        for each in listed_here:
            if bare(each.name) in own:
                yield (
                    f"Your table has its own {noun} {quoted(each.name)}, which stays. "
                    "Rename or remove yours to use this pack's."
                )
