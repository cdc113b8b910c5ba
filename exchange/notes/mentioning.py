"""Rewrites the mentions in a text."""

from collections.abc import Callable
from functools import cache

from characters.notes.mentions import Directory, Named
from exchange.formats.vault.page import outside_code
from pages.markdown import mentions_in


def with_mentions(directory: Directory, written: Callable[[Named], str]) -> Callable[[str], str]:
    """Gives a function of a text. Only what the directory's member may see is found."""

    @cache
    def rows() -> dict[str, Named]:
        return {row.get_absolute_url(): row for row in directory.named}

    def rewrite(text: str) -> str:
        parts, done = [], 0
        for start, end, url in mentions_in(text, directory):
            parts += [text[done:start], written(rows()[url])]
            done = end
        return "".join([*parts, text[done:]])

    return lambda text: outside_code(text, rewrite) if "@" in text else text
