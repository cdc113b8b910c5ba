from io import BytesIO

import pytest

from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from exchange.keeping.archives import restore_archive, write_archive
from play.awards.debriefs import last_debrief
from play.awards.models import Worksheet
from play.rolling.rolls import make_roll
from play.scenes.running import open_scene
from rules.rolling.rolls import Attempt
from world.people.editing import set_attitude
from world.people.models import Attitude
from world.threads.editing import move_clock, save_thread
from world.threads.models import Clock


class Evening:
    """Sōta has rolled at a wary envoy, and a clock of four is empty."""

    def __init__(self, table):
        self.table, self.gm = table, table.gm.member
        self.sota, self.envoy = table.samurai(), table.npc("Envoy")
        set_attitude(self.envoy, self.sota, Attitude.Level.WARY, by=self.gm)
        self.thread = save_thread(None, name="The thaw", segments=4, by=self.gm)
        self.session = table.start()
        make_roll(self.sota, Attempt("awareness", "Courtier"), aim=self.envoy, by=self.gm)
        self.clock = f"world-clock_{self.thread.pk}"
        self.attitude = f"world-attitude_{self.envoy.pk}_{self.sota.pk}"

    def page(self):
        return self.table.gm.at("debrief", self.session.pk)

    def types(self):
        return self.page().presses("Update the preview", {self.clock: 2, self.attitude: 1})

    def world(self):
        return Clock.objects.get().filled, Attitude.objects.get().word


@pytest.fixture
def evening(table):
    return Evening(table)


def test_a_table_with_no_clocks_or_attitudes_is_not_asked(table):
    session = table.start()
    open_scene("court", roles={"present": [table.samurai(), table.npc()]}, by=table.gm.member)
    assert "Clocks and attitudes" not in table.gm.at("debrief", session.pk).text


def test_only_the_npcs_who_took_part_are_offered(table, evening):
    guest, lurker, _ = map(table.npc, ("Guest", "Lurker", "Absent"))
    make_roll(evening.sota, Attempt("awareness"), by=evening.gm)
    open_scene("court", roles={"present": [evening.sota, guest]}, by=evening.gm)
    open_scene("court", roles={"present": [evening.sota, lurker]}, prepared=True, by=evening.gm)
    names = evening.page().page.select("#developments legend .name")
    assert [each.text for each in names] == ["Envoy", "Guest"]


def test_they_are_kept_previewed_applied_undone_and_redone_with_the_debrief(evening):
    evening.types()
    preview = evening.page().part("#books-world")
    assert "0 of 4 → 2 of 4" in preview and "Wary → Friendly" in preview
    assert evening.world() == (0, "Wary")
    evening.page().presses("Apply")
    assert evening.world() == (2, "Friendly")
    undo(last_debrief(evening.session), by=evening.gm)
    assert evening.world() == (0, "Wary")
    redo(last_debrief(evening.session), by=evening.gm)
    assert evening.world() == (2, "Friendly")


def test_an_undone_debrief_offers_them_again_and_applies_them_once(evening):
    evening.types().presses("Apply")
    undo(last_debrief(evening.session), by=evening.gm)
    page = evening.page()
    assert (page.value(evening.clock), page.value(evening.attitude)) == ("2", "1")
    page.presses("Apply", {evening.clock: 1})
    assert evening.world() == (1, "Friendly")
    undo(last_debrief(evening.session), by=evening.gm)
    evening.page().presses("Apply", {evening.attitude: ""})
    assert evening.world() == (1, "Wary")


def test_a_page_does_not_apply_what_another_tab_chose(table, evening):
    stale = evening.page().fills("Apply", {})
    evening.types()
    assert "Nothing was applied" in table.gm.sends(*stale).text
    assert evening.world() == (0, "Wary")


def test_a_clock_that_has_no_room_left_stops_the_whole_debrief(table, evening):
    stale = evening.types().fills("Apply", {})
    move_clock(evening.thread, steps=3, by=evening.gm)
    assert "Choose again" in table.gm.sends(*stale).text
    assert evening.world() == (3, "Wary") and not last_debrief(evening.session)


def test_an_archive_keeps_them_in_the_worksheet(evening):
    evening.types()
    write_archive(file := BytesIO(), by=evening.gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=evening.gm.user).campaign
    typed, row = Worksheet.objects.get(game_session__campaign=twin).typed, twin.attitudes.get()
    assert typed[f"world-clock_{twin.threads.get().pk}"] == ["2"]
    assert typed[f"world-attitude_{row.npc_id}_{row.character_id}"] == ["1"]
