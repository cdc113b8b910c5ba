import json
from zipfile import ZIP_BZIP2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exchange.formats.l5rcm_pack import read_pack
from exchange.formats.l5rcm_pack.prose import mended
from rules.catalogue.entries import Requirement
from rules.effects.vocabulary import Compare, FigureModifier, Is, RollModifier
from rules.fourth.catalogue.packs.records import Records
from rules.refusal import Refusal
from tests.support.packs import SCHOOL, TIDES, files_of, pack, read, spell, zipped

MANIFEST = {"manifest": '{"id": "tides"}'}


def test_a_school_is_read_whole():
    records = read().records
    (school,) = records.schools
    assert (school.clan, school.trait, school.honor, school.koku) == ("Eel", "void", 30, 2.3)
    assert school.skills == {"Casting Nets": 2, "Lore (The Sea)": 1}
    assert school.emphases == {"Casting Nets": "Casting"}
    assert [each.sort for each in school.choices] == ["High, Bugei or Merchant"]
    assert [(each.id, each.text) for each in records.entries if each.school] == [
        ("eel_tide_school/1", "He is hard to find."),
        ("eel_tide_school/2", "Add to every attack roll."),
    ]


def test_what_is_stored_reads_back_the_same():
    file = read()
    assert Records.model_validate(json.loads(json.dumps(file.stored))) == file.records


def test_records_are_counted_as_the_file_has_them():
    path = '<School id="p" name="P" clanid="crab"><Tags><Tag>alternate</Tag></Tags></School>'
    tattoo = '<KihoDef id="t" name="Carp" type="tattoo"/>'
    kiho = '<KihoDef id="k" name="Calm" type="kharmich" element="air" mastery="3"/>'
    file = read(SCHOOL + path + tattoo + kiho + spell() * 2 + spell("x", element="mud"))
    counts = {key: count for key, count in file.counts.items() if count}
    assert counts == {
        "schools": 1,
        "paths": 1,
        "techniques": 2,
        "spells": 3,
        "kiho": 1,
        "tattoos": 1,
    }
    assert [each.group for each in file.records.entries if each.sort == "kiho"] == ["kharmic"]
    assert "“Undertow” in data/all.xml was left out: its Element is “mud”." in file.warnings


def test_of_two_with_one_id_a_namesake_is_replaced_and_anything_else_is_kept():
    file = read(
        spell() + spell(mastery=3) + spell(name="Riptide") + spell("波", "波") + spell("潮", "潮")
    )
    found = {each.key: (each.name, each.mastery) for each in file.records.entries}
    assert list(found.values()) == [("Undertow", 3), ("Riptide", 2), ("波", 2), ("潮", 2)]


def test_a_price_for_some_replaces_the_usual_one_rank_by_rank():
    ranks = (
        '<Rank id="2" value="6"/><Rank id="1" value="3"><Exception tag="Crab" value="-1"/></Rank>'
    )
    (entry,) = read(f'<Merit id="m" name="Grit">{ranks}</Merit>').records.entries
    assert (entry.prices, entry.prices_for, entry.requires) == ((3, 6), {"crab": (0, 6)}, ())


def test_an_advantage_with_no_price_is_for_the_gm_to_allow():
    (entry,) = read('<Merit id="m" name="Land"><Rank id="1" value="0"/></Merit>').records.entries
    assert [each.sort for each in entry.requires] == ["judged"]


def test_misspelt_requirements_are_not_dropped():
    def tag(name, element="Requirement"):
        return f'<{element} type="tag" field="{name}"/>'

    either = Requirement(sort="any", options=[{"sort": "tag", "of": of} for of in "ab"])
    nested = f"<Requirements>{tag('a')}{tag('b', 'Requirements')}</Requirements>"
    records = read(
        f"""<KataDef id="k" name="K" element="air" mastery="3">{nested}</KataDef>
        <School id="s" name="S" clanid="crab"><Requirements>
          <RequirementOptions>{tag("a")}{tag("b")}</RequirementOptions>
          <Requirement type="trait" field="honor" min="5"/>
          <Requirement type="skill" field="lore" trg="Shadowlands" min="3"/>
          <Requirement type="rank" field="2"/>
          <Requirement type="rpg" field="more">Has seen the sea</Requirement>
        </Requirements></School>"""
    ).records
    assert records.entries[0].requires == (either,)
    assert records.schools[0].requires == (
        either,
        Requirement(sort="scale", of="honor", least=5),
        Requirement(sort="skill", of="Lore (Shadowlands)", least=3),
        Requirement(sort="rank", least=2),
        Requirement(sort="judged", words="Has seen the sea"),
    )


@pytest.mark.parametrize(
    ("figures", "tag", "rating"),
    [('strength="4"', "ranged", "Strength 4"), ('dr="1w"', "ranged", "1"), ('dr="2K3"', "", "2k3")],
)
def test_a_weapons_damage(figures, tag, rating):
    written = f'<Weapon name="W" skill="kyujutsu" {figures}><Tags><Tag>{tag}</Tag></Tags></Weapon>'
    assert read(written).records.weapons[0].as_weapon().rating == rating


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A fi ne infl uence, off hand", "A fine influence, off hand"),
        ("One line\n   and its end.\n\n  Another.", "One line and its end.\n\nAnother."),
        ("More dam-\nage is damage, off-\nhand", "More damage is damage, off-hand"),
        ("So\u0304ta", "Sōta"),
        ("Choose:\n- this\n- that", "Choose:\n- this\n- that"),
    ],
)
def test_prose_is_mended_only_where_that_is_safe(typed, meant):
    assert mended(typed) == meant


