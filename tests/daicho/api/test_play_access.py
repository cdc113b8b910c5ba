"""Every route of play, for each kind of caller and with junk. Each needs its moment set up."""

import re

import pytest
from django.db import transaction

from daicho.api.root import specification
from tests.support.factories import UserFactory
from tests.support.script import Script
from tests.support.war import War
from war.turns.schedule import open_turn

PLAY = ("Undo", "Contests", "Scenes", "Game sessions", "War orders")
GM, OWNER, PLAYERS = {"gm"}, {"gm", "player"}, {"gm", "player", "other"}
ALL = PLAYERS | {"spectator"}


def at_the_table(table):
    gm, sota, akito = Script(table.gm.member), table.samurai(), table.npc()

    def makes(path, **body):
        return gm.calls("POST", path, body).json()

    challenge = {"trait": "agility", "rivals": [akito.pk]}
    his = makes(f"/characters/{sota.pk}/contests", **challenge)["contest"]
    hers = makes(f"/characters/{akito.pk}/contests", trait="agility", rivals=[sota.pk])["contest"]
    roles = next(k for k in gm.gets("/scene-kinds") if k["key"] == "skirmish")["roles"]
    fight = {"kind": "skirmish", "roles": {roles[0]["key"]: [sota.pk], roles[1]["key"]: [akito.pk]}}
    ready = makes("/scenes", **fight, prepared=True)["scene"]
    scene = "/scenes/{}".format(
        makes("/scenes", kind="request", roles={"asked": [sota.pk]}, answers={"skill": "Kenjutsu"})[
            "scene"
        ]
    )
    move = next(m["key"] for m in Script(table.player.member).gets(f"{scene}/moves") if m["odds"])
    rolled, undone = (gm.posts("/rolls", expression="1k1")["number"] for _ in range(2))
    gm.posts(f"/chronicle/{undone}/undo")
    session = "/sessions/{}".format(makes("/sessions")["session"])
    yield "POST", f"/chronicle/{rolled}/undo", {"if_spent": ""}, GM
    yield "POST", f"/chronicle/{undone}/redo", None, GM
    yield "GET", "/contests", None, ALL
    yield "POST", f"/characters/{sota.pk}/contests", challenge, OWNER
    yield "POST", f"/characters/{sota.pk}/contests/{hers}/answer", {"trait": "agility"}, OWNER
    yield "POST", f"/contests/{his}/withdraw", None, OWNER
    yield "GET", "/scene-kinds", None, GM
    yield "GET", "/scenes", None, ALL
    yield "POST", "/scenes", fight | {"title": "Dawn"}, GM
    yield "POST", f"/scenes/{ready}/start", None, GM
    yield "GET", scene, None, ALL
    yield "GET", f"{scene}/moves", None, ALL
    yield "POST", f"{scene}/moves/{move}/preview", {"answers": {}}, OWNER
    yield "POST", f"{scene}/moves/{move}", {"answers": {}, "raises": 0, "dice": ""}, OWNER
    yield "GET", "/sessions", None, ALL
    yield "POST", "/sessions", {"date": "2030-01-31", "time": "19:30", "zone": "UTC"}, GM
    yield "POST", f"{session}/start", None, GM
    gm.posts(f"{session}/start")
    yield "GET", f"{session}/debrief", None, GM
    yield "POST", f"{session}/debrief/preview", {"developments": {}}, GM
    yield "POST", f"{session}/debrief", {"title": "Snow", "developments": {}}, GM


def in_the_war(war):
    desk = f"/orders/character-{war.enlist('Hoturi', war.crane, war.doji)}"
    open_turn(by=war.gm.member)
    yield "GET", "/turn", None, ALL
    yield "GET", "/orders", None, PLAYERS
    yield "GET", desk, None, OWNER
    yield "PUT", desk, {"action": "wait", "answers": {}}, OWNER
    yield "DELETE", desk, None, OWNER


def walk(table, routes):
    seats = ("gm", "player", "other", "spectator")
    scripts = {name: Script(getattr(table, name).member) for name in seats}
    gm, stranger = scripts["gm"], Script(user=UserFactory())
    reader = Script(table.gm.member, is_read_only=True)
    for method, path, body, admitted in routes:
        url, written = gm.root + path, table.entries.count()
        for name, script in scripts.items():
            with transaction.atomic():
                answer = script.calls(method, url, body or "")
                transaction.set_rollback(True)
            expected = (200,) if name in admitted else (403, 404)
            assert answer.status_code in expected, (name, method, path, answer.content)
        assert stranger.calls(method, url, body or "").status_code == 404
        assert reader.calls(method, url, body or "").status_code == (403, 200)[method == "GET"]
        huge = re.sub(r"/\d+", "/" + "9" * 30, path)
        assert huge == path or gm.calls(method, huge, body or "").status_code == 404
        odd = ("a\x00", "\ud800", 10**30, [None], {"\ud800": 1}, {"to": 10**30}, {"x": [1]})
        for bad in (body | {name: value} for name in body or () for value in odd):
            assert gm.calls(method, url, bad).status_code == 422, (path, bad)
        assert table.entries.count() == written
        yield method, url


@pytest.mark.slow
def test_each_route_admits_whom_its_page_does_and_refuses_junk(table):
    war = War()
    walked = [*walk(table, at_the_table(table)), *walk(war, in_the_war(war))]
    for path, methods in specification()["paths"].items():
        pattern = re.sub(r"\{\w+\}", "[^/]+", path)
        for method, operation in methods.items():
            is_walked = any(m == method.upper() and re.fullmatch(pattern, u) for m, u in walked)
            assert is_walked or operation["tags"][0] not in PLAY, (method, path)
