import json
from io import BytesIO

import pytest

from characters.beginning import begin_guided
from characters.creation import create_character
from exchange.keeping.archives import restore_archive, write_archive
from exchange.packs import previews as limits
from tests.support.bundles import altered, setting
from tests.support.factories import UserFactory
from tests.support.packs import TIDES, pack, previews, spell, uploads
from tests.support.scenes import starts
from tests.support.table import Seat, Table


@pytest.fixture
def table(db):
    return Table("fourth")


def spells(table):
    table.campaign.refresh_from_db()
    every = table.campaign.rules.catalogue.entries("spells").values()
    return {each.name: each.mastery for each in every if each.id.startswith("undertow")}


def eel(table):
    gm = table.gm.member
    answers = {"clan": "Eel", "family": "Eel: Unagi", "school": "Eel: Tide School"}
    kit = {"weapon": "Harpoon", "armor": "Shell Armor"}
    return begin_guided(
        name="Aki", answers=answers | {"skill_1": "Sailing"} | kit, by=gm, owner=table.player.member
    )


def figures(character):
    character = type(character).objects.get(pk=character.pk)
    derived = character.rules.derived(character.sheet)
    granted = [each.name for each in character.rules.granted_abilities(character.sheet)]
    return derived["Armor TN"], derived["Reduction"], derived["Damage"], granted


# Reflexes 2 gives 15, the armor 6 and the technique 7. Strength 2 adds to the harpoon's 4k1.
AKI = ("28", "2", "6k1", ["Ebb", "Casting Nets 2", "Harpoon"])


def test_only_a_gm_whose_rules_have_a_catalogue_has_the_page(table):
    assert table.gm.at("menu").follows("Data packs").status == 200
    assert "Data packs" not in table.player.at("menu").text
    assert table.player.at("packs").status == 403
    third = Table("third").gm
    assert "Data packs" not in third.at("menu").text
    assert third.at("packs").status == 404


def test_a_preview_counts_and_warns_and_writes_nothing(table):
    before = table.last
    gm = previews(table.gm, pack(), pack(spell("blessed_wind"), id="gales"))
    assert "1 family, 1 school, 2 techniques, 1 skill, 1 mastery, 1 advantage" in gm.text
    assert "“Blessed Wind” of the core book stays" in gm.text
    assert (table.last, table.campaign.packs.count()) == (before, 0)
    assert "added the data packs Tides 1.0 and Gales 1.0" in gm.presses("Add these packs").text


def test_one_damaged_file_is_named_and_none_is_added(table):
    gm = previews(table.gm, pack(), b"PK and no more")
    assert "book2.l5rcmpack: The pack is cut short or damaged" in gm.text
    assert "Two of these files are Tides" in previews(gm, pack(), pack(version="2")).text
    assert "did not come back whole" in gm.sends(gm.url, {"packed": "?x"}).text
    assert not table.campaign.packs.exists()


def test_a_packs_school_weapon_and_armor_are_played(table):
    uploads(table.gm, pack())
    aki = eel(table)
    assert (aki.sheet.traits["void"], aki.sheet.skill_rank("Casting Nets")) == (3, 2)
    assert figures(aki) == AKI


def test_removing_a_pack_breaks_no_sheet_and_offers_nothing_more(table):
    uploads(table.gm, pack())
    aki, foe = eel(table), table.npc()
    fight = starts(table, "skirmish", party=[aki], foes=[foe])
    assert "removed the data pack Tides" in table.gm.at("packs").presses("Remove").text
    assert figures(aki) == AKI
    assert "Ebb" in table.player.reads(aki.get_absolute_url())
    assert table.gm.opens(fight).status == 200
    assert "Casting Nets" in table.player.rolls(aki, "Casting Nets").text
    assert "Harpoon" not in table.gm.at("reference").text
    assert "Tide School" not in table.gm.text
    assert "Sea Legs" not in table.gm.at("catalogue", query="q=sea").text
    adding = table.gm.at("additions").follows("Add a skill")
    assert "Edit Rowing" in adding.presses("Add the", name="Rowing").text
    ren = table.samurai("Ren")
    offered = [table.gm.opens(each.get_absolute_url()).html for each in (aki, ren)]
    assert ["Harpoon</option>" in each for each in offered] == [True, False]


