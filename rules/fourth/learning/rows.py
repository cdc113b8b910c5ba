"""The catalogue as `daicho tables` prints it."""

from typing import Any

from rules.catalogue.entries import KINDS, Entry
from rules.effects.describing import works
from rules.fourth.learning.part import FourthCatalogue

_TOLD = {
    "techniques": ("rank",),
    "masteries": ("skill", "rank"),
    "spells": ("element", "mastery"),
    "advantages": ("prices",),
    "disadvantages": ("prices",),
    "kata": ("element", "mastery"),
    "kiho": ("element", "mastery"),
}


def as_data(catalogue: FourthCatalogue) -> dict[str, list[dict[str, Any]]]:
    return {
        sort: [_row(catalogue, each) for each in catalogue.entries(sort).values()] for sort in KINDS
    }


def _row(catalogue: FourthCatalogue, entry: Entry) -> dict[str, Any]:
    school = catalogue.schools.get(entry.school)
    return {
        "name": entry.name,
        **({"school": school.name} if school else {}),
        **{field: getattr(entry, field) for field in _TOLD.get(entry.sort, ())},
        "says": catalogue.rules.effects.says(entry.as_ability()),
        "works": works(entry.effects),
    }
