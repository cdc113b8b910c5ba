from datetime import UTC, date, datetime

import pytest
from icalendar import Calendar

from campaigns.schedule import plan_session


def living_in(seat, zone):
    seat.member.user.time_zone = zone
    seat.member.user.save()
    return seat


def plan(table, **fields):
    living_in(table.gm, "America/New_York").at("session-plan").presses("Plan it", **fields)
    return table.campaign.game_sessions.first()


def event(seat, session):
    sent = seat.client.get(seat.member.campaign.url("session-ics", session.pk))
    assert sent["Content-Type"].startswith("text/calendar")
    (found,) = Calendar.from_ical(sent.content).walk("VEVENT")
    return found


def test_a_time_is_typed_in_the_gms_zone_and_read_in_each_ones_own(table):
    session = plan(table, date="2030-07-05", time="19:30")
    assert session.starts_at == datetime(2030, 7, 5, 23, 30, tzinfo=UTC)
    assert "Friday 5 July, 19:30 EDT" in table.gm.text
    ken = living_in(table.player, "Asia/Tokyo")
    assert "Saturday 6 July, 08:30 JST" in ken.reads(table.url)
    assert "5 July" not in ken.at("session", session.pk).text + ken.at("sessions").text


@pytest.mark.parametrize(
    ("day", "clock", "why"),
    [
        ("2030-03-10", "02:30", "there is no 02:30"),
        ("2030-11-03", "01:30", "01:30 comes twice"),
        ("", "19:00", "A time needs a date"),
        ("9999-12-31", "23:00", "between the years"),
        ("junk", "19:00", "valid date"),
        ("2030-11-03", "25:00", "valid time"),
    ],
)
def test_a_time_that_names_no_one_moment_is_refused(table, day, clock, why):
    assert plan(table, date=day, time=clock) is None
    assert why in table.gm.text


def test_the_event_keeps_its_uid_and_its_sequence_rises_only_when_it_is_moved(table):
    session = plan(table, date="2030-07-05")
    first = event(table.player, session)
    assert (first.decoded("dtstart"), first["sequence"]) == (date(2030, 7, 5), 0)
    table.gm.at("session-edit", session.pk).presses("Save", time="19:30")
    living_in(table.gm, "Asia/Tokyo").at("session-edit", session.pk)
    table.gm.presses("Save", title="Tea; rice, fish", number=7)
    moved = event(table.player, session)
    assert moved.decoded("dtstart") == datetime(2030, 7, 5, 23, 30, tzinfo=UTC)
    assert (moved["uid"], moved["sequence"]) == (first["uid"], 1)
    assert moved["summary"] == "Winter Court, Session 7: Tea; rice, fish"
    table.gm.at("session-edit", session.pk).presses("Save", time="")
    assert event(table.player, session).decoded("dtstart") == date(2030, 7, 6)


def test_answers_are_seen_by_all_and_fill_the_debriefs_attendance(table):
    session = plan_session(by=table.gm.member, date=date(2030, 7, 5))
    table.player.opens(table.url).presses("Maybe").presses("Yes")
    table.other.at("session", session.pk).presses("No")
    assert table.spectator.opens(table.url).part("#replies") == "Coming: Ken. Not coming: Yui."
    table.gm.at("session-edit", session.pk).presses("Save", date="2030-07-06")
    assert "Yui (said before it was moved)" in table.gm.text
    table.gm.presses("Start the session").at("debrief", session.pk)
    ticked = {int(box["value"]) for box in table.gm.page.select("[name=attendees][checked]")}
    assert ticked == {table.gm.member.pk, table.player.member.pk}
    assert "no longer being planned" in table.other.presses("Yes").text


def test_a_junk_answer_writes_nothing(table):
    session = plan_session(by=table.gm.member)
    url, data = table.player.opens(table.url).fills("Yes", {})
    assert "yes, no or maybe" in table.player.sends(url, data | {"answer": "\0"}).text
    assert not session.replies.exists()
