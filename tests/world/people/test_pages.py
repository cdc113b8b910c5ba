import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.audiences import EVERYONE, GM_ONLY
from characters.creation import hand_over
from characters.models import Character
from characters.notes.models import Note
from characters.npcs.copying import copy_npc
from characters.npcs.editing import deepen, set_stat_block
from tests.support.table import Seat, Table
from tests.support.war import War
from world.people.editing import save_person, set_attitude, set_motive
from world.people.models import Attitude, Motive
from world.people.own_notes import save_own_note
from world.places.editing import save_place


def names(seat, query=""):
    return [each.text for each in seat.at("npcs", query=query).page.select("#cast .name")]


@pytest.mark.parametrize("rules", ["earth", "third", "fourth", "dimensions"])
def test_one_form_makes_him_and_his_page_leads_with_who_he_is(db, rules):
    table = Table(rules)
    gm, sota = table.gm.member, table.samurai()
    hall = save_place(None, name="Hall", audience=EVERYONE, by=gm)
    typed = {"name": "Akito", "office": "Clerk", "manner": "Hums", "face": "Tall.", "place": hall}
    typed |= {"wants": "Rice", "hides": "A debt", f"attitude-{sota.pk}": -1}
    table.gm.at("npcs").follows("Add an NPC").presses("Add the NPC", typed)
    assert "Wary toward Sōta" in table.gm.part("#attitudes")
    akito = Character.objects.get(is_npc=True)
    set_stat_block(akito, ranks={}, skills={}, by=gm)
    for numbers in ('id="block"', 'id="sheet-body"'):
        html = table.gm.at("sheet", akito.pk).html
        assert max(html.rindex(each) for each in ("Tall.", "Hums", "A debt")) < html.index(numbers)
        deepen(akito, Character.Depth.SHEET, by=gm)
    assert table.player.at("sheet", akito.pk).part("#who") == "Clerk Tall. Manner Hums Where Hall"
    assert "Wary" not in table.player.html


def test_one_thing_is_revealed_to_one_player_and_taken_back_in_the_form(table):
    akito, yui = table.npc(), table.other
    save_person(akito, wants="Rice", hides="A debt", by=table.gm.member)
    table.gm.at("sheet", akito.pk).presses(f"Tell {yui.member} what this person wants")
    assert "Rice" in yui.at("sheet", akito.pk).text and "debt" not in yui.html
    assert "Rice" not in table.player.at("sheet", akito.pk).html
    table.gm.follows("Edit who this is").presses("Save", {"wants-to": []})
    assert "Rice" not in yui.at("sheet", akito.pk).html
    assert "wants" not in yui.at("timeline").text


def test_a_stale_tab_neither_reveals_new_words_nor_writes_them_into_what_is_known(table):
    gm, akito, tab = table.gm.member, table.npc(), Seat(table.gm.member)
    save_person(akito, hides="A debt", by=gm)
    tab.at("sheet", akito.pk)
    save_person(akito, hides="A murder", by=gm)
    assert "rewritten since" in tab.presses("Tell everyone").text
    tab.at("npc-edit", akito.pk)
    set_motive(akito, "hides", "A murder", audience=EVERYONE, by=gm)
    assert "changed elsewhere" in tab.presses("Save", hides="Two murders").text
    assert Motive.objects.get().text == "A murder"


@pytest.mark.parametrize(
    "junk",
    [
        {"office": "a\0b"},
        {"wants": "x" * 2001},
        {"place": "9" * 30},
        {"wants-to": ["99"]},
        {"attitude-PC": "7"},
        {"attitude-PC-note": "A note with no attitude"},
    ],
)
def test_junk_is_refused_and_what_was_typed_is_kept(table, junk):
    sota, akito = table.samurai(), table.npc()
    save_place(None, name="Hall", by=table.gm.member)
    last, typed = table.last, {k.replace("PC", str(sota.pk)): v for k, v in junk.items()}
    table.gm.at("npc-edit", akito.pk).presses("Save", typed, manner="Hums")
    assert table.gm.page.select("[data-problem]") and table.gm.value("manner") == "Hums"
    assert table.last == last


