"""What some packs would bring to a campaign, before anything is written."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from exchange.formats.l5rcm_pack import COUNTED, MOST_WARNINGS, PackFile
from exchange.formats.l5rcm_pack.stored import skills_in
from rules.catalogue.part import CatalogueRules
from rules.catalogue.supplements import Remark
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.words import counted

# Every server process holds a campaign's packs in memory. The real ones come to 1 MB.
MOST_PACKS, MOST_KEPT, LARGEST_SHELF = 40, 200, 16 * 1024 * 1024
# An NPC's form has a field for each skill.
MOST_SKILLS = 500


class Pack(Protocol):
    """A campaign's pack. A dry run has no database, so this file does not import the model."""

    @property
    def key(self) -> str: ...
    @property
    def version(self) -> str: ...
    @property
    def records(self) -> dict[str, Any]: ...
    @property
    def is_removed(self) -> bool: ...


@dataclass(frozen=True)
class Arrival:
    file: PackFile
    # The version of it that the campaign has now.
    replaces: Pack | None
    missing: Sequence[str]
    clashes: Sequence[str]

    @property
    def is_here(self) -> bool:
        return bool(self.replaces and is_the_same(self.replaces, self.file))

    @property
    def is_older(self) -> bool:
        held = self.replaces.version if self.replaces else ""
        return _numbers(self.file.manifest.version) < _numbers(held)

    @property
    def counts(self) -> list[str]:
        return [counted(n, *COUNTED[key]) for key, n in self.file.counts.items() if n]

    @property
    def warnings(self) -> list[str]:
        return [*self.clashes, *self.missing, *self.file.warnings]


def catalogue_in(rules: Ruleset) -> CatalogueRules:
    if not rules.catalogue:
        raise Refusal(f"{rules.name} has no catalogue for a data pack to add to.")
    return rules.catalogue


def is_the_same(pack: Pack, file: PackFile) -> bool:
    return (pack.version, pack.records) == (file.manifest.version, file.stored)


def arrivals(files: Sequence[PackFile], rules: Ruleset, held: Sequence[Pack]) -> list[Arrival]:
    """`held` is all of the campaign's packs, in the order in which they were added."""
    must_fit(files, held)
    coming = {file.records.key for file in files}
    present = {pack.key: pack for pack in held if not pack.is_removed}
    shelf: list[Mapping[str, Any]] = []
    for pack in held:
        stays = not pack.is_removed and pack.key not in coming
        is_back = any(is_the_same(pack, file) for file in files)
        shelf.append(pack.records | {"is_removed": not (stays or is_back)})
    shelf += (file.stored for file in _new(files, held))
    remarks = catalogue_in(rules).remarks(shelf)
    return [
        Arrival(file, present.get(file.records.key), *remarks_on(file.records.key, remarks))
        for file in files
    ]


def remarks_on(key: str, remarks: Sequence[Remark]) -> tuple[list[str], list[str]]:
    """What is missing, and what clashes."""

    def some(*, clashes: bool) -> list[str]:
        found = [each.words for each in remarks if (each.pack, each.is_a_clash) == (key, clashes)]
        if rest := found[MOST_WARNINGS:]:
            found[MOST_WARNINGS:] = [f"There are {len(rest):,} more like these."]
        return found

    return some(clashes=False), some(clashes=True)


def must_fit(files: Sequence[PackFile], held: Sequence[Pack]) -> None:
    keys = [file.records.key for file in files]
    if twice := next((file for file in files if keys.count(file.records.key) > 1), None):
        raise Refusal(f"Two of these files are {twice.manifest.name}. Choose one of them.")
    if len({*keys, *(pack.key for pack in held if not pack.is_removed)}) > MOST_PACKS:
        raise Refusal(f"A campaign has at most {MOST_PACKS} packs. Remove one first.")
    kept = [*(pack.records for pack in held), *(file.stored for file in _new(files, held))]
    if len(kept) > MOST_KEPT or len(json.dumps(kept)) > LARGEST_SHELF:
        raise Refusal(
            f"A campaign holds at most 16 MB of records, in {MOST_KEPT} packs. Removed packs and "
            "earlier versions count, since sheets may depend on them."
        )
    staying = (p.records for p in held if not p.is_removed and p.key not in keys)
    if len(skills_in(staying, (file.records for file in files))) > MOST_SKILLS:
        raise Refusal(f"A campaign's packs have at most {MOST_SKILLS} skills.")


def _new(files: Sequence[PackFile], held: Sequence[Pack]) -> list[PackFile]:
    return [file for file in files if not any(is_the_same(pack, file) for pack in held)]


def _numbers(version: str) -> list[int]:
    return [int(each) for each in re.findall("[0-9]+", version)]
