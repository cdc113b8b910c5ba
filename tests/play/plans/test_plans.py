from io import BytesIO

import pytest

from campaigns.chronicle.undoing import undo
from campaigns.schedule import delete_session, plan_session
from exchange.keeping.archives import restore_archive, write_archive
from play.awards.applying import apply_debrief
from play.plans import editing
from play.plans.editing import add_line, tick_line
from play.plans.models import OnStage
from play.plans.reading import Plans
from play.plans.staging import put_on_stage
from rules.refusal import Refusal
from tests.support.table import Table


def plan_of(gm, session):
    return [line.text for line in Plans(gm).lines_of(session)]


def test_lines_are_added_moved_reworded_ticked_and_removed_on_the_screen(table):
    gm, mika = table.gm, table.gm.member
    gm.opens(table.url).follows("GM screen")
    for text in ("Tea", "Duel", "Fire"):
        gm.presses("Add", text=text)
    gm.presses("Move up Fire")
    assert plan_of(mika, None) == ["Tea", "Fire", "Duel"]
    undo(table.entries.filter(text__contains="moved").get(), by=mika)
    gm.at("screen").presses("Move down Tea").follows("Reword Fire").presses("Save", text="Flood")
    assert plan_of(mika, None) == ["Duel", "Tea", "Flood"]
    gm.presses("Done: Tea").presses("Remove Duel")
    assert "1 of 2" in gm.part("#plan")
    assert gm.url == table.campaign.url("screen")
    assert "Tea" not in table.player.at("timeline").text
    assert table.player.at("screen").status == 403


def test_what_is_unticked_moves_on_and_comes_back_when_the_debrief_is_undone(table):
    gm = table.gm.member
    tea, duel, _ = (add_line(text, by=gm) for text in ("Tea", "Duel", "Fire"))
    first = table.start()
    tick_line(tea, by=gm)
    debrief = apply_debrief(first, [], by=gm)
    add_line("Flood", by=gm)
    assert (plan_of(gm, first), plan_of(gm, None)) == (["Tea"], ["Duel", "Fire", "Flood"])
    undo(debrief, by=gm)
    assert (plan_of(gm, first), plan_of(gm, None)) == (["Tea", "Duel", "Fire"], ["Flood"])
    assert Plans(gm).tonight == first
    table.gm.redoes(debrief)
    second = table.start()
    tick_line(duel, by=gm)
    apply_debrief(second, [], by=gm)
    assert [plan_of(gm, each) for each in (first, second, None)] == [
        ["Tea"],
        ["Duel"],
        ["Fire", "Flood"],
    ]
    with pytest.raises(Refusal, match="is over"):
        add_line("Late", game_session=first, by=gm)


def test_a_planned_session_has_its_own_plan_which_outlives_it(table):
    gm = table.gm.member
    sooner, later = plan_session(by=gm), plan_session(by=gm)
    table.gm.at("session", later.pk).follows("Write your plan").presses("Add", text="Siege")
    assert (plan_of(gm, sooner), plan_of(gm, later)) == ([], ["Siege"])
    delete_session(later, by=gm)
    assert plan_of(gm, sooner) == ["Siege"]


def test_a_bad_line_is_refused_on_the_screen_and_keeps_what_was_typed(table, monkeypatch):
    gm, before = table.gm, table.last
    for text, why in (("", "required"), ("a\0b", "Null"), ("x" * 501, "at most 500")):
        assert why in gm.at("screen").presses("Add", text=text).part("#add-line")
    assert gm.value("text") == "x" * 501
    assert table.last == before
    add_line("Tea", by=gm.member)
    monkeypatch.setattr(editing, "MOST_LINES", 1)
    assert "at most 1 lines" in gm.presses("Add", text="More").text


def test_a_stale_or_repeated_form_does_no_harm(table):
    gm = table.gm
    sent = gm.at("screen").fills("Add", {"text": "Tea"})
    gm.sends(*sent).sends(*sent)
    assert plan_of(gm.member, None) == ["Tea"]
    tick = gm.fills("Done: Tea", {})
    assert "has been removed" in gm.presses("Remove Tea").sends(*tick).text
    theirs = add_line("Theirs", by=Table().gm.member)
    address = table.campaign.url("plan-line", theirs.pk)
    assert gm.sends(address, {"do": "remove", "once": "another-key"}).status == 404


def test_an_archive_keeps_the_plan_and_the_stage_and_can_undo_them(table):
    gm = table.gm.member
    table.start()
    put_on_stage(table.npc(), by=gm)
    tick_line(add_line("Tea", by=gm), by=gm)
    write_archive(file := BytesIO(), by=gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=gm.user)
    undo(twin.campaign.entries.get(number=table.last.number), by=twin)
    (line,) = Plans(twin).lines_of(twin.campaign.game_sessions.get())
    assert (line.text, line.is_ticked) == ("Tea", False)
    assert OnStage.objects.visible_to(twin).get().npc == twin.campaign.characters.get()
