from campaigns.audiences import EVERYONE
from world.lore.sections import sections_for
from world.places.editing import save_place


def offered(seat):
    return [each.name for each in sections_for(seat.member)]


def test_a_player_is_offered_a_section_once_it_has_something_for_him(table):
    cellar = save_place(None, name="Cellar", by=table.gm.member)
    assert (offered(table.player), "Places" in offered(table.gm)) == (["People"], True)
    save_place(cellar, audience=EVERYONE, by=table.gm.member)
    assert offered(table.player) == ["People", "Places"]
