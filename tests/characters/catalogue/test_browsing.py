import pytest

from characters.abilities.editing import save_ability
from characters.sheet.editing import edit_field
from tests.support import editor
from tests.support.table import Table

MOUNTAIN = "techniques-crab-hida-bushi-school-2"


@pytest.fixture
def table(db):
    return Table("fourth")


def a_hida(table):
    hida = table.samurai(stamina=3, willpower=3, insight=2)
    edit_field(hida, "details.school", value="Hida Bushi", by=table.gm.member)
    return hida


def correcting(table, key):
    return table.gm.at("catalogue-entry", key).follows("Correct it")


def test_a_search_finds_a_schools_techniques(table):
    ken = table.player.at("catalogue", query="q=kakita+bushi")
    assert ken.part("#found").startswith("5 found")
    assert "Speed of Lightning" in ken.follows("The Way of the Crane").part("#siblings")
    assert "Correct it" not in ken.text


def test_a_correction_reaches_every_sheet_of_that_campaign_and_no_other(table):
    other = Table("fourth")
    ours, theirs = a_hida(table), a_hida(other)
    gm = editor.types(correcting(table, MOUNTAIN), "effects-0", amount="twice Earth")
    assert "Corrected by the GM" in gm.presses("Save").text
    assert "Reduction 6" in table.player.reads(ours.get_absolute_url())
    assert "Reduction 3" in other.player.reads(theirs.get_absolute_url())


def test_a_correction_is_undone_redone_and_put_back(table):
    sheet = a_hida(table).get_absolute_url()
    editor.types(correcting(table, MOUNTAIN), "effects-0", amount="9").presses("Save")
    entry = table.last
    table.gm.undoes(entry)
    assert "Reduction 3" in table.player.reads(sheet)
    table.gm.redoes(entry)
    assert "Reduction 9" in table.player.reads(sheet)
    table.gm.at("catalogue-entry", MOUNTAIN).presses("Put that back")
    assert "Reduction 3" in table.player.reads(sheet)


def test_a_correction_reaches_a_copy_that_was_bought_before_it(table):
    sota = table.samurai(wounds=15)
    save_ability(sota, catalogue="advantages-strength-of-the-earth", by=table.gm.member)
    # Grazed is +5, and the advantage eases it by 3.
    assert "Grazed: TN +2" in table.player.reads(sota.get_absolute_url())
    page = correcting(table, "advantages-strength-of-the-earth")
    editor.types(page, "effects-0", amount="-1").presses("Save")
    assert "Grazed: TN +4" in table.player.reads(sota.get_absolute_url())


def test_a_formula_that_cannot_work_is_refused_and_kept(table):
    gm = editor.types(correcting(table, MOUNTAIN), "effects-0", amount="Erath").presses("Save")
    assert "Nothing is saved yet" in gm.text and gm.value("effects-0-amount") == "Erath"
    assert not table.campaign.corrections.exists()


def test_a_note_on_a_copy_leaves_it_following_the_catalogue(table):
    sota = table.samurai()
    save_ability(sota, catalogue="spells-jade-strike", by=table.gm.member)
    ken = table.player.opens(sota.get_absolute_url()).follows("Jade Strike")
    ken.presses("Save", text="Memorised")
    sota.reload()
    assert [(a.text, a.catalogue) for a in sota.sheet.abilities] == [
        ("Memorised", "spells-jade-strike")
    ]


def test_a_ruleset_without_a_catalogue_has_no_such_page(db):
    ken = Table("earth").player
    assert ken.at("catalogue").response.status_code == 404
