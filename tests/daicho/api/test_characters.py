from tests.support.script import Script


def test_an_edit_changes_the_pool_and_a_stale_one_is_refused(table):
    own = f"/characters/{table.samurai(agility=2, skills={'Kenjutsu': 2}).pk}"
    ken = Script(table.player.member)
    edit = {"field": "traits.agility", "seen": ken.gets(own)["fields"]["traits.agility"]["seen"]}
    assert "from 2 to 3" in ken.calls("PATCH", own, edit | {"value": 3}).json()["entry"]["text"]
    assert ken.calls("PATCH", own, edit | {"value": 4}).json()["field"] == "seen"
    assert ken.gets(own)["pools"] == {"Kenjutsu": "5k3"}


def test_an_npcs_numbers_are_the_gms(table):
    npc = Script(table.player.member).gets(f"/characters/{table.npc().pk}")
    assert not any(npc[part] for part in ("rings", "derived", "pools", "points", "fields"))
    assert not npc["sheet"]["traits"]
