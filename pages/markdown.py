import re
from collections.abc import Callable, Iterator

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# Gives the address that a name leads to, if any.
Directory = Callable[[str], str | None]

_AT = re.compile(r"(?<!\w)@(?=\w)")
_WORD_END = re.compile(r"\w(?!\w)|[.!?)”](?!\w)")
LONGEST_MENTION = 120
MOST_CELLS = 20_000


def mentions_in(text: str, directory: Directory) -> Iterator[tuple[int, int, str]]:
    """The start, end and address of each `@Name`. The longest name that is known wins."""
    done = 0
    for at in _AT.finditer(text):
        if at.start() < done:
            continue
        following = text[at.end() : at.end() + LONGEST_MENTION].partition("@")[0]
        for length in reversed([word.end() for word in _WORD_END.finditer(following)]):
            if url := directory(following[:length]):
                done = at.end() + length
                yield at.start(), done, url
                break


def _link_mentions(state: StateCore) -> None:
    if directory := state.env.get("directory"):
        for block in state.tokens:
            if block.children and "@" in block.content:
                block.children = list(_with_links(block.children, directory))


def _with_links(tokens: list[Token], directory: Directory) -> Iterator[Token]:
    in_link = False
    for token in tokens:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if token.type != "text" or in_link:
            yield token
            continue
        done = 0
        for start, end, url in mentions_in(token.content, directory):
            yield Token("text", "", 0, content=token.content[done:start])
            yield Token("link_open", "a", 1, attrs={"href": url})
            yield Token("text", "", 0, content=token.content[start + 1 : end])
            yield Token("link_close", "a", -1)
            done = end
        yield Token("text", "", 0, content=token.content[done:])


def _demote_headings(state: StateCore) -> None:
    """Prose sits under the page's own headings."""
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"


def _bounded_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are padded, so a few lines could ask for millions of cells. The rest is text."""
    columns = state.src.count("|", state.bMarks[start], state.eMarks[start]) + 1
    # A cell is three tokens.
    rows = (MOST_CELLS - len(state.tokens) // 3) // columns
    return table(state, start, min(end, start + rows), silent)


# Typed HTML stays text. Images are off, since nothing is loaded from another host.
_parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
_parser.enable(["table", "strikethrough"]).disable("image")
_parser.block.ruler.at("table", _bounded_table, {"alt": ["paragraph", "reference"]})
_parser.core.ruler.push("demote_headings", _demote_headings)
_parser.core.ruler.push("link_mentions", _link_mentions)
_cleaner = nh3.Cleaner()


def to_html(text: str, directory: Directory | None = None) -> str:
    return _cleaner.clean(_parser.render(text, {"directory": directory})) if text else ""
