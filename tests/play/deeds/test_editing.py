import pytest

from campaigns.chronicle.undoing import undo
from play.deeds.editing import add_deed, change_deed, remove_deed
from play.tray.jots import jot_deed
from rules.refusal import Refusal
from tests.support.table import Seat, Table, shown


def adds(table, scale, name, **pips):
    page = table.gm.at("deeds").follows(f"Add a deed of {scale}")
    return page.presses("Add the deed", name=name, **pips)


def edits(table, deed, **fields):
    return table.gm.at("deeds").follows(f"Edit {deed}").presses("Save", **fields)


def awards(table, deed, *characters, **fields):
    return table.gm.at("award").adds(deed, characters=list(characters), **fields).presses("Apply")


@pytest.mark.parametrize("rules", ["earth", "third", "fourth"])
def test_her_own_deed_is_priced_by_each_characters_rank_and_offered_everywhere(db, rules):
    table = Table(rules)
    low, high = table.samurai(honor="1.0"), table.samurai("Ren", honor="4.0")
    adds(table, "Honor", "Sheltering a fugitive", rank0=5, rank3=-2)
    awards(table, "Sheltering a fugitive", low, high)
    assert (shown(low, "honor"), shown(high, "honor")) == ("1.5", "3.8")
    assert "for sheltering a fugitive" in table.player.at("timeline").text
    assert "Sheltering a fugitive" in table.player.at("reference").text
    assert "Sheltering a fugitive" in table.player.at("jot", low.pk).text
    assert "Sheltering a fugitive" in table.gm.at("debrief", table.start().pk).text


def test_a_printed_deed_is_changed_hidden_and_put_back(table):
    sota = table.samurai(honor="3.5")
    edits(table, "Accepting a bribe", rank3=-1)
    awards(table, "Accepting a bribe", sota)
    assert shown(sota, "honor") == "3.4"
    assert "Accepting a bribe 0 -1 -2 -1 -4 -5" in table.player.at("reference").text

    edits(table, "Accepting a bribe", is_hidden=True)
    for page in (("reference",), ("award",), ("jot", sota.pk)):
        assert "Accepting a bribe" not in table.gm.at(*page).part("main")

    table.gm.at("deeds").follows("Edit Accepting a bribe").presses("Put it back")
    awards(table, "Accepting a bribe", sota)
    assert shown(sota, "honor") == "3.1"
    table.campaign.refresh_from_db()
    assert table.campaign.additions == {"deed": []}


def test_a_position_is_given_another_status(table):
    sota = table.samurai(status="1.0", glory="1.0")
    position = table.campaign.rules.awards.on_scale("status")[0].name
    edits(table, position, rank0="3.5")
    awards(table, position, sota)
    assert (shown(sota, "status"), shown(sota, "glory")) == ("3.5", "1.3")


@pytest.mark.parametrize("change", ["renamed", "removed", "undone"])
def test_a_jot_a_draft_and_history_outlive_the_deed_that_they_name(table, change):
    sota, gm = table.samurai(glory="1.0"), table.gm
    adds(table, "Glory", "A fine poem", rank0=2)
    added = table.last
    awards(table, "A fine poem", sota)
    table.player.at("jot", sota.pk).presses("A fine poem")
    gm.at("award").adds("A fine poem", characters=[sota])
    if change == "renamed":
        edits(table, "A fine poem", name="A great poem")
    elif change == "removed":
        gm.at("deeds").follows("Edit A fine poem").presses("Remove it")
    else:
        gm.undoes(added)
    assert "Edit A fine poem" not in gm.at("deeds").text
    assert "(A fine poem)" in table.player.at("timeline").text
    gm.at("tray").follows("Award now").presses("Apply")
    assert shown(sota, "glory") == "1.6"


def test_a_draft_that_answered_a_formula_takes_the_price_that_replaced_it(table):
    sota = table.samurai(glory="1.0")
    table.gm.at("award").adds("Duels", characters=[sota], status=8, glory=8)
    edits(table, "Duels", rank0=1)
    table.gm.at("award").presses("Apply")
    assert shown(sota, "glory") == "1.1"


def test_edits_are_undone_newest_first_and_redone(table):
    edits(table, "Acknowledgment", rank0=7)
    first = table.last
    edits(table, "Acknowledgment", rank0=8)
    second = table.last
    with pytest.raises(Refusal, match="Undo that first"):
        undo(first, by=table.gm.member)
    assert "Acknowledgment +7" in table.gm.undoes(second).at("reference").text
    assert "Acknowledgment +10 when" in table.gm.undoes(first).at("reference").text
    assert "Acknowledgment +7" in table.gm.redoes(first).at("reference").text


def test_a_second_tab_keeps_what_the_first_changed(table):
    tabs = [Seat(table.gm.member).at("deeds").follows("Edit Acknowledgment") for _ in range(3)]
    tabs[0].presses("Save", rank0=7)
    tabs[1].presses("Save", name="Praise")
    assert "changed elsewhere" in tabs[2].presses("Save", rank0=9).text
    assert "Praise +7" in table.player.at("reference").text


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"name": "accepting a BRIBE", "rank0": 1}, "already has a deed called"),
        ({"name": "Tea", "rank0": "0.3"}, "for 0.3, type 3"),
        ({"name": "Tea", "rank0": 1, "rank2": 999}, "must be from -200 to 200"),
        ({"name": "Tea", "rank2": 1}, "required"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(table, typed, why):
    before = table.last
    assert why in adds(table, "Honor", **typed).text
    assert (table.gm.value("name"), table.last) == (typed["name"], before)


def test_a_removed_deed_frees_its_name_and_cannot_be_changed(table):
    gm = table.gm.member
    key = add_deed("honor", name="Tea", pips=[1], by=gm).data["new"]["key"]
    jot = jot_deed(table.samurai(), deed=key, by=gm)
    remove_deed(key, by=gm)
    with pytest.raises(Refusal, match="has been removed"):
        change_deed(key, name="Tea", pips=[2], by=gm)
    add_deed("honor", name="Tea", pips=[5], by=gm)
    assert "+1 Honor" in table.gm.at("tray").part(f"#jot-{jot.pk}")


def test_only_the_gm_of_a_table_with_scales_is_offered_the_deeds(table):
    assert table.player.at("deeds").status == 403
    assert "Deeds What each is worth" in table.gm.at("menu").text
    assert "What each is worth" not in Table("dimensions").gm.at("menu").text
    assert Table("clans").gm.at("deeds").status == 404


def test_fourth_editions_deeds_are_marked_as_defaults_until_she_prices_them(db):
    table = Table("fourth")
    assert "not a printed rule" in table.gm.at("deeds").text
    assert "Winning a duel +3 (default)" in table.player.at("reference").text
    edits(table, "Winning a duel", rank0=4)
    assert "Winning a duel +4 Winning" in table.player.at("reference").text
