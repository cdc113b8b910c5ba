import re

import pytest
from django.utils import timezone

from campaigns.models import Member
from daicho.api.root import specification
from tests.daicho.api.test_play_access import PLAY
from tests.support.api_world import WORLD_TAGS
from tests.support.demos import load_demo
from tests.support.factories import UserFactory
from tests.support.script import Script
from tests.support.table import Table

BODIES = {
    "{character_id}": {"field": "koku", "value": 2},
    "{character_id}/rolls": {"trait": "agility"},
    "{slug}/rolls": {"expression": "3k2"},
    "pips": {"scale": "honor", "pips": 1, "reason": "x"},
    "xp": {"amount": 1, "reason": "x"},
    "awards/deeds": {"deed": "glory-duels"},
    "favors": {"faction": 0, "reason": "x"},
}


def operations(table, character):
    values = {"slug": table.campaign.slug, "character_id": character.pk, "number": 1, "clan_id": 1}
    for path, methods in specification()["paths"].items():
        for method in methods:
            if methods[method]["tags"][0] in (*PLAY, *WORLD_TAGS):
                continue
            body = next((body for end, body in BODIES.items() if path.endswith(end)), {})
            if "faction" in body:
                body = body | {"faction": table.faction("Crane").pk}
            query = "?trait=agility" * path.endswith("odds")
            yield method.upper(), path.format(**values) + query, "" if method == "get" else body


def test_every_operation_admits_those_whom_its_page_does(table):
    sota, gm = table.samurai(), table.gm.member
    scripts = {name: Script(getattr(table, name).member) for name in ("gm", "player", "other")}
    scripts |= {
        "spectator": Script(table.spectator.member),
        "reads only": Script(gm, is_read_only=True),
        "stranger": Script(user=UserFactory()),
        "left": Script(table.seat("Gone").member),
        "cookie": Script(secret="none"),
    }
    scripts["cookie"].client = table.gm.client
    Member.objects.filter(user__name="Gone").update(left_at=timezone.now())
    for method, url, body in operations(table, sota):
        expected = dict.fromkeys(scripts, 404 if url.endswith("koku") else 200)
        if url != "/api/campaigns":
            expected |= {"stranger": 404, "left": 404}
        if method == "GET" and url.endswith("xp"):
            expected |= {"spectator": 404, "other": 404}
        if method != "GET":
            expected |= {"spectator": 403, "reads only": 403}
        if "odds" in url or (method != "GET" and "characters" in url):
            expected |= {"spectator": 403, "other": 403}
        if method == "POST" and not url.endswith("rolls"):
            expected["player"] = 403
        found = {name: each.calls(method, url, body).status_code for name, each in scripts.items()}
        assert found == expected | {"cookie": 401}, (method, url)


def test_a_character_of_another_campaign_is_not_found(table):
    gm = Script(table.gm.member)
    for method, url, body in operations(table, Table().samurai()):
        if "/characters/" in url:
            assert gm.calls(method, url, body).status_code == 404, url


def test_bad_input_is_refused_in_json_and_writes_nothing(table):
    sota, gm = table.samurai(), Script(table.gm.member)
    written = table.entries.count()
    for method, url, body in operations(table, sota):
        if method == "GET":
            asked = gm.calls(method, url + "?past=" + "9" * 30 + "&kind=%00&scale=%00&skill=%ff")
            huge = gm.calls(method, re.sub(r"/\d+", "/" + "9" * 30, url))
            assert max(asked.status_code, huge.status_code) < 500
            continue
        odd = ("a\x00", "\ud800", 10**30, float("nan"), [], None, True)
        bodies = [body | {name: value} for name in body for value in odd]
        for bad in (*bodies, body | {"\ud800": 1}, "", "{", "[]", "null", b"\xff", "[" * 9999):
            answer = gm.calls(method, url, bad)
            assert answer.status_code in (400, 422) and answer.json()["detail"], (url, bad)
    assert table.entries.count() == written


def everything(script):
    yield script.gets("")
    yield from script.reads_all("/chronicle?limit=200")
    paths = [f"/clans/{clan['id']}/koku" for clan in script.gets("/clans")]
    for each in script.gets("/characters"):
        yield script.gets(f"/characters/{each['id']}")
        parts = ("pips?limit=200", "xp", "favors", "odds?trait=void")
        paths += [f"/characters/{each['id']}/{part}" for part in parts]
    paths += ["/contests", "/sessions", "/scenes?limit=200", "/turn", "/orders"]
    for each in script.reads_all("/scenes"):
        paths += [f"/scenes/{each['id']}", f"/scenes/{each['id']}/moves"]
    desks = script.calls("GET", "/orders?limit=200").json().get("items", ())
    paths += [f"/orders/{each['slot']}" for each in desks]
    for path in paths:
        yield script.calls("GET", path).json()


@pytest.mark.parametrize("ruleset", ["earth", "clans"])
@pytest.mark.slow
def test_the_demos_first_player_never_meets_the_conspiracy(db, ruleset):
    demo = load_demo(ruleset)
    player, gm = (
        Script(Member.objects.get(user__username=each["username"]))
        for each in (demo["players"][0], demo["gm"])
    )
    assert [each for each in everything(player) if "kageyuri" in str(each).lower()] == []
    assert any("kageyuri" in str(each).lower() for each in everything(gm))
