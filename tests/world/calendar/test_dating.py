import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.chronicle.undoing import undo
from campaigns.schedule import edit_session
from play.awards.applying import apply_debrief
from rules.refusal import Refusal
from tests.support.calendar import NINTH, begin, pass_days, today
from tests.support.table import Table
from world.calendar.dating import set_date
from world.calendar.events import save_event
from world.calendar.reading import days_of
from world.calendar.reading import today as today_of


def test_nothing_shows_to_a_player_until_the_gm_sets_the_date(table):
    assert "Calendar" not in table.player.at("npcs").text
    assert today_of(table.gm.member) is None
    table.gm.at("calendar").presses("Begin the calendar", day=9, month=9, year=1123, hour=3)
    assert "Month of the Boar, 1123" in table.player.at("npcs").follows("Calendar").text
    assert "9th of the Boar, 1123, Hour of the Horse" in table.player.at("table").part("#today")
    assert "Pass time" not in table.player.text
    table.gm.undoes(table.last)
    assert "Calendar" not in table.player.at("npcs").text


def test_dimensions_has_neutral_names_and_any_can_be_renamed(db):
    table = Table("dimensions")
    begin(table)
    assert "9th of the Ninth Month, 1123, Dawn" in table.player.at("table").text
    table.gm.at("calendar-names").presses("Save", month_8="Frost", hour_0="Prime")
    assert "9th of Frost, 1123, Prime" in table.player.at("table").text
    assert (
        "a name of their own" in table.gm.at("calendar-names").presses("Save", month_0="frost").text
    )
    table.gm.undoes(table.last)
    assert "the Ninth Month" in table.player.at("table").text


def test_history_names_a_day_once_and_the_day_leads_to_what_happened(table):
    sota = table.samurai()
    begin(table)
    table.gm.awards(sota, "a vigil", honor=1).awards(sota, "a poem", glory=1)
    pass_days(table, 2)
    table.gm.awards(sota, "a duel", glory=1)
    headings = table.player.at("timeline").page.select(".story-day")
    assert [each.text for each in headings] == ["11th of the Boar, 1123", "9th of the Boar, 1123"]
    happened = table.player.follows("9th of the Boar").part("#happened")
    assert ("a vigil" in happened, "a duel" in happened) == (True, False)
    assert "11th of the Boar" in table.player.at("entry", table.last.number).text


def test_stamping_adds_no_query_to_a_write(table):
    def queries(name):
        with CaptureQueriesContext(connection) as made:
            table.npc(name)
        return len(made)

    before = queries("Aki")
    begin(table)
    assert (queries("Ben"), table.last.day) == (before, NINTH)


def test_a_game_session_has_the_days_from_its_start_to_its_end(table):
    begin(table)
    gm, session = table.gm.member, table.start()
    pass_days(table, 2)
    undo(pass_days(table, 300), by=gm)
    apply_debrief(session, [], by=gm)
    pass_days(table, 10)
    session.refresh_from_db()
    assert days_of(gm, session) == "9th to 11th of the Boar, 1123"
    assert "9th to 11th of the Boar" in table.player.at("sessions").text
    edit_session(session, world_date="Early winter", by=gm)
    assert "Early winter · 9th to 11th" in table.player.at("session", session.pk).text


def test_a_correction_heals_nobody_and_moves_the_session(table):
    sota, session = table.samurai(wounds=2), table.start()
    begin(table)
    table.gm.at("calendar-date").presses("Correct it", year=1132)
    sota.reload()
    assert sota.tracks["wounds"] == 2
    assert "9th of the Boar, 1132" in table.player.at("sessions").text
    table.gm.undoes(table.last)
    session.refresh_from_db()
    assert (today(table), session.first_day, session.last_day) == (NINTH, NINTH, NINTH)


def test_a_date_is_not_undone_from_under_later_dates_or_events(table):
    gm, begun = table.gm.member, begin(table)
    corrected = set_date(NINTH + 1, by=gm)
    with pytest.raises(Refusal, match="changed again"):
        undo(begun, by=gm)
    undo(corrected, by=gm)
    save_event(None, name="Fair", day=NINTH, by=gm)
    with pytest.raises(Refusal, match="has events"):
        undo(begun, by=gm)


@pytest.mark.parametrize("name", ["day", "month", "year", "hour"])
def test_a_date_that_does_not_exist_is_refused(table, name):
    last = table.last
    for junk in ("-1", "9" * 30, "\0", ""):
        assert table.gm.at("calendar-date").presses("Begin", {name: junk}).page.select(".errorlist")
    assert table.last == last
