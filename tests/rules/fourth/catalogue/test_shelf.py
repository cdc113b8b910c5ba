"""Packs beside the core book, beside each other, and beside a table's own additions."""

from dataclasses import replace

import pytest

from rules.catalogue.entries import KINDS
from rules.catalogue.supplements import Supplements
from rules.effects.describing import works
from rules.fourth import schools
from rules.registry import ruleset
from tests.support.packs import SCHOOL, TIDES, read, rules_with, spell

FOURTH = ruleset("fourth")
WIND = {"id": "blessed_wind", "name": "Blessed Wind", "element": "air", "mastery": 1}


def remarks(rules):
    return " ".join(each.words for each in rules.catalogue.remarks(rules.supplements.packs))


def student(rules, school="Tide School", **details):
    sheet = rules.sheets.new_sheet("Aki")
    return replace(sheet, details={"school": school, **details}, follows_catalogue=True)


def test_the_core_pack_adds_descriptions_and_changes_no_number():
    core = read(
        spell(**WIND | {"mastery": 4}, inside="<Description>A breeze.</Description>")
        + """<School id="crab_hida_bushi_school" name="Hida Bushi" clanid="crab"><Honor>9</Honor>
          <Techs><Tech id="x" name="The Mountain Does Not Move" rank="2">Stands.</Tech></Techs>
        </School>
        <ModifierDef target="blessed_wind" kind="tech"><Mod affects="armor_tn" value="9"/>
        </ModifierDef>
        <Weapon name="Katana" skill="kenjutsu" dr="9k9"><Effect id="keen"/></Weapon>
        <EffectDef id="keen">Sharp.</EffectDef>""",
        id="core",
    )
    rules, texts = rules_with(core), {}
    for sort in KINDS:
        for key, entry in rules.catalogue.entries(sort).items():
            assert entry.model_copy(update={"text": ""}) == FOURTH.catalogue.entry(key)
            texts |= {entry.name: entry.text} if entry.text else {}
    assert texts == {
        "Blessed Wind": "A breeze.",
        "The Mountain Does Not Move": "Stands.",
        "Katana": "Sharp.",
    }
    assert rules.catalogue.schools == FOURTH.catalogue.schools
    assert rules.sheets.weapons == FOURTH.sheets.weapons


def test_a_different_thing_with_a_core_id_is_set_beside_the_cores():
    summons = SCHOOL.replace("<Techs>", '<Spells><Spell id="blessed_wind"/></Spells><Techs>')
    rules = rules_with(
        read(spell("blessed_wind") + summons.replace("eel_tide_school", "crab_hida_bushi_school"))
    )
    assert rules.catalogue.entry("spells-blessed-wind").element == "air"
    theirs = rules.catalogue.named("Undertow (Tides)", "Spell")
    assert theirs.element == "water"
    assert "“Blessed Wind” of the core book stays" in remarks(rules)
    tide, hida = student(rules, "Tide School (Tides)"), student(rules, "Hida Bushi School")
    assert rules.catalogue.due(tide)[0].name == "Ebb"
    assert rules.catalogue.due(hida)[0].name == "The Way of the Crab"
    assert schools.school_of(rules, tide).spells == (theirs.id,)


def test_two_packs_spells_of_one_id_keep_their_keys_when_the_first_is_removed():
    fire, void = read(spell(element="fire"), id="fire"), read(spell(element="void"), id="void")
    for removed in ((), (fire,)):
        catalogue = rules_with(fire, void, removed=removed).catalogue
        assert catalogue.entry("spells-undertow").element == "fire"
        assert catalogue.entry("spells-undertow-of-void").element == "void"
        assert ("spells-undertow" in catalogue.entries("spells")) == (not removed)


def test_two_schools_of_one_name_and_clan_can_both_be_chosen():
    other = read(SCHOOL.replace("eel_tide_school", "second").replace("Ebb", "Neap"), id="moon")
    rules = rules_with(read(), other)
    names = [rules.catalogue.due(student(rules, s))[0].name for s in ("Tide", "Tide School (Moon)")]
    assert names == ["Ebb", "Neap"]


