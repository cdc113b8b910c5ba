"""The families and schools of the core book and a campaign's packs, and the schools' techniques."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rules.catalogue.entries import Entry
from rules.catalogue.supplements import Remark
from rules.fourth.catalogue import core
from rules.fourth.catalogue.packs.claims import (
    Claim,
    Claims,
    as_it_stands,
    bare_name,
    clash,
    set_beside,
)
from rules.fourth.catalogue.packs.records import Records
from rules.fourth.catalogue.records import Family, School
from rules.words import quoted


class SchoolShelf:
    def __init__(self, packs: Sequence[Records], skill_names: Mapping[str, str]) -> None:
        self.packs, self.skill_names = packs, skill_names
        self._clans = {guess: name for pack in packs for guess, name in pack.clans.items()}
        self._taught: dict[int, dict[str, list[Entry]]] = {}

    @cached_property
    def family_claims(self) -> Claims[Family]:
        claims = Claims[Family]("family", _id, lambda c: (c.record.clan, c.record.trait))
        claims.add_printed(core.families())
        for pack in self.packs:
            for each in pack.families:
                claims.add(each.model_copy(update={"clan": self._clan(each)}), pack)
        _part_namesakes(claims)
        return claims

    @cached_property
    def families(self) -> tuple[Family, ...]:
        standing = self.family_claims.standing()
        return tuple(claim.record for claim, _ in standing if not claim.is_removed)

    @cached_property
    def claims(self) -> Claims[School]:
        claims = Claims[School]("school", _id, self._figures)
        claims.add_printed(core.schools())
        for pack in self.packs:
            for each in pack.schools:
                claims.add(self._renamed(each), pack)
        _part_namesakes(claims)
        return claims

    @cached_property
    def standing(self) -> Sequence[tuple[School, Records | None]]:
        return [(as_it_stands(claim), claim.pack) for claim, _ in self.claims.standing()]

    def add_techniques(self, techniques: Claims[Entry]) -> None:
        """A school's techniques all come from the one record of it that stands."""
        for claim, present in self.claims.standing() if self.packs else ():
            school = claim.record
            if claim.pack:
                for place, entry in enumerate(self._techniques(claim), 1):
                    changes = {"school": school.id, "id": f"{school.id}/{place}"}
                    techniques.add(entry.model_copy(update=changes), claim.pack)
                continue
            for each in present:
                self._describe(school, each, techniques)

    def _describe(self, school: School, claim: Claim[School], techniques: Claims[Entry]) -> None:
        """An older pack may have a core school's techniques in another order."""
        printed, pack = self._techniques(Claim(school)), claim.pack or Records()
        for entry in self._techniques(claim):
            twins = [e for e in printed if bare_name(e) == bare_name(entry)]
            twins += [e for e in printed if (e.rule, e.rank) == (entry.rule, entry.rank)]
            if twins:
                techniques.by_key[twins[0].key].append(Claim(entry, pack))
                continue
            # It has no school, so it is given to nobody until the GM gives it.
            loose = set_beside(entry, pack).model_copy(update={"school": "", "rank": 0})
            techniques.add(loose, pack)
            words = (
                f"The core book's {school.name} has no technique {quoted(entry.name)}. It is "
                f"listed as {quoted(loose.name)}, and no school teaches it."
            )
            techniques.remarks.append(Remark(pack.key, words, is_a_clash=True))

    def _techniques(self, claim: Claim[School]) -> Sequence[Entry]:
        if id(claim.pack) not in self._taught:
            by_school = self._taught[id(claim.pack)] = {}
            for each in claim.pack.entries if claim.pack else core.entries("techniques"):
                if each.sort == "techniques":
                    by_school.setdefault(each.school, []).append(each)
        return self._taught[id(claim.pack)].get(claim.written_id or claim.record.id, ())

    def _figures(self, claim: Claim[School]) -> object:
        school = claim.record
        taught = [(bare_name(each), each.rank) for each in self._techniques(claim)]
        return school.sort, school.trait, school.honor, dict(school.skills), taught

    def _clan(self, member: Family | School) -> str:
        return self._clans.get(member.clan, member.clan)

    def _renamed(self, school: School) -> School:
        def by_name(of_skills: Mapping[str, Any]) -> dict[str, Any]:
            return {self.skill_names.get(name, name): each for name, each in of_skills.items()}

        skills, emphases = by_name(school.skills), by_name(school.emphases)
        changes = {"clan": self._clan(school), "skills": skills, "emphases": emphases}
        return school.model_copy(update=changes)


def _id(record: Family | School) -> str:
    return record.id


def _part_namesakes(claims: Claims[Any]) -> None:
    """A sheet knows its family and its first school by name, so one clan cannot have two alike."""
    first: dict[tuple[str, str], Claim[Any]] = {}
    for rivals in claims.by_key.values():
        for place, claim in enumerate(rivals):
            record = claim.record
            if getattr(record, "sort", "basic") != "basic" or (place and not rivals[0].pack):
                continue
            earlier = first.setdefault((record.clan, bare_name(record)), claim)
            is_renumbered = earlier.owner == claim.owner and earlier.pack is not claim.pack
            if claim.pack and earlier.record.id != record.id and not is_renumbered:
                renamed = set_beside(record, claim.pack, keeps_id=True)
                rivals[place] = Claim(renamed, claim.pack, claim.written_id)
                claims.remarks.append(clash(claims.noun, claim.pack, earlier, renamed))
