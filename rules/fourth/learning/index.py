"""What the ids, tags and rules in a catalogue's requirements stand for."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from rules.catalogue.entries import Entry
from rules.catalogue.learning import CHOSEN
from rules.catalogue.matching import Names
from rules.catalogue.part import CatalogueRules
from rules.editions.edition import Edition
from rules.fourth import schools
from rules.fourth.catalogue.records import School
from rules.words import slug


def clan_tag(clan: str) -> str:
    if clan == schools.MONKS:
        return "monks"
    return slug(clan).removesuffix("-clan").replace("-", "_")


def the(school: School) -> str:
    return f"the {school.name.removeprefix('The ')}"


class Index:
    def __init__(self, rules: Edition, catalogue: CatalogueRules) -> None:
        self.rules, self.catalogue = rules, catalogue
        self.named = lru_cache(maxsize=1024)(catalogue.named)

    @cached_property
    def schools(self) -> Mapping[str, School]:
        return {each.id: each for each in schools.every_school(self.rules)}

    @cached_property
    def known_schools(self) -> Mapping[str, School]:
        """With those of removed packs, which characters may still be in."""
        return {each.id: each for each in schools.known_schools(self.rules)}

    @cached_property
    def clans(self) -> Mapping[str, str]:
        """Their names, by their tags."""
        named = schools.clans((*schools.families(self.rules), *schools.schools(self.rules)))
        return {clan_tag(name): name for name in named}

    @cached_property
    def people(self) -> Mapping[str, str]:
        """Who has each tag, as in "It is only for a Crab bushi"."""
        found = {
            tag: _someone(self._titled(tag))
            for school in self.schools.values()
            for tag in school.tags
        }
        found |= {tag: f"a member of the {name}" for tag, name in self.clans.items()}
        found |= {f.id: f"a member of the {f.name} family" for f in schools.families(self.rules)}
        found |= {id: f"a student of {the(each)}" for id, each in self.schools.items()}
        return (
            found
            | {"ronin": "a rōnin", "imperial": "an Imperial"}
            | dict.fromkeys(("brotherhood", "monks_brotherhood"), "a monk of the Brotherhood")
        )

    @cached_property
    def by_rule(self) -> Mapping[str, Entry]:
        """By either of the names that a requirement may give an entry."""
        every = (
            e for sort in (*CHOSEN, "techniques") for e in self.catalogue.entries(sort).values()
        )
        return {name: each for each in every for name in (each.id, each.rule) if name}

    @cached_property
    def technique_names(self) -> Names:
        return Names(self.catalogue.entries("techniques").values())

    def joined(self, id: str) -> School:
        """A school that is in no pack here gives nothing at the Rank that he spent in it."""
        name = id.removeprefix("own ").replace("_", " ").title()
        return self.known_schools.get(id) or School(id=id, name=name, clan="", sort="path")

    def with_id(self, sort: str, id: str) -> Entry | None:
        return self.catalogue.entry(slug(f"{sort} {id}"))

    def techniques_of(self, school: School) -> Sequence[Entry]:
        return self._techniques.get(school.id, ())

    def kind_of_school(self, tag: str) -> str:
        return _someone(f"{self._titled(tag)} school")

    def _titled(self, tag: str) -> str:
        words = tag.removeprefix("monks_").split("_")
        return " ".join(self.clans.get(word, word) for word in words).replace(
            "brotherhood", "Brotherhood"
        )

    @cached_property
    def _techniques(self) -> Mapping[str, Sequence[Entry]]:
        found: dict[str, list[Entry]] = {}
        for each in self.catalogue.known("techniques").values():
            found.setdefault(each.school, []).append(each)
        return found


def _someone(noun: str) -> str:
    return f"an {noun}" if noun[:1] in "aeioAEIO" else f"a {noun}"
