from io import BytesIO

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from exchange.keeping.archives import restore_archive, write_archive
from tests.support.calendar import NINTH, begin, pass_days
from tests.support.factories import UserFactory
from tests.support.table import Table
from world.calendar.events import save_event
from world.calendar.reading import events_ahead


def test_an_event_is_secret_until_the_gm_is_told_of_it_and_reveals_it(table):
    begin(table)
    table.gm.at("calendar").follows("Set an event").presses("Save", name="Eclipse", hour=3)
    event = table.campaign.events.get()
    assert "Eclipse" not in table.player.at("calendar").text
    assert table.player.opens(event.get_absolute_url()).status == 404
    table.gm.at("table").follows("Pass time").presses("Pass the night")
    assert table.gm.url == table.url
    table.gm.at("calendar").follows("Pass time").follows("A week")
    assert "Eclipse" in table.gm.part("#reached")
    table.gm.presses("Pass 7 days")
    assert "Eclipse" not in table.player.at("timeline").text
    table.gm.presses("Reveal").follows("Go on")
    assert table.gm.url == table.campaign.url("calendar")
    assert "10th of the Boar, 1123, Hour of the Horse" in table.player.at("calendar").text
    assert "Eclipse" in table.player.at("search", query="q=eclipse").text


def test_hiding_an_event_again_hides_that_it_came(table):
    begin(table)
    fair = save_event(None, name="Fair", day=NINTH + 1, audience=EVERYONE, by=table.gm.member)
    pass_days(table, 1)
    assert "Its time has come: Fair" in table.player.at("table").text
    table.gm.opens(fair.get_absolute_url()).follows("Edit").presses("Save", seen_by="gm")
    assert "Fair" not in table.player.at("timeline").text
    fair.refresh_from_db()
    assert (fair.day, fair.hour) == (NINTH + 1, None)


def test_what_is_ahead_is_in_order_and_known_to_the_reader(table):
    gm = table.gm.member
    begin(table, hour=5)
    for name, days, hour in (("Late", 1, 4), ("Gone", 0, 2), ("All day", 0, None), ("Soon", 1, 1)):
        save_event(None, name=name, day=NINTH + days, hour=hour, audience=EVERYONE, by=gm)
    save_event(None, name="Plot", day=NINTH + 1, by=gm)
    table.player.member.campaign.refresh_from_db()
    assert list(map(str, events_ahead(table.player.member))) == ["All day", "Soon", "Late"]


def test_junk_writes_no_event_and_another_campaigns_is_not_found(table):
    begin(table)
    for junk in ({"name": ""}, {"name": "\0"}, {"day": 29}, {"hour": 12}, {"year": "9" * 30}):
        table.gm.at("calendar-event-new").presses("Save", {"name": "Fair"} | junk)
        assert table.gm.page.select(".errorlist")
    assert not table.campaign.events.exists()
    begin(other := Table())
    theirs = save_event(None, name="Fair", day=NINTH, by=other.gm.member)
    assert table.gm.at("calendar-event-edit", theirs.pk).status == 404
    assert table.gm.at("calendar-day", 10**30).status == 404


def test_queries_do_not_grow_with_events_or_the_wounded(table):
    def queries(more):
        for n in range(more):
            save_event(None, name=f"Fair {more}.{n}", day=NINTH + 1, by=table.gm.member)
            table.samurai(f"Guard {more}.{n}", wounds=1)
        with CaptureQueriesContext(connection) as made:
            table.gm.at("calendar").at("calendar-day", NINTH + 1).at("calendar-pass")
        return len(made)

    begin(table)
    assert queries(1) == queries(3)


def test_an_archive_keeps_the_calendar_and_can_still_undo_it(db):
    table = Table("fourth")
    sota = table.samurai(wounds=9)
    sota.spent = {"void": 2}
    sota.save()
    begin(table)
    save_event(None, name="Fair", day=NINTH + 1, by=table.gm.member)
    passed = pass_days(table, 1)
    write_archive(file := BytesIO(), by=table.gm.member)
    gm = restore_archive(BytesIO(file.getvalue()), "court.zip", user=UserFactory())
    assert (gm.campaign.day, gm.campaign.events.get().day) == (NINTH + 1, NINTH + 1)
    undo(gm.campaign.entries.get(number=passed.number), by=gm)
    copy = gm.campaign.characters.get()
    assert (gm.campaign.day, copy.tracks["wounds"], copy.spent["void"]) == (NINTH, 9, 2)
