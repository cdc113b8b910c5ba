import csv
from io import StringIO

import pytest

from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from characters.models import Character
from characters.notes.models import Note
from exchange.exporting.roster import roster
from exchange.importing.bringing_in import import_reading
from exchange.reading import read_file
from world.people.editing import set_motive
from world.people.reading import Profile, profiles_of
from world.places.models import Place

COURT = """Name,Type,Hidden,Office,Manner,Place,Wants,Hides,Attitude,Attitude to Sota
Akito,NPC,no,Clerk,Hums,Hall,Rice,A debt,Neutral,wary (the tea bowl)
Aya,NPC,no,Envoy,,hall,,,,
Kakita Sōta,PC,,,,,,,,
Ren,PC,,,,,,,,
"""


def bring(table, text):
    return import_reading(read_file(text.encode(), table.campaign.rules)[0], by=table.gm.member)


def known(seat, name="Akito"):
    npc = Character.objects.get(name=name)
    return profiles_of(seat.member, [npc])[npc.pk]


def exported(seat):
    table, out = roster(seat.member), StringIO()
    csv.writer(out).writerows([table.headings, *table.rows])
    return out.getvalue()


def test_a_roster_fills_them_and_its_undo_leaves_nothing(table):
    bring(table, COURT)
    his = known(table.gm)
    assert (his.office, his.manner, his.wants.text, his.hides.text) == (
        *("Clerk", "Hums", "Rice", "A debt"),
    )
    assert [(each.toward, each.word, each.note) for each in his.attitudes.values()] == [
        ("Kakita Sōta", "Wary", "the tea bowl"),
        ("Ren", "Neutral", ""),
    ]
    assert his.place == known(table.gm, "Aya").place == Place.objects.get(name="Hall")
    assert known(table.player) == Profile("Clerk", "Hums")
    undo(table.last, by=table.gm.member)
    assert not Character.objects.exists() and not Place.objects.visible_to(table.gm.member)


def test_whoever_has_been_played_since_is_kept_with_his_place(table):
    bring(table, COURT)
    imported = table.last
    set_motive(Character.objects.get(name="Aya"), "wants", "A horse", by=table.gm.member)
    undo(imported, by=table.gm.member)
    assert known(table.gm, "Aya").place.name == "Hall"


def test_the_preview_says_what_comes_in_and_who_will_read_it(table):
    page = table.gm.at("import").presses("Preview", cells=COURT).text
    assert "Office: Clerk" in page and "Hides (GM only): A debt" in page
    assert "Place: Hall, a new place that only you know of" in page


def test_an_update_keeps_new_words_from_those_who_knew_the_old_and_is_undone(table):
    bring(table, COURT)
    akito = Character.objects.get(name="Akito")
    set_motive(akito, "wants", "Rice", audience=EVERYONE, by=table.gm.member)
    bring(table, "Name,Office,Wants\nAkito,Judge,The throne\n")
    assert known(table.player) == Profile("Judge", "Hums")
    undo(table.last, by=table.gm.member)
    assert (known(table.player).office, known(table.player).wants.text) == ("Clerk", "Rice")


def test_an_export_has_only_what_its_reader_knows_and_comes_back_unchanged(table):
    bring(table, COURT)
    hers, his = exported(table.gm), exported(table.player)
    assert "Clerk,Hums,Hall,Rice,A debt,Wary: the tea bowl,Neutral" in hers
    assert "Clerk,Hums" in his
    assert not any(word in his for word in ("Hall", "Rice", "debt", "Hides", "Attitude"))
    assert {step.outcome for step in bring(table, hers).steps} == {"unchanged"}


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Office (secret)", "Spy"),
        ("True office", "Spy"),
        ("Office", "Spy (secret)"),
        ("Manner", "(GM: Spy)"),
        ("Place (GM only)", "Spy"),
        ("Attitude to Nobody", "Wary: Spy"),
        ("Attitude to Sōta", "Spy"),
        ("Office", "Spy" * 50),
    ],
)
def test_what_is_secret_or_does_not_fit_goes_to_the_gms_note(table, heading, cell):
    table.samurai()
    bring(table, f"Name,Type,Hidden,{heading}\nAkito,NPC,no,{cell}\n")
    assert known(table.gm) == Profile()
    assert "Spy" in Note.objects.get(audience="").text


@pytest.mark.parametrize(
    "headings",
    [
        "Name,Type,Attitude: Sōta",
        "Name,Type,Attitude (Sōta)",
        "Name,Type,attitude_to_sota",
        "Name,Type,Towards Sōta (secret)",
        "Name,Type,Sōta attitude",
        ",,Attitude\nName,Type,Sōta",
        "Name,Type,Attitudes\n,,Sōta",
    ],
)
def test_the_ways_to_head_an_attitude(table, headings):
    sota, _ = table.samurai(), table.samurai("Ren")
    bring(table, f"{headings}\nAkito,NPC,Devoted\n")
    assert {pk: each.word for pk, each in known(table.gm).attitudes.items()} == {sota.pk: "Devoted"}


def test_for_one_of_the_party_they_are_kept_in_the_gms_note(table):
    bring(table, "Name,Type,Office,Hides\nRen,PC,Magistrate,A debt\n")
    assert Note.objects.get(audience="").text == "Office: Magistrate\n\nHides: A debt"
