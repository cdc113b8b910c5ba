import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore


def _demote_headings(state: StateCore) -> None:
    """Prose sits under the page's own headings."""
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"


# Typed HTML stays text. Images are off, since nothing is loaded from another host.
_parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
_parser.enable(["table", "strikethrough"]).disable("image")
_parser.core.ruler.push("demote_headings", _demote_headings)


def to_html(text: str) -> str:
    return nh3.clean(_parser.render(text))
