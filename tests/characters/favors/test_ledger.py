from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from campaigns.audiences import GM_ONLY
from campaigns.models import Member
from characters.favors.models import Obligation
from characters.models import Character
from play.rolling.rolls import make_roll
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from tests.support.ledgers import grant


@pytest.fixture
def sota(table):
    return table.samurai(skills={"Courtier": 2})


def aims_at(table, sota, npc):
    return table.player.at("roll", sota.pk, query="skill=Courtier").presses(
        "Update", target=f"character-{npc.pk}"
    )


def test_a_favor_is_on_the_sheet_until_it_is_called_in_once(table, sota):
    table.gm.grants(sota, "Favor", table.faction("Crane"), "quieting a rumor")
    assert table.last.text == "Sōta gained a Favor from the Crane Clan for quieting a rumor."
    ending = table.player.at("sheet", sota.pk).follows("Call in").url
    assert "Crane" not in table.player.presses("Call in").part("#favors")
    assert "Spent" in table.player.follows("The whole ledger").text
    assert "already spent" in table.player.opens(ending).presses("Call in").text


def test_what_blackmail_is_stays_with_its_holder_until_the_gm_reveals_it(table, sota):
    table.gm.grants(sota, "Blackmail", table.faction("Crane"), "a forged lineage")
    for page in (table.url, sota.get_absolute_url(), table.campaign.url("favors")):
        assert "forged lineage" in table.player.reads(page)
        assert "Blackmail" in table.other.reads(page)
        assert "forged lineage" not in table.other.html
    table.gm.at("favors").follows("Reveal").presses("Save", seen_by="everyone")
    assert "forged lineage" in table.other.at("favors").text


def test_the_panel_offers_favors_by_the_targets_family_clan_and_enemies(table, sota):
    crane, lion = table.faction("Crane"), table.faction("Lion")
    table.gm.at("faction-new").presses("Save", name="Doji", parent=crane)
    table.gm.at("faction-edit", crane.pk).presses("Save", opposed=[lion])
    table.gm.grants(sota, "Favor", crane).grants(sota, "Favor", lion)
    panel = aims_at(table, sota, table.npc(faction="Doji")).text
    assert "Crane Clan gone once used +3k3 makes it over 99%" in panel
    assert "Lion Clan gone once used +1k1" in panel
    table.player.presses("Roll", boosts=[table.player.option("boosts", "Crane")])
    assert "Why 7k5" in table.player.text
    assert [held.fate for held in sota.obligations.order_by("pk")] == ["Spent", ""]


def test_blackmail_comes_back_each_session_until_it_is_expended(table, sota):
    akito = table.npc(faction="Crane")
    table.gm.grants(sota, "Blackmail", akito.faction)
    aims_at(table, sota, akito).presses(
        "Roll", boosts=[table.player.option("boosts", "once a game")]
    )
    assert "once a game session" not in aims_at(table, sota, akito).text
    table.start()
    assert "once a game session" in aims_at(table, sota, akito).text
    table.player.presses("Roll", boosts=[table.player.option("boosts", "for good")])
    assert "Blackmail" not in aims_at(table, sota, akito).part("#boosts")


def test_the_house_rule_ties_a_familys_favor_to_its_clan(table, sota):
    table.gm.at("faction-new").presses("Save", name="Doji", parent=table.faction("Crane"))
    table.house(favor_scope="clan")
    table.gm.grants(sota, "Favor", table.faction("Doji"))
    assert "from the Crane Clan" in table.last.text


def test_a_faction_cannot_be_part_of_its_own_part(table):
    crane = table.faction("Crane")
    table.gm.at("faction-new").presses("Save", name="Doji", parent=crane)
    assert (
        "already part of"
        in table.gm.at("faction-edit", crane.pk).presses("Save", parent=table.faction("Doji")).text
    )


def test_a_passed_favor_and_a_debt_are_in_the_ledger_and_the_web(table, sota):
    ren = table.samurai("Ren", table.other)
    table.gm.grants(sota, "Favor", table.faction("Crane")).grants(
        sota, "Debt", table.faction("Crab")
    )
    table.player.at("sheet", sota.pk).follows("Pass on").presses("Pass it on", to=ren)
    assert "Mark repaid" not in table.player.text
    strands = [title.text for title in table.spectator.at("favors").page.select(".web title")]
    assert sorted(strands) == ["Ren, Crane Clan: favor", "Sōta, Crab Clan: debt"]
    assert (
        "Sōta passed a Favor from the Crane Clan to Ren"
        in table.spectator.follows("Crane Clan").text
    )


@pytest.mark.parametrize(
    ("choice", "fate", "rolls_standing"), [("stand", "Spent", 1), ("undo", "Undone", 0)]
)
def test_undoing_a_favor_that_was_spent_says_so_and_offers_the_choice(
    table, sota, choice, fate, rolls_standing
):
    table.gm.grants(sota, "Favor", table.faction("Crane"))
    granted = table.last
    aims_at(table, sota, table.npc()).presses(
        "Roll", boosts=[table.player.option("boosts", "Crane")]
    )
    assert "has since been spent. Sōta rolled Courtier" in table.gm.undoes(granted).text
    table.gm.presses("Undo it", if_spent=choice)
    assert Obligation.objects.get().fate == fate
    assert table.entries.filter(kind="roll", reversal=None).count() == rolls_standing


def test_two_phones_spending_one_favor_spend_it_once(committed_table):
    table, together = committed_table, Barrier(2)
    sota, akito = table.samurai(), table.npc()
    favor = grant(
        sota, kind="favor", faction=table.faction("Crane"), reason="x", by=table.gm.member
    )
    attempt = Attempt("awareness", "Courtier", boosts=frozenset({f"favor-{favor.pk}"}))

    def spend(_):
        character, member = Character.objects.get(pk=sota.pk), Member.objects.get(pk=sota.owner_id)
        together.wait()
        try:
            return bool(make_roll(character, attempt, aim=akito, by=member))
        except Refusal:
            return False
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as phones:
        assert sorted(phones.map(spend, range(2))) == [False, True]
    assert table.entries.filter(kind="roll").count() == 1


def test_hiding_a_grant_or_a_target_hides_what_would_give_it_away(table, sota):
    akito = table.npc()
    table.gm.grants(sota, "Favor", table.faction("Crane"))
    granted = table.last
    aims_at(table, sota, akito).presses("Roll", boosts=[table.player.option("boosts", "Crane")])
    table.gm.at("entry-audience", granted.number).presses("Save", seen_by="gm")
    assert "called in" not in table.other.at("timeline").text
    table.gm.at("npc-edit", akito.pk).presses("Save", seen_by="gm")
    assert "Akito" not in table.other.at("timeline").text


def test_a_long_list_of_those_in_hand_is_paged_and_the_web_counts_them_all(table):
    sota, crane = table.samurai(), table.faction("Crane")
    for number in range(1, 32):
        grant(sota, kind="favor", faction=crane, reason=f"errand {number}.", by=table.gm.member)
    newest = table.player.at("favors").text
    assert "1 to 30 of 31" in newest
    assert "favor ×31" in newest
    assert "Errand 1." not in newest
    assert "Errand 1." in table.player.follows("Older").text


def test_a_factions_page_has_the_faces_that_its_reader_knows(table):
    table.npc("Doji Akito", faction="Crane")
    table.npc("Doji Kage", faction="Crane", audience=GM_ONLY)
    page = table.faction("Crane").get_absolute_url()
    assert "Doji Kage GM only" in table.gm.opens(page).part("#people")
    assert "Doji Akito" in table.player.opens(page).part("#people")
    assert "Kage" not in table.player.html
