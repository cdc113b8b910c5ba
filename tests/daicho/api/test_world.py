import pytest
from django.db import transaction

from rules.calendar import Date
from tests.support.api_world import furnish_world, make, world_operations
from tests.support.factories import UserFactory
from tests.support.script import Script
from tests.support.table import Table
from world.calendar.dating import set_date

LISTS = ("/library", "/people", "/ties", "/threads", "/clues", "/places")


@pytest.fixture
def ids(table):
    return furnish_world(table)


@pytest.fixture
def gm(table):
    return Script(table.gm.member)


@pytest.fixture
def player(table):
    return Script(table.player.member)


def tried(script, *request):
    with transaction.atomic():
        status = script.calls(*request).status_code
        transaction.set_rollback(True)
    return status


def edit(script, path, **body):
    answer = script.calls("PATCH", path, body)
    assert answer.status_code == 200, answer.content
    return script.gets(path)


def test_every_operation_admits_those_whom_its_page_does(table, ids, gm, player):
    scripts = {
        "gm": gm,
        "player": player,
        "spectator": Script(table.spectator.member),
        "reads only": Script(table.gm.member, is_read_only=True),
        "stranger": Script(user=UserFactory()),
    }
    for method, url, body in world_operations(ids):
        expected = dict.fromkeys(scripts, 200 if method == "GET" else 403)
        expected |= {"gm": 200, "stranger": 404}
        if url.endswith("pass-on") or ("/library/" in url and url.endswith("give")):
            expected["player"] = 200
        if method == "GET" and "/clues/" in url:
            expected["spectator"] = 404
        found = {name: tried(each, method, url, body) for name, each in scripts.items()}
        assert found == expected, (method, url)


def test_another_campaigns_rows_are_not_found_and_a_war_has_no_world(table, ids):
    other, war = Table(), Table("clans")
    for each in (other, war):
        script = Script(each.gm.member)
        for method, url, body in world_operations(ids | {"slug": each.campaign.slug}):
            if each is war or not url.endswith((*LISTS, "/party")):
                assert tried(script, method, url, body) == 404, url


def test_bad_input_writes_nothing_and_a_retry_acts_once(table, ids, gm):
    for method, url, body in world_operations(ids):
        if method == "GET":
            continue
        written = table.entries.count()
        odd = ("a\x00", "\ud800", 10**30, [None])
        for bad in (*(body | {name: value} for name in body for value in odd), {"x": 1}, "[]"):
            assert gm.calls(method, url, bad).status_code in (400, 422), (url, bad)
        assert table.entries.count() == written
        first = gm.calls(method, url, body, key=url)
        assert first.json()["entry"]["number"] == written + 1, url
        written = table.entries.count()
        assert gm.calls(method, url, body, key=url).json() == first.json()
        assert table.entries.count() == written


def test_a_player_is_sent_no_secret(table, ids, gm, player):
    sota, shizu, garden = ids["character_id"], ids["person_id"], ids["place_id"]
    lair = make(gm, "/places", name="Kageyuri lair")
    spy = make(gm, "/people", name="Kageyuri", seen_by="gm", place=garden)
    plot = make(gm, "/threads", name="Kageyuri plot", segments=4, shows_clock=True)
    named = "Ask @Kageyuri now"
    texts = {"text": named, "gm_text": "Kageyuri"}
    edit(gm, f"/places/{garden}", parent=lair, **texts)
    edit(gm, f"/threads/{ids['thread_id']}", **texts)
    edit(gm, f"/clues/{ids['clue_id']}", thread=plot, person=spy, **texts)
    edit(gm, f"/ties/{ids['tie_id']}", note=named)
    his = dict.fromkeys(("office", "manner", "description", "wants"), named)
    edit(gm, f"/people/{shizu}", place=lair, hides="Kageyuri", secret_tags=["kageyuri"], **his)
    make(gm, f"/people/{shizu}/reveal", what="wants")
    make(gm, f"/people/{shizu}/attitudes", character=sota, attitude="wary", note="Kageyuri")
    make(gm, "/clues", name="Kageyuri did it", thread=ids["thread_id"])
    make(gm, f"/clues/{ids['clue_id']}/give", to=[spy])
    ends = {"source": f"character-{spy}", "target": f"character-{sota}"}
    tie = make(gm, "/ties", word="kin", seen_by="everyone", **ends)
    blade = make(gm, "/library", name="Kageyuri blade", kind="Item", seen_by="gm")
    make(gm, f"/library/{ids['original_key']}/give", characters=[spy])
    for path in LISTS:
        assert "kageyuri" in str(gm.gets(path)).lower(), path
        assert len(player.gets(path)["items"]) == 1, path
        assert "kageyuri" not in str(player.gets(path)).lower(), path
    hidden = {"places": lair, "people": spy, "threads": plot, "ties": tie, "library": blade}
    for path, pk in hidden.items():
        assert player.calls("GET", f"/{path}/{pk}").status_code == 404
    assert player.gets(f"/people/{shizu}")["wants"]["text"] == "Ask [a stranger] now"
    assert player.gets(f"/threads/{ids['thread_id']}")["clock"] is None
    asked = [player.calls("GET", f"/ties?of=character-{pk}").json() for pk in (spy, spy + 99)]
    assert asked[0] == asked[1]


