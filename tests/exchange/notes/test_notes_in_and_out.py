import re
import unicodedata
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.audiences import EVERYONE, GM_ONLY
from characters.notes.editing import save_note
from characters.npcs.editing import reveal_npc
from daicho.verifying import mismatches
from exchange.formats.vault.page import read_page
from exchange.keeping.archives import restore_archive, write_archive
from tests.support.pictures import upload
from tests.support.table import Seat, Table
from tests.support.war import War
from world.people.reading import profiles_of
from world.places.editing import save_place
from world.places.models import Place
from world.threads.models import Clue

AKITO = """---
aliases: [The Heron]
tags: courtier, kageyuri
office: Magistrate
wants: The seal of [[Kyūden]]
hides: Kageyuri
place: [[Kyūden]]
faction: "[[Lilies]]"
age: 40
ties:
- {is: agent, to: "[[Lilies]]", note: Paid}
---
![[face.png|300]] He is #tired. %%Not this.%%
"""
PLOT = (
    "\ufeff[[The Heron]], [[Akito|the judge]], [[Places/Kyūden#Gate]], [him](People/Akito.md),\r\n"
    "[[Nowhere]], `[[Akito]]`, [[Old/Plot]]. ![A fan](a%20fan.png)"
)
VAULT = {
    "V/People/Akito.md": AKITO,
    unicodedata.normalize("NFD", "V/Places/Kyūden.md"): "---\nparent: Coast\n---\n![[plan.png]]",
    "V/Places/Coast.md": "Salt.",
    "V/Factions/Lilies.md": "---\nopposed: [Crane Clan]\n---\nKageyuri.",
    "V/Threads/Theft.md": "---\nclock: 1 of 4\n---\n## What is known\nOh.\n## The GM's notes\nHe.",
    "V/Clues/Rope.md": "---\nthread: Theft\nabout: Akito\n---\nCut.",
    "V/Plot.md": PLOT,
    "V/Old/Plot.md": "Older.",
    "V/face.png": upload("red").read(),
    "V/plan.png": upload("blue").read(),
    "V/a fan.png": upload("green").read(),
    "V/.obsidian/a.md": "x",
    "V/.trash/b.md": "x",
    "__MACOSX/V/c.md": "x",
}


