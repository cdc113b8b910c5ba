import pytest

from rules.registry import ruleset

CATALOGUE = ruleset("fourth").catalogue


@pytest.mark.parametrize(
    ("typed", "kind", "name", "rank", "detail"),
    [
        ("strength of earth", "Advantage", "Strength of the Earth", 0, ""),
        ("Paragon of Duty", "Advantage", "Paragon (Duty)", 0, ""),
        ("Ancestor: Kakita", "Advantage", "Ancestor, Kakita", 0, ""),
        ("BENTEN’S BLESSING", "Advantage", "Benten's Blessing", 0, ""),
        ("Luck (Rank 2)", "Advantage", "Luck", 2, ""),
        ("Luck 3", "Advantage", "Luck", 3, ""),
        ("Great Potential: Kenjutsu", "Advantage", "Great Potential", 0, "Kenjutsu"),
        ("Great Potential (Lore (Law))", "Advantage", "Great Potential", 0, "Lore (Law)"),
        ("Phobia 2 (spiders)", "Disadvantage", "Phobia", 2, "spiders"),
        ("path_to_inner_peace", "Spell", "Path to Inner Peace", 0, ""),
    ],
)
def test_a_name_is_found_as_people_type_it(typed, kind, name, rank, detail):
    match = CATALOGUE.find(typed, kind)
    assert (match.entry.name, match.rank, match.detail) == (name, rank, detail)


@pytest.mark.parametrize("typed", ["", "()", "2", "Lucky Coin", "Weakness"])
def test_another_name_is_not_taken_for_an_entry(typed):
    assert not CATALOGUE.find(typed, "Advantage")