def modelled(mod, more=""):
    written = f'<ModifierDef target="x" kind="tech" {more}>{mod}</ModifierDef>'
    return read(written).records.modelled[0]


def test_a_modifier_becomes_the_effect_that_says_the_same():
    attack = modelled(
        '<Mod affects="attack_roll" roll="1" keep="0" bonus="ceil(skills.lore_law / 2)"'
        ' when="center_stance" requires="not unarmored and honor &gt;= 5"/>'
    )
    when = (
        Is("roll", ("attack",)),
        Is("stance", ("center",)),
        Is("armor", ("None",), negated=True),
        Compare("Honor", ">=", "5"),
    )
    assert attack.effects == (RollModifier(rolled="1", total="up([Lore (Law)] / 2)", when=when),)
    assert not attack.is_partial
    assert modelled('<Mod affects="insight" value="3"/>', 'partial="true"').is_partial


@pytest.mark.parametrize(
    "mod",
    [
        '<Mod affects="ring_rank" detail="ring:water" op="set" value="1"/>',
        '<Mod affects="armor_tn" value="rings.air / 2"/>',
        '<Mod affects="armor_tn" value="rings.mud"/>',
        '<Mod affects="armor_tn" value="9 ** 9 ** 9"/>',
        '<Mod affects="armor_tn" value="open(\'x\')"/>',
        '<Mod affects="armor_tn" value="5" requires="wielding(\'daisho\')"/>',
        '<Mod affects="armor_tn" value="5" when="at_night"/>',
        '<OneOf><Mod affects="armor_tn" value="5"/></OneOf>',
    ],
)
def test_a_modifier_that_cannot_be_said_exactly_is_left_to_a_reminder(mod):
    found = modelled(f'{mod}<Mod affects="reduction" value="2"/>')
    assert found.effects == (FigureModifier(figure="reduction", amount="2"),)
    assert found.is_partial


SOTA = f"<L5RCM>\n{spell(name='Sôta’s Wave')}\n</L5RCM>"


@pytest.mark.parametrize(
    "content",
    [
        SOTA.encode("utf-8-sig"),
        SOTA.encode("utf-16"),
        SOTA.replace("\n", "\r\n"),
        f'<?xml version="1.0" encoding="windows-1252"?>{SOTA}'.encode("cp1252"),
        f'<?xml version="1.0" encoding="GB18030"?>{SOTA}'.encode("gb18030"),
        f'\n<?xml version="1.0" encoding="UTF-8"?><!-- a note -->{SOTA}',
        SOTA.replace("<L5RCM>", '<L5RCM xmlns="urn:x"><Novelty/>'),
    ],
)
def test_a_file_is_read_however_it_was_saved(content):
    (entry,) = read_pack(zipped(MANIFEST | {"A.XML": content})).records.entries
    assert entry.name == "Sôta’s Wave"


@pytest.mark.parametrize("top", ["tides/", "tides\\", "./"])
def test_a_folder_may_be_zipped_whole_on_any_system(top):
    files = {top + name: content for name, content in files_of().items()}
    litter = {"__MACOSX/tides/all.xml": b"\0\5", f"{top}._all.xml": b"\0", f"{top}README": "Hi"}
    assert read_pack(zipped(files | litter)).records == read().records


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a data pack"),
        (lambda: pack()[:-30], "cut short"),
        (lambda: bytes(10 * 2**20 + 1), "at most 10 MB"),
        (lambda: zipped(files_of() | {"big": bytes(50 * 2**20)}), "more than 50 MB"),
        (lambda: zipped(files_of() | dict.fromkeys(map(str, range(1999)), "")), "2,000 files"),
        (lambda: zipped(files_of(), ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.xml": SOTA}), "no file called manifest"),
        (lambda: zipped({"a/manifest": "{}", "b/manifest": "{}"}), "several packs"),
        (lambda: zipped({"manifest": "{"}), "manifest cannot be read"),
        (lambda: zipped({"manifest": '["id"]'}), "needs an id"),
        (lambda: zipped(MANIFEST), "no records"),
        (lambda: zipped(MANIFEST | {"a.xml": f"<!DOCTYPE L5RCM>{SOTA}"}), "a.xml has a DOCTYPE"),
        (lambda: pack(TIDES + "<Open>"), "data/all.xml is not well-formed.*line"),
        (lambda: pack("<a>" * 64 + "</a>" * 64), "64 levels"),
        (lambda: pack("<a/>" * 400_000), "400,000 XML tags"),
        (lambda: pack("<Flaw/>" * 20_001), "20,000 records"),
    ],
)
def test_a_damaged_or_oversized_pack_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read_pack(make())


@settings(max_examples=200, deadline=None)
@given(st.integers(0, len(pack()) - 1), st.binary(min_size=1, max_size=4))
def test_no_damage_to_the_zip_is_more_than_a_refusal(place, noise):
    whole = pack()
    try:
        file = read_pack(whole[:place] + noise + whole[place + len(noise) :])
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert file.records == read().records


def test_a_school_with_one_bad_number_is_left_out_alone():
    spells = '<Spells><PlayerChoose count="many" element="air"/></Spells><Techs>'
    file = read(TIDES.replace("<Techs>", spells))
    assert (file.records.schools, len(file.records.families)) == ((), 1)
    assert "left out: its count is “many”" in file.warnings[0]
