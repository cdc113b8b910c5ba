from decimal import Decimal

import pytest

from characters.beginning import begin_guided
from characters.experience.advancing import refund
from characters.experience.ledger import spend_xp
from characters.figures.movements import MONEY
from characters.learning.buying import take_entry
from characters.sheet.editing import edit_field
from daicho.verifying import mismatches
from rules.refusal import Refusal
from tests.support.table import Table

HIDA = {"clan": "Crab", "family": "Crab: Hida", "school": "Crab: Hida Bushi School"}


@pytest.fixture
def table(db):
    return Table("fourth")


@pytest.fixture
def goro(table):
    return begin_guided(name="Gorō", answers=HIDA | {"skill_1": "Battle"}, by=table.player.member)


def finds(seat, character, words):
    return seat.at("picker", character.pk).presses("Show", q=words)


def has(character):
    character.reload()
    return character.xp, [each.name for each in character.sheet.abilities]


def test_he_buys_at_his_clans_price_and_it_is_refunded_undone_and_redone(table, goro):
    ken = table.player.at("xp", goro.pk).follows("Advantages").presses("Show", q="large")
    assert "3 XP (usually 4)" in ken.part("#advantages-large") and "+1k0" in ken.text
    stale = ken.fills("Buy Large", {})
    assert "On the sheet" in ken.presses("Buy Large").part("#advantages-large")
    assert "already has Large" in ken.sends(stale[0], stale[1] | {"once": "x"}).text
    assert has(goro) == (37, ["Large"])
    bought = table.entries.get(kind="xp_spent")
    table.gm.undoes(bought)
    assert has(goro) == (40, [])
    table.gm.redoes(bought)
    assert has(goro) == (37, ["Large"])
    ken.at("xp", goro.pk).presses("Refund the advantage Large")
    assert (has(goro), list(mismatches())) == ((40, []), [])


def test_a_higher_rank_costs_the_difference_and_is_refunded_first(table, goro):
    ken = finds(table.player, goro, "luck").follows("Luck").presses("Buy it", rank=1)
    ken.follows("Luck").presses("Buy it", rank=3)
    assert has(goro) == (31, ["Luck 3"])
    assert "Luck 3 rests on it" in ken.at("xp", goro.pk).text
    ken.presses("Refund the advantage Luck 3")
    assert has(goro) == (37, ["Luck 1"])


def test_more_wealth_gives_only_its_further_koku_and_a_refund_takes_them_back(table, goro):
    for rank in (1, 3):
        take_entry(goro, key="advantages-wealthy", rank=rank, by=table.player.member)
    assert (has(goro), goro.koku) == ((37, ["Wealthy 3"]), 3 + 6)
    table.player.at("xp", goro.pk).presses("Refund the advantage Wealthy 3")
    assert (has(goro), goro.koku) == ((39, ["Wealthy 1"]), 3 + 2)


def test_wealth_that_was_spent_is_not_refunded(table, goro):
    ken = table.player.member
    bought = take_entry(goro, key="advantages-wealthy", rank=5, by=ken)
    edit_field(goro, MONEY, value=Decimal(9), by=table.gm.member)
    with pytest.raises(Refusal, match="koku that it gave have been spent"):
        refund(goro, number=bought.number, by=ken)
    edit_field(goro, MONEY, value=Decimal(10), by=table.gm.member)
    refund(goro, number=bought.number, by=ken)
    assert (has(goro), goro.koku) == ((40, []), 0)


def test_a_blessing_is_refunded_only_after_the_ranks_that_it_made_cheaper(table, goro):
    ken = table.player.member
    blessing = take_entry(goro, key="advantages-elemental-blessing-earth", by=ken)
    cheaper, _ = (spend_xp(goro, key=f"traits.{t}", by=ken) for t in ("willpower", "agility"))
    with pytest.raises(Refusal, match="made Willpower 3 cheaper"):
        refund(goro, number=blessing.number, by=ken)
    for each in (cheaper, blessing):
        refund(goro, number=each.number, by=ken)
    assert has(goro) == (40 - 12, [])


