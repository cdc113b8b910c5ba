import pytest
from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from play.scenes.models import Scene
from rules.refusal import Refusal
from tests.daicho.test_query_counts import queries
from tests.support.pictures import known_map
from tests.support.table import Table
from world.people.editing import save_person
from world.places.editing import move_party, remove_place, save_place
from world.places.mapping import pin_place
from world.places.reading import visited_in, where_the_party_is


def known(table, name, parent=None):
    return save_place(None, name=name, parent=parent, audience=EVERYONE, by=table.gm.member)


@pytest.mark.parametrize("rules", ["earth", "third", "fourth", "dimensions"])
def test_the_gm_nests_a_garden_in_a_castle_in_a_province(db, rules):
    gm = Table(rules).gm
    gm.at("places").follows("New place").presses("Save", name="Province")
    for name in ("Castle", "Garden"):
        gm.follows("Add a place within it").presses("Save", name=name)
    assert gm.part("nav.eyebrow") == "Places › Province › Castle"
    assert "Garden" in gm.at("places").part(".place-tree .place-tree .place-tree")


def test_a_known_place_within_a_secret_one_is_shown_within_nothing(table):
    hideout = save_place(None, name="Hideout", parent=known(table, "Hills"), by=table.gm.member)
    cell = known(table, "Cell", hideout)
    assert table.player.opens(cell.get_absolute_url()).part("nav.eyebrow") == "Places"
    assert not table.player.at("places").page.select(".place-tree .place-tree")
    assert "Hideout" not in table.player.html


def test_no_edit_and_no_undo_puts_a_place_within_itself(table):
    gm, castle = table.gm.member, known(table, "Castle")
    garden = known(table, "Garden", castle)
    with pytest.raises(Refusal, match="within itself"):
        save_place(castle, parent=garden, by=gm)
    save_place(garden, parent=None, by=gm)
    freed = table.last
    save_place(castle, parent=garden, by=gm)
    with pytest.raises(Refusal, match="within itself"):
        undo(freed, by=gm)


def test_places_nest_ten_deep(table):
    place = None
    for depth in range(10):
        place = known(table, f"Box {depth}", place)
    with pytest.raises(Refusal, match="at most 10 deep"):
        known(table, "Grain", place)


def test_the_places_within_a_removed_one_are_kept(table):
    known(table, "Garden", castle := known(table, "Castle"))
    remove_place(castle, by=table.gm.member)
    assert table.player.at("places").part(".place-tree") == "Garden"


def test_the_partys_coming_reveals_a_place_and_its_undoing_hides_it(table):
    gm, session, inn = table.gm.member, table.start(), known(table, "Inn")
    move_party(inn, by=gm)
    cave = save_place(None, name="Cave", by=gm)
    table.gm.at("places").presses("The party is here : Cave")
    assert table.gm.url == table.campaign.url("places")
    assert "The party came to Cave" in table.player.reads(session.get_absolute_url())
    assert visited_in(table.player.member, session) == [inn, cave]
    came = table.entries.get(text="The party came to Cave.")
    undo(came, by=gm)
    assert where_the_party_is(gm) == inn
    assert "Cave" not in table.player.at("timeline", query="undone").text
    redo(came, by=gm)
    assert where_the_party_is(table.player.member) == cave


def test_a_party_that_stays_is_there_next_session_and_arrives_only_once(table):
    gm, inn = table.gm.member, known(table, "Inn")
    move_party(inn, by=gm)
    session = table.start()
    move_party(inn, by=gm)
    assert (visited_in(gm, session), inn.visits.count()) == ([inn], 1)


def test_a_scene_starts_where_the_party_is_and_names_no_secret_place(table):
    gm, inn = table.gm.member, known(table, "Inn")
    cave = save_place(None, name="Cave", by=gm)
    present = [table.samurai(), table.npc()]
    move_party(inn, by=gm)
    table.gm.at("scene-new", "court").presses("Start it now", title="Tea", present=present)
    assert "Tea" in table.player.opens(inn.get_absolute_url()).part("#scenes")
    table.gm.at("scene-new", "court").presses("Prepare it", title="Poison", present=present)
    assert "Poison" not in table.player.reads(inn.get_absolute_url())
    table.gm.at("scene-new", "court").presses("Start it now", present=present, place=cave)
    assert "Cave" in table.gm.part("#scene-head")
    assert "Cave" not in table.player.reads(Scene.objects.latest("pk").get_absolute_url())


@pytest.mark.parametrize(
    "junk", [{"name": ""}, {"name": "a\0"}, {"name": "x" * 121}, {"parent": "9" * 30}]
)
def test_junk_is_refused_and_writes_nothing(table, junk):
    known(table, "Inn")
    last = table.last
    assert table.gm.at("place-new").presses("Save", {"name": "Hut"} | junk).status == 422
    assert table.last == last


def test_the_write_itself_refuses_a_blank_name(table):
    with pytest.raises(Refusal, match="needs a name"):
        known(table, " ")


def test_a_place_shows_the_people_there_whom_the_reader_knows(table):
    inn = known(table, "Inn")
    for npc in (table.npc("Host"), table.npc("Spy", audience=GM_ONLY)):
        save_person(npc, place=inn, office="Cook", by=table.gm.member)
    assert table.player.opens(inn.get_absolute_url()).part("#people") == "People here H Host Cook"
    assert "Spy" in table.gm.opens(inn.get_absolute_url()).part("#people")


def test_another_campaigns_place_cannot_be_a_parent(table):
    with pytest.raises(PermissionDenied):
        known(table, "Hut", known(Table(), "Elsewhere"))


def test_more_places_and_pins_cost_no_more_queries(table):
    gm, province, counts = table.gm.member, known(table, "Province"), []
    map_, inner = known_map(province, by=gm), province
    pages = [table.campaign.url(name, province.pk) for name in ("place", "place-pins")]
    for names in ("A", "BCD"):
        for name in names:
            inner = known(table, name, inner)
            pin_place(map_, inner, across=1, down=1, by=gm)
            move_party(inner, by=gm)
            save_person(table.npc(f"Npc {name}"), place=province, by=gm)
        every = (*pages, table.campaign.url("places"), inner.get_absolute_url())
        counts.append([queries(table.gm.client.get, page) for page in every])
    assert counts[0] == counts[1]
