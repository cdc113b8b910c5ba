import pytest

from campaigns.audiences import GM_ONLY
from characters.models import Character
from play.tray.jots import jot_deed
from tests.support.ledgers import hold_pips
from tests.support.script import Script
from tests.support.table import Table, left
from tests.support.war import War
from war.turns.ordering import orders_of
from war.turns.schedule import close_turn, open_turn


def fault(answer):
    assert answer.status_code == 422, answer.content
    return answer.json()["field"]


def test_the_probability_is_the_chance_as_a_number(db):
    table = Table("fourth")
    odds = f"/characters/{table.samurai(agility=1).pk}/odds?trait=agility"
    ken = Script(table.player.member)
    # One die reaches 8 on three of its ten faces.
    assert ken.gets(f"{odds}&tn=8")["probability"] == pytest.approx(0.3)
    assert ken.gets(odds)["probability"] is None


def test_a_contest_is_sealed_until_it_is_answered_and_a_withdrawal_refunds(db):
    table = Table("fourth")
    sota, yui = table.samurai(), table.samurai("Yui", table.other)
    ken, other = Script(table.player.member), Script(table.other.member)
    url, asked = f"/characters/{sota.pk}/contests", {"trait": "agility", "rivals": [yui.pk]}
    boosted = ken.calls("POST", url, asked | {"boosts": ["void"]}).json()["contest"]
    assert left(sota, "void") == 1
    assert ken.posts(f"/contests/{boosted}/withdraw")["is_undone"] and left(sota, "void") == 2
    first, again = (ken.calls("POST", url, asked | {"dice": "3,4"}, key="k").json() for _ in "12")
    assert first == again and first["entry"]["rolls"] == []
    (waiting,) = other.gets("/contests?waiting=true")["items"]
    assert (waiting["id"], waiting["waiting_for"]) == (first["contest"], [yui.pk])
    reply = f"/characters/{yui.pk}/contests/{waiting['id']}/answer"
    assert [side["total"] for side in other.posts(reply, dice="5,6")["rolls"]] == [7, 11]
    assert other.calls("POST", reply, {}).status_code == 422
    assert [each["id"] for each in ken.reads_all("/contests?limit=1")] == [waiting["id"], boosted]


@pytest.mark.parametrize("ruleset", ["earth", "fourth"])
def test_a_fight_is_prepared_unseen_then_played_and_a_move_undone(db, ruleset):
    table = Table(ruleset)
    sota, foe = table.samurai(skills={"Kenjutsu": 2}), table.npc("Kageyuri")
    Character.objects.filter(pk=foe.pk).update(audience=GM_ONLY)
    gm, ken = Script(table.gm.member), Script(table.player.member)
    ours, theirs = next(k for k in gm.gets("/scene-kinds") if k["key"] == "skirmish")["roles"][:2]
    asked = {"kind": "skirmish", "roles": {ours["key"]: [sota.pk], theirs["key"]: [foe.pk]}}
    nobody = asked | {"roles": {ours["key"]: [0]}}
    assert fault(gm.calls("POST", "/scenes", nobody)) == f"roles.{ours['key']}"
    assert fault(gm.calls("POST", "/scenes", asked | {"title": "@Kageyuri"})) == "title"
    scene = f"/scenes/{gm.calls('POST', '/scenes', asked | {'prepared': True}).json()['scene']}"
    assert ken.calls("GET", scene).status_code == 404 and ken.gets("/scenes")["items"] == []
    gm.posts(f"{scene}/start")
    assert [each["name"] for each in ken.gets(scene)["people"] if each["is_yours"]] == ["Sōta"]
    assert "Kageyuri" in str(gm.gets(scene))
    for _ in range(4):
        assert "Kageyuri" not in str([ken.gets(p) for p in ("/scenes", scene, f"{scene}/moves")])
        due = [each for each in gm.gets(f"{scene}/moves") if each["is_due"]]
        move = "{}/moves/{}".format(scene, max(due, key=lambda each: each["is_usual"])["key"])
        made = gm.posts(move)
        assert gm.calls("POST", move, {"answers": {"no such": 1}}).status_code == 422
        if gm.gets(scene)["status"] == "ended":
            break
    after = gm.gets(scene)
    assert gm.posts(f"/chronicle/{made['number']}/undo")["is_undone"]
    assert not gm.posts(f"/chronicle/{made['number']}/redo")["is_undone"]
    assert gm.gets(scene) == after


