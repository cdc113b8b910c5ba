"""Eight data packs of made-up words, with the counts and sizes of the books' packs."""

import json
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from xml.sax.saxutils import quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from rules.catalogue.entries import Entry
from rules.fourth.catalogue import core
from rules.fourth.catalogue.packs.names import core_skills

# Each book's schools, paths, spells, advantages, kata and kiho.
BOOKS = {
    "air": (3, 10, 25, 0, 2, 9),
    "earth": (2, 17, 18, 0, 5, 9),
    "fire": (3, 15, 19, 0, 0, 5),
    "community": (0, 0, 0, 2, 0, 27),
    "empire": (9, 0, 0, 2, 0, 0),
    "clans": (19, 15, 18, 21, 12, 0),
    "strongholds": (0, 20, 0, 22, 0, 0),
}
RECORDS_IN_A_FILE = 11
_ELEMENTS = ("air", "earth", "fire", "water")
_SYLLABLES = ("ka", "mi", "to", "ru", "shi", "no", "fi ne", "ō", "ya", "ge")


def write_packs(folder: Path) -> list[Path]:
    folder.mkdir(parents=True)
    inventor = _Inventor()
    books = {key: list(inventor.book(key, *counts)) for key, counts in BOOKS.items()}
    for key, records in ({"core": list(inventor.core())} | books).items():
        with ZipFile(folder / f"{key}.l5rcmpack", "w", ZIP_DEFLATED) as pack:
            pack.writestr("manifest", json.dumps({"id": key, "version": "1.0"}))
            for start in range(0, len(records), RECORDS_IN_A_FILE):
                some = "\n".join(records[start : start + RECORDS_IN_A_FILE])
                pack.writestr(f"{start}.xml", f"<L5RCM>\n{some}\n</L5RCM>")
    return sorted(folder.iterdir())


class _Inventor:
    def __init__(self) -> None:
        self.dice = Random(4)

    def core(self) -> Iterator[str]:
        """It has the catalogue's own ids and names, as the real one does."""
        for family in core.families():
            named = f'{_named(family.id, family.name)} clanid="{family.clan.lower()}"'
            yield f"<Family {named}><Trait>{family.trait}</Trait></Family>"
        for school in core.schools():
            taught = [each for each in core.entries("techniques") if each.school == school.id]
            yield self._school(school.id, school.name, school.sort == "path", taught)
        for id, name in core_skills().items():
            yield (
                f'<SkillDef {_named(id, name)} trait="agility" type="high">'
                f"<Tags><Tag>craft</Tag></Tags>{self._description()}</SkillDef>"
            )
        for sort in ("spells", "advantages", "disadvantages", "kata", "kiho", "tattoos"):
            yield from map(self._entry, core.entries(sort))

    def book(self, key: str, schools: int, paths: int, *others: int) -> Iterator[str]:
        for number in range(schools + paths):
            ranks = range(1, 5) if number < schools else [2]
            taught = [Entry(sort="techniques", id="t", name=self._name(), rank=r) for r in ranks]
            yield self._school(f"{key}_{number}", self._name(), number >= schools, taught)
        for sort, count in zip(("spells", "advantages", "kata", "kiho"), others, strict=True):
            for number, element in zip(range(count), cycle(_ELEMENTS)):
                named = {"sort": sort, "id": f"{key}_{number}", "name": self._name()}
                figures = {"element": element, "mastery": 1 + number % 6, "prices": [3]}
                yield self._entry(Entry.model_validate(named | figures))

    def _school(self, id: str, name: str, is_a_path: bool, taught: list[Entry]) -> str:
        skills = self.dice.sample(sorted(core_skills()), 0 if is_a_path else 6)
        needs = '<Requirement type="school" field="*bushi" min="1"/>' if is_a_path else ""
        return "\n".join(
            [
                f'<School {_named(id, name)} clanid="crab"><Trait>stamina</Trait><Honor>3</Honor>',
                f"<Tags><Tag>bushi</Tag><Tag>{'alternate' if is_a_path else 'crab'}</Tag></Tags>",
                "<Skills>",
                *(f'<Skill id="{each}" rank="1"/>' for each in skills),
                '<PlayerChoose rank="1"><Wildcard>any</Wildcard></PlayerChoose></Skills><Techs>',
                *(
                    f'<Tech {_named(t.id, t.name)} rank="{t.rank}">{self._description()}</Tech>'
                    for t in taught
                ),
                '</Techs><Outfit koku="3">',
                *(f"<Item>{self._name()}</Item>" for _ in skills),
                f"</Outfit><Requirements>{needs}</Requirements></School>",
            ]
        )

    def _entry(self, entry: Entry) -> str:
        named, text = _named(entry.id, entry.name), self._description()
        figures = f'{named} element="{entry.element}" mastery="{entry.mastery}"'
        if entry.sort == "spells":
            raises = f"<Raises><Raise>{self._name()}</Raise><Raise>{self._name()}</Raise></Raises>"
            return f'<SpellDef {figures} range="Touch" area="One">{raises}{text}</SpellDef>'
        if entry.sort == "kata":
            return f"<KataDef {figures}>{text}</KataDef>"
        if entry.sort in ("kiho", "tattoos"):
            kind = "tattoo" if entry.sort == "tattoos" else "internal"
            return f'<KihoDef {figures} type="{kind}">{text}</KihoDef>'
        tag = "Merit" if entry.sort == "advantages" else "Flaw"
        ranks = "".join(f'<Rank id="{n}" value="{p}"/>' for n, p in enumerate(entry.prices, 1))
        return f'<{tag} {named} type="social">{ranks}{text}</{tag}>'

    def _word(self) -> str:
        return "".join(self.dice.choices(_SYLLABLES, k=2))

    def _name(self) -> str:
        return " ".join(self._word() for _ in range(3)).title()

    def _description(self) -> str:
        lines = (" ".join(self._word() for _ in range(12)) for _ in range(7))
        return "<Description>" + "\n".join(lines) + "</Description>"


def _named(id: str, name: str) -> str:
    return f"id={quoteattr(id)} name={quoteattr(name)}"
