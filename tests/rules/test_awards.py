"""A table's edits, priced by each ruleset's own rules."""

from dataclasses import replace

import pytest

from rules.deed_edits import DEED, DeedEdit
from rules.deeds import Case, row_in_words
from rules.earth.standing import honor
from rules.questions import defaults
from rules.registry import ruleset


def edited(name, *edits):
    return ruleset(name, additions={DEED: [each.as_stored() for each in edits]})


def samurai(rules, conditions=(), **pips):
    sheet = rules.sheets.new_sheet("Sōta")
    return replace(sheet, pips={**sheet.pips, **pips}, conditions=dict.fromkeys(conditions, 1))


def priced(rules, key, sheet, amount=None, **answers):
    deed = rules.awards.deeds[key]
    case = Case(sheet, defaults(deed.questions) | answers, amount=amount)
    return [(each.key, each.amount) for each in deed.price(case)]


@pytest.mark.parametrize(
    ("pips", "words"),
    [((3,), "+3"), ((0, -1, -1, -2), "0 at Rank 0, -1 at 1 to 2, -2 at 3"), ((2, 2), "+2")],
)
def test_a_row_is_told_by_its_runs(pips, words):
    assert row_in_words(pips) == words


@pytest.mark.parametrize("name", ["earth", "third", "fourth"])
def test_every_deed_that_takes_a_price_gives_the_one_that_she_lists(name):
    printed = [each for each in ruleset(name).deeds.values() if each.scale]
    deeds = [each for each in printed if not each.has_fixed_price]
    rules = edited(name, *(DeedEdit(e.key, e.name, e.scale, (7,)) for e in deeds))
    sheet = samurai(rules, status=2)
    assert deeds
    for deed in deeds:
        moved = 5 if deed.is_a_place else 7
        assert priced(rules, deed.key, sheet)[0] == (deed.scale, moved), deed.name


def test_a_rank_below_zero_is_priced_as_rank_zero_and_her_own_amount_comes_first():
    rules = edited("fourth", DeedEdit("own-1", "A post", "status", tuple(range(1, 12))))
    prices = [priced(rules, "own-1", samurai(rules, status=each)) for each in (-35, 29, 100)]
    assert prices == [[("status", 1)], [("status", 3)], [("status", 11)]]
    assert priced(rules, "own-1", samurai(rules), amount=-4) == [("status", -4)]


def test_her_earth_deeds_follow_indifference_and_public_dishonor():
    own = DeedEdit("own-1", "A poem", "glory", (3,)), DeedEdit("own-2", "A lie", "honor", (-5,))
    rules = edited("earth", *own)
    assert priced(rules, "own-1", samurai(rules, ["ignored"])) == [("glory", 2)]
    assert priced(rules, "own-2", samurai(rules), public=True) == [("honor", -5), ("glory", -3)]


def test_an_act_in_a_scene_has_her_price_and_a_hidden_one_has_none():
    breach = DeedEdit("honor-major-breach-of-etiquette", honor.MAJOR_BREACH, "honor", (-1,))
    low = DeedEdit("honor-using-a-low-skill", honor.LOW_SKILL, "honor", is_hidden=True)
    rules = edited("earth", breach, low)
    sheet = samurai(rules, honor=40, glory=30)
    costs = honor.act(rules, sheet, honor.MAJOR_BREACH, public=True)
    assert [(each.key, each.amount) for each in costs] == [("honor", -1), ("glory", -3)]
    assert honor.act(rules, sheet, honor.LOW_SKILL) == []


def test_her_third_edition_glory_deed_moves_infamy_for_the_infamous():
    rules = edited("third", DeedEdit("own-1", "A raid", "glory", (3,)))
    assert priced(rules, "own-1", samurai(rules, infamy=20)) == [("infamy", 3)]


def test_fourth_editions_table_is_all_defaults_with_one_figure_or_one_for_each_rank():
    deeds = [each for each in ruleset("fourth").deeds.values() if each.scale]
    assert {(each.scale, len(each.pips), each.is_default) for each in deeds} == {
        ("honor", 11, True),
        ("glory", 1, True),
        ("infamy", 1, True),
    }
