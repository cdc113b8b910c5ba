"""What a character starts with: a save holds only the ids of his family and school."""

import re
from collections.abc import Sequence
from functools import cache
from string import capwords
from typing import TypeVar

from exchange.formats.loose import Loose
from exchange.formats.transcripts import TRAITS, Transcript
from exchange.skills import bare
from rules.fourth import schools
from rules.fourth.catalogue.records import Family, School
from rules.questions import Question
from rules.tables import read_table

Kin = TypeVar("Kin", Family, School)
RAISED = (*TRAITS, "void")


def name_of(identifier: str) -> str:
    return capwords(identifier.replace("_", " "))


@cache
def names_by_id(package: str, table: str) -> dict[str, str]:
    return {row["l5rcm_id"]: row["name"] for row in read_table(package, table) if row["l5rcm_id"]}


def trait_bought(entry: Loose) -> str:
    if entry["type"].word() == "void":
        return "void"
    place = entry["attrib"].whole(-1)
    return TRAITS[place] if entry["type"].word() == "attrib" and 0 <= place < len(TRAITS) else ""


def _identified(listed: Sequence[Kin], identifier: str) -> Kin | None:
    """A table's own is found by its name, with or without the clan before it."""
    names = (bare(identifier), bare(identifier.partition("_")[2]))
    by_id = [each for each in listed if each.id == identifier]
    by_name = (each for name in names for each in listed if bare(each.name) == name)
    return by_id[0] if by_id else next(by_name, None)


class Origins:
    def __init__(self, transcript: Transcript, save: Loose) -> None:
        self.transcript, self.save = transcript, save
        self.clan = save["clan"].line()
        # The id of the school that he is in, as his Ranks are replayed.
        self.present = ""
        self._families = schools.families(transcript.rules)
        self._schools = schools.every_school(transcript.rules)

    def family(self, identifier: str) -> Family | None:
        return _identified(self._families, identifier)

    def school(self, identifier: str) -> School | None:
        return _identified(self._schools, identifier)

    def name(self, identifier: str, known: Family | School | None) -> str:
        if known or not identifier:
            return known.name if known else ""
        name = name_of(identifier.removeprefix(f"{self.clan}_"))
        self.transcript.dossier.warn(
            f"{name} is not a listed family or school. It is named from its id"
        )
        return name

    def school_name(self, identifier: str) -> str:
        return self.name(identifier, self.school(identifier))

    def is_monastic(self, identifier: str) -> bool:
        school = self.school(identifier)
        words = set(identifier.split("_"))
        return school.is_monastic if school else bool(words & {"monk", "monks"})

    def start(self, first_school: str) -> int:
        """Sets the starting Traits, and returns the starting Honor in pips."""
        traits, family = self.transcript.dossier.traits, self.save["family"].line()
        given = [each.whole(2) for each in self.save["starting_traits"].each()]
        traits.update(zip(TRAITS, [*given, *[2] * 8], strict=False))
        traits["void"] = self.save["starting_void"].whole(2)
        school = self.school(first_school)
        sources = (("family", family, self.family(family)), ("school", first_school, school))
        for _, _, known in sources:
            if known and known.trait:
                traits[known.trait] += 1
        for key, identifier, known in sources:
            if identifier and not known:
                self._ask_for_trait(key, name_of(identifier))
        if school or not first_school:
            return school.honor if school else 0
        label = f"Starting Honor of {name_of(first_school)}"
        honor = Loose(
            self.transcript.ask(Question("school_honor", label, 45, scale="honor"))
        ).whole()
        self.transcript.dossier.warn(f"{label} is not in the file. It is taken as {honor / 10:.1f}")
        return honor

    def _ask_for_trait(self, key: str, name: str) -> None:
        choices = (("none", "None"), *((each, each.title()) for each in RAISED))
        why = f"This {key} is not listed, and a save does not say what it gives."
        question = Question(f"{key}_trait", f"Trait raised by {name}", self._hint(), why, choices)
        trait = str(self.transcript.ask(question))
        if trait in RAISED:
            self.transcript.dossier.traits[trait] += 1
        taken = f"is taken as {trait.title()}" if trait in RAISED else "is left out"
        self.transcript.dossier.warn(f"The +1 Trait of {name} is not in the file, and {taken}")

    def _hint(self) -> str:
        """A Trait's first purchase says which Rank it began at."""
        seen = {""}
        for entry in self.save["advans"].each():
            if (trait := trait_bought(entry)) not in seen:
                seen.add(trait)
                began = re.search(r"\b(\d\d?)\D+\d", entry["desc"].line())
                if began and int(began[1]) > self.transcript.dossier.traits[trait]:
                    return trait
        return "none"
