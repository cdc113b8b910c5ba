from random import Random

import pytest

from rules.registry import ruleset

FOURTH = ruleset("fourth")
SCHOOLS = [id for schools in FOURTH.veterans.schools().values() for id in schools]


def made(school, rank, taken=()):
    return FOURTH.veterans.make(school, rank, set(taken), Random(rank))


def xp_by_the_book(sheet, school, family_trait):
    """A Trait costs 4 times its new Rank, Void 6 times, and a skill once."""
    started = {key: 2 + (key == school.trait) + (key == family_trait) for key in sheet.traits}
    traits = (
        (6 if key == "void" else 4) * sum(range(started[key] + 1, rank + 1))
        for key, rank in sheet.traits.items()
    )
    skills = (sum(range(2, each.rank + 1)) for each in sheet.skills.values())
    return sum(traits) + sum(skills)


@pytest.mark.parametrize("rank", range(1, 6))
def test_a_bayushi_bushi_has_that_rank_and_its_techniques_for_the_xp_that_he_spent(rank):
    veteran = made("scorpion_bayushi_bushi_school", rank)
    sheet, school = veteran.sheet, FOURTH.catalogue.schools["scorpion_bayushi_bushi_school"]
    assert sheet.name.startswith("Bayushi ") and FOURTH.derived(sheet)["Rank"] == str(rank)
    assert len(FOURTH.catalogue.training(sheet).techniques) == rank
    assert veteran.xp == xp_by_the_book(sheet, school, "agility")
    assert rank > 1 or 30 < veteran.xp <= 40


def test_every_school_makes_someone_who_is_owed_nothing_more():
    for place, school in enumerate(SCHOOLS):
        rank = place % 3 + 1
        sheet = made(school, rank).sheet
        assert FOURTH.derived(sheet)["Rank"] == str(rank), school
        assert not FOURTH.catalogue.learner(sheet).owed, school


def test_he_is_not_named_like_anyone_who_is_there():
    names = []
    for _ in range(4):
        names.append(made("crab_hida_bushi_school", 1, names).sheet.name)
    assert len(set(names)) == 4
