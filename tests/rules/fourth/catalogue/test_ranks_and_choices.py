from dataclasses import replace

import pytest

from rules.rolling.rolls import Attempt
from tests.support.rules.merits import FOURTH, having, merit


@pytest.mark.parametrize(
    ("id", "rank", "choice", "name"),
    [
        ("luck", 2, "", "Luck 2"),
        ("great_potential", 1, "Kenjutsu", "Great Potential (Kenjutsu)"),
        ("wrath_of_the_kami", 0, "fire", "Wrath of the Kami (Fire)"),
        ("obligation", 2, "his uncle", "Obligation (major, his uncle)"),
        ("consumed_insight", 0, "Defense", "Consumed (Insight: Defense)"),
        ("luck", 0, "", "Luck"),
    ],
)
def test_the_name_on_a_sheet_has_the_rank_and_the_choice(id, rank, choice, name):
    assert merit(id).as_ability(rank, choice).name == name


def test_antisocial_takes_a_kept_die_only_at_four_points():
    sheets = (having("antisocial", rank, skills={"Courtier": 2}) for rank in (1, 2))
    pools = (FOURTH.plan(each, Attempt("awareness", "Courtier")).pool for each in sheets)
    assert list(map(str, pools)) == ["3k2", "3k1"]


def test_the_line_has_the_formula_until_a_rank_is_bought():
    lines = [FOURTH.effects.says(merit("magic_resistance").as_ability(rank)) for rank in (0, 3)]
    assert lines[0].startswith("TN +3 × Ranks Bought")
    assert lines[1].startswith("TN +9 ")


def test_a_blessing_counts_by_itself_on_the_chosen_lore_and_is_a_tick_if_none_was_chosen():
    skills = {"Lore (History)": 1, "Lore (Theology)": 1}
    rolls = [Attempt("intelligence", name) for name in skills]
    chosen = having("fukurokujins_blessing", choice="Lore (History)", skills=skills)
    assert [str(FOURTH.plan(chosen, each).pool) for each in rolls] == ["4k3", "3k2"]
    undecided = having("fukurokujins_blessing", skills=skills)
    assert "with his chosen skill" in [each.note for each in FOURTH.boosts(undecided, rolls[0])]


def test_the_choices_are_limited_as_the_book_says():
    kuni = replace(having("luck"), details={"school": "Kuni Shugenja"})

    def offered(id):
        return FOURTH.catalogue.choices(merit(id), kuni)

    assert list(offered("doubt")) == [
        "Calligraphy",
        "Defense",
        "Lore (Shadowlands)",
        "Lore (Theology)",
        "Spellcraft",
    ]
    # A Kuni is deficient in Air.
    assert set(offered("elemental_imbalance")) == {"earth", "fire", "water", "void"}
    assert {name[:4] for name in offered("fukurokujins_blessing")} == {"Lore"}