def test_the_gallery_finds_only_by_what_its_reader_knows(table):
    gm, akito, ota = table.gm.member, table.npc(), table.npc("Ōta", tags=["envoy"])
    table.npc("Kage", audience=GM_ONLY)
    save_person(akito, office="Clerk to @Kage", hides="A debt", by=gm)
    save_person(ota, place=save_place(None, name="Cellar", by=gm), by=gm)
    for typed, hers, his in (
        ("ota", ["Ōta"], ["Ōta"]),
        ("envoy", ["Ōta"], ["Ōta"]),
        ("clerk", ["Doji Akito"], ["Doji Akito"]),
        ("debt", ["Doji Akito"], []),
        ("kage", ["Doji Akito", "Kage"], []),
    ):
        assert (names(table.gm, f"q={typed}"), names(table.player, f"q={typed}")) == (hers, his)
    assert names(table.gm, "group=place") == ["Ōta", "Doji Akito", "Kage"]
    assert names(table.player, "group=place") == ["Doji Akito", "Ōta"]
    assert "Cellar" not in table.player.html and "[a stranger]" in table.player.text


def test_a_long_cast_is_paged_and_costs_no_more_queries(table):
    gm, sota, counts = table.gm.member, table.samurai(), []
    for count in (1, 3):
        for _ in range(count):
            npc = table.npc()
            save_person(npc, office="Clerk to @Sōta", wants="Rice", by=gm)
            set_attitude(npc, table.samurai("Ren"), 1, by=gm)
            set_attitude(npc, sota, 1, audience=EVERYONE, by=gm)
            save_own_note(npc, text="Shifty", by=table.player.member)
        with CaptureQueriesContext(connection) as made:
            table.gm.at("npcs", query="q=clerk").at("npc-edit", npc.pk), table.player.at("npcs")
        counts.append(len(made))
    assert counts[0] == counts[1]
    guards = (Character(campaign=table.campaign, name=f"G{n:02}", is_npc=True) for n in range(46))
    Character.objects.bulk_create(guards)
    assert len(names(table.player)) == 48 and names(table.player, "page=2") == ["G44", "G45"]


def test_a_player_keeps_one_private_note_on_each_person(table):
    sota, akito, yui = table.samurai(), table.npc(), table.other
    table.player.at("sheet", akito.pk).presses("Save my notes", text="Shifty")
    tab = Seat(table.player.member).at("sheet", akito.pk)
    table.player.presses("Save my notes", text="Very shifty")
    assert "changed elsewhere" in tab.presses("Save my notes", text="Honest").text
    hand_over(sota, owner=yui.member, by=table.gm.member)
    assert "Your note Very shifty" in table.player.at("npcs").text
    assert "hifty" not in yui.at("npcs").html + yui.at("sheet", akito.pk).html
    assert Note.objects.get().character == akito
    table.player.at("sheet", akito.pk).presses("Save my notes", text="")
    assert "hifty" not in table.player.at("npcs").html


def test_these_fields_are_searched_and_link_back(table):
    sota, akito = table.samurai(), table.npc()
    save_person(akito, manner="Hums", wants="To ruin @Sōta", by=table.gm.member)
    assert "Doji Akito" in table.player.at("search", query="q=hums").text
    assert "Doji Akito" not in table.player.at("search", query="q=ruin").text
    assert "To ruin" in table.gm.at("search", query="q=ruin").text
    assert "Doji Akito" in table.gm.at("sheet", sota.pk).part("#backlinks")
    assert "Doji Akito" not in table.player.at("sheet", sota.pk).text


def test_a_copy_is_the_same_person_with_nothing_revealed_and_can_be_undone(table):
    gm, sota, guard = table.gm.member, table.samurai(), table.npc("Guard")
    save_person(guard, office="Gatekeeper", by=gm)
    set_motive(guard, "wants", "Sleep", audience=EVERYONE, by=gm)
    set_attitude(guard, sota, Attitude.Level.WARY, audience=EVERYONE, by=gm)
    copied = copy_npc(guard, by=gm)
    twin = copied.characters.get()
    assert "Sleep" in table.gm.at("sheet", twin.pk).text and "Wary" in table.gm.text
    assert table.player.at("sheet", twin.pk).part("#who") == "Gatekeeper"
    table.gm.undoes(copied)
    assert names(table.gm) == ["Guard"]


def test_a_war_keeps_its_plain_pages(db):
    gm = War().gm
    gm.at("npc-new")
    assert "Office" not in gm.text
    gm.presses("Add the NPC", name="Hermit")
    assert not gm.page.select("#person") and "Hermit" in gm.at("npcs").part("tbody")
