import json

import pytest

from exchange.formats import foundry_actor
from exchange.reading import read_file
from exchange.sheets import sheet_of, summary_of
from rules.registry import ruleset

TRAITS = dict.fromkeys(("sta", "wil", "ref", "awa", "str", "per", "agi", "int"), 2)
ATTACKS = {
    "attack1": {"roll": 5, "keep": 3, "modifier": 0, "type": "simple"},
    "damage1": {"roll": 4, "keep": 2, "modifier": 0, "type": "Claws"},
    "attack2": {"roll": 3, "keep": 2, "modifier": 2, "type": "complex"},
    "damage2": {"roll": 6, "keep": 3, "modifier": 0, "type": "Bite"},
    "fear": {"rank": 2},
}


def read(system, *items, rules=None, **more):
    system = {"traits": TRAITS, "rings": {"void": {"rank": 2}}} | system
    actor = {"name": "Aki", "type": "pc", "system": system, "items": items, **more}
    reading, rules = read_file(json.dumps(actor).encode(), rules)
    return reading.dossiers[0], rules


def item(name, sort, **system):
    return {"name": name, "type": sort, "system": system}


def effect(key, value, mode=2, **more):
    return {"changes": [{"key": f"system.{key}", "value": value, "mode": mode}], **more}


OLD = {"shadow_taint": {"rank": "1", "points": "2"}, "armor_tn": {"mod": "2"}}
NEW = {"shadowTaint": {"rank": 1, "points": 2}, "armorTn": {"mod": 2}}


@pytest.mark.parametrize(
    "system",
    [OLD, NEW, OLD | dict.fromkeys(NEW), NEW | {"armor_tn": {"mod": 9}, "shadow_taint": None}],
)
def test_a_pc_is_the_same_in_every_shape(system):
    traits = TRAITS | {"ref": "3", "str": {"rank": 4}}
    armors = item("Light", "armor", bonus="5", equiped=True), item("Heavy", "armor", bonus=10)
    got = summary_of(*read(system | {"traits": traits, "initiative": {"roll_mod": 1}}, *armors))
    assert (got["taint"], got["traits"]["strength"]) == ("1.2", 4)
    assert list(got["derived"].values())[:4] == ["27", "0", "5k3", "4k1"]


def test_effects_count_once():
    gift = effect("traits.str", "1", transfer=True)
    items = [
        item("Hida", "family") | {"_id": "a", "effects": [gift]},
        item("Hida Bushi", "school") | {"effects": [effect("honor.rank", "3.5", 5, transfer=True)]},
        item("Charm", "commonItem") | {"effects": [effect("traits.agi", "1")]},
        item("Gift", "advantage", rules=[{"key": "TraitAdjust", "trait": "sta", "value": 1}]),
    ]
    own = [gift | {"origin": "Actor.x.Item.a"}, effect("traits.wil", "1", disabled=True)]
    dossier, _ = read({"honor": {"rank": 1}}, *items, effects=[*own, effect("traits.per", "2", 1)])
    assert list(dossier.traits.values()) == [3, 2, 2, 2, 3, 2, 2, 2, 2]
    assert dossier.scales["honor"] == "3.5"
    assert "mode 1" in dossier.notes


def test_skills_emphases_bows_and_experience():
    items = [
        item("Lore: History", "skill", rank="2", emphasis="Crab; Crane", availableEmphases=["No"]),
        item("Kyujutsu", "skill", rank=1, school=True, emphasis="No", trainedEmphases=["Yumi"]),
        item("Yumi", "bow", str=3, arrow="flesh"),
        item("Brash", "disadvantage", cost=-12),
    ]
    got = summary_of(*read({}, *items, flags={"l5r4": {"xpManual": [{"delta": 5}]}}))
    assert got["emphases"] == {"Lore (History)": ["Crab", "Crane"], "Kyujutsu": ["Yumi"]}
    assert (got["details"]["weapon"], got["details"]["arrow"]) == ("Yumi", "Flesh Cutter Arrow")
    assert got["xp"] == 40 + 5 + 10 - 3 - 6


MANUAL = {
    "healthy": {"value": 10, "penalty": 0, "active": True},
    "nicked": {"value": 15, "penalty": 3, "active": False},
    "hurt": {"value": 38, "penalty": 10, "active": True},
}


@pytest.mark.parametrize(
    ("system", "levels"),
    [
        (
            {"woundMode": "manual", "manualWoundLevels": MANUAL, "wound_lvl": {"healthy": None}},
            [("Healthy", 10, ""), ("Hurt", 38, "TN +10")],
        ),
        (
            {"woundMode": "formula", "nrWoundLvls": 3, "wounds": {"max": 36}},
            [("Healthy", 20, ""), ("Nicked", 28, "TN +3"), ("Grazed", 36, "TN +5")],
        ),
    ],
)
def test_an_npcs_wound_modes(system, levels):
    dossier, rules = read(system, type="npc")
    got = rules.track_levels(sheet_of(dossier, rules), rules.tracks[0])
    assert [(each.name, each.last, each.effect) for each in got] == levels


def test_an_npc_goes_out_with_every_attack():
    actor = foundry_actor.write(*read(ATTACKS, type="npc"))
    assert {key: actor["system"][key] for key in ATTACKS} == ATTACKS
    assert not actor["items"]


def test_under_other_rules_his_attacks_are_only_noted():
    dossier, _ = read(ATTACKS, type="npc", rules=ruleset("earth"))
    assert [each.name for each in dossier.abilities] == ["Fear 2"]
    assert "Bite damage: 6k3" in dossier.notes


def test_the_type_is_read_however_it_is_typed():
    assert read({}, type=" NPC. ")[0].is_npc
    assert "neither pc nor npc" in read({}, type="ship")[0].warnings[0]


def test_kata_kiho_tattoos_and_spells_arrive_as_abilities():
    dossier, rules = read(
        {},
        item("Heron's Step", "kata", ring="air", mastery=3, effect="<p>Stand on one leg.</p>"),
        item("Still Pond", "kiho", type="internal"),
        item("Carp", "tattoo", effect="Swims"),
        item("Ember", "spell", ring="Fire", mastery="2", memorized=True, range="30 feet"),
        item("Riddle", "spell", ring="all"),
    )
    kata, kiho, tattoo, ember, riddle = sheet_of(dossier, rules).abilities
    assert [each.kind for each in (kata, kiho, tattoo)] == ["Kata", "Technique", "Technique"]
    assert ("Stand on one leg." in kata.text, "<p>" in kata.text) == (True, False)
    assert (kiho.text[:4], tattoo.text[:6]) == ("Kiho", "Tattoo")
    assert (ember.element, ember.mastery, "30 feet" in ember.text) == ("fire", 2, True)
    assert (bool(rules.casting(ember)), bool(rules.casting(riddle))) == (True, False)
    assert dossier.warnings == ["Give the spell Riddle its Element and Mastery Level to cast it."]
