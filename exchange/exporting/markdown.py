"""The book as one Markdown file."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from exchange.exporting.appendices import Article, Passage
from exchange.exporting.book import Book, Chapter

_parser = MarkdownIt("commonmark", {"html": False})


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _blocks(book))) + "\n"


def _blocks(book: Book) -> Iterator[str]:
    yield f"# {_literal(book.title)}"
    yield _aside(book.subtitle)
    yield "## Contents"
    titles = (*book.chapters, "The cast", *(each.title for each in book.appendices))
    yield "\n".join(f"- {_literal(str(each))}" for each in titles)
    for chapter in book.chapters:
        yield from _chapter(chapter)
    yield "## The cast"
    for role in book.cast:
        yield from _article(role)
    for appendix in book.appendices:
        yield f"## {appendix.title}"
        for article in appendix.articles:
            yield from _article(article)


def _article(article: Article) -> Iterator[str]:
    yield from (f"### {_literal(article.name)}", _aside(article.about), _prose(article.description))
    if article.for_the_gm:
        yield from (_aside("GM only"), _prose(article.for_the_gm))
    yield "\n".join(map(_item, article.lines))


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield from (f"## {_literal(str(chapter))}", _aside(chapter.dateline), _prose(chapter.recap))
    for paper in chapter.papers:
        yield re.sub(r"(?m)^#", "###", paper.markdown.strip())
    for heading, lines in chapter.parts:
        yield f"### {heading}"
        yield "\n".join(map(_item, lines))


def _item(line: Passage) -> str:
    text = f"**{_literal(line.text)}**" if line.opens_scene else _literal(line.text)
    return f"- {text} {_aside(line.secrecy)}".rstrip()


def _aside(text: str) -> str:
    return text and f"*{_literal(text)}*"


def _literal(text: str) -> str:
    """The text on one line, escaped so that a Markdown reader takes none of it for markup."""
    escaped = re.sub(r"[\\`*_\[\]<>#|~]|&(?=#?\w+;)|^[-+]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", escaped)


def _prose(text: str) -> str:
    """As it was typed, but quoted if a heading or an open code fence would upset the book."""
    if any(token.type in ("heading_open", "fence") for token in _parser.parse(text)):
        text = "\n".join(f"> {line}" for line in text.splitlines())
    # Typed HTML is text on our pages, so it stays text here.
    return re.sub(r"<(?=[!?/A-Za-z])(?!https?://)", "&lt;", text.strip())
