from rules.clans.turn.dice import seeded


def test_tens_explode_and_a_larger_pool_keeps_the_dice_that_fell():
    dice = seeded("a seed")("a roll", 200)
    assert seeded("a seed")("a roll", 3) == dice[:3]
    assert {die.faces[0] for die in dice} == set(range(1, 11))
    assert all(die.faces[-1] < 10 and set(die.faces[:-1]) <= {10} for die in dice)
    assert dice not in (seeded("another")("a roll", 200), seeded("a seed")("another", 200))
