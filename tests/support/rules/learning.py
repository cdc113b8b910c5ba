"""Fourth Edition students, for the tests of what they may learn."""

from dataclasses import replace

from rules.registry import ruleset
from tests.support.rules.sheets import sheet

FOURTH = ruleset("fourth")
KINDS = ("Advantage", "Disadvantage", "Spell", "Kata", "Kiho", "Tattoo")


def entry(name):
    return next(filter(None, (FOURTH.catalogue.named(name, kind) for kind in KINDS)))


def own(name, *, rank=0, is_extra=False):
    return replace(entry(name).as_ability(rank), key=f"own {name}", is_extra=is_extra)


def student(clan, school, rank=1, *, has=(), schooling=(), family="", **numbers):
    return replace(
        sheet(FOURTH, insight=rank, **numbers),
        name="Aki",
        details={"clan": clan, "family": family, "school": school},
        abilities=tuple(own(each) if isinstance(each, str) else each for each in has),
        follows_catalogue=True,
        schooling=schooling,
    )


def learner(who, **when):
    return FOURTH.catalogue.learner(who, **when)


def offer(who, name, **when):
    return learner(who, **when).offer(entry(name))
