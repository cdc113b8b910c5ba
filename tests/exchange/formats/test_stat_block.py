import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exchange.reading import read_file
from exchange.sheets import sheet_of, summary_of
from rules.refusal import Refusal
from rules.registry import ruleset
from tests.support.stat_blocks import BOOK, EEL, level_at

FROM_A_PDF = """REED EEL
It lies under the ferry. It has
Strength 9 when angry, and eats
anything.
AIR EARTH FIRE WATER
1 3 2 4
REFL EXES 3 STAMINA 4 AGILITY 4 -
INITIATIVE: 5K3 ATTACK: COILS 6K4 (SIM-
PLE), BITE 5K3 + 2
(COMPLEX)
DAMAGE: 7K2 (BITE), 4K2 (COILS) ARMOR
TN: 25
REDUCTION:\xa04 WOUNDS: 15: +5; 30:
+10; 45: DEAD
TAINT RANK: 2
SKILLS: ATH\xad
LETICS 3, STEALTH
(AMBUSH) 4
SPECIAL ABILITIES:
• Fear 2
• Slippery: it cannot be held.
"""
FROM_A_WIKI = """## Reed Eel

| Air | Earth | Fire | Water |
|:---:|---|---|---|
| 1 (Reﬂexes 3) | 3 (Stamina 4) | 2 (Agility 4) | 4 |

### Combat
- **Initiative:** 5k3
- **Attack**: Coils 6k4 (Simple) or Bite 5k3+2 (Complex)
* '''Damage:''' Bite 7k2, Coils 4k2
| Armor TN | 25 |
Reduction\t4
- **Wounds:** 15: +5, 30: +10, 45: Dead
- **[[Shadowlands Taint|Taint]]:** 2

### Skills
- Athletics 3
- Stealth 4 (Ambush)

### Special Abilities
- **Fear 2**
- *Slippery*: it cannot be held.
"""
FROM_HER_NOTES = """reed eel
air 1 earth 3 fire 2 water 4, ref 3 sta 4 agi 4
init 5K3, ATN 25, red 4, taint 2, fear 2
atk coils 6k4 simple, bite 5K3+2 dmg 4k2, 7k2
athletics 3, stealth (ambush) 4
wounds 15: +5 30: +10 45: dead
slippery: it cannot be held
"""


def read(text, rules="fourth"):
    reading, rules = read_file(text.encode(), ruleset(rules))
    return [summary_of(each, rules) for each in reading.dossiers], reading


def figures(summary):
    return [summary["derived"][name] for name in ("Armor TN", "Reduction", "Initiative")]


@pytest.mark.parametrize("text", [EEL, FROM_A_PDF, FROM_A_WIKI, FROM_HER_NOTES])
def test_a_creature_is_read_however_it_is_laid_out(text):
    (eel,), reading = read(text)
    assert (eel["name"], eel["is_npc"], eel["void"], eel["taint"]) == ("Reed Eel", True, 0, "2.0")
    assert eel["traits"] == {
        **{"reflexes": 3, "awareness": 1, "stamina": 4, "willpower": 3},
        **{"agility": 4, "intelligence": 2, "strength": 4, "perception": 4},
    }
    assert eel["attacks"] == [
        {"name": "Coils", "attack": "6k4", "damage": "4k2"},
        {"name": "Bite", "attack": "5k3+2", "damage": "7k2"},
    ]
    assert [each.action for each in reading.dossiers[0].attacks] == ["simple", "complex"]
    assert figures(eel) == ["25", "4", "5k3"]
    assert (eel["skills"], eel["emphases"]) == (
        {"Athletics": 3, "Stealth": 4},
        {"Stealth": ["Ambush"]},
    )
    assert "Fear 2" in [each["name"] for each in eel["abilities"]]
    assert ("it cannot be held" in eel["gm_notes"], eel["notes"]) == (True, "")
    felt = [level_at(reading.dossiers[0], wounds) for wounds in (14, 15, 30, 44, 45)]
    assert felt == [0, 5, 10, 10, "dead"]