def test_an_entry_asks_for_its_choice_and_takes_each_once(table, goro):
    ken = finds(table.player, goro, "great potential").follows("Great Potential")
    assert "required" in ken.presses("Buy it").text
    ken.presses("Buy it", choice="Kenjutsu").follows("Great Potential")
    assert "already has Great Potential (Kenjutsu)" in ken.presses("Buy it", choice="Kenjutsu").text
    assert has(goro) == (35, ["Great Potential (Kenjutsu)"])


def test_disadvantages_stop_giving_at_the_cap_and_are_private(table, goro):
    ken = finds(table.player, goro, "blind").presses("Take Blind")
    assert "Gives 4 XP of its 8" in finds(ken, goro, "momoku").text
    finds(ken.presses("Take Momoku"), goro, "brash").presses("Take Brash")
    assert has(goro) == (50, ["Blind", "Momoku", "Brash"])
    for page in (table.other.at("sheet", goro.pk).text, table.other.at("timeline").text):
        assert "Blind" not in page and "Brash" not in page


def test_in_play_a_disadvantage_gives_xp_only_with_the_gms_say(table, goro):
    table.start()
    finds(table.player, goro, "brash").presses("Ask the GM for Brash")
    assert has(goro) == (40, [])
    table.gm.at("sheet-changes").presses("Approve")
    assert has(goro) == (43, ["Brash"])


def test_what_is_not_allowed_says_why_and_the_gm_can_allow_it(table, goro):
    ken = finds(table.player, goro, "striking as earth")
    assert "It needs Earth 3, and Gorō has 2." in ken.text
    assert "Asked for" in ken.presses("Ask the GM for Striking").text
    assert has(goro) == (40, [])
    assert "It needs Earth 3" in table.gm.at("sheet-changes").text
    table.gm.presses("Approve")
    assert has(goro) == (37, ["Striking as Earth"])


def test_a_request_that_the_sheet_has_overtaken_is_not_approved_unread(table, goro):
    table.house(approval=True)
    finds(table.player, goro, "large").presses("Ask the GM for Large")
    take_entry(goro, key="disadvantages-small", is_gift=True, by=table.gm.member)
    assert "It cannot go with Small" in table.gm.at("sheet-changes").presses("Approve").text
    assert has(goro) == (40, ["Small"])


def test_a_price_that_has_changed_since_the_page_was_drawn_buys_nothing(table, goro):
    url, data = finds(table.player, goro, "large").fills("Buy Large", {})
    table.gm.edits(goro, "Clan", "Crane")
    assert "now priced at 4 XP" in table.player.sends(url, data).text
    assert has(goro) == (40, [])


def test_the_gm_gives_anything_without_xp_and_a_secret_gift_changes_no_offer(table, goro):
    before = finds(table.player, goro, "large").part("#wares")
    finds(table.gm, goro, "small").follows("Small").presses("Give it", seen_by="gm")
    assert finds(table.player, goro, "large").part("#wares") == before
    oni = table.npc()
    finds(table.gm, oni, "speed of lightning").presses("Give Speed of Lightning")
    assert (has(goro), has(oni)) == ((40, ["Small"]), (0, ["Speed of Lightning"]))


def test_a_player_gives_himself_nothing_and_spends_no_more_than_he_has(table, goro):
    url, data = finds(table.player, goro, "large").fills("Buy Large", {})
    assert table.player.sends(url, data | {"gift": "1"}).status == 403
    assert table.other.at("picker", goro.pk).status == 403
    table.player.at("xp", goro.pk).presses("Buy Void 3").presses("Buy Agility 3")
    with pytest.raises(Refusal, match="That costs 12 XP, and Gorō has 10"):
        take_entry(goro, key="advantages-prodigy", by=table.player.member)
    assert "Too few XP" in finds(table.player, goro, "prodigy").text


def test_the_list_has_pages_and_filters_and_what_he_may_take_comes_first(table, goro):
    ken = table.player.at("picker", goro.pk)
    assert len(ken.page.select(".ware")) == 20 and not ken.page.select(".ware .reminder")
    ken.follows("Spells").presses("Show", element="water", q="inner")
    assert [each["id"] for each in ken.page.select(".ware")] == ["spells-path-to-inner-peace"]
