import pytest

from rules.rolling.rolls import Attempt
from tests.support.rules.third import RULES, plan, sheet


@pytest.mark.parametrize(
    ("rank", "title", "emphases", "free", "limit"),
    [
        (2, "Apprentice", 1, 0, 2),
        (4, "Novice", 3, 0, 2),
        (5, "Journeyman", 5, 1, 2),
        (9, "Master", 6, 1, 2),
        (10, "Grand Master", None, 1, None),
    ],
)
def test_mastery(rank, title, emphases, free, limit):
    sota = sheet(skills={"Athletics": rank})
    assert RULES.skill_note(sota.skills["Athletics"]) == title
    assert RULES.sheets.most_emphases(rank) == emphases
    assert (plan(sota).free_raises, plan(sota).raise_limit) == (free, limit)


def test_pips_carry_across_ranks():
    assert [RULES.scales["honor"].moved(*each) for each in ((27, 5), (32, -4))] == [32, 28]


def test_the_printed_tables_are_whole():
    rows = {table.title: len(table.rows) for table in RULES.tables()}
    printed = {"Mastery": 5, "Spending Void": 11, "Honor Ranks": 6}
    # The book has 21 sources of Glory, and we add defaults for winning a fight and a petition.
    printed |= {"Glory": 21 + 2}
    printed |= {"Military ranks": 8, "Army sizes": 8, "The seven virtues": 7}
    assert printed.items() <= rows.items()


def test_a_skill_adds_two_insight_at_five_and_five_more_at_ten():
    gains = [
        RULES.sheets.insight(sheet(skills={"Athletics": rank})) - rank for rank in (4, 5, 9, 10)
    ]
    assert gains == [100, 102, 102, 107]


def test_the_ends_of_the_scales():
    ends = {key: (s.moved(0, -999), s.moved(0, 999)) for key, s in RULES.scales.items()}
    assert [ends[key] for key in ("honor", "glory", "status")] == [(0, 59), *[(-100, 100)] * 2]


def test_armor_adds_to_the_tn_and_reduces_nothing():
    assert RULES.sheets.worn(sheet(details={"armor": "Heavy armor"})) == (10, 0)


def test_a_title_and_its_emphases_come_with_the_rank_that_the_table_names():
    assert [RULES.sheets.most_emphases(rank) for rank in (0, 1, 3, 6, 7)] == [0, 1, 3, 5, 6]


def test_a_party_that_rolls_a_bare_trait_is_not_unskilled():
    assert plan(sheet(), Attempt("strength", helpers=(sheet(),))).pool.explodes_on == 10
