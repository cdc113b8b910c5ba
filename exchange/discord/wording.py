"""People's words as Discord text, which marks nothing up and fits in a message."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt

LONGEST = 2000
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]]|:(?=//)")
_LIST_MARK = re.compile(r"^( *[0-9]*)([-+.])(?= )", re.MULTILINE)
_parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def length(text: str) -> int:
    """In UTF-16 units, which is the longest way to count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def escaped(text: str) -> str:
    plain = _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    # These two would ping nobody, but would be lit up as if they had.
    return re.sub("@(?=everyone|here)", "@\N{ZERO WIDTH SPACE}", plain)


def paragraphs_of(markdown: str) -> Iterator[str]:
    """The words of some prose, escaped. Discord's Markdown is not ours, so the marks go."""
    bullet = ""
    for token in _parser.parse(markdown):
        if token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "• "
        parts = token.children or [token]
        words = "".join("\n" if each.type.endswith("break") else each.content for each in parts)
        if words.strip():
            yield escaped(bullet + words.strip())
            bullet = ""


def fitted(paragraphs: Sequence[str], link: str, *, heading: str = "") -> str:
    """Whole if it fits. Otherwise it is cut at a paragraph, or a word, and links to the rest."""
    head = f"{heading}\n\n" if heading else ""
    whole = (head + "\n\n".join(paragraphs)).strip()
    if length(whole) <= LONGEST:
        return whole
    tail = f"\n\nRead the rest: <{link}>"
    room = LONGEST - length(head + tail)
    kept: list[str] = []
    for paragraph in paragraphs:
        if length("\n\n".join([*kept, paragraph])) > room:
            break
        kept.append(paragraph)
    return head + ("\n\n".join(kept) or cut(paragraphs[0], room)) + tail


def cut(text: str, room: int = LONGEST) -> str:
    if length(text) <= room:
        return text
    start = text.encode("utf-16-le", "replace")[: 2 * (room - 1)].decode("utf-16-le", "ignore")
    at_a_word = start.rpartition(" ")[0]
    return (at_a_word if len(at_a_word) > len(start) / 2 else start).rstrip("\\") + "…"
