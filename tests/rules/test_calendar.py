from itertools import product

import pytest

from rules.calendar import NEUTRAL, ROKUGAN, Date, Time


def test_days_are_numbered_one_after_another():
    dates = [Date(*each) for each in product((1122, 1123), range(1, 13), range(1, 29))]
    assert [each.number - dates[0].number for each in dates] == list(range(2 * 336))
    assert [Date.of(each.number) for each in dates] == dates


@pytest.mark.parametrize(
    ("first", "last", "words"),
    [
        ((1123, 1, 1), (1123, 1, 1), "1st of the Hare, 1123"),
        ((1123, 9, 11), (1123, 9, 22), "11th to 22nd of the Boar, 1123"),
        ((1123, 9, 23), (1123, 10, 13), "23rd of the Boar to 13th of the Rat, 1123"),
        ((1123, 12, 28), (1124, 1, 2), "28th of the Tiger, 1123 to 2nd of the Hare, 1124"),
    ],
)
def test_a_span_repeats_nothing(first, last, words):
    assert ROKUGAN.span(Date(*first).number, Date(*last).number) == words


def test_the_day_begins_at_dawn_and_has_noon_in_its_fourth_hour():
    assert [ROKUGAN.hour(n) for n in (0, 3)] == ["Hour of the Hare", "Hour of the Horse"]
    assert [NEUTRAL.hour(n) for n in (0, 3)] == ["Dawn", "Noon"]
    assert Time(400, 8).hours_until(Time(401, 0)) == 4
