"""Each page's number of queries is pinned, and grows with neither the party nor the history."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.abilities.editing import save_ability
from characters.favors.ledger import end
from characters.notes.editing import save_note
from exchange.importing.bringing_in import import_reading
from exchange.reading import read_file
from play.rolling.rolls import make_roll
from play.scenes.running import open_scene
from play.tray.jots import jot_deed
from rules.registry import ruleset_ids
from rules.rolling.rolls import Attempt
from tests.support.ledgers import award_pips, grant
from tests.support.table import Table
from tests.support.war import War
from war.turns.publishing import publish
from war.turns.schedule import close_turn, open_turn

AT_A_TABLE = {
    "healthz": 1,
    "poll": 4,
    "sheet": 27,
    "table": 19,
    "the GM's table": 18,
    "roster": 5,
    "tracker": 15,
    "sessions": 5,
    "session": 19,
    "timeline": 8,
    "search": 18,
    "debrief": 21,
    "standing": 8,
    "ledger": 11,
    "favors": 15,
    "panel": 6,
    "result": 14,
    "book": 19,
    "a roll": 16,
}
BY_POST = {"table": 18, "orders": 7, "map": 7, "roster": 7, "turns": 5, "draft": 8}


def queries(send, *arguments):
    with CaptureQueriesContext(connection) as made:
        assert send(*arguments).status_code in (200, 204, 302), arguments
    return sum("SAVEPOINT" not in query["sql"] for query in made)


def an_evening(table, newcomers, party):
    gm, session = table.gm.member, table.start()
    party += [table.samurai(name, table.seat(name) if party else None) for name in newcomers]
    for each in party:
        grant(each, kind="favor", faction=table.faction("Crane"), reason="tea", by=gm)
        end(grant(each, kind="favor", faction=table.faction("Lion"), reason="rice", by=gm), by=gm)
        award_pips(each, scale="honor", pips=1, reason="tea", by=gm)
        save_ability(each, name="Fan", kind="Item", by=gm)
        save_note(None, title=f"Tea {each}", text=f"@{party[0]}", character=each, by=gm)
        jot_deed(each, words="tea", by=gm)
        rolled = make_roll(each, Attempt("agility", "Kenjutsu"), by=gm)
    foes = [table.npc(f"Foe of {each}") for each in newcomers]
    scene = open_scene("skirmish", roles={"party": party, "foes": foes}, by=gm)
    url, me, player = table.campaign.url, party[0].pk, table.player
    pages = {
        "healthz": (player, "/healthz"),
        "poll": (player, url("news") + "?after=99999"),
        "sheet": (player, url("sheet", me)),
        "table": (player, url("table")),
        "the GM's table": (table.gm, url("table")),
        "roster": (player, url("roster")),
        "tracker": (table.gm, url("scene", scene.pk)),
        "sessions": (player, url("sessions")),
        "session": (player, url("session", session.pk)),
        "timeline": (player, url("timeline")),
        "search": (player, url("search") + "?q=tea"),
        "debrief": (table.gm, url("debrief", session.pk)),
        "standing": (player, url("standing")),
        "ledger": (player, url("pip-ledger", me, "honor")),
        "favors": (player, url("favors")),
        "panel": (player, url("roll", me) + "?skill=Kenjutsu"),
        "result": (table.gm, url("entry", rolled.number)),
        "book": (player, url("book")),
    }
    counts = {name: queries(seat.client.get, page) for name, (seat, page) in pages.items()}
    address, data = player.at("roll", me, query="skill=Kenjutsu").fills("Roll", {})
    counts["a roll"] = queries(player.client.post, address, data)
    table.gm.at("debrief", session.pk).presses("Apply")
    player.member.receipts.all().delete()
    return counts


def test_at_a_table(table):
    party = []
    table.player.rolls(table.samurai("Old"), "Kenjutsu")
    assert an_evening(table, ["Aki", "Haru"], party) == AT_A_TABLE
    assert an_evening(table, ["Natsu", "Fuyu", "Sora"], party) == AT_A_TABLE


def test_by_post(db):
    war = War()
    for names in ("AB", "CDEFG"):
        for place, name in enumerate(names):
            war.enlist(name, place % 2 + 1, war.capital)
        open_turn(by=war.gm.member)
        close_turn(by=war.gm.member)
        publish(by=war.gm.member)
        open_turn(by=war.gm.member)
        close_turn(by=war.gm.member)
        counts = {name: queries(war.gm.client.get, war.campaign.url(name)) for name in BY_POST}
        assert counts == BY_POST
        publish(by=war.gm.member)


@pytest.mark.parametrize("rules", ruleset_ids())
def test_no_rulesets_party_costs_a_query_a_head(db, rules):
    table, counts = Table(rules), []
    for name in "AB":
        sheet = table.samurai(name).get_absolute_url()
        pages = sheet, *map(table.campaign.url, ("table", "roster", "npcs", "award"))
        table.npc(f"Foe {name}")
        counts.append([queries(table.gm.client.get, page) for page in pages])
    assert counts[0] == counts[1]


def test_a_roster_reads_nothing_for_each_row_whether_new_or_unchanged(table):
    def reads(names):
        rows = "".join(f"{name},3,4.5,Kenjutsu 2,Tall,Fan\n" for name in names)
        roster = f"Name,Agility,Honor,Skills,Notes,Items\n{rows}".encode()
        reading = read_file(roster, table.campaign.rules)[0]
        with CaptureQueriesContext(connection) as made:
            steps = import_reading(reading, by=table.gm.member).steps
        assert all(step.character.abilities for step in steps)
        return sum(query["sql"].startswith("SELECT") for query in made)

    reads("Z")
    assert [reads("A"), reads("A")] == [reads("BCD"), reads("BCD")]
