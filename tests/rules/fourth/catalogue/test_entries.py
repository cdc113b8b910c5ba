from dataclasses import replace

import pytest

from rules.catalogue.entries import KINDS
from rules.effects.faults import parts_of
from rules.fourth.catalogue.core import entries
from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from tests.support.rules.sheets import sheet

FOURTH = ruleset("fourth")
# The data pack gives each of these the text of another entry.
BARE = {"Servant", "Silent", "Darling of the Court", "Failure of Bushido (Honesty)"}


def knowing(sort, name, **numbers):
    entry = next(each for each in entries(sort) if each.name == name)
    return sheet(FOURTH, abilities=(entry.as_ability(),), **numbers)


def test_it_has_every_record_of_the_core_pack():
    sorts = ("techniques", "masteries", "spells", "advantages", "disadvantages", "kata", "kiho")
    assert [len(entries(sort)) for sort in (*sorts, "tattoos")] == [
        280,
        83,
        216,
        141,
        98,
        17,
        44,
        20,
    ]


@pytest.mark.parametrize("sort", KINDS)
def test_every_entry_says_something_that_these_rules_can_play(sort):
    for entry in entries(sort):
        assert bool(entry.effects) != (entry.name in BARE), entry.name
        assert not [flaw for each in entry.effects for flaw in FOURTH.effects.flaws(each)], (
            entry.name
        )
        parts = (part for each in entry.effects for _, part in parts_of(each))
        assert all(len(getattr(part, "words", "").split()) <= 12 for part in parts), entry.name


def test_a_hida_of_the_second_rank_has_reduction_equal_to_his_earth():
    hida = knowing("techniques", "The Mountain Does Not Move", stamina=4, willpower=3)
    assert FOURTH.derived(hida)["Reduction"] == "3"


def test_kenjutsu_three_adds_a_die_to_the_damage_of_a_sword_alone():
    swordsman = knowing("masteries", "Kenjutsu 3")
    with_a_club = replace(swordsman, details={"weapon": "Tetsubo"})
    # A katana is 3k2 and a tetsubo 3k3, and each is rolled with Strength 2.
    assert [FOURTH.derived(each)["Damage"] for each in (swordsman, with_a_club)] == ["6k2", "5k3"]


def test_a_friend_of_earth_has_a_free_raise_on_its_trait_rolls_only():
    friend = knowing("advantages", "Friend of the Elements (Earth)", skills={"Athletics": 1})
    rolls = (
        Attempt("stamina"),
        Attempt("earth"),
        Attempt("stamina", "Athletics"),
        Attempt("agility"),
    )
    assert [FOURTH.plan(friend, each).free_raises for each in rolls] == [1, 0, 0, 0]


def test_a_kitsu_has_a_free_raise_on_a_battle_spell_only():
    kitsu = knowing("techniques", "Eyes of the Ancestors", skills={"Spellcraft": 1})
    spells = {each.name: each.as_ability() for each in entries("spells")}
    battle = next(each for each in spells.values() if "Battle" in each.tags)
    casts = (FOURTH.casting(each) for each in (battle, spells["Path to Inner Peace"]))
    assert [FOURTH.plan(kitsu, each).free_raises for each in casts] == [1, 0]


def test_the_tables_say_what_each_entry_does_and_how_much_of_it_is_computed():
    assert {
        "name": "The Mountain Does Not Move",
        "school": "Hida Bushi School",
        "rank": 2,
        "says": "Reduction +Earth",
        "works": "computed",
    } in FOURTH.tables_as_data()["techniques"]
