import pytest

from play.scenes.running import open_scene
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("fourth")


def test_the_wound_track_marks_its_level_and_the_weapon_is_one_tap_away(table):
    sota = table.samurai(skills={"Kenjutsu": 3}, agility=3, wounds=15)
    ken = table.player.opens(sota.get_absolute_url())
    assert len(ken.page.select("#levels-wounds dt")) == 8
    assert ken.part("#levels-wounds [aria-current]") == "Now Grazed TN +5 15–18"
    ken.follows("Katana attack 6k3").presses("Roll")
    assert "Kenjutsu/Agility" in table.last.text
    ken.opens(sota.get_absolute_url()).follows("Damage 6k2").presses("Roll")
    assert "Katana damage" in table.last.text


def test_a_spell_needs_its_element_and_is_cast_from_the_sheet(table):
    sota = table.samurai(agility=3, intelligence=3, school_rank=2)
    ken = table.player.at("ability-new", sota.pk).presses("Add it", name="Blaze", kind="Spell")
    assert "A spell needs its Element." in ken.text
    assert "Fire, Mastery Level 2" in ken.presses("Add it", element="fire", mastery=2).text
    assert "5k3" in ken.follows("Cast Blaze").text
    assert "TN 15" in ken.presses("Roll").text


def test_an_emphasis_is_added_removed_and_brought_back_by_undo(table):
    sota = table.samurai(skills={"Kenjutsu": 1})
    ken = table.player.at("emphases", sota.pk).presses("Add", skill="Kenjutsu", name="Katana")
    ken.follows("Add a skill").presses("Add", name="Kenjutsu", trait="strength")
    assert "Kenjutsu Strength · Katana" in ken.text
    ken.follows("Emphases").presses("Remove Katana")
    assert "· Katana" not in ken.part("#skills")
    table.gm.undoes(table.last)
    sota.reload()
    assert sota.sheet.skills["Kenjutsu"].emphases == ["Katana"]


def test_a_rank_follows_insight_unless_it_is_set(table):
    npc = table.npc()
    table.gm.at("npc-block", npc.pk).presses("Save the stat", {"skills-courtier": 3})
    npc.reload()
    assert npc.traits["insight"] == 0
    sota = table.samurai()
    assert "Initiative 5k2" in table.player.edits(sota, "Insight Rank", 3).text
    table.player.edits(sota, "Insight Rank", 0)
    assert table.last.text == "Sōta's Insight Rank follows Insight again."


def test_an_emphasis_removed_twice_is_refused_in_words(table):
    sota = table.samurai(skills={"Kenjutsu": 1})
    ken = table.player.at("emphases", sota.pk).presses("Add", skill="Kenjutsu", name="Katana")
    url, data = ken.follows("Emphases").fills("Remove Katana", {})
    ken.sends(url, data)
    assert "no longer on Sōta's sheet" in ken.sends(url, data | {"once": "again"}).text


def test_wounds_count_once_from_the_sheet_from_a_weapon_and_at_the_gms_request(table):
    sota, ken = table.samurai(skills={"Kenjutsu": 3}, wounds=15), table.player
    assert "TN 20" in ken.rolls(sota, "Kenjutsu", tn=15).text
    ken.opens(sota.get_absolute_url()).follows("Katana attack")
    assert "TN 20" in ken.presses("Roll", tn=15).text
    asked = {"skill": "Kenjutsu", "tn": 15}
    open_scene("request", by=table.gm.member, roles={"asked": [sota]}, answers=asked)
    ken.opens(table.url).follows("Roll Kenjutsu").presses("Roll")
    assert "against TN 20" in table.entries.filter(kind="roll").last().text
