import pytest

from characters.beginning import begin_guided
from characters.learning.buying import take_entry
from characters.sheet.editing import edit_field
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("fourth")


def student(table, clan, school, skill):
    answers = {"clan": clan, "family": "none", "school": f"{clan}: {school}", "skill_1": skill}
    return begin_guided(name="Aki", answers=answers, by=table.player.member)


def sets(table, character, **traits):
    for key, rank in traits.items():
        edit_field(character, f"traits.{key}", value=rank, by=table.gm.member)


def techniques(character):
    character.reload()
    granted = character.rules.granted_abilities(character.sheet)
    return [each.name for each in granted if each.kind == "Technique"]


def test_a_new_rank_shows_its_technique_until_he_goes_on(table):
    aki = student(table, "Crane", "Kakita Bushi School", "Defense")
    assert "has reached" not in table.player.at("sheet", aki.pk).text
    table.house(approval=True)
    # Void 7 brings the Rings to 150.
    sets(table, aki, void=7)
    for page in ("xp", "sheet"):
        assert "Speed of Lightning" in table.player.at(page, aki.pk).part("#new-rank")
    assert "has reached" not in table.other.at("sheet", aki.pk).text
    ken = table.player.presses("Go on in this school").at("sheet", aki.pk)
    assert ("has reached" in ken.text, ken.part("#schools")) == (False, "Kakita Bushi School 2")


def test_a_path_replaces_a_technique_and_waits_while_the_rank_is_lost(table):
    aki = student(table, "Crab", "Hida Bushi School", "Battle")
    sets(table, aki, insight=2, stamina=4, willpower=4)
    usual = techniques(aki)
    table.player.at("sheet", aki.pk).follows("Paths and").presses("Take Crab Berserker")
    chosen, berserk = table.last, techniques(aki)
    assert berserk[0] == usual[0] and berserk[1] != usual[1] and len(berserk) == 2
    sets(table, aki, insight=1)
    assert techniques(aki) == usual[:1]
    assert "counts again when Aki regains" in table.player.at("ranks", aki.pk).text
    sets(table, aki, insight=2)
    table.gm.undoes(chosen)
    assert techniques(aki) == usual
    table.gm.redoes(chosen)
    assert techniques(aki) == berserk
    table.player.at("ranks", aki.pk).presses("Choose again for Rank 2")
    assert techniques(aki) == usual


def test_a_second_school_that_he_may_not_join_is_asked_for(table):
    aki = student(table, "Crab", "Hida Bushi School", "Battle")
    sets(table, aki, insight=2)
    ken = table.player.at("ranks", aki.pk).presses("Show", q="kakita")
    assert "It needs the advantage Multiple Schools." in ken.text
    stale = ken.fills("Ask the GM for Kakita", {})
    ken.presses("Ask the GM for Kakita")
    assert "The Way of the Crane" not in techniques(aki)
    table.gm.at("sheet-changes").presses("Approve")
    assert techniques(aki)[1:] == ["The Way of the Crane"]
    assert "already settled" in ken.sends(stale[0], stale[1] | {"once": "x"}).text


def test_a_shugenja_chooses_three_spells_for_a_rank_and_a_gift_is_not_one_of_them(table):
    aki = student(table, "Crab", "Kuni Shugenja School", "Knives")
    sets(table, aki, insight=2)
    take_entry(aki, key="spells-tempest-of-air", is_gift=True, by=table.gm.member)
    ken = table.player.at("sheet", aki.pk).follows("3 spells")
    for _ in range(3):
        ken.presses("Choose")
    aki.reload()
    assert (aki.xp, len(aki.abilities)) == (40, 3 + 6 + 1 + 3)
    assert "no spell left to choose" in ken.text and "Still to choose" not in ken.text
