import pytest

from rules.registry import ruleset
from rules.rolling.rolls import Attempt, Target, Verdict
from rules.sheets.sheet import Ability
from tests.support.sheets import sheet

EARTH = ruleset("earth")


@pytest.mark.parametrize("step", [0, 5, 10])
def test_infamy_raises_social_tns_and_lowers_a_contested_total(step):
    rules, rogue = ruleset("earth", {"infamy_tn": step}), sheet(infamy=25)
    assert rules.plan(rogue, Attempt("awareness", "Courtier", tn=15)).tn == 15 + 2 * step
    assert (
        rules.plan(rogue, Attempt("awareness", "Courtier", contested=True)).pool.bonus == -2 * step
    )
    assert rules.plan(rogue, Attempt("agility", "Kenjutsu", tn=15)).tn == 15


@pytest.mark.parametrize(
    ("house", "infamy", "warnings"),
    [
        ({}, 29, 0),
        ({}, 30, 1),
        ({"infamy_warning": False}, 30, 0),
        ({"infamy_limit": 1}, 19, 0),
        ({"infamy_limit": 1}, 20, 1),
    ],
)
def test_the_gm_is_warned_of_too_much_infamy(house, infamy, warnings):
    assert (
        len(ruleset("earth", house).warnings(sheet(infamy=infamy, glory=19, status=10))) == warnings
    )


def test_fame_of_both_kinds_makes_a_samurai_easier_to_recognize():
    famous = Target("Akito", sheet(glory=39, infamy=21))
    plan = EARTH.plan(
        sheet(), Attempt("intelligence", "Lore: Heraldry", purpose="recognize", target=famous)
    )
    assert (plan.tn, plan.hides_tn) == (25, True)


def test_sensing_honor_at_tn_thirty_shows_the_apparent_rank():
    mask = Ability("a", "Apparent Honor", "Advantage", passives={"apparent_honor": 2})
    attempt = Attempt(
        "awareness",
        "Lore: Bushido",
        purpose="sense",
        tn=5,
        target=Target("Ren", sheet(name="Ren", honor=15, abilities=(mask,))),
    )
    assert EARTH.plan(sheet(), attempt).tn == 30
    assert (
        EARTH.aftermath(sheet(), attempt, Verdict("success", "")).learned
        == "Ren bears Honor Rank 3: Exceptional."
    )
    assert EARTH.aftermath(sheet(), attempt, Verdict("failure", "")).learned == ""


@pytest.mark.parametrize(("status", "warned"), [(-5, False), (-10, True)])
def test_half_a_rank_of_status_below_zero_counts_as_none(status, warned):
    assert bool(EARTH.warnings(sheet(infamy=20, glory=20, status=status))) == warned
