import re
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.audiences import EVERYONE
from campaigns.chronicle.undoing import undo
from characters.notes.editing import save_note
from exchange.keeping.archives import restore_archive, write_archive
from play.petitions import editing, swaying
from play.petitions.closing import close_petition
from play.petitions.reading import open_petitions
from play.scenes.running import open_scene
from play.tray.jots import waiting_jots, worth_of
from rules.refusal import Refusal
from tests.support.ledgers import grant
from tests.support.table import Table
from world.people.models import Person


def test_a_petition_is_the_gms_until_revealed_and_a_player_can_join_it(table):
    table.samurai()
    judge = table.npc()
    assert "At court" not in table.gm.at("table").text
    gm = table.gm.at("court").follows("New petition")
    gm.presses("Put", name="Whose bridge?", first="Ours", second="ours", people=[judge])
    assert "each with its own name" in gm.text and not table.campaign.courtpetitions.exists()
    url = gm.presses("Put", second="Theirs").url
    assert table.player.opens(url).status == 404 and "bridge" not in table.player.at("table").text
    gm.presses("Reveal")
    table.samurai("Ren", table.other)
    table.other.opens(url).follows("Back this side : Theirs").presses("Back it")
    assert "Ren" in table.player.opens(url).part("#standing") and "own aid" in table.player.text


def test_secret_terms_move_no_figure_of_a_players(table, court):
    gm = table.gm.opens(court.url).follows("Edit Doji Akito")
    gm.presses("Save", weight=7, leaning=court.theirs, hides_weight=True, hides_leaning=True)
    assert "“Theirs” leads" in gm.text and "0 of 7" in gm.text
    page = table.player.reads(court.url)
    assert "No side leads" in page and "1 of 1" in page and "Leans" not in page


@pytest.mark.parametrize("ruleset", ["earth", "third", "fourth"])
def test_closing_proposes_glory_for_the_leaders_backers_and_can_be_undone(db, court_at, ruleset):
    court = court_at(table := Table(ruleset))
    editing.add_backer(court.theirs, character=table.samurai("Ren", table.other), by=court.gm)
    table.gm.opens(court.judge.get_absolute_url()).presses("Adjust", side=court.ours, amount=2)
    table.gm.opens(court.url).follows("Close the petition").presses("Close it")
    waiting = [(jot.character, worth_of(jot, court.gm)) for jot in waiting_jots(court.gm)]
    assert waiting == [(court.sota, "+3 Glory")]
    assert "Decided for “Ours”" in table.player.reads(court.url)
    with pytest.raises(Refusal, match="closed"):
        court.roll(9, 9, 9)
    table.gm.follows("Undo the closing").presses("Undo it")
    assert not waiting_jots(court.gm) and len(open_petitions(court.ken)) == 1


def test_a_ruleset_with_no_glory_puts_the_win_in_the_tray_in_words(db):
    table = Table("dimensions")
    parts = {"backers": [table.samurai("Aki")], "people": [table.npc()], "audience": EVERYONE}
    petition = editing.put_petition(name="Whose?", sides=["A", "B"], by=table.gm.member, **parts)
    read = table.player.reads(petition.get_absolute_url()) + table.player.follows("Sway").text
    read += table.player.presses("Roll").text + table.gm.at("court-close", petition.pk).text
    table.gm.presses("Close it", winner=petition.sides.first())
    assert "Winning the petition “Whose?”" in table.gm.follows("The tray").text
    assert not re.search(r"(?i)glory|honor|samurai", read)


def test_a_guess_at_a_secret_petitions_name_is_not_confirmed(table, court):
    plot = editing.put_petition(name="Treason", sides=["Aye", "No"], by=court.gm)
    close_petition(plot, winner=None, by=court.gm)
    note = save_note(None, title="A guess", text="Is it @Treason?", by=court.ken)
    assert "Is it @Treason?" in table.player.reads(note.get_absolute_url())


def test_closing_with_no_winner_proposes_nothing(court):
    close_petition(court.petition, winner=None, by=court.gm)
    assert not waiting_jots(court.gm) and not open_petitions(court.gm)


def test_a_third_side_can_be_removed_but_not_a_second(table, court):
    table.gm.opens(court.url).follows("Add a side").presses("Save", name="Neither")
    assert "Neither" not in table.gm.follows("Edit the side : Neither").presses("Remove").text
    assert "needs two sides" in table.gm.follows("Edit the side : Ours").presses("Remove").text


