import pytest

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.writing import writing
from characters.sheet.conditions import set_condition
from characters.sheet.editing import edit_field, move_track
from characters.sheet.points import spend_point
from play.lasting.changing import put_in_force
from rules.effects.lasting import Lasting
from tests.support.calendar import NINTH, begin, pass_days, today
from tests.support.table import Table, left


def harm(character, track="wounds"):
    character.reload()
    return character.tracks[track]


def spend(table, character, *keys):
    for key in keys:
        spend_point(character, key=key, by=table.gm.member)


@pytest.mark.parametrize(
    ("days", "care", "sick", "healed"),
    [
        (6, "resting", False, 0),
        (14, "resting", False, 2),
        (7, "nursed", False, 2),
        (14, "active", False, 1),
        (14, "resting", True, 1),
        (20, "active", True, 0),
        (21, "active", True, 1),
    ],
)
def test_earth_heals_by_the_week(table, days, care, sick, healed):
    sota = table.samurai(wounds=3)
    begin(table)
    pass_days(table, days, care=care, sick=sick)
    assert harm(sota) == 3 - healed


def test_seven_single_nights_are_a_week_even_across_game_sessions(table):
    sota = table.samurai(wounds=3)
    begin(table)
    pass_days(table, 5)
    table.start()
    table.gm.undoes(pass_days(table, 1))
    today(table)
    pass_days(table, 1)
    assert harm(sota) == 3
    pass_days(table, 1)
    assert harm(sota) == 2


def test_in_earth_a_night_ends_fatigue_and_weeks_shed_one_stress_but_void_waits(table):
    sota = table.samurai(stress=3)
    set_condition(sota, "fatigued", 1, by=table.gm.member)
    spend(table, sota, "void")
    begin(table)
    pass_days(table, 1)
    assert (harm(sota, "stress"), sota.conditions) == (3, {})
    pass_days(table, 28)
    assert (harm(sota, "stress"), left(sota, "void")) == (2, 1)


@pytest.mark.parametrize(("ruleset", "void"), [("third", 2), ("fourth", 3)])
def test_two_nights_are_previewed_applied_and_undone_whole(db, ruleset, void):
    table = Table(ruleset)
    sota = table.samurai(wounds=20, stamina=3, void=3, skills={"Spellcraft": 1})
    ren = table.samurai("Ren", table.other, wounds=5)
    spend(table, sota, "void", "void", "void", "slot-air")
    begin(table)
    # Twice a Stamina of 3, and Insight Rank 1, is 7 a night.
    shown = table.gm.at("calendar-pass", query="days=2").part(f"#books-{sota.pk}")
    assert "Wounds time to heal 20 → 6" in shown
    assert f"Void Points 0 → {void}" in shown
    table.gm.presses("Pass 2 days", who=[sota])

    def state():
        return today(table), harm(sota), left(sota, "void"), left(sota, "slot-air"), harm(ren)

    assert state() == (NINTH + 2, 6, void, 2, 5)
    passed = table.entries.get(kind="time_passed")
    table.gm.undoes(passed)
    assert state() == (NINTH, 20, 0, 1, 5)
    table.gm.redoes(passed)
    assert state() == (NINTH + 2, 6, void, 2, 5)


def test_the_deprived_regain_no_void(db):
    table = Table("third")
    spend(table, sota := table.samurai(), "void")
    set_condition(sota, "deprived", 1, by=table.gm.member)
    begin(table)
    pass_days(table, 3)
    assert left(sota, "void") == 1


@pytest.mark.parametrize("ruleset", ["earth", "dimensions"])
def test_an_hour_runs_down_the_clock_and_a_night_ends_what_waits_for_sleep(db, ruleset):
    table = Table(ruleset)
    sota = table.samurai()
    for each in (Lasting("ward", "Ward", "minutes", 150), Lasting("vow", "Vow", "sleep")):
        put_in_force(sota, each, by=table.gm.member)
    begin(table)
    table.gm.at("calendar-pass").follows("An hour").presses("Move the hour")
    sota.reload()
    assert {each.key: each.left for each in sota.sheet.lasting} == {"vow": 0, "ward": 30}
    table.gm.at("calendar-pass").presses("Pass the night")
    sota.reload()
    assert sota.lasting == []


def test_a_second_tab_and_a_retry_pass_no_more_time(table):
    begin(table)
    first, second = (table.gm.at("calendar-pass").fills("Pass the night", {}) for _ in range(2))
    table.gm.sends(*first).sends(*first)
    assert "No more time has passed" in table.gm.sends(*second).text
    assert today(table) == NINTH + 1


def test_time_passes_to_a_date_and_never_backwards(table):
    begin(table)
    table.gm.at("calendar-pass").follows("To a date").presses("Update", day=2, month=10)
    table.gm.presses("Pass 21 days")
    for query in (
        "day=1&month=1&year=1123",
        "days=0",
        "days=-1",
        "days=3361",
        "days=%00",
        "month=",
        "care=x",
    ):
        assert table.gm.at("calendar-pass", query=query).page.select(".errorlist, .error")
        assert not table.gm.page.select("#passing")
    url, data = table.gm.at("calendar-pass").fills("Pass the night", {})
    assert "incomplete" in table.gm.sends(url, data | {"from_day": "", "who": "²"}).text
    assert today(table) == NINTH + 21


def test_the_table_reads_only_of_the_healing_that_it_would_expect(db):
    def read_by_ken(has_secrets):
        table = Table("fourth")
        gm, ren = table.gm.member, table.samurai("Ren", table.other, wounds=2)
        if has_secrets:
            spy = table.npc("Spy", audience=GM_ONLY)
            with writing(gm) as writer:
                move_track(writer, ren, "wounds", 2, "a knife", ren.private_audience)
                move_track(writer, spy, "wounds", 4, "a knife")
        begin(table)
        pass_days(table, 1)
        assert harm(ren) == 0
        return [each.text for each in table.player.at("table").page.select("#feed .told")]

    assert read_by_ken(True) == read_by_ken(False)


def test_the_debrief_leaves_the_nights_to_the_calendar_even_in_an_older_draft(db):
    table = Table("fourth")
    sota, session = table.samurai(wounds=20), table.start()
    assert "20 → 15" in table.gm.at("debrief", session.pk).presses("Keep the draft").text
    begin(table)
    pass_days(table, 1)
    assert "does not count them again" in table.gm.at("debrief", session.pk).text
    table.gm.presses("Apply and end")
    session.refresh_from_db()
    assert (harm(sota), session.is_playing) == (15, False)


# With Earth 2, death comes at 7 Wounds in the Chapter of Earth, and past 38 in the editions.
@pytest.mark.parametrize(("ruleset", "fatal"), [("earth", 7), ("third", 39), ("fourth", 39)])
def test_neither_a_debrief_nor_time_heals_an_npc_who_is_past_death(db, ruleset, fatal):
    table = Table(ruleset)
    dead, hurt = table.npc("Dead"), table.npc("Hurt")
    for npc, wounds in ((dead, fatal), (hurt, 3)):
        edit_field(npc, "tracks.wounds", value=wounds, by=table.gm.member)
    table.gm.at("debrief", table.start().pk).presses("Apply and end")
    assert (harm(dead), harm(hurt)) == (fatal, 0)
    begin(table)
    pass_days(table, 28)
    assert harm(dead) == fatal
