from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from campaigns.founding import delete_campaign
from campaigns.pictures import storing
from campaigns.pictures.models import Picture
from exchange.keeping.archives import restore_archive, write_archive
from rules.refusal import Refusal
from tests.support.pictures import dot, known_map, upload, uploads
from world.handouts.editing import save_handout
from world.places.editing import move_party, save_place
from world.places.mapping import pin_place, remove_map, set_map
from world.places.models import Pin
from world.places.reading import map_of, where_the_party_is


@pytest.fixture
def castle(table):
    return save_place(None, name="Castle", audience=EVERYONE, by=table.gm.member)


@pytest.fixture
def well(table, castle):
    return save_place(None, name="Well", parent=castle, audience=EVERYONE, by=table.gm.member)


def clicks(gm, x, y, **fields):
    url, data = gm.fills("Pin it there", fields)
    return gm.sends(url, data | {"x": x, "y": y})


def test_a_map_cannot_be_fetched_until_it_is_revealed_nor_after_that_is_undone(table, castle):
    uploads(table.gm.opens(castle.get_absolute_url()).follows("Upload a map"), "Upload", upload())
    address, fetch = table.gm.page.select_one("#map img")["src"], table.player.client.get
    assert fetch(address).status_code == 404
    assert "map" not in table.player.reads(castle.get_absolute_url()).lower()
    table.gm.presses("Reveal the map")
    sent = fetch(address)
    assert (sent["Content-Type"], sent["Cache-Control"]) == ("image/webp", "private, no-cache")
    assert fetch(address, HTTP_IF_NONE_MATCH=sent["ETag"]).status_code == 304
    undo(table.last, by=table.gm.member)
    assert fetch(address, HTTP_IF_NONE_MATCH=sent["ETag"]).status_code == 404


def test_a_click_or_two_numbers_place_a_pin_that_is_secret_until_revealed(table, castle, well):
    known_map(castle, by=table.gm.member)
    # The picture is twice as wide as it is high, and so is drawn at 1000 by 500.
    clicks(table.gm.at("place-pins", castle.pk), 250, 400)
    assert list(Pin.objects.values_list("place", "across", "down")) == [(well.pk, 250, 800)]
    assert not table.player.opens(castle.get_absolute_url()).page.select(".pin-layer a, #pins")
    assert "On the map of" not in table.player.reads(well.get_absolute_url())
    table.gm.presses("Reveal the pin").follows("Move").presses("Pin it there", across=0, down=35)
    pin = table.player.opens(castle.get_absolute_url()).page.select_one(".pin-layer svg")
    assert (pin["x"], pin["y"], pin.a["href"]) == ("0.0%", "35.0%", well.get_absolute_url())


def test_a_secret_place_has_no_pin_for_the_players(table, castle):
    gm = table.gm.member
    tunnel = save_place(None, name="Tunnel", by=gm)
    pin_place(known_map(castle, by=gm), tunnel, across=5, down=5, is_secret=False, by=gm)
    assert not table.player.opens(castle.get_absolute_url()).page.select(".pin-layer svg")
    move_party(tunnel, by=gm)
    assert "Tunnel" in table.player.opens(castle.get_absolute_url()).part("#pins")


@pytest.mark.parametrize(
    ("x", "y", "fields", "why"),
    [
        (0, 0, {}, "Click the map"),
        ("\0", "x", {}, "Click the map"),
        (10**30, 5, {}, "not on the map"),
        (-9, 5, {}, "not on the map"),
        (0, 0, {"across": 101, "down": 1}, "from 0 to 100"),
        (5, 5, {"place": "0"}, "no longer one of the choices"),
        (5, 5, {"picture": "older"}, "has been replaced"),
    ],
)
def test_a_pin_that_makes_no_sense_is_refused(table, castle, well, x, y, fields, why):
    known_map(castle, by=table.gm.member)
    assert why in clicks(table.gm.at("place-pins", castle.pk), x, y, **fields).text
    assert not Pin.objects.exists()


@pytest.mark.parametrize(("data", "why"), [(b"", "empty"), (b"<svg/>", "is not a JPEG")])
def test_a_file_that_is_no_picture_is_refused(table, castle, data, why):
    file = SimpleUploadedFile("map.png", data)
    assert why in uploads(table.gm.at("place-map", castle.pk), "Upload", file).text
    assert not Picture.objects.exists()


def test_a_picture_is_stored_once_and_a_full_campaign_takes_no_other(table, castle, monkeypatch):
    gm = table.gm.member
    set_map(castle, picture=dot(), by=gm)
    monkeypatch.setattr(storing, "MOST_MB", 0)
    save_handout(None, name="The same", picture=dot(), by=gm)
    with pytest.raises(Refusal, match="holds at most"):
        set_map(castle, picture=dot("blue"), by=gm)
    assert Picture.objects.count() == 1


def test_an_undo_cannot_give_a_place_two_maps(table, castle):
    gm = table.gm.member
    remove_map(set_map(castle, picture=dot(), by=gm), by=gm)
    removed = table.last
    set_map(castle, picture=dot("blue"), by=gm)
    with pytest.raises(Refusal, match="another map"):
        undo(removed, by=gm)


def test_an_archive_keeps_it_all_and_can_undo_a_replaced_map(table, castle, well):
    gm = table.gm.member
    pin_place(known_map(castle, by=gm), well, across=5, down=6, by=gm)
    move_party(well, by=gm)
    set_map(castle, picture=dot("blue"), by=gm)
    replaced = table.last.number
    write_archive(file := BytesIO(), by=gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=gm.user)
    delete_campaign(typed_name="Winter Court", by=gm)
    undo(twin.campaign.entries.get(number=replaced), by=twin)
    map_ = map_of(twin, twin.campaign.places.get(name="Castle"))
    assert bytes(map_.picture.webp) == dot().webp
    assert map_.pins.get(across=5, down=6).place == where_the_party_is(twin)
