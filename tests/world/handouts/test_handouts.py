from io import BytesIO

import pytest

from campaigns.chronicle.undoing import undo
from campaigns.pictures.models import Picture
from characters.creation import hand_over
from exchange.keeping.archives import restore_archive, write_archive
from tests.daicho.test_query_counts import queries
from tests.support.pictures import dot, upload, uploads
from tests.support.table import Table
from world.handouts.editing import save_handout, show_handout
from world.handouts.models import Handout
from world.handouts.reading import shown_in, unshown_handouts


def letter(table, name="Summons"):
    return save_handout(None, name=name, text="Come **at once**.", by=table.gm.member)


def held_up(seat):
    return [each.text for each in seat.at("notes").page.select("#held-up h2")]


@pytest.mark.parametrize("rules", ["earth", "third", "fourth", "dimensions"])
def test_a_letter_is_prepared_in_secret_shown_put_away_and_kept(db, rules):
    table = Table(rules)
    table.gm.at("handouts").follows("New handout").presses("Save", name="Summons", text="*Come*")
    assert (held_up(table.player), table.player.opens(table.gm.url).status) == ([], 404)
    table.gm.presses("Show to everyone")
    assert (held_up(table.player), held_up(table.gm)) == (["Summons"], [])
    assert table.player.part("#held-up em") == "Come"
    assert table.player.presses("Put away").url == table.campaign.url("notes")
    assert held_up(table.player) == []
    assert "Come" in table.player.at("handouts").follows("Summons").text


def test_showing_it_to_another_tells_the_first_nothing(table):
    table.samurai(), table.samurai("Ren", table.other)
    gm = table.gm.opens(letter(table).get_absolute_url())
    gm.presses("Show to them", to=gm.option("to", "Sōta"))
    assert (held_up(table.player), held_up(table.other)) == (["Summons"], [])
    before = table.player.at("handouts").presses("Put away").at("timeline").text
    gm.presses("Show to them", to=gm.option("to", "Ren"))
    assert (held_up(table.player), held_up(table.other)) == ([], ["Summons"])
    assert table.player.at("timeline").text == before
    assert gm.part("#who-has-it") == "Shown to Ren, Sōta"
    gm.follows("Undo the last showing").presses("Undo it")
    assert (held_up(table.other), "Summons" in table.player.at("handouts").text) == ([], True)


def test_a_picture_is_fetched_only_by_whoever_holds_the_character_now(table):
    gm, sota = table.gm.member, table.samurai()
    seal = save_handout(None, name="Seal", picture=dot(), by=gm)

    def answers():
        return [seat.opens(seal.picture_url).status for seat in (table.player, table.other)]

    assert answers() == [404, 404]
    missing = table.player.at("handout-picture", seal.pk + 1).text
    assert table.player.opens(seal.picture_url).text == missing
    show_handout(seal, to=[sota], by=gm)
    shown = table.last
    assert answers() == [200, 404]
    hand_over(sota, owner=table.other.member, by=gm)
    assert (answers(), held_up(table.player), held_up(table.other)) == ([404, 200], [], ["Seal"])
    undo(shown, by=gm)
    assert answers() == [404, 404]


def test_what_is_shown_while_he_reads_another_is_not_put_away_with_it(table):
    show_handout(letter(table), by=table.gm.member)
    table.player.at("notes")
    show_handout(letter(table, "Warning"), by=table.gm.member)
    table.player.presses("Put away")
    assert held_up(table.player) == ["Warning"]


def test_a_newcomer_puts_all_that_went_before_away_in_one_tap(table):
    for name in "ABCDE":
        show_handout(letter(table, name), by=table.gm.member)
    assert held_up(table.spectator) == ["E", "D", "C"] and "2 more" in table.spectator.text
    assert held_up(table.spectator.presses("Put away")) == []


def test_a_quiet_page_is_told_of_a_handout_and_of_nothing_else(table):
    summons = letter(table)
    table.start()
    assert table.player.at("news", query="quiet&held=").status == 204
    show_handout(summons, by=table.gm.member)
    key = table.player.at("news", query="quiet&held=").page.select_one("#held-up")["data-key"]
    assert table.player.at("news", query=f"quiet&held={key}").status == 204
    table.gm.opens(summons.get_absolute_url()).presses("Take it back")
    news = table.player.at("news", query=f"quiet&held={key}")
    assert (news.status, news.text) == (200, "")


def test_an_upload_that_is_sent_again_acts_once(table):
    url, data = table.gm.at("handout-new").fills("Save", {"name": "Seal"})
    for _ in range(2):
        table.gm.sends(url, data | {"picture": upload()})
    assert (Handout.objects.count(), Picture.objects.count()) == (1, 1)


def test_two_tabs_each_save_their_own_change_and_keep_the_picture(table):
    seal = save_handout(None, name="Seal", picture=dot(), by=table.gm.member)
    stale = table.gm.at("handout-edit", seal.pk).fills("Save", {"text": "Red wax"})
    table.gm.presses("Save", name="Lily").sends(*stale)
    seal.refresh_from_db()
    assert (seal.name, seal.text, bool(seal.picture)) == ("Lily", "Red wax", True)


def test_junk_is_refused_in_words_and_writes_nothing(table):
    summons, foreign = letter(table), Table().samurai()
    last, gm = table.last, table.gm
    assert "needs a picture" in gm.at("handout-new").presses("Save", name="Blank").text
    assert gm.presses("Save", name="a\0", text="x").status == 422
    address = table.campaign.url("handout-show", summons.pk)
    for to, why in (([], "at least one"), (foreign.holding, "Choose again"), ("\0", "again")):
        assert why in gm.opens(summons.get_absolute_url()).sends(address, {"to": to}).text
    assert table.last == last


def test_a_session_knows_what_each_reader_was_shown_in_it(table):
    gm, session = table.gm.member, table.start()
    first, second, third = (letter(table, name) for name in "ZYX")
    show_handout(first, by=gm)
    show_handout(second, to=[table.other.member], by=gm)
    assert (shown_in(gm, session), unshown_handouts(gm)) == ([first, second], [third])
    assert shown_in(table.player.member, session) == [first]


def test_an_archive_keeps_a_handout_with_its_character_and_can_undo_a_new_picture(table):
    gm = table.gm.member
    seal = save_handout(None, name="Seal", picture=dot(), by=gm)
    show_handout(seal, to=[table.samurai()], by=gm)
    table.gm.at("handout-edit", seal.pk).follows("Replace the picture")
    uploads(table.gm, "Upload", upload("blue"))
    write_archive(file := BytesIO(), by=gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=gm.user)
    undo(twin.campaign.entries.get(number=table.last.number), by=twin)
    kept = twin.campaign.handouts.get()
    assert bytes(kept.picture.webp) == dot().webp
    assert kept.audience == twin.campaign.characters.get().private_audience


def test_more_handouts_cost_no_more_queries(table):
    gm, sota, counts = table.gm.member, table.samurai(), []
    for colours in (["red"], ["blue", "green", "tan"]):
        for colour in colours:
            letter(table, f"Unshown {colour}")
            seal = save_handout(None, name=colour, picture=dot(colour), by=gm)
            show_handout(seal, to=[sota], by=gm)
        page = table.campaign.url("handouts")
        counts.append([queries(seat.client.get, page) for seat in (table.gm, table.player)])
    assert counts[0] == counts[1]
