from collections import Counter
from itertools import product

import icepool
import pytest

from rules.dice.odds import odds_of
from rules.dice.pools import Pool


def by_icepool(pool, depth=11):
    die = icepool.d10
    if pool.explodes_on:
        die = die.explode(range(pool.explodes_on, 11), depth=depth)
    if pool.rerolls_ones:
        # Only a first face of 1 can leave the whole die at 1.
        die = die.reroll([1], depth=1)
    if pool.kept == pool.rolled:
        return pool.rolled @ die + pool.bonus
    return die.highest(pool.rolled, pool.kept) + pool.bonus


def test_six_keep_three_meets_twenty():
    assert odds_of(Pool(6, 3)).at_least(20) == pytest.approx(0.8199214, abs=1e-9)


@pytest.mark.parametrize(
    ("pool", "depth"),
    [
        (Pool(1, 1), 12),
        (Pool(6, 3, 5), 11),
        (Pool(10, 1), 12),
        (Pool(10, 5), 11),
        (Pool(10, 10, -3), 12),
        (Pool(14, 3), 11),
        (Pool(5, 3, rerolls_ones=True), 11),
        (Pool(4, 2, explodes_on=9), 17),
        (Pool(2, 1, explodes_on=5), 56),
        (Pool(30, 12, explodes_on=None), 0),
    ],
    ids=str,
)
def test_odds_agree_with_icepool(pool, depth):
    ours, theirs = odds_of(pool), by_icepool(pool, depth)
    for tn in range(0, 130, 3):
        assert ours.at_least(tn) == pytest.approx(float(theirs.probability(">=", tn)), abs=1e-10)
    assert ours.mean == pytest.approx(float(theirs.mean()), abs=1e-8)


@pytest.mark.parametrize(("rolled", "kept"), [(2, 1), (3, 2), (4, 1), (4, 3), (4, 4)])
def test_odds_without_explosions_agree_with_counting_every_throw(rolled, kept):
    totals = Counter(sum(sorted(throw)[-kept:]) for throw in product(range(1, 11), repeat=rolled))
    odds = odds_of(Pool(rolled, kept, explodes_on=None))
    for total in range(45):
        assert odds.exactly(total) == pytest.approx(totals[total] / 10**rolled, abs=1e-13)


def test_exploding_odds_agree_with_counting_every_throw():
    # A die of 40 or more passes every TN tried here, so those can be counted as one value.
    die = {10 * tens + face: 0.1 ** (tens + 1) for tens in range(4) for face in range(1, 10)}
    die[40] = 0.1**4
    totals = Counter()
    for throw in product(die, repeat=3):
        totals[sum(sorted(throw)[1:])] += die[throw[0]] * die[throw[1]] * die[throw[2]]
    for tn in range(41):
        expected = sum(chance for total, chance in totals.items() if total >= tn)
        assert odds_of(Pool(3, 2)).at_least(tn) == pytest.approx(expected, abs=1e-11)


def test_a_lead_over_another_pool_agrees_with_icepool():
    lead = odds_of(Pool(5, 3)).lead_over(odds_of(Pool(4, 2, 4)))
    theirs = by_icepool(Pool(5, 3)) - by_icepool(Pool(4, 2, 4))
    assert lead.at_least(1) == pytest.approx(float(theirs.probability(">", 0)), abs=1e-10)
    assert lead.exactly(0) == pytest.approx(float(theirs.probability(0)), abs=1e-10)


def test_the_largest_pool_has_the_mean_of_its_dice():
    # A die that explodes on 2 or more is thrown ten times on average, at 5.5 a throw.
    assert odds_of(Pool(50, 50, explodes_on=2)).mean == pytest.approx(50 * 55, abs=1e-6)


def test_no_dice_meet_no_tn():
    assert odds_of(Pool(0, 0, 20)).at_least(5) == 0
