import re
from collections.abc import Callable, Iterator
from typing import TypeVar

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, table
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rules.refusal import Refusal

# Gives the address that a name leads to, if any.
Directory = Callable[[str], str | None]

Found = TypeVar("Found")

# A letter of a script that puts spaces between its words. Japanese, Chinese and Thai do not.
_LETTER = r"[^\W\u0e00-\u0e7f\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
AT = re.compile(rf"(?<!{_LETTER})@(?=\w)")
_WORD_END = re.compile(rf"(?!{_LETTER})\w|[\w.!?)”](?!{_LETTER})")
# The address of a picture that came with a note. No other picture is drawn.
OWN_PICTURE = re.compile(r"/c/[\w-]+/pictures/(?P<digest>[0-9a-f]{64})/")
LONGEST_MENTION = 120
MOST_CELLS = 20_000
# A list takes two levels, and a quotation one.
DEEPEST = 24
# Room for the longest note, if it is all one address and every character needs escaping.
MOST_IN_ADDRESSES = 1_200_000
# The parser tries each "[" as the start of a link, and takes many seconds over a note full of them.
MOST_BRACKETS = 5000


def mentions_in(
    text: str, directory: Callable[[str], Found | None]
) -> Iterator[tuple[int, int, Found]]:
    """The start and end of each `@Name`, and what it names. The longest that is known wins."""
    done = 0
    for at in AT.finditer(text):
        if at.start() < done:
            continue
        following = text[at.end() : at.end() + LONGEST_MENTION].partition("@")[0]
        for length in reversed([word.end() for word in _WORD_END.finditer(following)]):
            if found := directory(following[:length]):
                done = at.end() + length
                yield at.start(), done, found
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


def _too_deep_as_text(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """At its own limit of depth, the parser would drop the rest of the note."""
    return state.level >= DEEPEST and paragraph(state, start, end, silent)


def _link_pictures(state: StateCore) -> None:
    """Nothing is loaded from another host, so a picture is a link that the reader may follow."""
    for block in state.tokens:
        if block.children and "![" in block.content:
            block.children = list(_with_pictures_as_links(block.children))


def _with_pictures_as_links(tokens: list[Token]) -> Iterator[Token]:
    in_link = False
    for token in tokens:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if token.type != "image" or OWN_PICTURE.fullmatch(str(token.attrs["src"])):
            yield token
            continue
        label = Token("text", "", 0, content=f"Picture: {token.content}".removesuffix(": "))
        if in_link:
            yield label
        else:
            yield Token("link_open", "a", 1, attrs={"href": token.attrs["src"]})
            yield label
            yield Token("link_close", "a", -1)


def _frame_tables(state: StateCore) -> None:
    """A wide table scrolls in a frame of its own. Our pages allow no inline style."""
    framed = []
    for token in state.tokens:
        if token.type == "table_open":
            framed.append(Token("frame_open", "div", 1))
        if token.type in ("th_open", "td_open") and (style := token.attrs.pop("style", None)):
            token.attrs["align"] = str(style).removeprefix("text-align:")
        framed.append(token)
        if token.type == "table_close":
            framed.append(Token("frame_close", "div", -1))
    state.tokens = framed


def _new_parser() -> MarkdownIt:
    """HTML is switched off, so that tags which someone types are shown as text."""
    options = {"html": False, "breaks": True, "tasklists": True, "maxNesting": DEEPEST + 3}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.block.ruler.at("table", _bounded_table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.before("table", "too_deep", _too_deep_as_text)
    parser.core.ruler.push("demote_headings", _demote_headings)
    parser.core.ruler.push("frame_tables", _frame_tables)
    parser.core.ruler.push("link_pictures", _link_pictures)
    parser.core.ruler.push("link_mentions", _link_mentions)
    return parser


_parser = _new_parser()
_parser_without_links = _new_parser().disable(["reference", "link", "image"])
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"input"},
    attributes=nh3.ALLOWED_ATTRIBUTES | {"input": {"checked"}},
    set_tag_attribute_values={
        "input": {"type": "checkbox", "disabled": "", "aria-label": "Done"},
        "div": {"class": "scrolls", "tabindex": "0", "role": "group", "aria-label": "Table"},
    },
)


def _repeats_too_much(tokens: list[Token]) -> bool:
    """A link that is defined once is written out in full wherever it is used."""
    inline = (child for block in tokens for child in block.children or ())
    written = sum(len(str(value)) for token in inline for value in token.attrs.values())
    return written > MOST_IN_ADDRESSES


def must_be_drawable(text: str) -> None:
    if text.count("[") > MOST_BRACKETS:
        raise Refusal(f"A text can have at most {MOST_BRACKETS:,} links, tick boxes or other “[”.")
    # Only a text with "]:" in it can define a link.
    if "]:" in text and _repeats_too_much(_parser.parse(text)):
        raise Refusal(
            f"Written out, this text's links would pass {MOST_IN_ADDRESSES:,} characters. "
            "Shorten the long link, or use it less often."
        )


def to_html(text: str, directory: Directory | None = None) -> str:
    """A text that a form would refuse can still come from a file, and shows its links as typed."""
    if not text:
        return ""
    env = {"directory": directory}
    parser = _parser if text.count("[") <= MOST_BRACKETS else _parser_without_links
    tokens = parser.parse(text, env)
    if _repeats_too_much(tokens):
        tokens = _parser_without_links.parse(text, {"directory": directory})
    return _cleaner.clean(_parser.renderer.render(tokens, _parser.options, env))