def zip_of(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def previews(table, data):
    url, fields = table.gm.at("notes").follows("Import notes").fills("Preview", {})
    return table.gm.sends(url, fields | {"file": SimpleUploadedFile("notes.zip", data)})


def imports(table, files, **folders):
    data = files if isinstance(files, bytes) else zip_of(files)
    return previews(table, data).presses("Import these notes", folders)


def exported(seat):
    return seat.at("export").follows("The notes, as a zip").response.content


def texts(data):
    """A picture is encoded again on its way in, which changes its name."""
    with ZipFile(BytesIO(data)) as files:
        notes = (name for name in files.namelist() if name.endswith(".md"))
        return {n: re.sub(r"\w{16}\.webp", "picture", files.read(n).decode()) for n in notes}


def test_a_vault_becomes_people_places_and_notes_that_no_player_sees(table):
    before = texts(exported(table.player))
    page = previews(table, zip_of(VAULT))
    assert "8 new, 0 updated" in page.text and "stay as words: 1 Nowhere" in page.text
    page.presses("Import these notes")
    akito, notes = table.campaign.characters.get(), table.campaign.notes
    his = profiles_of(table.gm.member, [akito])[akito.pk]
    assert (his.office, his.wants.text) == ("Magistrate", "The seal of @Kyūden")
    assert (his.place.parent.name, akito.faction.name) == ("Coast", "Lilies")
    assert akito.secret_tags == ["courtier", "kageyuri", "tired"] and akito.portrait.webp
    assert his.place.maps.get().audience == GM_ONLY and akito.ties_out.get().note == "Paid"
    assert akito.journal.get().text.endswith("He is #tired.\n\nAlso called: The Heron\nAge: 40")
    assert notes.get(title="Plot").text.startswith(
        "@Akito, the judge (@Akito), @Kyūden (Gate), him (@Akito),\n"
        "Nowhere, `[[Akito]]`, @Plot (Old). ![A fan](/c/"
    )
    assert texts(exported(table.player)) == before and not list(mismatches())
    for row in (akito, akito.faction, his.place, Clue.objects.get(), table.last):
        assert table.gm.opens(row.get_absolute_url()).status == 200


def test_a_war_by_post_takes_notes_only(db):
    war = War()
    imports(war, VAULT)
    assert war.campaign.notes.filter(title__in=["Akito", "Coast"]).count() == 2
    assert "Notes/Akito.md" in texts(exported(war.gm))


def test_she_says_what_a_folder_is(table):
    imports(table, {"A/Ren.md": "x", "B/Gone.md": "x"}, **{"folder-0": "person", "folder-1": "out"})
    assert [each.title for each in table.campaign.notes.all()] == ["GM notes: Ren"]


def test_a_picture_goes_only_to_those_who_read_its_note(table):
    imports(table, VAULT)
    note = table.campaign.notes.get(title="Plot")
    address = table.gm.opens(note.get_absolute_url()).page.select_one(".prose img")["src"]
    assert (table.gm.opens(address).status, table.player.opens(address).status) == (200, 404)
    save_note(note, title="Plot", text=note.text, audience=EVERYONE, by=table.gm.member)
    assert table.player.opens(address).status == 200


def test_importing_again_updates_and_each_import_is_undone_whole(table):
    empty = texts(exported(table.gm))
    imports(table, VAULT)
    first, once = table.last, texts(exported(table.gm))
    assert "nothing was written" in imports(table, VAULT).text and table.last == first
    changed = {"V/Old/Plot.md": "Newer.", "V/People/Akito.md": AKITO.replace("Magis", "Ex-magis")}
    assert "2 updated, 6 unchanged" in imports(table, VAULT | changed).text
    assert table.campaign.notes.get(title="Plot (Old)").text == "Newer."
    table.gm.undoes(table.last)
    assert texts(exported(table.gm)) == once
    table.gm.undoes(first)
    assert texts(exported(table.gm)) == empty


def test_an_import_can_be_undone_in_a_campaign_restored_from_its_archive(table):
    empty = texts(exported(table.gm))
    imports(table, VAULT)
    write_archive(file := BytesIO(), by=table.gm.member)
    heir = Seat(restore_archive(BytesIO(file.getvalue()), "it.zip", user=table.gm.member.user))
    note = heir.member.campaign.notes.get(title="Plot")
    address = heir.opens(note.get_absolute_url()).page.select_one(".prose img")["src"]
    assert address.startswith(heir.member.campaign.get_absolute_url())
    heir.undoes(heir.member.campaign.entries.get(kind="notes_imported"))
    assert texts(exported(heir)) == empty != texts(exported(table.gm))


def test_undoing_keeps_whoever_has_entered_the_story(table):
    imports(table, VAULT)
    entry = table.last
    reveal_npc(akito := table.campaign.characters.get(), by=table.gm.member)
    table.gm.undoes(entry)
    assert "Magistrate" in table.player.reads(akito.get_absolute_url())
    assert [each.title for each in table.campaign.notes.all()] == ["GM notes: Akito"]


def test_nothing_lands_where_players_already_read(table):
    gm = table.gm.member
    table.npc("Akito")
    save_place(None, name="Coast", text="Sand.", audience=EVERYONE, by=gm)
    save_note(None, title="Plot", text="Open.", by=gm)
    before, files = texts(exported(table.player)), dict(VAULT)
    files["V/Places/Coast.md"] = "## What is known\nKageyuri."
    imports(table, files)
    assert texts(exported(table.player)) == before
    assert "Office: Magistrate" in table.campaign.notes.get(title="GM notes: Akito").text
    assert "nothing was written" in imports(table, files).text


def test_an_export_imports_whole_into_an_empty_campaign_and_changes_nothing_in_its_own(table):
    imports(table, VAULT)
    for text in ("One, @Akito.", "Two."):
        save_note(None, title="Why? A/B", text=text, by=table.gm.member)
    data = exported(table.gm)
    assert texts(data)["Notes/Why A B.md"].endswith("One, [[Akito]].\n")
    assert "nothing was written" in imports(table, data).text
    imports(other := Table(), data)
    assert texts(exported(other.gm)) == texts(data)


def test_a_form_that_is_sent_twice_acts_once(table):
    url, fields = previews(table, zip_of({"A.md": "x"})).fills("Import these notes", {})
    table.gm.sends(url, fields)
    assert "counted only once" in table.gm.sends(url, fields).text
    assert "no longer kept" in table.gm.sends(url, {"ticket": "../x", "once": "other"}).text


@pytest.mark.parametrize("earlier", [None, "Salt.", "Older."])
def test_what_she_wrote_after_the_preview_is_not_written_over_unseen(table, earlier):
    def writes(place, text):
        gm = table.gm.member
        save_place(place, name="Coast", text="", gm_text=text, audience=GM_ONLY, by=gm)

    places = Place.objects.filter(name="Coast")
    if earlier:
        writes(None, earlier)
    page = previews(table, zip_of({"V/Places/Coast.md": "Salt.", "V/Plot.md": "x"}))
    writes(places.first(), "Meanwhile.")
    page = page.presses("Import these notes")
    assert "Nothing was imported" in page.text and "edit made here: 1 Coast" in page.text
    assert places.get().gm_text == "Meanwhile." and not table.campaign.notes.exists()
    page.presses("Import these notes")
    assert places.get().gm_text == "Salt."


def test_a_bad_zip_is_refused_and_writes_nothing(table):
    last, small = table.last, zip_of({"A.md": "x"})
    size = small.index(b"PK\x01\x02") + 24
    for data, why in [
        (b"words", "not a zip"),
        (zip_of(VAULT)[:-40], "cut short or damaged"),
        (zip_of({"a.txt": "x"}), "no Markdown notes"),
        (small[:size] + (201 * 2**20).to_bytes(4, "little") + small[size + 4 :], "than 200 MB"),
        (zip_of({f"{n}.md": "" for n in range(10_001)}), "more than 10,000 files"),
        (zip_of({"Long.md": "x" * 100_001}), "Long.md: A note is at most 100,000"),
    ]:
        assert why in previews(table, data).text
    assert table.last == last


@pytest.mark.parametrize("front", ["a: [", "a: &x [1]\nb: *x", "just words"])
def test_front_matter_that_cannot_be_read_stays_in_the_text(front):
    page = read_page(f"---\n{front}\n---\nText".encode())
    assert page.remark and front in page.text


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_note_reads_the_same_however_it_was_saved(newline, encoding):
    text = "---\ntags:\n\xa0\xa0-\xa0court\n---\nSōta.\n\nRen."
    page = read_page(text.replace("\n", newline).encode(encoding))
    assert (page.tags, page.text) == (["court"], "Sōta.\n\nRen.")
