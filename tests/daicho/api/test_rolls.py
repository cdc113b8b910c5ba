import re
import runpy
from pathlib import Path

import pytest

from rules.registry import ruleset_ids
from tests.support.script import Script
from tests.support.table import Table, left


def test_void_adds_a_kept_die_and_a_raise_adds_five_to_the_tn(db):
    table = Table("fourth")
    sota, ken = table.samurai(agility=3, skills={"Kenjutsu": 2}), Script(table.player.member)
    odds = ken.gets(f"/characters/{sota.pk}/odds?skill=kenjutsu&tn=20")
    assert odds["pool"] == "5k3" and "void" in [each["key"] for each in odds["boosts"]]
    asked = {"skill": "Kenjutsu", "tn": 20, "raises": 1, "boosts": ["void"], "dice": "1,2,3,6,7,8"}
    (roll,) = ken.posts(f"/characters/{sota.pk}/rolls", **asked)["rolls"]
    assert (roll["pool"], roll["total"], roll["success"]) == ("6k4", 24, False)
    assert left(sota, "void") == 1


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_ruleset_reads_a_sheet_and_rolls_from_it(db, ruleset):
    table = Table(ruleset)
    sota, ken = table.samurai(), Script(table.player.member)
    trait, own = next(iter(ken.gets("")["traits"])), f"/characters/{sota.pk}"
    assert trait in ken.gets(own)["sheet"]["traits"]
    pool = ken.gets(f"{own}/odds?trait={trait}")["pool"]
    assert ken.posts(f"{own}/rolls", trait=trait, tn=10)["rolls"][0]["pool"] == pool
    assert ken.posts("/rolls", expression="3k2+1", dice="4,5,6")["rolls"][0]["total"] == 12
    for field, value in (("trait", "luck?"), ("skill", "Juggling"), ("boosts", ["wishes"])):
        refused = ken.calls("POST", f"{own}/rolls", {"trait": trait, field: value})
        assert (refused.status_code, refused.json()["field"]) == (422, field)


def test_a_blind_roll_and_an_npcs_pool_are_kept_from_the_player(table):
    ken, mika = Script(table.player.member), Script(table.gm.member)
    assert ken.posts("/rolls", expression="3k2", seen_by="gm") is None
    assert ken.calls("GET", f"/chronicle/{table.last.number}").status_code == 404
    entry = mika.posts(f"/characters/{table.npc().pk}/rolls", trait="agility")
    assert entry["rolls"][0]["pool"]
    assert ken.gets(f"/chronicle/{entry['number']}")["rolls"][0]["pool"] is None


def test_the_manuals_script_rolls(committed_table, live_server, tmp_path, monkeypatch, capsys):
    sota = committed_table.samurai(skills={"Kenjutsu": 2})
    manual = (Path(__file__).parents[3] / "docs/reference/api.md").read_text(encoding="utf-8")
    script = tmp_path / "roll.py"
    script.write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    monkeypatch.setenv("DAICHO_TOKEN", Script(committed_table.player.member).secret)
    monkeypatch.setenv("no_proxy", "*")
    page = live_server.url + sota.get_absolute_url()
    monkeypatch.setattr("sys.argv", ["roll.py", page, "Kenjutsu", "20"])
    runpy.run_path(str(script))
    assert re.match("Sōta rolled .*Kenjutsu.* against TN 20", capsys.readouterr().out)