def test_junk_in_any_form_is_refused_and_writes_nothing(table, court, court_at):
    foreign, pk, judge = court_at(Table()), court.petition.pk, court.judge.pk
    forms = {
        ("court-new",): "name first second",
        ("court-edit", pk): "name",
        ("court-close", pk): "winner",
        ("court-side-new", pk): "name",
        ("court-side", court.ours.pk): "name",
        ("court-backer-new", court.ours.pk): "character",
        ("court-backer", court.backer.pk): "side",
        ("court-person-new", pk): "character weight tn",
        ("court-person-edit", judge): "weight tn head_start leaning",
        ("court-adjust", judge): "side amount",
        ("court-sway", judge, court.backer.pk): "skill raises dice",
    }
    last = table.last
    for route, names in forms.items():
        for junk in ("9" * 400, "a\0b", *([foreign.ours.pk] if "adjust" in route[0] else [])):
            gm = table.gm.sends(table.campaign.url(*route), dict.fromkeys(names.split(), junk))
            assert (route, gm.status) == (route, 422)
    assert table.last == last


def test_the_pages_take_no_more_queries_for_a_larger_court(table, court):
    def grow(name):
        backer = editing.add_backer(court.theirs, character=table.npc(f"{name} 1"), by=court.gm)
        person = table.npc(f"{name} 2")
        editing.add_listener(court.petition, character=person, by=court.gm)
        for holder in (court.sota, backer.character):
            grant(holder, kind="favor", faction=person, reason="tea", by=court.gm)
        court.roll(*[9] * 3, backer=backer, by=court.gm)
        swaying.adjust_influence(court.judge, side=court.ours, amount=1, by=court.gm)
        editing.put_petition(name=name, sides=["A", "B"], audience=EVERYONE, by=court.gm)
        with CaptureQueriesContext(connection) as made:
            for url in (court.url, court.judge.get_absolute_url(), table.campaign.url("court")):
                table.player.reads(url), table.gm.reads(url)
        return len(made)

    first, _, third = map(grow, ("Aya", "Bo", "Chie"))
    assert first == third


def test_an_archive_keeps_a_petition_and_can_still_undo_it(table, court):
    rolled = court.roll(9, 8, 1)
    closed = close_petition(court.petition, winner=court.ours, by=court.gm)
    write_archive(file := BytesIO(), by=court.gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=court.gm.user)
    undo(twin.campaign.entries.get(number=closed.number), by=twin)
    assert [each.influence for each in open_petitions(twin)[0].sides] == [2, 0]
    undo(twin.campaign.entries.get(number=rolled.number), by=twin)
    assert open_petitions(twin)[0].leader is None and court.influence() == (2, 0)


def test_a_petition_and_a_court_scene_show_faces_and_offices(table, court):
    judge = court.judge.character
    Person.objects.create(campaign=table.campaign, npc=judge, office="Steward", audience=EVERYONE)
    scene = open_scene("court", roles={"present": [court.sota, judge]}, by=court.gm)
    for url, part in ((scene.get_absolute_url(), "#tracker"), (court.url, "#listeners")):
        assert "A Doji Akito Steward" in table.player.opens(url).part(part)


def test_a_persons_page_has_his_part_at_court_as_its_reader_knows_it(table, court):
    judge, plotter = court.judge.character, table.npc("Kage")
    assert "At court" not in table.gm.at("sheet", plotter.pk).text
    editing.add_backer(court.theirs, character=plotter, in_secret=True, by=court.gm)
    assert "Backs “Theirs”" in table.gm.at("sheet", plotter.pk).part("#at-court")
    assert "At court" not in table.player.at("sheet", plotter.pk).text

    table.gm.opens(court.judge.get_absolute_url())
    table.gm.presses("Adjust", side=court.theirs, amount=1, in_secret=True)
    assert "for “Theirs”" in table.gm.at("sheet", judge.pk).part("#at-court")
    assert "undecided" in table.player.at("sheet", judge.pk).part("#at-court")
    court.roll(9, 8, 1)
    assert "for “Ours”" in table.player.at("sheet", judge.pk).part("#at-court")

    table.gm.opens(court.url).follows("Close the petition").presses("Close it")
    assert "At court" not in table.player.at("sheet", judge.pk).text


def test_the_feed_sets_a_question_apart_from_its_sentence(table, court):
    assert "The petition “Whose bridge?” became known." in table.player.at("table").text
