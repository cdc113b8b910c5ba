from rules.petitions import Outcome, Voice, influence_of, leader, weight_behind


def test_a_try_is_worth_its_best_outcome_and_a_failure_nothing():
    assert influence_of([Outcome(False, 2)], 2, 1) == 0
    assert influence_of([Outcome(False), Outcome(True, 2)], 2, 1) == 4
    assert influence_of([Outcome(True), Outcome(True, 1)], 3, 2) == 5


def test_a_person_goes_with_the_most_influence_and_a_tie_leaves_him_open():
    stands = [{1: 3, 2: 2}, {1: 2, 2: 2}, {}, {1: -2}, {1: -2, 2: 0}]
    assert [Voice(1, each).side for each in stands] == [1, None, None, None, None]


def test_weight_decides_the_lead_and_influence_breaks_a_tie():
    lord, clerk, cook = Voice(2, {1: 1}), Voice(1, {2: 9}), Voice(1, {2: 1})
    assert weight_behind(2, [lord, clerk, cook]) == 2
    assert leader([1, 2], [lord, clerk]) == 1
    assert leader([1, 2], [lord, clerk, cook]) == 2
    assert leader([1, 2], [Voice(1, {1: 1}), cook]) is None
    assert leader([1, 2], []) is None
