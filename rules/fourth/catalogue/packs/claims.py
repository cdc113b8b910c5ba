"""Which record an id means, when the core book and several packs all use it.

Whoever used it first keeps it. Another's record that is the same thing adds its description, and
one that is a different thing is set beside it, under an id and a name of its own. Removed packs
keep their claims, so a key on a sheet never comes to mean something else.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from rules.catalogue.entries import Record
from rules.catalogue.supplements import Remark
from rules.editions.character import school_key
from rules.fourth.catalogue.packs.records import CORE, Records
from rules.questions import Answers
from rules.words import quoted

Listed = TypeVar("Listed", bound=Record)
_LONGEST_NAME, _LONGEST_MARK = 120, 40


@dataclass(frozen=True)
class Claim(Generic[Listed]):
    record: Listed
    # It is None for the core book's own record.
    pack: Records | None = None
    # Its id in that pack, which is not its id here if it was set beside another.
    written_id: str = ""

    @property
    def owner(self) -> str | None:
        return self.pack.key if self.pack else None

    @property
    def is_removed(self) -> bool:
        return bool(self.pack and self.pack.is_removed)


@dataclass
class Claims(Generic[Listed]):
    noun: str
    key_of: Callable[[Listed], str]
    # What must agree, besides their names, for two records to be the same thing.
    figures: Callable[[Claim[Listed]], object]
    by_key: dict[str, list[Claim[Listed]]] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)

    def add_printed(self, records: Iterable[Listed]) -> None:
        self.by_key |= {self.key_of(each): [Claim(each)] for each in records}

    def add(self, record: Listed, pack: Records) -> Listed:
        """Returns it as it is listed here."""
        claim = Claim(record, pack, getattr(record, "id", ""))
        rivals = self.by_key.get(self.key_of(record))
        if rivals and not self._is_the_same(claim, rivals):
            claim = Claim(set_beside(record, pack), pack, claim.written_id)
            self.remarks.append(clash(self.noun, pack, rivals[0], claim.record))
        self.by_key.setdefault(self.key_of(claim.record), []).append(claim)
        return claim.record

    def standing(self) -> Iterable[tuple[Claim[Listed], Sequence[Claim[Listed]]]]:
        """For each key the claim that stands, and all those of packs that are not removed."""
        for claims in self.by_key.values():
            present = [each for each in claims if each.pack and not each.is_removed]
            yield (claims[0] if not claims[0].pack else (present or claims)[-1]), present

    def _is_the_same(self, claim: Claim[Listed], rivals: Sequence[Claim[Listed]]) -> bool:
        owner = rivals[0].owner
        if claim.owner == owner:
            return True
        held = next(each for each in reversed(rivals) if each.owner == owner)
        agreements = (
            bare_name(held.record) == bare_name(claim.record),
            self.figures(held) == self.figures(claim),
        )
        # The core pack has slips that the catalogue mends, and comes in other languages too.
        return any(agreements) if owner is None and claim.owner == CORE else all(agreements)


def bare(name: str) -> str:
    """So that "The Hida Bushi School" is "Hida bushi"."""
    return "".join(filter(str.isalnum, school_key(name).removeprefix("the "))) or name


def bare_name(record: Any) -> str:
    return bare(record.name)


def set_beside(record: Any, pack: Records, *, keeps_id: bool = False) -> Any:
    mark = f" ({pack.name[:_LONGEST_MARK]})"
    changes = {"name": record.name[: _LONGEST_NAME - len(mark)] + mark}
    if hasattr(record, "id") and not keeps_id:
        changes["id"] = f"{record.id} of {pack.key}"
    return record.model_copy(update=changes)


def clash(noun: str, pack: Records, rival: Claim[Any], listed: Any) -> Remark:
    source = rival.pack.name if rival.pack else "the core book"
    return Remark(
        pack.key,
        f"The {noun} {quoted(rival.record.name)} of {source} stays as it is. This pack has a "
        f"different one in its place, which is listed as {quoted(listed.name)}.",
        is_a_clash=True,
        is_moot=pack.is_removed,
    )


def as_it_stands(claim: Claim[Listed]) -> Listed:
    withdrawn = {"is_withdrawn": True}
    return claim.record.model_copy(update=withdrawn) if claim.is_removed else claim.record


def unshadowed(records: Iterable[Listed], own: Iterable[Answers]) -> list[Listed]:
    """Sheets already mean the table's own by its name, so a pack's namesake waits."""
    taken = {bare(str(each["name"])) for each in own}
    return [each for each in records if bare_name(each) not in taken]
