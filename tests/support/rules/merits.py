"""Fourth Edition's advantages and disadvantages, by their ids."""

from rules.fourth.catalogue.core import entries
from rules.registry import ruleset
from tests.support.rules.sheets import sheet

FOURTH = ruleset("fourth")


def merit(id):
    return next(e for sort in ("advantages", "disadvantages") for e in entries(sort) if e.id == id)


def having(id, rank=0, choice="", *, also=(), **numbers):
    abilities = (merit(id).as_ability(rank, choice), *(merit(each).as_ability() for each in also))
    return sheet(FOURTH, abilities=abilities, **numbers)
