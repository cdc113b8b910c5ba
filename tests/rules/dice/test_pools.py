import pytest

from rules.dice.pools import Pool, take_dice, trade_extra_dice


@pytest.mark.parametrize(("penalty", "left"), [(0, "6k3"), (2, "4k3"), (4, "2k2"), (9, "0k0")])
def test_a_penalty_takes_unkept_dice_first(penalty, left):
    assert str(take_dice(Pool(6, 3), penalty)) == left


@pytest.mark.parametrize(
    ("rolled", "kept", "capped"),
    [
        (10, 5, "10k5"),
        (11, 5, "10k5"),
        (12, 5, "10k6"),
        (13, 5, "10k6"),
        (16, 9, "10k10"),
        (11, 11, "10k10"),
    ],
)
def test_two_dice_past_ten_become_one_kept_and_the_rest_are_lost(rolled, kept, capped):
    assert str(trade_extra_dice(Pool(rolled, kept))) == capped
