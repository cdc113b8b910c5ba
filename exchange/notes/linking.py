"""Gives each note its name and its row, and turns its links into mentions and pictures."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from exchange.formats.vault.container import is_picture
from exchange.formats.vault.links import Finder, Link, link_in, with_links
from exchange.formats.vault.page import Page, texts_in
from exchange.notes.draft import Draft
from exchange.notes.present import MODELS, Present
from exchange.notes.vault import LEFT_OUT, Vault, digest_of
from pages.forms import LONGEST_NAME
from rules.words import folded

# An export gives this where a file cannot be called what its subject is called.
EXACT_NAME = "exact name"


@dataclass
class Item:
    path: PurePosixPath
    page: Page
    sort: str
    name: str
    # The properties that have not found a field. They stay in the GM's text, so none is lost.
    left: dict[str, Any]
    row: Any = None
    # What would have gone where players read, and goes in the GM's text instead.
    held_back: list[str] = field(default_factory=list)

    def says(self, key: str) -> str:
        return ", ".join(texts_in(self.left.get(key)))

    def take(self, key: str) -> str:
        return ", ".join(texts_in(self.left.pop(key, None)))


def items_of(vault: Vault, sorts: Mapping[PurePosixPath, str]) -> list[Item]:
    """A second note of one name is told apart by its folder."""
    items: list[Item] = []
    taken: Counter[str] = Counter()
    for path, page in vault.pages.items():
        if (sort := sorts[vault.folder_of[path]]) == LEFT_OUT:
            continue
        item = Item(path, page, sort, "", dict(page.front))
        if item.says("type").lower() in (sort, "session", "npc"):
            item.take("type")
        exact = item.take(EXACT_NAME)
        name = plain = " ".join((exact or path.stem).split())[:LONGEST_NAME].strip() or "Untitled"
        while taken[folded(name)] and (not exact or sort == "faction"):
            taken[folded(name)] += 1
            folder = path.parent.name[:25].strip()
            name = f"{plain[:90]} ({folder if name == plain and folder else taken[folded(name)]})"
        taken[folded(name)] += 1
        item.name = name
        items.append(item)
    return items


class Linker:
    def __init__(self, vault: Vault, items: list[Item], present: Present, draft: Draft) -> None:
        self.vault, self.present, self.draft = vault, present, draft
        self.unresolved: dict[str, None] = {}
        self._items = {item.path: item for item in items}
        self._finder = Finder([*self._items, *vault.pictures])
        self._aliases = {folded(name): item for item in items for name in item.page.aliases}
        self._aliases |= {folded(item.name): item for item in items}

    def row_for(self, link: Link, source: Item, *sorts: str) -> Any:
        """What it leads to in the zip, or else in the campaign."""
        path, name = self._finder.find(link.target, source.path), Link(link.target).words
        item = (path and self._items.get(path)) or self._aliases.get(folded(name))
        if item and item.row and item.sort in (sorts or MODELS):
            return item.row
        return next(filter(None, (self.present.named(s, name) for s in sorts or MODELS)), None)

    def take_row(self, item: Item, key: str, *sorts: str) -> Any:
        row = self.row_for(link_in(said), item, *sorts) if (said := item.says(key)) else None
        if row:
            item.take(key)
        return row

    def take_picture(self, item: Item, *keys: str) -> PurePosixPath | None:
        """The one that a property names, or else the first that the text shows."""
        for key in keys:
            if key in item.left and (path := self._picture(link_in(item.says(key)), item)):
                item.take(key)
                return path
        links: list[Link] = []

        def collect(link: Link) -> str:
            links.append(link)
            return ""

        with_links(item.page.text, collect)
        return next(filter(None, (self._picture(each, item) for each in links)), None)

    def stored(self, path: PurePosixPath) -> str:
        """The picture's digest. It is stored if the import writes anything."""
        digest = digest_of(self.vault.pictures[path].webp)
        self.draft.pictures[digest] = self.vault.pictures[path]
        return digest

    def shown(self, path: PurePosixPath, label: str = "") -> str:
        return f"![{label}]({self.draft.campaign.url('note-picture', self.stored(path))})"

    def prose(self, text: str, item: Item) -> str:
        return with_links(text, lambda link: self._rewritten(link, item))

    def _picture(self, link: Link, item: Item) -> PurePosixPath | None:
        path = self._finder.find(link.target, item.path)
        return path if path and is_picture(path) else None

    def _rewritten(self, link: Link, item: Item) -> str:
        if not link.target:
            return link.words
        if path := self._picture(link, item):
            return self.shown(path, link.label)
        if not (row := self.row_for(link, item)):
            self.unresolved[link.target] = None
            return link.words
        if link.label and folded(link.label) != folded(str(row)):
            return f"{link.label} (@{row})"
        return f"@{row} ({link.heading})" if link.heading else f"@{row}"
