"""A table's own version of a deed, as it is kept among the campaign's additions."""

from dataclasses import dataclass

from rules.questions import Answer, Answers
from rules.sheets.additions import Additions

DEED = "deed"


@dataclass(frozen=True)
class DeedEdit:
    """A change to the printed deed with this key or, if there is none, a deed of the GM's own."""

    key: str
    name: str
    scale: str
    # One figure, or one for each Rank from 0. With none, the printed price stands.
    pips: tuple[int, ...] = ()
    is_hidden: bool = False
    # A deed of her own is kept after she removes it, for the jots and drafts that name it.
    is_removed: bool = False

    @classmethod
    def read(cls, stored: Answers) -> "DeedEdit":
        key, name, scale = (str(stored[each]) for each in ("key", "name", "scale"))
        pips = tuple(map(int, str(stored["pips"]).split()))
        return cls(key, name, scale, pips, bool(stored["is_hidden"]), bool(stored["is_removed"]))

    def as_stored(self) -> dict[str, Answer]:
        return vars(self) | {"pips": " ".join(map(str, self.pips))}


def edits_in(additions: Additions) -> dict[str, DeedEdit]:
    return {each.key: each for each in map(DeedEdit.read, additions.get(DEED, ()))}
