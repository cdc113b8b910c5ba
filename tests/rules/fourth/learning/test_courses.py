from dataclasses import replace

import pytest

from rules.catalogue.entries import Requirement
from rules.fourth.learning.requirements import unmet
from tests.support.rules.learning import FOURTH, learner, student

KUNI = "crab_kuni_shugenja_school"


def course(who, rank, id):
    return next(each for each in learner(who).courses(rank) if each.id == id)


def test_his_own_school_comes_first_with_its_next_technique():
    first = learner(student("Crane", "Kakita Bushi", 2)).courses(2)[0]
    assert (str(first), first.techniques[0].name) == ("Kakita Bushi School 2", "Speed of Lightning")


def test_a_path_has_its_requirements_and_its_rank():
    weak, strong = (student("Crab", "Hida Bushi", 3, stamina=n, willpower=4) for n in (3, 4))
    assert course(weak, 2, "crab_berserker").objections == ("It needs Earth 4, and Aki has 3.",)
    assert course(strong, 2, "crab_berserker").objections == ()
    (why,) = course(strong, 3, "crab_berserker").objections
    assert why == "It takes the place of a school's Rank 2."


def test_a_second_school_needs_the_advantage_and_the_schools_skills():
    skills = dict.fromkeys(FOURTH.catalogue.schools["crab_hiruma_bushi_school"].skills, 1)
    ready = student("Crab", "Hida Bushi", 2, has=["Multiple Schools"], skills=skills)
    assert course(ready, 2, "crab_hiruma_bushi_school").objections == ()
    del skills["Stealth"]
    assert course(
        student("Crab", "Hida Bushi", 2, skills=skills), 2, "crab_hiruma_bushi_school"
    ).objections == (
        "It needs the advantage Multiple Schools.",
        "It needs a Rank in Stealth.",
    )
    assert "Nobody trains as both a bushi and a shugenja." in course(ready, 2, KUNI).objections


def test_a_courtier_turned_shugenja_casts_at_his_rank_in_that_school():
    yasuki = student("Crab", "Yasuki Courtier", 4, schooling=((4, KUNI),))
    assert FOURTH.sheets.ratings(yasuki)["school_rank"].rank == 1
    assert FOURTH.derived(yasuki)["Affinity"] == "Earth"
    assert learner(yasuki).schools() == ["Yasuki Courtier School 3", "Kuni Shugenja School 1"]
    assert sum(each.count for each in learner(yasuki).owed) == 9


def test_a_school_joined_at_a_rank_that_he_has_lost_waits_for_it():
    fallen = student("Crab", "Yasuki Courtier", 3, schooling=((4, KUNI),))
    assert (learner(fallen).schools(), learner(fallen).owed) == (["Yasuki Courtier School 3"], [])
    assert list(learner(replace(fallen, schooling=((2, KUNI),))).open_ranks) == [3]


@pytest.mark.parametrize(
    ("requires", "why"),
    [
        ([{"sort": "ring", "of": "*any", "least": 3}], []),
        ([{"sort": "ring", "of": "*any", "least": 3}] * 2, ["It needs another Ring at Rank 3."]),
        (
            [
                {"sort": "skill", "of": "*weapon", "least": 3},
                {"sort": "skill", "of": "Kenjutsu", "least": 2},
            ],
            ["It needs another Weapon skill at Rank 3."],
        ),
        (
            [{"sort": "skill", "of": "Kenjutsu", "least": 2, "emphasis": "No-dachi"}],
            ["It needs the emphasis No-dachi in Kenjutsu."],
        ),
        (
            [{"sort": "school", "of": "*crab_bushi", "least": 2}],
            ["It needs Rank 2 in a Crab bushi school, and Aki has 1."],
        ),
        ([{"sort": "judged", "words": "has won a duel"}], ["The GM judges this: has won a duel."]),
        ([{"sort": "rule", "of": "lost_art"}], ["The GM judges this: lost art."]),
    ],
)
def test_each_requirement_that_is_not_met_is_a_sentence(requires, why):
    hida = learner(student("Crab", "Hida Bushi", void=3, skills={"Kenjutsu": 3}))
    assert unmet(hida.standing, [Requirement(**each) for each in requires]) == why
