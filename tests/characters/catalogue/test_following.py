import pytest

from characters.abilities.editing import save_ability
from characters.approving import decide, pending_changes
from characters.catalogue.correcting import correct
from characters.catalogue.following import stop_following
from characters.sheet.editing import edit_field
from rules.effects.vocabulary import FigureModifier, Is, RollModifier
from tests.support.table import Table

OFFER = "See what would change"
ON_DAMAGE = RollModifier(rolled="1", when=(Is("roll", ("damage",)),))


@pytest.fixture
def table(db):
    return Table("fourth")


@pytest.fixture
def hida(table):
    """As a table of the first release typed him: a Rank 2 Hida with Earth 3."""
    gm = table.gm.member
    hida = table.samurai("Tomo", skills={"Kenjutsu": 3}, stamina=3, willpower=3, insight=2)
    edit_field(hida, "details.school", value="Hida Bushi", by=gm)
    stop_following(hida, by=gm)
    tough = FigureModifier(figure="reduction", amount="3")
    save_ability(hida, name="the mountain does not move", kind="Technique", effects=[tough], by=gm)
    save_ability(hida, name="Sword work", kind="Mastery", effects=[ON_DAMAGE], by=gm)
    save_ability(hida, name="Strength of Earth", kind="Advantage", text="From his father", by=gm)
    return hida


def figures(character, *names):
    character.reload()
    return [character.rules.derived(character.sheet)[name] for name in names]


def held(character):
    character.reload()
    return [(each.name, each.catalogue) for each in character.sheet.abilities]


def test_a_stored_sheet_changes_only_once_its_preview_is_accepted(table, hida):
    ken = table.player.opens(hida.get_absolute_url()).follows(OFFER)
    assert "The Way of the Crab" in ken.part("#gains")
    assert "would count twice" in ken.part("#typed")
    assert figures(hida, "Reduction") == ["3"] and not hida.follows_catalogue
    ken.presses("Accept")
    assert figures(hida, "Reduction") == ["3"] and hida.follows_catalogue
    assert held(hida) == [
        ("Sword work", ""),
        ("Strength of the Earth", "advantages-strength-of-the-earth"),
    ]
    assert "From his father" in ken.text and OFFER not in ken.text


def test_the_preview_shows_what_an_unknown_name_would_count_twice(table, hida):
    ken = table.player.opens(hida.get_absolute_url()).follows(OFFER)
    # A katana's 3k2, Strength 2 and the mastery's die are 6k2.
    assert "Damage 6k2 to 7k2" in ken.part("#figures")
    every = [each["key"] for each in hida.abilities]
    assert "Damage" not in ken.presses("Show them", accepted=every).part("#figures")
    ken.presses("Accept")
    assert figures(hida, "Damage") == ["6k2"]


def test_it_is_undone_and_redone_whole(table, hida):
    before = held(hida)
    table.player.opens(hida.get_absolute_url()).follows(OFFER).presses("Accept")
    after, entry = held(hida), hida.entries.filter(kind="following").latest("number")
    table.gm.undoes(entry)
    assert sorted(held(hida)) == sorted(before) and not hida.follows_catalogue
    table.gm.redoes(entry)
    assert sorted(held(hida)) == sorted(after) and hida.follows_catalogue


def test_a_second_tab_cannot_accept_it_again(table, hida):
    stale = table.gm.opens(hida.get_absolute_url()).follows(OFFER)
    table.player.opens(hida.get_absolute_url()).follows(OFFER).presses("Accept")
    assert "already follows" in stale.presses("Accept").text


def test_a_player_neither_sees_nor_changes_what_the_gm_keeps_from_him(table, hida):
    save_ability(hida, name="Dark Fate", kind="Disadvantage", seen_by="gm", by=table.gm.member)
    ken = table.player.opens(hida.get_absolute_url()).follows(OFFER)
    assert "Dark Fate" not in ken.text
    ken.presses("Accept", accepted=[each["key"] for each in hida.abilities])
    assert ("Dark Fate", "") in held(hida)


def test_it_waits_for_the_gm_where_the_table_approves_changes(table, hida):
    table.house(approval=True)
    table.player.opens(hida.get_absolute_url()).follows(OFFER).presses("Accept")
    hida.reload()
    assert not hida.follows_catalogue
    decide(pending_changes(table.gm.member).get(), approve=True, by=table.gm.member)
    assert figures(hida, "Reduction") == ["3"] and hida.follows_catalogue


def test_a_typed_paths_technique_takes_its_place_in_his_schooling(table, hida):
    save_ability(hida, name="Berserker's Rage", kind="Technique", by=table.gm.member)
    gains = table.player.opens(hida.get_absolute_url()).follows(OFFER).part("#gains")
    assert "Berserker's Rage" in gains and "The Mountain Does Not Move" not in gains


def test_a_granted_ability_that_hangs_on_the_story_is_switched_on_and_off(table):
    sota = table.samurai(skills={"Kenjutsu": 3})

    asked = {"sort": "asked", "words": "with his back to a wall"}
    effects = [{"sort": "figure", "figure": "armor_tn", "amount": "5", "when": [asked]}]
    correct("masteries-kenjutsu-3", effects=effects, by=table.gm.member)
    ken = table.player.opens(sota.get_absolute_url()).presses("Switch on Kenjutsu 3")
    assert "Armor TN 20" in ken.text
    table.gm.undoes(table.last)
    assert "Armor TN 15" in ken.reads(sota.get_absolute_url())
