import pytest

from campaigns.audiences import GM_ONLY
from characters.notes.editing import save_note
from characters.sheet.editing import edit_field
from daicho.verifying import mismatches
from tests.support.abilities import save_plain_ability


def names(table):
    return [each.name for each in table.campaign.characters.filter(is_npc=True)]


def copies(table, npc, **fields):
    return table.gm.opens(npc.get_absolute_url()).follows("Copy").presses("Copy", **fields)


def test_a_copy_is_unhurt_and_keeps_his_secrets(table):
    gm, spy = table.gm.member, table.npc("Porter", tags=["servant"], secret_tags=["kolat"])
    save_plain_ability(spy, name="Kolat Blade", kind="Item", seen_by="gm", rolled=1, by=gm)
    save_note(None, title="Orders", text="Kolat pay", character=spy, audience=GM_ONLY, by=gm)
    edit_field(spy, "traits.agility", value=4, by=gm)
    edit_field(spy, "tracks.wounds", value=3, by=gm, is_copied=True)
    page = copies(table, spy).text
    twin = table.campaign.characters.get(name="Porter 2")
    assert "Kolat Blade" in page and "Orders" in page
    assert (twin.traits["agility"], twin.tracks["wounds"], twin.secret_tags) == (4, 0, ["kolat"])
    seen = table.player.reads(twin.get_absolute_url()) + table.player.at("timeline").text
    assert "Porter 2" in seen and "kolat" not in seen.lower() and "copied" not in seen
    assert list(mismatches()) == []


def test_secret_copies_are_unseen_and_leave_no_gap_in_the_numbers(table):
    guard = table.npc("Guard")
    copies(table, guard, times=2, secretly=True)
    copies(table, table.npc("Ninja", audience=GM_ONLY))
    copies(table, guard)
    assert [n.text for n in table.player.at("npcs").page.select("#cast .name")] == [
        "Guard",
        "Guard 2",
    ]


def test_undo_removes_the_copies_unless_one_has_been_played(table):
    guard = table.npc("Guard")
    copies(table, guard, times=3)
    assert names(table) == ["Guard", "Guard 2", "Guard 3", "Guard 4"]
    table.gm.follows("Undo").presses("Undo it")
    assert (names(table), list(mismatches())) == (["Guard"], [])
    copies(table, guard)
    copying = table.last
    table.gm.rolls(table.campaign.characters.get(name="Guard 2"), "Athletics")
    assert "Guard 2 has been played" in table.gm.undoes(copying).text


@pytest.mark.parametrize("times", [0, 21, "many"])
def test_a_bad_count_writes_nothing(table, times):
    assert copies(table, table.npc("Guard"), times=times).page.select(".errorlist")
    assert names(table) == ["Guard"]


def test_only_the_gm_copies_and_only_an_npc(table):
    assert table.player.at("npc-copy", table.npc().pk).status == 403
    assert table.gm.at("npc-copy", table.samurai().pk).status == 404
