import pytest

from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from rules.sheets.sheet import Ability
from tests.support.sheets import sheet

EARTH = ruleset("earth")
SKILLS = dict.fromkeys(["Athletics", "Courtier", "Investigation"], 3)


def test_bonus_wounds_lift_deaths_door_and_death_alike():
    hardy = sheet(abilities=(Ability("a", "Hardy", "Advantage", passives={"bonus_wounds": 2}),))
    figures = EARTH.derived(hardy)
    assert (figures["Death's Door"], figures["Death"]) == ("7 Wounds", "9 Wounds")


@pytest.mark.parametrize(
    ("burden", "rolled"),
    [
        ({"details": {"armor": "Heavy armor"}}, [4, 5, 5, 2]),
        ({"conditions": {"blinded": 1}}, [1, 5, 1, 2]),
        ({"conditions": {"entangled": 1}}, [1, 5, 5, 2]),
        ({"conditions": {"dazed": 1}}, [3, 3, 3, 2]),
    ],
)
def test_what_hinders_climbing_talking_looking_and_a_bare_trait(burden, rolled):
    attempts = (
        Attempt("strength", "Athletics"),
        Attempt("awareness", "Courtier"),
        Attempt("perception", "Investigation"),
        Attempt("strength"),
    )
    burdened = sheet(skills=SKILLS, **burden)
    assert [EARTH.plan(burdened, each).pool.rolled for each in attempts] == rolled
