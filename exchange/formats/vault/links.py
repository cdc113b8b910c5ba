"""Links between notes, in both of the ways that Obsidian writes them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote

from exchange.formats.vault.container import is_note
from exchange.formats.vault.page import outside_code

_LINK = re.compile(
    r"(?<!\\)(?P<embed>!?)(?:\[\[(?P<wiki>[^\[\]\n]{1,500})\]\]"
    r"|\[(?P<label>[^\[\]\n]{0,500})\]\((?P<address><[^<>\n]{1,500}>"
    r'|(?:[^\s()]|\([^\s()]{0,100}\)){1,500})(?: "[^"\n]{0,200}")?\))'
)
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//|/c/", re.IGNORECASE)
_SIZE = re.compile(r"(^|\|)\d+(x\d+)?$")
# It takes no room, and keeps a mention apart from a letter beside it, as in "[[Crane]]s".
_APART = "\u200b"


@dataclass(frozen=True)
class Link:
    target: str
    heading: str = ""
    label: str = ""
    is_embedded: bool = False

    @property
    def words(self) -> str:
        return self.label or self.target.rpartition("/")[2].removesuffix(".md") or self.heading


def with_links(text: str, replace: Callable[[Link], str]) -> str:
    def one(found: re.Match[str]) -> str:
        if not (link := _link(found)):
            return found[0]
        new, whole = replace(link), found.string
        if not new.startswith("@"):
            return new
        before, after = whole[found.start() - 1 : found.start()], whole[found.end() :][:1]
        return _APART * before.isalnum() + new + _APART * after.isalnum()

    return outside_code(text, lambda prose: _LINK.sub(one, prose))


def link_in(value: str) -> Link:
    """A property names something with a link, or just by its name."""
    found = _LINK.fullmatch(value)
    return (found and _link(found)) or Link(value)


def _link(found: re.Match[str]) -> Link | None:
    if found["wiki"]:
        # In a table the bar is escaped.
        address, _, label = found["wiki"].replace("\\|", "|").partition("|")
    elif _ELSEWHERE.match(address := found["address"].strip("<>")):
        return None
    else:
        address, label = unquote(address).replace("\0", ""), found["label"]
    target, _, heading = address.partition("#")
    label = _SIZE.sub("", label) if found["embed"] else label
    heading = "" if heading.startswith("^") else heading
    return Link(target.strip(), heading.strip(), label.strip(), bool(found["embed"]))


class Finder:
    """A link gives a path from its own note, or the end of a path. The shortest path wins."""

    def __init__(self, paths: Iterable[PurePosixPath]) -> None:
        self._whole: dict[str, PurePosixPath] = {}
        self._ends: dict[str, list[PurePosixPath]] = defaultdict(list)
        for path in sorted(paths, key=lambda path: (len(path.parts), path)):
            parts = str(path.with_suffix("") if is_note(path) else path).casefold().split("/")
            self._whole["/".join(parts)] = path
            for count in range(1, min(len(parts), 20) + 1):
                self._ends["/".join(parts[-count:])].append(path)

    def find(self, target: str, source: PurePosixPath) -> PurePosixPath | None:
        target = re.sub(r"\.(md|markdown)$", "", target.casefold()).lstrip("/")
        beside = posixpath.normpath(f"{str(source.parent).casefold()}/{target}")
        return self._whole.get(beside) or next(iter(self._ends.get(target, ())), None)
