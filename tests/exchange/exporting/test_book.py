from django.db import connection
from django.test.utils import CaptureQueriesContext
from markdown_it import MarkdownIt

from characters.pips.models import PipChange
from exchange.exporting.book import book_for
from exchange.exporting.markdown import as_markdown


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
