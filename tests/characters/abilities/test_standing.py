"""What advantages and disadvantages give when taken, and what they do to awards."""

import pytest

from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from characters.abilities.editing import save_ability
from characters.experience.advancing import refund
from characters.experience.ledger import spend_xp
from characters.learning.buying import take_entry
from characters.pips.held import held_awards, settle
from play.awards.applying import apply_award
from play.awards.awards import GivePips, GiveXp
from play.powers.using import use_power
from rules.scenes.moves import Choice
from tests.support.rules.merits import merit
from tests.support.table import Table, shown


@pytest.fixture
def table(db):
    return Table("fourth")


@pytest.fixture
def sota(table):
    return table.samurai(honor="3.5", glory="1.0", status="1.0")


def takes(table, character, id, **how):
    entry = merit(id)
    return save_ability(character, catalogue=entry.key, by=table.gm.member, **how)


@pytest.mark.parametrize(
    ("id", "scale", "becomes"),
    [
        ("fame", "glory", "2.0"),
        ("virtuous", "honor", "4.5"),
        ("imperial_spouse", "status", "1.5"),
        ("social_disadvantage", "status", "0.0"),
        ("shadowlands_taint", "taint", "0.5"),
        ("infamous", "infamy", "1.0"),
        ("infamous", "glory", "0.0"),
    ],
)
def test_pips_come_with_it_and_go_with_its_undo(table, sota, id, scale, becomes):
    was, taken = shown(sota, scale), takes(table, sota, id)
    assert shown(sota, scale) == becomes
    undo(taken, by=table.gm.member)
    assert shown(sota, scale) == was
    redo(table.entries.get(pk=taken.pk), by=table.gm.member)
    assert shown(sota, scale) == becomes


def test_wealth_is_two_koku_a_point_and_forbidden_knowledge_a_rank(table, sota):
    had = sota.koku
    taken = takes(table, sota, "wealthy", rank=3), takes(table, sota, "forbidden_knowledge_kolat")
    sota.reload()
    assert (sota.koku - had, sota.sheet.skill_rank("Lore (Kolat)")) == (6, 1)
    for each in taken:
        undo(each, by=table.gm.member)
    sota.reload()
    assert (sota.koku - had, sota.sheet.skill_rank("Lore (Kolat)")) == (0, 0)


def test_what_an_advantage_gave_is_hidden_with_it(table, sota):
    key = takes(table, sota, "wealthy", rank=3).data["key"]
    kept = {name: sota.abilities[0][name] for name in ("name", "kind", "catalogue", "rank")}
    save_ability(sota, key=key, seen_by="private", by=table.gm.member, **kept)
    assert "Wealthy" not in table.other.at("timeline").text


def test_an_idealist_loses_a_pip_more_and_the_other_players_never_learn_of_it(table, sota):
    takes(table, sota, "idealistic")
    takes(table, sota, "shadowlands_taint")
    page = table.gm.at("award").adds("Pips", characters=[sota], amount=-2, reason="a lie")
    assert "Idealistic 3.3 → 3.2" in page.part("#preview")
    page.presses("Apply")
    assert shown(sota, "honor") == "3.2"
    assert "Idealistic" in table.player.at("timeline").text
    seen = table.other.at("timeline").text + table.other.reads(sota.get_absolute_url())
    assert "3.3" in seen
    assert not [each for each in ("Idealistic", "3.2", "Shadowlands Taint", "0.5") if each in seen]


def test_a_paragon_gains_a_pip_more_when_the_gm_ticks_his_virtue(table, sota):
    takes(table, sota, "paragon_courage")
    for ticked, honor in (([], "3.7"), (["for showing Courage"], "4.0")):
        line = {"characters": [sota], "amount": 2, "reason": "a stand", "ticked": ticked}
        table.gm.at("award").adds("Pips", **line).presses("Apply")
        assert shown(sota, "honor") == honor


def test_only_glory_above_three_pips_grows_and_held_fame_when_it_is_released(table, sota):
    takes(table, sota, "touch_of_the_spirit_realms_maigo_no_musha")
    gm = table.gm.member
    apply_award([GivePips([sota], "glory", 3, "a poem")], by=gm)
    apply_award([GivePips([sota], "glory", 4, "a duel", held=True)], by=gm)
    assert shown(sota, "glory") == "1.3"
    settle(held_awards(gm).get(), release=True, by=gm)
    assert shown(sota, "glory") == "1.8"


def test_the_dishonored_gain_no_status_and_can_still_lose_it(table, sota):
    takes(table, sota, "dishonored")
    table.gm.awards(sota, status=5)
    assert shown(sota, "status") == "1.0"
    table.gm.awards(sota, status=-2)
    assert shown(sota, "status") == "0.8"


def test_a_price_that_a_private_disadvantage_doubles_is_kept_from_the_other_players(table):
    sota = table.samurai(skills={"Courtier": 2})
    takes(table, sota, "obtuse")
    apply_award([GiveXp([sota], 10)], by=table.gm.member)
    spend_xp(sota, key="skills.Courtier", by=table.player.member)
    assert "spent 6 XP" in table.player.at("timeline").text
    seen = table.other.at("timeline").text
    assert "Courtier rose" in seen and "6 XP" not in seen


def test_a_private_compulsion_is_rolled_from_the_sheet_out_of_the_other_players_sight(table, sota):
    key = takes(table, sota, "rumormonger").data["key"]
    use_power(sota, key, by=table.player.member, choice=Choice("", {"answer": 4}))
    assert "Willpower against gossip" in table.player.at("timeline").text
    assert "gossip" not in table.other.at("timeline").text


def test_a_higher_rank_of_wealth_gives_the_difference_and_another_edit_nothing(table, sota):
    had, key = sota.koku, takes(table, sota, "wealthy", rank=3).data["key"]
    for _ in range(2):
        takes(table, sota, "wealthy", key=key, rank=5, name="Wealthy 5", kind="Advantage")
    sota.reload()
    assert sota.koku - had == 10


def test_what_a_purchase_gave_goes_with_its_refund(table, sota):
    player, had = table.player.member, sota.koku
    apply_award([GiveXp([sota], 10)], by=table.gm.member)
    bought = [
        take_entry(sota, key=merit(id).key, rank=rank, by=player)
        for id, rank in (("fame", 0), ("wealthy", 1), ("wealthy", 4))
    ]
    assert (shown(sota, "glory"), sota.koku - had) == ("2.0", 8)
    for each in reversed(bought):
        refund(sota, number=each.number, by=player)
    assert (shown(sota, "glory"), sota.koku - had, sota.xp) == ("1.0", 0, 10)
