from django.db import connection
from django.test.utils import CaptureQueriesContext
from markdown_it import MarkdownIt

from campaigns.audiences import EVERYONE
from characters.pips.models import PipChange
from exchange.exporting.book import book_for
from exchange.exporting.markdown import as_markdown
from play.petitions.editing import put_petition
from rules.calendar import Date
from world.calendar.dating import set_date
from world.calendar.events import save_event
from world.handouts.editing import save_handout, show_handout
from world.people.editing import save_person
from world.places.editing import save_place
from world.threads.editing import save_clue, save_thread
from world.threads.giving import give_clue
from world.ties.editing import save_tie


def test_the_book_files_awards_by_session_and_leaves_out_what_was_undone(table):
    sota = table.samurai(honor="3.8")
    table.start()
    table.gm.awards(sota, "a kept promise", honor=3)
    table.gm.awards(sota, "a slip of the brush", honor=1)
    table.gm.undoes(PipChange.objects.get(reason="a slip of the brush").entry)
    table.player.at("export").follows("The book")
    assert "a kept promise" in table.player.part("#chapter-2 .awards")
    assert "a slip of the brush" not in table.player.text
    assert "Played by Ken" in table.player.part("#cast")


def test_more_sessions_and_characters_take_no_more_queries(table):
    counts = []
    for number in (1, 2):
        table.samurai(f"Sōta {number}")
        table.campaign.game_sessions.create(number=number)
        with CaptureQueriesContext(connection) as queries:
            book_for(table.player.member)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_nothing_typed_upsets_the_markdown(table):
    table.samurai("*Sōta* <b>")
    table.campaign.game_sessions.create(number=1, recap="# Rain\n<script>\n```\nleft open")
    html = MarkdownIt().render(as_markdown(book_for(table.gm.member)))
    assert "<h2>The cast</h2>\n<h3>*Sōta* &lt;b&gt;</h3>" in html
    assert "<script>" not in html


def test_a_table_without_a_world_has_no_appendices(table):
    table.npc()
    assert not book_for(table.gm.member).appendices


def test_the_book_has_the_world_as_its_reader_knows_it(table):
    gm, sota, envoy = table.gm.member, table.samurai(), table.npc()
    known = {"audience": EVERYONE, "by": gm}
    castle = save_place(None, name="Castle", text="Old.", gm_text="Kageyuri cellars", **known)
    save_place(None, name="Garden", parent=castle, **known)
    save_person(envoy, office="Envoy", place=castle, hides="Kageyuri pay", by=gm)
    save_tie(None, source=envoy, target=sota, word="rival", note="Since @Garden", **known)
    save_tie(None, source=envoy, target=sota, word="Kageyuri", by=gm)
    plot = save_thread(None, name="The Kageyuri", segments=4, by=gm)
    give_clue(save_clue(None, name="The rope was cut", thread=plot, by=gm), to=[sota], by=gm)
    put_petition(name="Whose bridge?", sides=["Ours", "Theirs"], backers=[sota], **known)
    show_handout(save_handout(None, name="A letter", text="Come to *tea*.", by=gm), by=gm)
    set_date(Date(1123, 9, 9).number, by=gm)
    save_event(None, name="The thaw", day=Date(1123, 9, 12).number, **known)
    his, hers = as_markdown(book_for(table.player.member)), as_markdown(book_for(gm))
    for expected in (
        "- Office: Envoy\n- Place: Castle\n",
        "Sōta. Since Garden",
        "### Garden\n\n*In Castle*",
        "### Other clues\n\n- The rope was cut. Known to Sōta.",
        "Backed by Sōta",
        "Come to *tea*.",
        "### The thaw\n\n*12th of the Boar, 1123*",
    ):
        assert expected in his
    assert "Kageyuri" not in his + table.player.at("book").html
    assert "The rope was cut" in table.player.part("#threads-and-clues")
    assert "- Hides: Kageyuri pay *GM only*" in hers and "*GM only*\n\nKageyuri cellars" in hers
    assert "*Open · Clock: 0 of 4 · GM only*\n\n- The rope was cut" in hers