def test_a_secrets_name_is_refused_in_a_line_that_is_shown_as_typed(table, ids, gm):
    make(gm, "/people", name="Kageyuri", seen_by="gm")
    written = table.entries.count()
    for path, field in (
        (f"/places/{ids['place_id']}", "name"),
        (f"/threads/{ids['thread_id']}", "name"),
        (f"/clues/{ids['clue_id']}", "name"),
        (f"/people/{ids['person_id']}", "name"),
        (f"/ties/{ids['tie_id']}", "word"),
        (f"/library/{ids['original_key']}", "text"),
    ):
        refusal = gm.calls("PATCH", path, {field: "of @Kageyuri"}).json()
        assert refusal["field"] == field and "is a secret" in refusal["detail"], path
    assert table.entries.count() == written


def test_an_edit_changes_only_what_it_names(table, ids, gm, player):
    path, member = f"/people/{ids['person_id']}", table.player.member.pk
    edit(gm, path, place=ids["place_id"], tags=["Rival", "crane"], description="Tall")
    make(gm, f"{path}/attitudes", character=ids["character_id"], attitude="devoted")
    make(gm, f"{path}/reveal", what="attitude", character=ids["character_id"], to=member)
    before = gm.gets(path)
    assert edit(gm, path, office="Steward") == before | {"office": "Steward"}
    assert (before["tags"], edit(gm, path, place=0)["place"]) == (["crane", "rival"], None)
    assert [each["attitude"] for each in player.gets(path)["attitudes"]] == ["devoted"]
    assert Script(table.other.member).gets(path)["attitudes"] == []

    path = f"/threads/{ids['thread_id']}"
    make(gm, f"{path}/clock", steps=2)
    before = edit(gm, path, shows_clock=True, seen_by="chosen", readers=[member])
    assert before["clock"] == {"segments": 6, "filled": 2, "is_secret": False}
    assert edit(gm, path, is_closed=True) == player.gets(path) | {"gm_text": ""}
    assert gm.gets(path) == before | {"is_closed": True}
    assert gm.calls("PATCH", path, {"seen_by": "everyone", "readers": [member]}).status_code == 422


def test_a_library_entry_is_written_given_and_followed(db):
    table = Table("fourth")
    gm, sota = Script(table.gm.member), table.samurai().pk
    effects = [{"sort": "figure", "figure": "reduction", "amount": "2"}]
    key = make(gm, "/library", name="Jade", kind="Item", effects=effects)
    make(gm, f"/library/{key}/give", characters=[sota])
    changed = edit(gm, f"/library/{key}", name="Old jade")
    assert "Reduction" in changed["says"] and changed["holders"] == [{"id": sota, "name": "Sōta"}]
    assert "Old jade" in str(gm.gets(f"/characters/{sota}")["sheet"]["abilities"])
    dazed = make(gm, "/library", name="Smitten", kind="Condition")
    make(gm, f"/library/{dazed}/give", characters=[sota], until="rounds", count=2)
    assert gm.gets(f"/library/{dazed}")["holders"] == changed["holders"]


def test_places_come_in_pages_and_the_party_comes_to_one_on_a_day(table, gm, player):
    assert player.gets("/party") == {"place": None}
    made = [make(gm, "/places", name=name) for name in "CBA"]
    assert [each["id"] for each in gm.reads_all("/places?limit=2")] == made
    assert gm.gets("/chronicle")["items"][0]["day"] is None
    set_date(Date(1123, 9, 9).number, by=table.gm.member)
    day = gm.posts("/party", place=made[1])["day"]
    assert day.startswith("9th of the ") and day.endswith("1123")
    assert player.gets("/party")["place"]["name"] == "B"
