import pytest

from campaigns.additions import save_addition
from characters.beginning import begin_guided
from rules.refusal import Refusal
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("fourth")


def last_step(table, clan, school):
    ken = table.player.at("character-new").follows(clan)
    return ken.presses("Next", school=ken.option("school", school))


def test_a_skill_chosen_twice_is_refused_and_what_was_typed_is_kept(table):
    ken = last_step(table, "Lion", "Matsu")
    assert "Your choice of any Bugei skill" in ken.text and "Courtier" not in ken.part("main")
    ken.presses("Enter", name="Matsu Aki", skill_1="Spears", skill_2="Spears")
    assert "Spears is already chosen" in ken.text
    assert (ken.value("name"), ken.value("skill_1")) == ("Matsu Aki", "Spears")
    assert "40 XP to spend" in ken.presses("Enter", skill_2="Hunting").text


def test_the_write_function_holds_even_the_gm_to_the_schools_sort(table):
    hida = {"clan": "Crab", "family": "none", "school": "Crab: Hida Bushi School"}
    with pytest.raises(Refusal, match="allows any Bugei skill here, and Courtier is not one"):
        begin_guided(name="Gorō", answers=hida | {"skill_1": "Courtier"}, by=table.gm.member)
    assert not table.campaign.characters.exists()


def test_a_tables_own_school_offers_its_sort_with_the_tables_own_skills_of_it(table):
    adding = table.gm.at("additions").follows("Add a skill")
    adding.presses("Add the", name="Smuggling", sort="Low")
    save_addition("skill", name="Sumai", sort="Bugei", by=table.gm.member)
    adding = table.gm.at("additions").follows("Add a school")
    adding.presses("Add the", name="Night Boats", clan="Eel", sort="Low")
    assert table.last.text.endswith("Honor 4.5. Any Low skill.")
    ken = last_step(table, "Eel", "Night Boats")
    assert "Sumai" not in ken.part("main")
    assert "40 XP to spend" in ken.presses("Enter", name="Unagi", skill_1="Smuggling").text


def test_a_tables_own_school_cannot_ask_for_more_skills_than_its_sort_has_left(table):
    poets = {"name": "Poets", "clan": "Crane", "skill_1": "Artisan (Poetry)", "sort": "Artisan"}
    gm = (
        table.gm.at("additions")
        .follows("Add a school")
        .presses("Add the", choices=8, skill_2="Calligraphy", **poets)
    )
    assert "Poets leaves 7 Artisan skills to choose from, and asks for 8." in gm.text
    assert "Edit Poets" in gm.presses("Add the", choices=7).text


def test_a_student_has_his_outfit_and_is_told_his_first_technique(table):
    ken = last_step(table, "Crab", "Hida")
    assert "The Way of the Crab" in ken.part("#given")
    assert [each["value"] for each in ken.page.select("[name=armor]")] == [
        "Light armor",
        "Heavy armor",
        "None",
    ]
    assert "Yumi" not in ken.part("#id_weapon")
    assert "no Tetsubo" in ken.presses("Enter", name="Gorō", skill_1="Battle", outfit_4="Ono").text
    ken.presses("Enter", outfit_4="", armor="Heavy armor")
    goro = table.campaign.characters.get()
    gear = ["Heavy armor", "Sturdy clothing", "Daisho", "Tetsubo", "Traveling pack"]
    assert (goro.gear, goro.koku) == ("\n".join(f"- {each}" for each in gear), 3)


def test_another_clans_school_costs_five_xp_even_where_changes_wait_for_approval(table):
    table.house(approval=True)
    ken = table.player.at("character-new").follows("Crane")
    ken.presses("Next", other_school="Crab: Hida Bushi School")
    assert "costs 5 of your starting XP" in ken.text
    assert "35 XP to spend" in ken.presses("Enter", name="Aki", skill_1="Battle").text
    assert "Different School" in ken.follows("To the sheet").part("#abilities")


def test_a_shugenja_changes_the_suggested_spells_and_may_leave_some_for_later(table):
    ken = last_step(table, "Crab", "Kuni")
    water = [each["value"] for each in ken.page.select("[name=spells_water]")]
    ken.presses("Enter", name="Aki", skill_1="Knives", spells_water=water[:2])
    assert "Choose at most 1 Water spell, not 2." in ken.text
    ken.presses("Enter", spells_water=water[1:2], spells_earth=["spells-jade-strike"])
    assert ken.part("#owed").startswith("Still to choose, for no XP: 2 Earth spells")
    known = {each["catalogue"] for each in table.campaign.characters.get().abilities}
    assert {"spells-sense", "spells-jade-strike", water[1]} <= known and len(known) == 3 + 1 + 2 + 1