def test_a_newer_version_takes_the_olders_place_and_can_be_undone_and_redone(table):
    gm = uploads(table.gm, pack(spell()))
    added = table.last
    uploads(gm, pack(spell(mastery=3), id="tides_pack", version="1.10"))
    updated = table.last
    assert spells(table) == {"Undertow": 3}
    assert "place of the newer version" in previews(gm, pack(spell(), version="1.9")).text
    assert "Tides 1.0 has been removed or replaced since" in gm.undoes(added).text
    gm.undoes(updated)
    assert spells(table) == {"Undertow": 2}
    gm.redoes(updated)
    assert spells(table) == {"Undertow": 3}


def test_a_second_tab_adds_and_removes_nothing_twice(table):
    other = previews(Seat(table.gm.member), pack())
    uploads(table.gm, pack())
    assert "has Tides already" in other.presses("Add this pack").text
    other.at("packs")
    table.gm.presses("Remove")
    assert "removed or replaced since" in other.presses("Remove").text
    uploads(table.gm, pack())
    assert table.campaign.packs.get().is_removed is False


def test_a_campaign_holds_only_so_much(table, monkeypatch):
    uploads(table.gm, pack())
    monkeypatch.setattr(
        limits, "LARGEST_SHELF", len(json.dumps(table.campaign.packs.get().records))
    )
    assert "A campaign holds at most" in previews(table.gm, pack(spell(), id="more")).text


def test_a_packs_text_stays_text_and_stays_in_its_campaign(table):
    gm = uploads(table.gm, pack(TIDES.replace("Tide School", "&lt;u id=typed&gt;")))
    assert "Steady on <u id=typed> deck." in gm.at("catalogue-entry", "advantages-sea-legs").text
    assert "<u id=typed" not in gm.html + gm.at("reference").html
    assert Table("fourth").gm.at("catalogue-entry", "advantages-sea-legs").status == 404


def archive_of(table):
    write_archive(file := BytesIO(), by=table.gm.member)
    return file.getvalue()


def test_packs_and_their_undoing_survive_an_archive(table):
    uploads(table.gm, pack())
    eel(table)
    table.gm.at("packs").presses("Remove")
    heir = Seat(restore_archive(BytesIO(archive_of(table)), "it.zip", user=UserFactory()))
    campaign = heir.member.campaign
    assert figures(campaign.characters.get()) == AKI
    heir.undoes(campaign.entries.get(number=table.last.number))
    assert "Tides" in heir.at("packs").part("#packs")


def test_an_archive_with_damaged_records_is_harmless(table):
    uploads(table.gm, pack())
    create_character(name="Aki", details={"school": "Tide School"}, by=table.gm.member)
    damaged = altered(archive_of(table), setting("catalogue.pack", records={"schools": [7]}))
    heir = Seat(restore_archive(BytesIO(damaged), "it.zip", user=UserFactory()))
    assert "cannot be read. Add its file again" in heir.at("packs").text
    uploads(heir, pack())
    assert "Ebb" in heir.reads(heir.member.campaign.characters.get().get_absolute_url())


def test_a_description_can_be_read_wherever_a_reminder_points_to_it(table):
    uploads(table.gm, pack())
    aki = eel(table)
    assert "Description of Ebb He is hard to" in table.player.reads(aki.get_absolute_url())
    for url in (table.campaign.url("picker", aki.pk), table.campaign.url("catalogue")):
        assert "Description of Sea Legs Steady on <u id=typed> deck." in table.player.reads(
            f"{url}?q=sea+legs"
        )
    # Five Rings of 3 are the 150 Insight of Rank 2.
    aki.traits = {key: 3 if rank else 0 for key, rank in aki.traits.items()}
    aki.save()
    for page in ("xp", "ranks"):
        assert "Description of Flood Add to every attack" in table.player.at(page, aki.pk).text


def test_a_new_student_reads_the_description_of_a_technique_that_is_a_reminder(table):
    uploads(table.gm, pack(TIDES.replace("eel_tide_school/1", "eel_tide_school/2")))
    answers = {"clan": "Eel", "family": "Eel: Unagi", "school": "Eel: Tide School"}
    notes = dict(table.campaign.rules.guide.step(answers).notes)
    assert "as its description says. He is hard to" in notes["Ebb"]
