import pytest

from rules.rolling.luck import Luck, expectation_of
from tests.support.rules.oracle import chance, pool


def luck_of(totals):
    luck = Luck()
    for total in totals:
        luck.add(expectation_of(1, 1, None), total, tn=8)
    return luck


def test_a_plain_die_that_shows_each_face_once_is_exactly_par():
    luck = luck_of(range(1, 11))
    assert (luck.average_over, luck.percentile) == pytest.approx((0, 0.5))
    assert (luck.successes, luck.expected_successes) == pytest.approx((3, 3))


def test_the_percentile_is_near_that_of_the_exact_sum():
    ten_dice = 10 @ pool(1, 1, 0)
    exact = (chance(ten_dice < 70) + chance(ten_dice <= 70)) / 2
    assert luck_of([7] * 10).percentile == pytest.approx(exact, abs=0.002)


@pytest.mark.parametrize(
    ("totals", "words"),
    [
        ([10] * 9, "Too few"),
        ([5, 6] * 5, "About as"),
        ([7] * 10, "A little lucky"),
        ([1] * 10, "Unlucky beyond ordinary chance"),
    ],
)
def test_luck_in_words(totals, words):
    assert luck_of(totals).verdict.startswith(words)
