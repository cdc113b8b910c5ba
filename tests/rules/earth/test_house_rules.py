import pytest

from rules.registry import ruleset

EARTH = ruleset("earth")


@pytest.mark.parametrize(
    ("key", "lowest", "highest"), [("medium_damage", 1, 2), ("heavy_damage", 2, 3)]
)
def test_a_table_picks_a_damage_rating_only_from_the_printed_pair(key, lowest, highest):
    rule = next(each for each in EARTH.house_rules if each.key == key)
    assert (rule.lowest, rule.highest) == (lowest, highest)


def test_infamy_costs_nothing_by_default_or_five_or_ten_a_rank():
    rule = next(each for each in EARTH.house_rules if each.key == "infamy_tn")
    assert (rule.default, [step for step, _ in rule.choices]) == (0, [0, 5, 10])
