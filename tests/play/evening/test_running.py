from campaigns.audiences import GM_ONLY
from tests.support.table import left


def test_a_session_is_planned_started_and_ended(table):
    sota, _ = table.samurai(), table.other
    table.player.at("points", sota.pk).presses("Spend", key="void")
    table.gm.opens(table.url).follows("Plan a session")
    table.gm.presses("Plan it", title="The Ferry", date="2024-03-09", world_date="3rd of the Hare")
    table.gm.presses("Start the session")
    assert left(sota, "void") == 2
    table.gm.follows("End the session").presses(
        "Apply", attendees=[table.player.member], recap="They *crossed*."
    )
    page = table.other.at("sessions").follows("The Ferry").text
    assert "Saturday 9 March 2024 · 3rd of the Hare With Ken They crossed ." in page


def test_only_one_session_is_in_play_and_numbers_are_unique(table):
    table.start()
    assert "already a Session 1" in table.gm.at("session-plan").presses("Plan it", number=1).text
    table.gm.presses("Plan it", number=2).follows("History").follows("Session 2")
    assert "Session 1 is still in play" in table.gm.presses("Start the session").text


def test_a_recap_keeps_its_versions_and_two_gms_do_not_overwrite_each_other(table):
    session, second = table.start(), table.seat("Aki", "gm")
    second.at("session-edit", session.pk)
    table.gm.at("session-edit", session.pk).presses("Save", recap="First telling")
    assert second.presses("Save", recap="Second telling").part(".theirs") == "First telling"
    second.presses("Save")
    assert (
        "First telling" in table.player.at("session", session.pk).follows("Earlier versions").text
    )


def test_a_planned_session_lists_what_is_ready_for_it(table):
    table.npc("The Spade", audience=GM_ONLY), table.npc("The Governor")
    planned = table.gm.at("session-plan").presses("Plan it").url
    party = [table.samurai(), table.samurai("Ren")]
    table.gm.at("scene-new", "court").presses("Prepare", title="Tea", present=party)
    assert table.gm.opens(planned).part("#preparing .lines") == "Court: Tea The Spade"
    assert "Spade" not in table.player.reads(planned)
