import pytest

from rules.dice.pools import Pool
from rules.dice.sources import SECURE_DICE, TypedDice, scripted
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("faces", "value"), [([10, 3], 13), ([10, 10, 7], 27), ([10] * 30 + [1], 301)]
)
def test_a_ten_explodes_into_the_same_die_without_limit(faces, value):
    assert [die.value for die in scripted(faces).roll(Pool(1, 1))] == [value]


def test_an_emphasis_rerolls_a_one_once():
    (die,) = scripted([1, 1, 7]).roll(Pool(1, 1, rerolls_ones=True))
    assert die.value == 1


def test_an_emphasis_leaves_a_one_after_an_explosion():
    (die,) = scripted([10, 1, 7]).roll(Pool(1, 1, rerolls_ones=True))
    assert die.value == 11


def test_the_secure_dice_show_every_face_and_no_other():
    assert {die.value for die in SECURE_DICE.roll(Pool(2000, 1, explodes_on=None))} == set(
        range(1, 11)
    )


@pytest.mark.parametrize("typed", ["5,10+4,1,15,8", " 5 10 + 4; 1, 10+5  8,", "５，14,1,15,8"])
def test_real_dice_are_read_however_they_are_typed(typed):
    assert list(map(str, TypedDice(typed).roll(Pool(5, 3)))) == ["5", "10+4", "1", "10+5", "8"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5", "rolls 2 dice, but you typed 1"),
        ("5 10", "A 10 explodes"),
        ("5 20", "A 10 explodes"),
        ("5 0", "shows 1 to 10"),
        ("5 9+4", "the 9 does not explode"),
        ("5 six", "“six” is not a die"),
        ("5 -3", "is not a die"),
    ],
)
def test_impossible_real_dice_are_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        TypedDice(typed).roll(Pool(2, 1))


def test_dice_that_do_not_explode_may_show_ten_but_not_more():
    plain = Pool(1, 1, explodes_on=None)
    assert TypedDice("10").roll(plain)[0].value == 10
    with pytest.raises(Refusal, match="do not explode"):
        TypedDice("14").roll(plain)