def test_a_keyword_for_one_school_is_not_everyones():
    tagged = spell(**WIND, inside='<Tags><Tag school="eel_wards">wards</Tag></Tags>')
    school = """<School id="eel_wards" name="Wards" clanid="eel"><Tags><Tag>shugenja</Tag></Tags>
      <Spells><PlayerChoose count="1" element="any" tag="wards"/></Spells></School>"""
    another = school.replace("eel_wards", "other").replace('"Wards"', '"Other"')
    rules = rules_with(read(tagged + school + another))
    wind = rules.catalogue.entry("spells-blessed-wind")
    assert "Wards" not in wind.as_ability().tags
    learners = (rules.catalogue.learner(student(rules, name)) for name in ("Wards", "Other"))
    assert [each.offer(wind).is_owed for each in learners] == [True, False]


def test_a_schools_gifts_are_owed_to_its_students():
    giving = SCHOOL.replace(
        "<Techs>", '<Merit id="large"/><Flaws><Flaw id="brash"/></Flaws><Techs>'
    )
    rules = rules_with(read(giving))
    owed = rules.catalogue.learner(student(rules)).suggested()
    assert [each.name for each in owed] == ["Large", "Brash"]


def test_no_entry_of_a_pack_is_silent():
    catalogue = rules_with(read()).catalogue
    added = (e for s in KINDS for e in catalogue.entries(s).values())
    assert {e.name: works(e.effects) for e in added if not FOURTH.catalogue.entry(e.key)} == {
        "Ebb": "computed",
        "Flood": "reminder",
        "Casting Nets 2": "reminder",
        "Sea Legs": "reminder",
        "Harpoon": "reminder",
    }


def test_a_pack_may_lean_on_one_that_comes_later():
    needs = '<Requirements><Requirement type="school" field="hida_bushi"/></Requirements><Techs>'
    leaning = read(SCHOOL.replace("<Techs>", needs), id="dojo")
    alone = rules_with(leaning)
    assert "No pack here has the skill Nets" in remarks(alone)
    assert alone.sheets.find_skill("Nets")
    both = rules_with(leaning, read(TIDES.replace(SCHOOL, "")))
    school = both.catalogue.schools["eel_tide_school"]
    assert school.skills["Casting Nets"] == 2
    assert school.requires[0].of == "crab_hida_bushi_school"
    assert not remarks(both)


def test_a_requirement_that_names_nothing_is_told():
    needs = '<Requirements><Requirement type="rule" field="typo"/></Requirements><Techs>'
    assert "Tide School asks for the technique or advantage “typo”" in remarks(
        rules_with(read(TIDES.replace("<Techs>", needs)))
    )


def test_the_tables_own_stays_in_front_of_a_packs_namesake():
    own = {"name": "Harpoon", "skill": "Spears", "use": "melee", "rolled": 1, "kept": 1}
    rules = rules_with(read(), additions={"weapon": [own]})
    assert rules.sheets.weapons["Harpoon"].rating == "1k1"
    assert "Your table has its own weapon “Harpoon”" in remarks(rules)
    assert "Harpoon" not in [e.name for e in rules.catalogue.due(student(rules, weapon="Harpoon"))]


@pytest.mark.parametrize(
    "damaged",
    [
        {"schools": 3},
        {"families": [{"id": "a", "name": "A", "clan": "A", "trait": "luck"}]},
        {"entries": [{"sort": "spells", "id": "a", "name": "A", "effects": [{"sort": "?"}]}]},
    ],
)
def test_a_pack_with_damaged_records_spares_the_others(damaged):
    rules = ruleset("fourth", None, None, Supplements([damaged, read().stored]))
    assert [each.name for each in schools.families(rules) if each.clan in "A Eel"] == ["Unagi"]
