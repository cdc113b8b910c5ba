from io import BytesIO

import pytest

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from characters.creation import hand_over
from characters.notes.editing import save_note
from exchange.keeping.archives import restore_archive, write_archive
from rules.refusal import Refusal
from world.places.editing import remove_place, save_place
from world.places.models import Place


def known(seat):
    return [each.name for each in Place.objects.visible_to(seat.member)]


def test_a_new_place_is_the_gms_alone_until_she_reveals_it(table):
    cellar = save_place(None, name="Cellar", text="Damp", gm_text="A tunnel", by=table.gm.member)
    assert (known(table.gm), known(table.player)) == (["Cellar"], [])
    table.gm.opens(cellar.get_absolute_url()).presses("Reveal")
    assert "The place Cellar became known" in table.player.at("table").text
    page = table.player.reads(cellar.get_absolute_url())
    assert "Damp" in page and "tunnel" not in page


def test_undoing_a_reveal_leaves_no_trace_for_the_players(table):
    save_place(None, name="Cellar", audience=EVERYONE, by=table.gm.member)
    told = table.last
    undo(told, by=table.gm.member)
    assert "Cellar" not in table.player.at("timeline", query="undone").text
    redo(told, by=table.gm.member)
    assert known(table.player) == ["Cellar"] and "Cellar" in table.player.at("timeline").text


def test_an_undo_takes_back_its_own_fields_and_refuses_what_has_changed_again(table):
    gm = table.gm.member
    garden = save_place(None, name="Garden", by=gm)
    save_place(garden, text="Plum trees", by=gm)
    described = table.last
    save_place(garden, name="Orchard", by=gm)
    renamed = table.last
    undo(described, by=gm)
    garden.refresh_from_db()
    assert (garden.name, garden.text) == ("Orchard", "")
    save_place(garden, name="Grove", by=gm)
    with pytest.raises(Refusal, match="changed again"):
        undo(renamed, by=gm)


def test_a_removed_place_cannot_be_edited_from_a_stale_page_and_comes_back_by_undo(table):
    gm = table.gm.member
    garden = save_place(None, name="Garden", by=gm)
    stale = Place.objects.get()
    remove_place(garden, by=gm)
    with pytest.raises(Refusal, match="removed since"):
        save_place(stale, text="Plum trees", by=gm)
    undo(table.last, by=gm)
    assert known(table.gm) == ["Garden"]


def test_a_secret_that_an_undo_brings_back_goes_to_the_characters_present_player(table):
    gm, sota = table.gm.member, table.samurai()
    hut = save_place(None, name="Hut", audience=sota.private_audience, by=gm)
    save_place(hut, audience=GM_ONLY, by=gm)
    hidden = table.last
    hand_over(sota, owner=table.other.member, by=gm)
    undo(hidden, by=gm)
    assert (known(table.player), known(table.other)) == ([], ["Hut"])


def test_it_is_mentioned_and_found_by_those_who_know_of_it(table):
    gm = table.gm.member
    cellar = save_place(None, name="Rice Cellar", text="Damp", by=gm)
    note = save_note(None, title="Clues", text="Look in the @Rice Cellar.", by=gm)
    assert "[a secret place]" in table.player.reads(note.get_absolute_url())
    assert "Rice Cellar" not in table.player.at("search", query="q=damp").text
    assert "Rice Cellar" in table.gm.at("search", query="q=damp").text
    assert "Clues" in table.gm.reads(cellar.get_absolute_url())


def test_a_change_is_undone_in_a_campaign_that_came_from_an_archive(table):
    gm = table.gm.member
    castle, province = (save_place(None, name=name, by=gm) for name in ("Castle", "Province"))
    garden = save_place(None, name="Garden", parent=castle, by=gm)
    save_place(garden, parent=province, by=gm)
    write_archive(file := BytesIO(), by=gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=gm.user)
    undo(twin.campaign.entries.get(number=table.last.number), by=twin)
    around = twin.campaign.places.get(name="Garden").parent
    assert (around.name, around.campaign) == ("Castle", twin.campaign)
