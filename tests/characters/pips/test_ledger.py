from characters.models import Character
from daicho.verifying import mismatches
from tests.support.table import left, shown


def test_three_pips_carry_honor_into_the_next_rank(table):
    sota = table.samurai(honor="3.8")
    table.gm.awards(sota, "keeping a costly promise", honor=3)
    assert (
        "Sōta gained 3 pips of Honor for keeping a costly promise: 3.8 to 4.1."
        in table.player.reads(table.url)
    )
    assert "Honor 4.1" in table.player.at("sheet", sota.pk).follows("A Soul Above Question").text
    assert "Keeping a costly promise" in table.player.text


def test_points_follow_the_new_ranks_when_the_next_session_starts(table):
    sota = table.samurai(honor="3.8", glory="6.3")
    table.gm.awards(sota, honor=3).awards(sota, glory=-4)
    assert (shown(sota, "glory"), left(sota, "honor"), left(sota, "glory")) == ("5.9", 3, 6)
    table.start()
    assert (left(sota, "honor"), left(sota, "glory")) == (4, 5)


def test_a_change_stops_at_the_end_of_the_scale_and_undo_reverses_what_was_applied(table):
    sota = table.samurai(honor="5.7")
    table.gm.awards(sota, honor=5)
    change = table.last.pip_changes.get()
    assert (change.asked, change.applied, shown(sota, "honor")) == (5, 2, "5.9")
    table.gm.undoes(change.entry)
    assert shown(sota, "honor") == "5.7"
    assert (
        "already been undone"
        in table.gm.at("entry-undo", change.entry.number).presses("Undo it").text
    )
    assert list(mismatches()) == []


def test_verify_finds_a_total_that_drifted(table):
    sota = table.samurai()
    Character.objects.update(pips=sota.pips | {"honor": 21})
    assert list(mismatches()) == ["Winter Court: Sōta has 21 pips of honor, not 20."]
