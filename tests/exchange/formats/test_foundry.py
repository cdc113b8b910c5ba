import json

import pytest

from exchange.formats import foundry_actor
from exchange.reading import read_file
from exchange.sheets import sheet_of, summary_of
from rules.registry import ruleset
from rules.rolling.rolls import Attempt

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


def test_a_common_item_is_gear():
    dossier, _ = read({}, item("Rope", "commonItem"))
    assert ("Rope" in dossier.gear, "Rope" in dossier.notes) == (True, False)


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
            [("Healthy", 20, ""), ("Nicked", 28, "TN +3"), ("Out", 36, "Cannot act")],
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
    assert "“Bite”: 3k2+2 (complex), damage 6k3" in dossier.notes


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
    assert [each.kind for each in (kata, kiho, tattoo)] == ["Kata", "Kiho", "Tattoo"]
    assert ("Stand on one leg." in kata.text, "<p>" in kata.text) == (True, False)
    assert tattoo.text == "Swims"
    assert (ember.element, ember.mastery, "30 feet" in ember.text) == ("fire", 2, True)
    assert (bool(rules.casting(ember)), bool(rules.casting(riddle))) == (True, False)
    assert dossier.warnings == ["Give the spell Riddle its Element and Mastery Level to cast it."]


def levels_of(dossier, rules):
    levels = rules.track_levels(sheet_of(dossier, rules), rules.tracks[0])
    return [(each.name, each.first, each.last, each.effect) for each in levels]


@pytest.mark.parametrize(
    ("system", "last"),
    [
        ({"nrWoundLvls": 1}, ("Out", 16, 21)),
        ({"nrWoundLvls": 2}, ("Out", 22, 27)),
        ({"nrWoundLvls": 3}, ("Out", 22, 27)),
        ({"nrWoundLvls": 8, "wounds": {"max": 30}}, ("Out", 28, 30)),
    ],
)
def test_the_formula_always_ends_with_out(system, last):
    earth = {"traits": TRAITS | {"sta": 3, "wil": 3}, "woundMode": "formula"}
    assert levels_of(*read(earth | system, type="npc"))[-1][:3] == last


@pytest.mark.parametrize("sort", ["pc", "npc"])
def test_wound_penalties_are_shifted(sort):
    system = {"woundsPenaltyMod": -3, "woundMode": "manual", "manualWoundLevels": MANUAL}
    levels = {level[0]: level[3] for level in levels_of(*read(system, type=sort))}
    assert levels["Hurt"] == "TN +7"


def test_what_was_free_costs_no_xp():
    skill = item(
        "Kenjutsu", "skill", rank=3, freeRanks=2, freeEmphasis=1, emphasis="Katana, Bokken"
    )
    flags = {"l5r4": {"xpFreeTraitBase": {"str": 1}, "traitDiscounts": {"agi": -1}}}
    dossier, _ = read({"traits": TRAITS | {"str": 3, "agi": 3}}, skill, flags=flags)
    assert dossier.xp == 40 - 3 - 2 - 11


def test_an_untouched_attack_is_none():
    untouched = {key: {"roll": 2, "keep": 2, "type": ""} for key in ("attack2", "damage2")}
    dossier, _ = read(ATTACKS | untouched, type="npc")
    assert [each.name for each in dossier.attacks] == ["Claws"]


def test_of_two_armors_he_has_the_best_of_each_figure():
    coat = item("Coat", "armor", bonus=5, reduction=3, equipped=True)
    vest = item("Vest", "armor", bonus=3, reduction=5, equipped=True)
    derived = summary_of(*read({}, coat, vest))["derived"]
    assert (derived["Armor TN"], derived["Reduction"]) == ("20", "5")


def test_an_effect_on_a_skill_is_rolled():
    training = effect("bonuses.skill.kenjutsu.roll", "1")
    dossier, rules = read({}, item("Kenjutsu", "skill", rank=2, trait="agi"), effects=[training])
    sheet = sheet_of(dossier, rules)
    assert str(rules.plan(sheet, Attempt(sheet.skills["Kenjutsu"].trait, "Kenjutsu")).pool) == "5k2"


def test_an_npc_goes_out_with_his_initiative_and_a_third_attack_of_the_same_name():
    third = {"attack3": {"roll": 7, "keep": 4}, "damage3": {"roll": 2, "keep": 1, "type": "Bite"}}
    initiative = {"initiative": {"roll": 4, "keep": 3, "totalMod": 5}}
    system = foundry_actor.write(*read(ATTACKS | third | initiative, type="npc"))["system"]
    assert system["initiative"] == initiative["initiative"]
    assert (system["attack3"]["roll"], system["damage3"]["keep"]) == (7, 1)


def test_an_archer_goes_out_whole_and_comes_back_with_nothing_counted_twice():
    file = {
        "format": "daicho-character",
        "version": 1,
        "ruleset": "fourth",
        "name": "Aki",
        "details": {"weapon": "Yumi", "arrow": "Flesh Cutter Arrow", "armor": "Light armor"},
        "spent": {"slot-fire": 1},
        "abilities": [
            {
                "name": "Quick",
                "kind": "Advantage",
                "rolled": 1,
                "bonus": 3,
                "rolls": ["initiative"],
            },
            {"name": "Hide", "kind": "Technique", "passives": {"reduction": 2}},
            {"name": "Ember", "kind": "Spell", "element": "fire", "mastery": 1},
        ],
    }
    reading, rules = read_file(json.dumps(file).encode())
    actor = foundry_actor.write(sent := reading.dossiers[0], rules)
    system, items = actor["system"], {each["type"]: each["system"] for each in actor["items"]}
    assert system["initiative"] == {"rollMod": 1, "keepMod": 0, "totalMod": 3}
    assert (items["weapon"]["arrow"], items["armor"]["reduction"]) == ("flesh", 3 + 2)
    assert (system["spellSlots"]["fire"], system["spellSlots"]["air"]) == (1, 2)
    back = read_file(json.dumps(actor).encode())[0].dossiers[0]
    assert (back.abilities, back.details, back.spent["slot-fire"]) == (
        sent.abilities,
        sent.details,
        1,
    )


def test_an_npcs_attacks_are_printed_as_typed():
    got = summary_of(*read(ATTACKS | {"armor": {"armorTn": 25, "reduction": 7}}, type="npc"))
    assert got["attacks"] == [
        {"name": "Claws", "attack": "5k3", "damage": "4k2"},
        {"name": "Bite", "attack": "3k2+2", "damage": "6k3"},
    ]
    assert (got["derived"]["Armor TN"], got["derived"]["Reduction"]) == ("25", "7")


def test_a_creature_comes_back_with_a_fourth_attack_and_no_technique_counted_twice():
    fury = {"sort": "roll", "rolled": "Earth", "when": [{"fact": "roll", "among": ["attack"]}]}
    file = {"format": "daicho-character", "version": 1, "ruleset": "fourth", "name": "Oni"} | {
        "is_npc": True,
        "abilities": [{"name": "Fury", "kind": "Technique", "effects": [fury]}],
        "attacks": [{"name": name, "attack": "6k4"} for name in ("Katana", "Bite", "Tail", "Web")],
    }
    reading, rules = read_file(json.dumps(file).encode())
    actor = foundry_actor.write(sent := reading.dossiers[0], rules)
    assert actor["system"]["attack1"]["roll"] == 6 + 2
    back = read_file(json.dumps(actor).encode())[0].dossiers[0]
    assert (back.attacks, back.abilities) == (sent.attacks, sent.abilities)
