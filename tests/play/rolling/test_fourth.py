"""Fourth Edition's limits, as a player meets them on his pages."""

import pytest

from characters.abilities.editing import save_ability
from characters.sheet.editing import edit_field
from characters.sheet.emphases import add_emphasis
from rules.refusal import Refusal
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("fourth")


def of_school(table, school, **numbers):
    samurai = table.samurai(**numbers)
    edit_field(samurai, "details.school", value=school, by=table.gm.member)
    return samurai


@pytest.mark.parametrize(("rank", "room"), [(1, 1), (2, 1), (3, 2), (8, 4), (10, 5)])
def test_a_skill_holds_an_emphasis_for_each_odd_rank(table, rank, room):
    aki, ken = of_school(table, "Mirumoto Bushi", skills={"Kenjutsu": rank}), table.player.member
    for nth in range(room):
        add_emphasis(aki, skill="Kenjutsu", name=f"Style {nth}", by=ken)
    with pytest.raises(Refusal, match=f"allows only {room}"):
        add_emphasis(aki, skill="Kenjutsu", name="One more", by=ken)
    assert "Katana" in add_emphasis(aki, skill="Kenjutsu", name="Katana", by=ken).text


def test_the_emphasis_in_the_weapon_in_hand_starts_ticked_and_can_be_unticked(table):
    aki = table.samurai(skills={"Kenjutsu": 3})
    for name in ("Wakizashi", "Katana"):
        add_emphasis(aki, skill="Kenjutsu", name=name, by=table.gm.member)
    ken = table.player.at("sheet", aki.pk).follows("Katana attack")
    assert [box["value"] for box in ken.page.select("#boosts [checked]")] == ["emphasis-katana"]
    assert "Emphasis" not in ken.presses("Update the odds", boosts=[]).part("#outlook")


@pytest.mark.parametrize(("element", "pool"), [("earth", "4k2"), ("fire", "3k2"), ("air", "2k2")])
def test_a_kuni_casts_earth_a_rank_higher_and_air_a_rank_lower(table, element, pool):
    kuni = of_school(table, "Kuni Shugenja School")
    table.player.at("roll", kuni.pk, query=f"purpose=spell&keep={element}")
    assert f"Pool {pool}" in table.player.part("#outlook")


def test_a_player_learns_no_spell_above_his_school_rank_in_its_element(table):
    kuni = of_school(table, "Kuni Shugenja")

    def learns(element, mastery):
        spell = {"name": f"{element} {mastery}", "element": element, "mastery": mastery}
        return table.player.at("ability-new", kuni.pk).presses("Add it", kind="Spell", **spell)

    assert [learns(*each).status for each in (("earth", 2), ("fire", 1))] == [200, 200]
    assert "counts as 1 in Fire" in learns("fire", 2).text
    assert "counts as 0 in Air" in learns("air", 1).text
    save_ability(kuni, name="Gale", kind="Spell", element="air", mastery=1, by=table.gm.member)
    assert "Gale is of Mastery Level 1" in table.player.at("sheet", kuni.pk).text


def test_an_isawa_picks_his_affinity_and_a_bushi_has_no_place_for_one(table):
    ken = table.player.at("character-new").follows("Phoenix")
    ken.presses("Next", school=ken.option("school", "Isawa Shugenja"))
    ken.presses("Next", affinity="Water")
    ken.presses("Enter", name="Nami", skill_1="Lore (Law)", skill_2="Etiquette")
    nami = table.campaign.characters.get()
    assert "Affinity: Water +1k0" in ken.at("roll", nami.pk, query="purpose=spell&keep=water").text
    assert "Affinity" in ken.at("sheet", nami.pk).part("#particulars")
    assert "Affinity" not in ken.at("sheet", table.samurai().pk).text
