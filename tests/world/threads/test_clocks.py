import pytest

from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from rules.refusal import Refusal
from world.threads.drawing import wedges
from world.threads.editing import move_clock, remove, save_thread
from world.threads.models import Clock, Thread
from world.threads.reading import open_threads


def test_a_clock_of_four_is_cut_at_the_quarters():
    assert wedges(4)[0] == "M0 0L0.00 -20.00A20 20 0 0 1 20.00 -0.00Z"


def test_she_begins_a_thread_and_moves_its_clock_in_one_tap(table):
    gm = table.gm.at("threads").follows("Begin a thread")
    gm.presses("Save the thread", name="The thaw", segments=6)
    gm.at("threads").presses("Move on").presses("Move on").presses("Back")
    assert gm.url.endswith("/threads/") and "1 of 6" in gm.text
    assert [len(gm.page.select(each)) for each in (".clock path", ".clock .filled")] == [6, 1]
    assert "The thaw" not in table.player.at("threads").text


def test_a_tap_that_is_sent_again_acts_once_and_two_tabs_add_up(table, plot):
    first, second = (table.gm.at("threads").fills("Move on", {}) for _ in range(2))
    for sent in (first, first, second):
        table.gm.sends(*sent)
    assert Clock.objects.get().filled == 2


def test_the_players_can_know_of_a_thread_and_not_of_its_clock(table, plot):
    gm, ken = table.gm.member, table.player
    save_thread(plot, audience=EVERYONE, by=gm)
    move_clock(plot, steps=1, by=gm)
    assert "The Kageyuri" in ken.at("threads").text and not ken.page.select(".clock")
    save_thread(plot, shows_clock=True, by=gm)
    move_clock(plot, steps=1, by=gm)
    assert "2 of 4" in ken.at("threads").text and "Move on" not in ken.text
    assert "2 of 4" in ken.at("table").text
    save_thread(plot, shows_clock=False, by=gm)
    assert "clock" not in ken.at("timeline").text


def test_a_shown_clock_of_a_secret_thread_is_secret(table, plot):
    save_thread(plot, shows_clock=True, by=table.gm.member)
    move_clock(plot, steps=1, by=table.gm.member)
    assert not Clock.objects.visible_to(table.player.member)
    assert "clock" not in table.player.at("timeline").text


@pytest.mark.parametrize("steps", ["-1", "5", "9" * 30, "x", "\0", ""])
def test_a_clock_is_not_moved_past_its_ends_or_by_junk(table, plot, steps):
    before = table.last
    table.gm.sends(table.campaign.url("thread-clock", plot.pk), {"steps": steps})
    assert table.gm.status < 500 and table.last == before


def test_a_clock_cannot_shrink_below_what_is_filled_and_its_removal_is_undone(table, plot):
    gm = table.gm.member
    move_clock(plot, steps=3, by=gm)
    table.gm.at("thread-edit", plot.pk).presses("Save the thread", name="Renamed", segments=2)
    assert "cannot have 3 filled" in table.gm.text and Thread.objects.get().name == plot.name
    save_thread(plot, segments=0, by=gm)
    assert open_threads(gm)[0].clock is None
    undo(table.last, by=gm)
    assert str(open_threads(gm)[0].clock) == "3 of 4"


def test_a_closed_thread_is_not_among_the_open_ones(table, plot, rope):
    assert open_threads(table.gm.member)[0].not_given == [rope]
    table.gm.at("thread", plot.pk).presses("Close it")
    assert open_threads(table.gm.member) == []
    table.gm.presses("Open it again")
    assert len(open_threads(table.gm.member)) == 1


def test_a_thread_is_removed_only_after_its_clues(table, plot, rope):
    with pytest.raises(Refusal, match="has clues"):
        remove(plot, by=table.gm.member)
    table.gm.at("clue-edit", rope.pk).presses("Remove the clue")
    table.gm.follows("Edit").presses("Remove the thread")
    assert open_threads(table.gm.member) == []