@pytest.mark.parametrize(
    "lines",
    [
        "Attacks:\n* Coils: 6k4 (Simple), Damage 4k2\n* Bite: 5k3, Damage 7k2",
        "| Attack | Roll | Damage |\n|-|-|-|\n| Coils | 6k4 | 4k2 |\n| Bite | 5k3 | 7k2 |",
        "Attack: Coils 6k4, Bite 5k3\nDamage: 4k2 (coils),\tArmor TN: 25\n7k2 (bite)",
        "Attack: 6k4 (Coils, Simple), 5k3 (Bite)\nDamage: 7k2 (bites), 4k2 (coil)",
        "coils 6k4/4k2, bite 5k3/7k2",
    ],
)
def test_attacks_find_their_damage(lines):
    (eel,), _ = read(f"Eel\nAir 1 Earth 3\n{lines}")
    pools = [tuple(each.values()) for each in eel["attacks"]]
    assert (pools, eel["gm_notes"]) == ([("Coils", "6k4", "4k2"), ("Bite", "5k3", "7k2")], "")


def wrapped(width):
    blocks = (block.split("\n") for block in BOOK.split("\n\n"))
    flat = (f"{name}\n{textwrap.fill(' '.join(rest), width)}" for name, *rest in blocks)
    return "\n\n".join(flat)


@pytest.mark.parametrize(
    "text",
    [
        BOOK,
        BOOK.replace("\n\n", "\n"),
        BOOK.replace("\n", "\r\n\r\n"),
        BOOK.lower().replace(":", ""),
        BOOK.upper(),
        *map(wrapped, (14, 19, 23, 31, 44, 1000)),
    ],
)
def test_several_are_told_apart_wherever_their_lines_break(text):
    (eel, clerk), _ = read(text)
    assert (eel["name"], len(eel["attacks"]), figures(eel)) == ("Reed Eel", 2, ["25", "4", "5k3"])
    assert (clerk["name"], clerk["details"]["school"]) == ("Doji Kōhei", "Doji Courtier")
    assert [clerk[key] for key in ("honor", "status", "glory", "void")] == ["5.5", "2.0", "1.4", 2]
    assert (clerk["traits"]["awareness"], clerk["ranks"]["school_rank"]) == (4, 2)
    assert clerk["skills"] == {"Courtier": 3, "Lore (Heraldry)": 2, "Sincerity": 4}
    named = [(each["kind"], each["name"]) for each in clerk["abilities"]]
    assert named == [("Advantage", "Strength of the Earth"), ("Disadvantage", "Greedy")]
    assert "toll clerk" in clerk["gm_notes"].lower()


@pytest.mark.parametrize(
    ("wounds", "felt"),
    [
        ("10 (+0), 14 (+3), 18 (Down), 22 (Out)", {10: 0, 11: 3, 15: 40, 23: "dead"}),
        ("+5 at 12, dead at 24", {11: 0, 12: 5, 24: "dead"}),
        # Twice the 38 that Earth 2 gives, so Healthy holds 20.
        ("76", {20: 0, 21: 3, 77: "dead"}),
    ],
)
def test_wound_levels_in_other_forms(wounds, felt):
    _, reading = read(f"Ogre\nAir 2 Earth 2\nWounds: {wounds}")
    assert {taken: level_at(reading.dossiers[0], taken) for taken in felt} == felt


def test_what_is_not_understood_is_kept_for_the_gm_and_said():
    text = "Ogre\nAir 2 Earth 12\nArmor TN: 20 (25 in water)\nAttack: Club 5k4\nDamage: varies\n"
    (ogre,), reading = read(text + "Wounds: a great many\nSkills: Athletics 2, sulking")
    for words in ("Earth: 12", "25 in water", "varies", "a great many", "sulking"):
        assert words in ogre["gm_notes"]
    assert (figures(ogre)[0], ogre["skills"]) == ("20", {"Athletics": 2})
    assert "Ogre: No damage is given for Club, so it deals no Wounds." in reading.all_warnings()


