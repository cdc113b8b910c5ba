import json

import pytest

from exchange.formats import foundry_actor, native
from exchange.reading import read_file
from exchange.sheets import sheet_of
from rules.registry import ruleset

FOURTH = ruleset("fourth")
TRAITS = dict.fromkeys(("sta", "wil", "str", "per", "ref", "awa", "agi", "int"), 3)


def read(parsed):
    (dossier,) = read_file(json.dumps(parsed).encode(), FOURTH)[0].dossiers
    return dossier, sheet_of(dossier, FOURTH)


def own_file(**more):
    head = {"format": "daicho-character", "version": 1, "ruleset": "fourth", "name": "Tomo"}
    return head | {"details": {"school": "Hida Bushi"}, "traits": {"insight": 2}} | more


def actor(school, *items, **system):
    """With every Trait and Void at 3, he has 150 Insight, and is of Rank 2."""
    rings = {"void": {"rank": 3}}
    system = {"traits": TRAITS, "rings": rings, "school": school} | system
    return {"name": "Tomo", "type": "pc", "system": system, "items": list(items)}


def item(name, sort, **system):
    return {"name": name, "type": sort, "system": system}


def save(*schools, **more):
    ranks = [{"type": "rank", "rank": n, "school": each} for n, each in enumerate(schools, 1)]
    start = {"name": "Tomo", "starting_traits": [2] * 8, "clan": "crab", "family": "crab_hida"}
    return start | more | {"advans": ranks + more.get("advans", [])}


def techniques(sheet):
    return [
        each.name for each in FOURTH.sheets.at_work(sheet).abilities if each.kind == "Technique"
    ]


def test_a_name_and_a_kind_are_looked_up_only_under_the_catalogue():
    named = [{"name": "strength of the earth", "kind": "Advantage"}]
    plain, listed = (
        read(own_file(abilities=named, catalogue=follows, tracks={"wounds": 15}))[1]
        for follows in (False, True)
    )
    assert [FOURTH.sheets.wound_track(each).penalty for each in (plain, listed)] == [5, 2]
    assert [FOURTH.derived(each)["Reduction"] for each in (plain, listed)] == ["0", "2"]


def test_a_technique_that_the_file_names_is_not_had_twice():
    named = [{"name": "The Mountain Does Not Move", "kind": "Technique"}]
    _, sheet = read(own_file(abilities=named, catalogue=True))
    assert techniques(sheet) == ["The Way of the Crab", "The Mountain Does Not Move"]


def test_an_unknown_name_stays_and_is_warned_of():
    dossier, _ = read(own_file(abilities=[{"name": "Lrage", "kind": "Advantage"}], catalogue=True))
    assert dossier.warnings == ["Lrage is not in the catalogue, so it has no effects yet."]


def test_a_saves_path_and_second_school_give_their_techniques():
    schools = ("crab_hida_bushi_school", "crab_berserker", "crane_kakita_bushi_school")
    dossier, sheet = read(save(*schools))
    assert dossier.details["school"] == "Hida Bushi School"
    assert techniques(sheet) == ["The Way of the Crab", "Berserker's Rage", "The Way of the Crane"]


def test_a_saves_spell_arrives_ready_to_cast():
    bought = [{"type": "spell", "spell": "jade_strike"}]
    dossier, sheet = read(save("crab_kuni_shugenja_school", advans=bought))
    (spell,) = sheet.abilities
    assert (spell.name, spell.element, spell.mastery) == ("Jade Strike", "earth", 1)
    assert FOURTH.effects.powers(sheet) and not [w for w in dossier.warnings if "spell" in w]


def test_a_saves_modifier_that_is_named_for_a_technique_counts_once():
    typed = {"type": "arrd", "value": [0, 0, 2], "active": True, "reason": "Mountain Does Not Move"}
    _, sheet = read(save(*["crab_hida_bushi_school"] * 2, modifiers=[typed]))
    assert FOURTH.derived(sheet)["Reduction"] == "2"


@pytest.mark.parametrize(("typed", "penalty"), [(0, 2), (-3, 2), (-4, 1)])
def test_what_a_foundry_player_typed_for_an_advantage_counts_once(typed, penalty):
    # With Earth 3, 22 Wounds are Grazed: +5, which the advantage eases by 3.
    tough = item("Strength of the Earth", "advantage", cost=3)
    _, sheet = read(actor("Hida Bushi", tough, suffered=22, woundsPenaltyMod=typed))
    assert FOURTH.sheets.wound_track(sheet).penalty == penalty


def test_a_foundry_players_own_words_for_a_technique_are_kept():
    mountain = item("The Mountain Does Not Move", "technique", description="Taught by my uncle")
    dossier, sheet = read(actor("Hida Bushi School", mountain))
    assert techniques(sheet).count("The Mountain Does Not Move") == 1
    assert "Taught by my uncle" in dossier.notes


@pytest.mark.parametrize("write", [foundry_actor.write, native.write])
def test_he_comes_back_from_an_export_with_the_same_figures(write):
    schooled = own_file(catalogue=True, schooling={"3": "Crab Berserker"}, traits={"insight": 3})
    dossier, before = read(schooled | {"abilities": [{"name": "Large", "kind": "Advantage"}]})
    _, after = read(write(dossier, FOURTH))
    assert techniques(after) == techniques(before) and "Berserker's Rage" in techniques(after)
    assert FOURTH.derived(after)["Reduction"] == "2"
    assert [each.catalogue for each in after.abilities] == ["advantages-large"]
