from rules.rolling.rolls import Attempt, Verdict
from tests.support.rules.third import RULES, plan, sheet


def test_honor_stands_in_for_the_skill_or_the_trait_at_the_same_tn():
    sota = sheet(honor=47, wounds=9)
    failed = plan(sota, boosts=["void-persistence"]).attempt
    plans = [RULES.plan(sota, each.attempt) for each in RULES.second_chances(sota, failed)]
    expected = [("6k2", 10, 15), ("4k4", None, 15)] * 2
    assert [(str(each.pool), each.pool.explodes_on, each.tn) for each in plans] == expected
    assert RULES.second_chances(sota, plans[0].attempt) == ()
    assert RULES.second_chances(sheet(honor=9), failed) == ()


def test_an_honor_roll_does_not_spend_a_second_spell_slot():
    caster = sheet(skills={"Spellcraft": 1}, honor=30)
    (chance,) = RULES.second_chances(caster, Attempt("fire", add="school_rank", purpose="spell"))
    again = RULES.plan(caster, chance.attempt)
    assert (str(again.pool), [cost.key for cost in again.costs]) == ("4k3", ["honor-roll"])


def test_a_failed_test_of_honor_costs_ten_pips_and_leaves_the_sessions_honor_roll():
    sota = sheet(honor=30, spent={"honor-roll": 1})
    (test,) = RULES.second_chances(sota, Attempt("willpower", tn=20))
    (loss,) = RULES.aftermath(sota, test.attempt, Verdict("failure", "")).consequences
    assert (test.name, loss.amount, RULES.plan(sota, test.attempt).costs) == (
        "Test of Honor",
        -10,
        (),
    )


def test_only_a_test_of_honor_gains_two_pips_and_a_plain_failure_costs_none():
    sota, failed = sheet(honor=30), Attempt("willpower", tn=20)
    roll, test = (each.attempt for each in RULES.second_chances(sota, failed))

    def pips(attempt, grade):
        found = RULES.aftermath(sota, attempt, Verdict(grade, "")).consequences
        return sum(each.amount for each in found)

    assert [pips(each, "success") for each in (failed, roll, test)] == [0, 0, 2]
    assert [pips(each, "failure") for each in (failed, roll, test)] == [0, -10, -10]