def test_a_debrief_settles_what_waits_in_the_tray(table):
    sota, gm = table.samurai(honor="3.0", glory="1.0"), Script(table.gm.member)
    url = f"/sessions/{table.start().pk}/debrief"
    jot_deed(sota, words="kept his word", by=table.gm.member)
    hold_pips(sota, scale="glory", pips=2, reason="a rescue", by=table.gm.member)
    (jot,), (held,) = (gm.gets(url)[each] for each in ("jots", "held"))
    honor = {"scale": "honor", "amount": 3, "reason": "a promise"}
    line = {"what": "pips", "characters": [jot["character"]], "answers": honor, "jot": jot["id"]}
    assert gm.calls("POST", url, {"release": [held["id"] + 1]}).status_code == 422
    gm.posts(url, lines=[line], release=[held["id"]])
    sota.reload()
    assert (sota.pips["honor"], sota.pips["glory"]) == (33, 12)
    assert "kept his word" not in table.gm.at("tray").text


def test_a_game_session_is_planned_started_and_debriefed_once(table):
    sota, gm = table.samurai(honor="3.0"), Script(table.gm.member)
    plan = {"date": "2030-01-31", "time": "19:30", "zone": "Asia/Tokyo"}
    session = f"/sessions/{gm.calls('POST', '/sessions', plan).json()['session']}"
    assert gm.gets("/sessions")["items"][0]["starts_at"] == "2030-01-31T10:30:00Z"
    gm.posts(f"{session}/start")
    honor = {"scale": "honor", "amount": 3, "reason": "a promise"}
    lines = [
        {"what": "xp", "everyone": True, "answers": {"amount": 4}},
        {"what": "pips", "characters": [sota.pk], "answers": honor},
    ]
    url, xp, written = f"{session}/debrief", sota.xp, table.entries.count()
    (books,) = gm.calls("POST", f"{url}/preview", {"lines": lines}).json()["books"]
    assert {"XP", "Honor"} <= {each["label"] for each in books["changes"]}
    for bad, field in (
        ({"what": "wishes"}, "what"),
        (lines[0] | {"answers": {"amont": 4}}, "answers"),
        (lines[1] | {"answers": honor | {"amount": "x"}}, "answers.amount"),
    ):
        assert fault(gm.calls("POST", url, {"lines": [*lines, bad]})) == f"lines.2.{field}"
    assert table.entries.count() == written
    for _ in range(2):
        applied = gm.calls("POST", url, {"lines": lines, "recap": "Snow fell."}, key="k")
    sota.reload()
    assert (applied.status_code, sota.xp, sota.pips["honor"]) == (200, xp + 4, 33)
    (ended,) = Script(table.player.member).gets("/sessions")["items"]
    assert (ended["state"], ended["recap"]) == ("ended", "Snow fell.")
    gm.posts(f"/chronicle/{applied.json()['entry']['number']}/undo")
    gm.posts(url)
    sota.reload()
    assert (sota.xp, sota.pips["honor"]) == (xp + 4, 33)


def test_an_order_is_given_changed_and_withdrawn_while_its_turn_is_open(db):
    war = War()
    slot = f"character-{war.enlist('Hoturi', war.crane, war.doji)}"
    desk, ken = f"/orders/{slot}", Script(war.player.member)
    open_turn(by=war.gm.member)
    assert ken.gets("/turn") == {
        "number": 1,
        "state": "open",
        "deadline": None,
        "takes_orders": True,
    }
    (wait,) = (each for each in ken.gets(desk)["actions"] if each["key"] == "wait")
    assert war.capital in [each["value"] for each in wait["questions"][0]["choices"]]
    for answers, place in (({"to": war.capital}, war.capital), ({}, 0)):
        assert ken.calls("PUT", desk, {"action": "wait", "answers": answers}).status_code == 200
        assert orders_of(war.turn)[slot].to == place
    assert "Hoturi" not in str(Script(war.other.member).gets("/orders"))
    assert fault(ken.calls("PUT", desk, {"action": "wait", "answers": {"to": 999}})) == "answers.to"
    assert fault(ken.calls("PUT", desk, {"action": "wait", "turn": 2})) == "turn"
    assert ken.calls("DELETE", desk).status_code == 200 and war.turn.orders == {}
    close_turn(by=war.gm.member)
    assert "closed" in ken.calls("PUT", desk, {"action": "wait"}).json()["detail"]