def test_namesakes_keep_what_tells_them_apart_and_a_weapon_has_its_usual_damage():
    rings = "Air 2 Earth 2 Fire 2 Water 2"
    (archer, leader), _ = read(f"Bandit, archer\n{rings}\n\nBandit, leader\n{rings}\nAtk yari 5k2")
    assert (archer["name"], leader["name"]) == ("Bandit, archer", "Bandit, leader")
    # A yari is 2k2, and Strength adds its dice.
    assert leader["attacks"] == [{"name": "Yari", "attack": "5k2", "damage": "4k2"}]


def test_spells_keep_their_element_where_no_catalogue_knows_them():
    text = "Kai\nAir 2 Fire 4\nSpells: Fire 2: Ember, Cinder\nAir 1: Gust; Mist (Water 3)"
    (kai,), _ = read(text, "third")
    spells = [(each["name"], each["element"], each["mastery"]) for each in kai["abilities"]]
    assert spells == [
        *(("Ember", "fire", 2), ("Cinder", "fire", 2)),
        *(("Gust", "air", 1), ("Mist", "water", 3)),
    ]


def test_schools_spells_and_advantages_come_from_the_catalogue():
    text = """Hida Ao
    Air 2 Earth 3 Fire 2 Water 2 Void 2
    School/Rank: Hida Bushi 2 / Hiruma Bushi 1
    Techniques: The Way of the Crab
    Advantages: LARGE
    Spells: jade strike (earth 1)"""
    _, reading = read(text)
    rules = ruleset("fourth")
    sheet = sheet_of(reading.dossiers[0], rules)
    assert [(each.name, bool(each.effects)) for each in sheet.abilities] == [
        ("Large", True),
        ("Jade Strike", True),
    ]
    taught = [each.name for each in rules.granted_abilities(sheet) if each.kind == "Technique"]
    assert (len(taught), taught.count("The Way of the Crab")) == (3, 1)


def test_third_edition_takes_the_same_figures():
    (eel,), reading = read(EEL.replace("Armor TN", "TN to be Hit"), "third")
    derived = [eel["derived"][name] for name in ("TN to be hit", "Reduction", "Initiative")]
    assert (derived, len(eel["attacks"])) == (["25", "4", "5k3"], 2)
    assert [level_at(reading.dossiers[0], n, "third") for n in (14, 15, 45)] == [0, 5, "dead"]


@pytest.mark.parametrize(("rules", "skill"), [("earth", "Spears"), ("dimensions", "Fighting")])
def test_other_rules_make_a_skill_of_an_attack_and_keep_the_figures(rules, skill):
    text = "Guard\nStrength 3 Stamina 3\nAttack: Yari 5k2\nDamage: 5k2\nArmor TN: 20"
    (guard,), reading = read(text, rules)
    assert (guard["skills"], guard["traits"]["strength"], guard["attacks"]) == ({skill: 3}, 3, [])
    assert "Armor TN: 20" in guard["gm_notes"]
    sheet = sheet_of(reading.dossiers[0], ruleset(rules))
    assert sheet.details.get("weapon") == ("Yari" if rules == "earth" else None)


def test_a_roster_is_not_taken_for_a_stat_block_nor_a_name_line_for_a_roster():
    assert read("Name,Notes\nAki,Air 2 Earth 3 Fire 2")[1].sort == "a roster"
    (eel,), reading = read("Name\tReed Eel\nAir\t1\nEarth\t3")
    assert (reading.sort, eel["name"], eel["traits"]["stamina"]) == ("a stat block", "Reed Eel", 3)


def test_too_much_is_refused():
    with pytest.raises(Refusal, match="At most 200 stat blocks"):
        read("Rat\nAir 1 Earth 1\n\n" * 201)
    with pytest.raises(Refusal, match="200,000 characters"):
        read(EEL + "and so on " * 20_000)


@given(st.lists(st.sampled_from([*BOOK.split(" "), *"\n\t(),:|§", "99k99", "0k0", "²", "٣"])))
def test_any_jumble_is_read_or_refused(words):
    try:
        summaries, _ = read("Air 2 Earth 2 " + " ".join(words))
    except Refusal as why:
        assert str(why)
    else:
        assert all(each["name"] for each in summaries)
