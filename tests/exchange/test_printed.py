"""Printed figures, from the page to the sheet and out again."""

import pytest

from daicho.verifying import mismatches
from play.rolling.models import Roll
from play.scenes.running import open_scene
from tests.support.abilities import save_plain_ability
from tests.support.importing import exported, previews, uploads
from tests.support.scenes import makes
from tests.support.stat_blocks import BOOK, EEL
from tests.support.table import Table

ROSTER = (
    "Name\tAir\tEarth\tAttack\tDamage\tArmor TN\tReduction\tInit\tWounds\n"
    "Ogre\t1\t3\tClub 5k4 (Simple), Bite 4k3\tBite 5k2, Club 8k2\t25.0\t10\t4k3\t80\n"
    "Rat\t2\t1\t3k2\t1k1\t10\t-\t\t5: +5; 10: Dead\n"
)


@pytest.fixture
def table(db):
    return Table("fourth")


def figures(table, name):
    npc = table.campaign.characters.get(name=name)
    derived, (track,) = npc.rules.derived(npc.sheet), npc.rules.tracks
    most = npc.rules.track_levels(npc.sheet, track)[-1].last
    shown = [derived[each] for each in ("Armor TN", "Reduction", "Initiative")]
    return [*shown, most, *map(str, npc.sheet.attacks)]


def test_pasted_blocks_are_previewed_hidden_and_undone(table):
    gm = table.gm.at("npcs").follows("paste a stat block").presses("Preview", cells=BOOK)
    assert "Coils 6k4 (Simple), damage 4k2" in gm.part("#row-0")
    assert "+5 from 15" in gm.part("#row-0")
    assert "Slippery: it cannot be held" in gm.part("#row-0")
    assert not table.campaign.characters.exists()
    gm.presses("Bring them in")
    assert figures(table, "Reed Eel")[:4] == ["25", "4", "5k3", 44]
    assert "Reed Eel" not in table.player.at("npcs").text + table.player.at("timeline").text
    clerk = table.campaign.characters.get(name="Doji Kōhei")
    table.gm.opens(clerk.get_absolute_url()).presses("Reveal to everyone")
    assert "toll clerk" not in table.player.reads(clerk.get_absolute_url())
    table.gm.at("import").follows("Undo").presses("Undo it")
    assert [each.name for each in table.campaign.characters.all()] == ["Doji Kōhei"]
    assert list(mismatches()) == []


def test_a_block_pasted_again_counts_what_the_sheet_has_gained(table):
    uploads(table.gm, EEL.encode("utf-16")).presses("Bring it in")
    assert "An update would change nothing" in previews(table.gm, EEL).text
    eel = table.campaign.characters.get()
    save_plain_ability(eel, name="Mud", kind="Item", passives={"armor_tn": 3}, by=table.gm.member)
    previews(table.gm, EEL.replace("TN: 25", "TN: 30")).presses("Bring it in")
    assert figures(table, "Reed Eel")[0] == "30"


def test_a_rosters_columns_make_npcs_and_an_export_brings_them_back(table):
    previews(table.gm, ROSTER).presses("Bring them in")
    ogre = [
        "25",
        "10",
        "4k3",
        80,
        "Club 5k4 (Simple), damage 8k2",
        "Bite 4k3 (Complex), damage 5k2",
    ]
    assert figures(table, "Ogre") == ogre
    assert figures(table, "Rat") == ["10", "0", "3k2", 9, "Strike 3k2 (Complex), damage 1k1"]
    assert all(each.is_npc and each.secrecy for each in table.campaign.characters.all())
    roster, other = exported(table.gm), Table("fourth")
    assert b'"Club 8k2, Bite 5k2",25,10,4k3' in roster
    assert uploads(table.gm, roster).text.count("An update would change nothing") == 2
    uploads(other.gm, roster).presses("Bring them in")
    assert figures(other, "Ogre") == ogre
    edited = roster.replace(b'Club 8k2, Bite 5k2",25', b'Club 9k2, Bite 5k2",35')
    uploads(table.gm, edited).presses("Bring them in")
    assert figures(table, "Ogre") == ["35", *ogre[1:4], ogre[4].replace("8k2", "9k2"), ogre[5]]


def test_a_rosters_figures_do_not_rewrite_one_of_the_party(table):
    sota = table.samurai()
    previews(table.gm, "Name,Attack,Damage,Armor TN\nSōta,Katana 9k4,9k4,40").presses("Bring")
    sota.reload()
    assert (sota.is_npc, sota.attacks, figures(table, "Sōta")[0]) == (False, [], "15")


def test_printed_figures_already_count_techniques_masteries_and_armor(table):
    """Kakita Rank 1 adds to Initiative, and Kenjutsu 3 adds a die to damage."""
    block = """Kakita Ume
    Air 3 Earth 3 Fire 3 Water 3 Void 3
    School/Rank: Kakita Bushi 2
    Initiative: 5k3+10 Attack: Katana 8k3 (Complex), Kick 4k3
    Damage: 7k2 (katana), 3k1 (kick) Armor TN: 25 Reduction: 3
    Skills: Kenjutsu 5, Iaijutsu 5, Jiujutsu 3
    Advantages: Large
    Armor: Light armor"""
    previews(table.gm, block).presses("Bring it in", role="npc")
    ume, sota = table.campaign.characters.get(), table.samurai()
    rules = ume.rules
    assert ume.follows_catalogue and len(rules.granted_abilities(ume.sheet)) > 2
    assert figures(table, "Kakita Ume")[:3] == ["25", "3", "5k3+10"]
    pools = [
        str(rules.plan(ume.sheet, each).pool) for each in rules.quick_rolls(ume.sheet).values()
    ]
    assert pools == ["8k3", "7k2", "4k3", "3k1", "5k3+10"]

    fight = open_scene("skirmish", roles={"party": [sota], "foes": [ume]}, by=table.gm.member)
    makes(table, fight, "Call for Initiative", "1 1 1 1 1")
    # Sōta is the quicker, since Kakita Rank 2 adds to an attack on a slower foe.
    makes(table, fight, "Roll Initiative", "9 9 9")
    makes(table, fight, "End")
    makes(table, fight, "Attack: Katana", "9 9 9 9 9 9 9 9  1 1 1 1 1 1 1")
    rolled = [str(each.result.plan.pool) for each in Roll.objects.order_by("pk")]
    assert (rolled[0], *rolled[2:]) == ("5k3+10", "8k3", "7k2")
