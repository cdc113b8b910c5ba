from dataclasses import replace

import pytest

from rules.catalogue.learning import CHOSEN
from rules.fourth.catalogue import core
from rules.fourth.learning.terms import Term
from tests.support.rules.learning import FOURTH, entry, learner, offer, own, student

HIDA, DOJI = student("Crab", "Hida Bushi"), student("Crane", "Doji Courtier")
KUNI, ISAWA = student("Crab", "Kuni Shugenja"), student("Phoenix", "Isawa Shugenja")
MONKS = "Brotherhood of Shinsei"


def owed(who):
    return [each.words for each in learner(who).owed]


@pytest.mark.parametrize(
    ("who", "name", "price"),
    [
        (HIDA, "Large", 3),
        (DOJI, "Large", 4),
        (student("Crane", "Hida Bushi"), "Large", 4),
        (student("Crane", "Hida Bushi"), "Strength of the Earth", 2),
        (student("Lion", "My Own Bushi Dojo"), "Crab Hands", 2),
        (DOJI, "Contrary", 4),
        (HIDA, "Striking as Earth", 3),
        (DOJI, "Blackmailed", 1),
        (KUNI, "Earthen Fist", 6),
        (student("Dragon", "Togashi Tattooed Order"), "Earthen Fist", 5),
        (student("Crab", "Kuni Shugenja", has=["Friend of the Brotherhood"]), "Earthen Fist", 3),
    ],
)
def test_a_price_is_that_of_his_clan_and_his_school(who, name, price):
    assert offer(who, name).prices == {0: price}


def test_a_higher_rank_costs_the_difference_and_the_highest_ends_it():
    assert offer(HIDA, "Luck").prices == {1: 3, 2: 6, 3: 9}
    lucky = [replace(HIDA, abilities=(own("Luck", rank=rank),)) for rank in (1, 3)]
    assert [offer(each, "Luck").prices for each in lucky] == [{2: 3, 3: 6}, {}]


def test_an_advantage_is_had_once_even_if_it_was_typed_but_allies_are_many():
    typed = replace(own("Large"), catalogue="")
    assert offer(replace(HIDA, abilities=(typed,)), "Large").is_exhausted
    assert offer(replace(HIDA, abilities=(own("Allies"),)), "Allies").is_allowed


@pytest.mark.parametrize(
    ("who", "name", "why"),
    [
        (DOJI, "Ancestor, Hida", "It is only for a member of the Crab."),
        (
            student("Crab", "", has=["Ancestor, Kuni"]),
            "Ancestor, Hida",
            "It cannot go with Ancestor, Kuni.",
        ),
        (student("Crab", "", has=["Small"]), "Large", "It cannot go with Small."),
        (
            student("Crab", "", has=["Cursed by the Realm (Yomi)"]),
            "Inheritance",
            "It cannot go with Cursed by the Realm (Yomi).",
        ),
        (HIDA, "Ishiken-do", "It is only for a shugenja."),
        (KUNI, "Friendly Kami (Air)", "Aki is deficient in Air."),
        (HIDA, "Sacrosanct", "It needs Honor 6, and Aki has 4.5."),
        (HIDA, "Striking as Earth", "It needs Earth 3, and Aki has 2."),
        (HIDA, "Path to Inner Peace", "It is only for a shugenja."),
        (HIDA, "Air Fist", "It is only for a monk, a shugenja or a ninja."),
        (KUNI, "Air Fist", "It is of Mastery Level 3, and Aki's Air is 2."),
        (ISAWA, "Sense Void", "It needs the advantage Ishiken-do."),
        (ISAWA, "Bleeding", "It is maho, which Aki's school does not teach."),
    ],
)
def test_what_he_may_not_take_says_why(who, name, why):
    assert offer(who, name).objections == (why,)


def test_a_kata_of_some_schools_is_for_any_one_of_them():
    sturdy = {"stamina": 3, "willpower": 3}
    assert offer(student("Crab", "Hida Bushi", **sturdy), "Iron in the Mountains Style").is_allowed
    (why,) = offer(
        student("Crab", "Hiruma Bushi", **sturdy), "Iron in the Mountains Style"
    ).objections
    assert why.endswith("or a student of the Hida Bushi School.")


def test_a_second_school_is_not_bought_at_creation():
    assert [offer(HIDA, "Multiple Schools", in_play=p).is_allowed for p in (False, True)] == [
        False,
        True,
    ]


def test_affinity_reaches_one_level_higher_and_deficiency_one_lower():
    spells = FOURTH.catalogue.entries("spells").values()
    second = learner(student("Crab", "Kuni Shugenja", 2))
    allowed = [each for each in spells if second.offer(each).is_allowed]
    highest = {
        e: max(s.mastery for s in allowed if s.element == e) for e in ("earth", "fire", "air")
    }
    assert highest == {"earth": 3, "fire": 2, "air": 1}


def test_a_shugenja_is_owed_his_schools_spells_and_three_for_each_new_rank():
    first = ["Commune", "Sense", "Summon", "3 Earth spells", "2 Fire spells", "1 Water spell"]
    assert owed(KUNI) == first
    has = [
        "Commune",
        "Sense",
        "Summon",
        "Jade Strike",
        "Path to Inner Peace",
        "Reversal of Fortunes",
    ]
    third = student("Crab", "Kuni Shugenja", 3, has=has)
    assert owed(third) == ["2 Earth spells", "2 Fire spells", "5 spells"]


def test_a_spell_that_he_was_given_leaves_what_he_is_owed():
    assert owed(replace(KUNI, abilities=(own("Jade Strike", is_extra=True),))) == owed(KUNI)


@pytest.mark.parametrize(("rank", "count"), [(1, 2), (2, 2), (3, 4), (5, 6)])
def test_a_togashi_has_two_tattoos_at_each_odd_rank(rank, count):
    assert owed(student("Dragon", "Togashi Tattooed Order", rank)) == [f"{count} tattoos"]


def test_a_monk_has_three_kiho_and_two_a_rank_and_buys_one_a_rank():
    assert owed(student(MONKS, "Four Temples Monk", 2)) == ["5 kiho"]
    three = ["Air Fist", "Earthen Fist", "Flame Fist"]
    monk = student(MONKS, "Four Temples Monk", has=three)
    assert (offer(monk, "Riding the Clouds").prices, owed(monk)) == ({0: 3}, [])
    full = student(MONKS, "Four Temples Monk", has=[*three, own("Breaking Flow", is_extra=True)])
    assert offer(full, "Riding the Clouds").objections == (
        "At School Rank 1, Aki may buy only 1 kiho.",
    )


def test_what_is_suggested_fills_all_that_any_basic_school_owes():
    for school in FOURTH.guide.schools:
        now = learner(student(school.clan, school.name))
        for each in now.suggested():
            assert now.offer(each).is_allowed
            now = now.having(each)
        assert (school.name, now.owed) == (school.name, [])


def test_void_spells_rest_on_ishikendo():
    ishiken = student("Phoenix", "Isawa Shugenja", has=["Ishiken-do", "Sense Void"])
    assert learner(ishiken).need_for(entry("Ishiken-do")).startswith("Sense Void rests on it")


def test_every_term_names_entries_that_there_are():
    ids = [each.id for sort in CHOSEN for each in core.entries(sort)]
    for pattern in (id for row in core.rows("terms") for id in Term(**row).ids):
        assert any(id.startswith(pattern.rstrip("*")) for id in ids), pattern
