import csv
import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from accounts.models import User
from campaigns.models import Member
from characters.models import Character
from characters.sheet.privacy import hide_inward_scales
from exchange.reading import read_file
from rules.registry import ruleset_ids
from tests.support.demos import load_demo
from tests.support.table import Seat, Table


def all_exports(seat):
    """Each as text, a workbook's as its XML."""
    links = seat.at("export").tree.xpath("//main//a[@download or contains(., 'rint')]/@href")
    found = {}
    for url in links:
        response = seat.client.get(url)
        assert response.status_code == 200, url
        content = response.content
        if content.startswith(b"PK"):
            with ZipFile(BytesIO(content)) as packed:
                content = b"".join(map(packed.read, packed.namelist()))
        found[url] = content.decode(errors="replace")
    return found


def rows_of(seat, what):
    text = seat.at("export-table", query=f"of={what}&as=csv").html.removeprefix("\ufeff")
    return list(csv.DictReader(text.splitlines(keepends=True)))


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_demos_exports_keep_its_secrets(db, ruleset):
    demo = load_demo(ruleset)
    player, gm = (
        Seat(Member.objects.get(user=User.objects.get(username=account["username"])))
        for account in (demo["players"][0], demo["gm"])
    )
    assert [url for url, text in all_exports(player).items() if "kageyuri" in text.lower()] == []
    assert "Kageyuri" in gm.at("book").text
    assert "Kageyuri" in gm.at("book-markdown").html

    everyone = Character.objects.order_by("is_npc", "name", "pk")
    rules = gm.member.campaign.rules
    if rules.is_played_by_post:
        rival = everyone.visible_to(player.member).exclude(owner=player.member).first()
        assert not any(map(str.isdigit, player.at("sheet-print", rival.pk).part("main")))
        assert "The rest is known only to that clan" in player.text
        assert "traits" not in player.at("character-file", rival.pk).response.json()
        row = next(row for row in rows_of(player, "roster") if row["Name"] == rival.name)
        assert not any(map(str.isdigit, row.values()))
        assert len({row["Clan"] for row in rows_of(player, "koku")}) == 1


def test_a_hidden_honor_is_in_no_export_of_another_player(table):
    sota = table.samurai(honor="4.5")
    table.gm.awards(sota, "a quiet mercy", honor=2)
    hide_inward_scales(sota, hidden=True, by=table.player.member)
    for url, text in all_exports(table.other).items():
        assert not any(secret in text for secret in ("4.5", "4.7", "quiet mercy")), url
    row = rows_of(table.player, "standing")[-1]
    assert [row[key] for key in ("Scale", "Change", "Before", "After")] == [
        "Honor",
        "2",
        "4.5",
        "4.7",
    ]


def test_a_name_like_a_formula_and_a_negative_status_come_back(table):
    table.samurai("=1+1", status="-0.5")
    for extension in ("csv", "xlsx"):
        content = table.gm.at("export-table", query=f"as={extension}").response.content
        (dossier,) = read_file(content, table.campaign.rules)[0].dossiers
        assert (dossier.name, dossier.scales["status"]) == ("=1+1", "-0.5")


def test_the_sheet_leads_to_its_print_and_its_file(table):
    url = table.samurai(agility=3, skills={"Kenjutsu": 3}).get_absolute_url()
    assert table.player.opens(url).follows("Print").part(".skill").endswith("3 6k3")
    written = table.player.opens(url).follows("Export").follows("Daicho JSON").response.content
    assert json.loads(written)["skills"]["Kenjutsu"]["rank"] == 3


def test_what_is_not_offered_is_not_found(table):
    assert table.gm.at("character-file", table.samurai().pk, query="as=foundry").status == 404
    for query in ("of=koku", "of=x", "as=pdf"):
        assert table.gm.at("export-table", query=query).status == 404


def test_a_fourth_edition_character_leaves_as_a_foundry_actor(db):
    table = Table("fourth")
    table.player.at("sheet-export", table.samurai(agility=3).pk).follows("Foundry actor")
    assert table.player.response.json()["system"]["traits"]["agi"] == 3
    assert table.player.at("character-file", table.npc().pk, query="as=foundry").status == 404
