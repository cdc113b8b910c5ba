"""Names for people whom the GM needs at once."""

from collections.abc import Sequence, Set
from random import Random

from rules.tables import read_table
from rules.words import folded

# Common Japanese given names, as Rokugan's are.
_GIVEN = read_table("rules.given_names", "names")
WOMEN, MEN = ([row[column] for row in _GIVEN] for column in ("women", "men"))
# For a game that has no setting of its own.
ANYWHERE = [row["name"] for row in read_table("rules.given_names", "anywhere")]


def fitting_name(
    family: str, taken: Set[str], chance: Random, among: Sequence[str] = (*WOMEN, *MEN)
) -> str:
    """The given name comes last. It is one that nobody has, for as long as one is left."""
    used = {folded(name.rpartition(" ")[2]) for name in taken}
    unused = [name for name in among if folded(name) not in used]
    return f"{family} {chance.choice(unused or among)}".strip()
