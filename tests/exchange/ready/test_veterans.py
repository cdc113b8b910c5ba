from tests.support.table import Table


def test_a_rank_three_bayushi_bushi_takes_three_taps_and_can_be_undone(db):
    table = Table("fourth")
    gm = table.gm.at("npcs").follows("Ready NPCs")
    scorpions = next(each for each in gm.page("details") if each.summary.text == "Scorpion")
    key = scorpions.find("button", {"aria-label": "Rank 3 Bayushi Bushi School"})["value"]
    url, data = gm.fills("Add Bandit", {})
    gm.sends(url, data | {"key": key})
    npc = table.campaign.characters.get()
    assert npc.name.startswith("Bayushi ") and (npc.is_npc, npc.secrecy) == (True, "GM only")
    assert "Strike at the Tail" in gm.text and "Rank 3" in gm.text
    assert npc.faction.name == "Scorpion Clan"
    gm.follows("Undo").presses("Undo")
    assert not table.campaign.characters.exists()


def test_a_school_or_a_rank_that_there_is_not_is_refused(db):
    table = Table("fourth")
    for key in ("nowhere/3", "crab_hida_bushi_school/9", "crab_hida_bushi_school/"):
        url, data = table.gm.at("npc-templates").fills("Add Bandit", {})
        assert "Choose one from the list" in table.gm.sends(url, data | {"key": key}).text
    assert not table.campaign.characters.exists()
