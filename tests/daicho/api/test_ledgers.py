from daicho.verifying import mismatches
from play.deeds.editing import add_deed
from tests.support.script import Script
from tests.support.war import War


def test_awards_reach_the_ledgers_and_a_secret_one_stays_out_of_the_players(table):
    own = f"/characters/{table.samurai(honor='3.8').pk}"
    ken, mika = Script(table.player.member), Script(table.gm.member)
    mika.posts(f"{own}/awards/pips", scale="honor", pips=3, reason="a promise")
    mika.posts(f"{own}/awards/xp", amount=4, reason="the evening")
    for seen_by in ("everyone", "gm"):
        crane = table.faction("Crane").pk
        mika.posts(f"{own}/awards/favors", faction=crane, reason=seen_by, seen_by=seen_by)
    honor = ken.reads_all(f"{own}/pips?scale=honor&limit=1")
    assert [each["shown"] for each in honor] == ["4.1", "3.8"]
    assert ken.gets(f"{own}/xp")["items"][0]["amount"] == 4
    assert [each["reason"] for each in ken.gets(f"{own}/favors")] == ["everyone"]
    assert list(mismatches()) == []


def test_a_script_lists_the_tables_deeds_and_awards_them_by_key(table):
    own = f"/characters/{table.samurai(honor='3.8', glory='1.0').pk}"
    add_deed("honor", name="Tea", pips=[9, 9, 9, 2, 1, 1], by=table.gm.member)
    ken, mika = Script(table.player.member), Script(table.gm.member)
    tea = next(each for each in ken.gets("/deeds") if each["name"] == "Tea")
    assert tea["pips"] == [9, 9, 9, 2, 1, 1]
    mika.posts(f"{own}/awards/deeds", deed=tea["key"])
    mika.posts(f"{own}/awards/deeds", deed="glory-duels", answers={"status": 6, "glory": 8})
    assert [each["shown"] for each in ken.gets(f"{own}/pips")["items"][:2]] == ["1.3", "4.0"]
    before = table.last
    for deed, answers, field in (
        ("none", {}, "deed"),
        ("glory-duels", {"status": "high"}, "answers"),
        ("glory-duels", {"weather": 1}, "answers"),
    ):
        refused = mika.calls("POST", f"{own}/awards/deeds", {"deed": deed, "answers": answers})
        assert refused.json()["field"] == field
    assert table.last == before


def test_a_clans_koku_is_for_its_own_player(db):
    war = War()
    ken = Script(war.player.member)
    purses = {clan["name"]: clan["koku"] for clan in ken.gets("/clans")}
    assert purses == {"Crane": 50, "Scorpion": None, "Lion": None}
    assert [row["after"] for row in ken.reads_all(f"/clans/{war.crane}/koku")] == [50]
    assert ken.calls("GET", f"/clans/{war.scorpion}/koku").status_code == 403
