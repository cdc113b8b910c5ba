"""An uploaded zip, read as far as it can be before anyone says what its folders are."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO

from django.core.files.base import ContentFile
from PIL import Image

from campaigns.models import Campaign
from exchange.formats.vault.container import Files, is_note, is_picture, unzipped
from exchange.formats.vault.page import Page, read_page, texts_in
from pages.pictures import Encoded, square_webp, whole_webp
from rules.refusal import Refusal
from rules.words import folded

LEFT_OUT = "out"
SORTS = {
    "person": "People",
    "place": "Places",
    "faction": "Factions",
    "thread": "Threads",
    "clue": "Clues",
    "note": "Notes",
    LEFT_OUT: "Leave out",
}
_WORDS = {
    "person": "people person persons npc npcs character characters cast pc pcs",
    "place": "place places location locations geography provinces cities regions",
    "faction": "faction factions clan clans families organizations organisations groups",
    "thread": "thread threads",
    "clue": "clue clues",
    "note": "note notes session sessions journal",
    LEFT_OUT: "template templates",
}
_SORT_OF_WORD = {word: sort for sort, words in _WORDS.items() for word in words.split()}
# Each has a field in the preview's form. Past this, folders go with the one that holds them.
MOST_FOLDERS = 200


@dataclass
class Vault:
    pages: dict[PurePosixPath, Page] = field(default_factory=dict)
    pictures: dict[PurePosixPath, Encoded] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    # The folder by which each page is sorted.
    folder_of: dict[PurePosixPath, PurePosixPath] = field(default_factory=dict)
    _squares: dict[PurePosixPath, bytes] = field(default_factory=dict)

    @property
    def folders(self) -> dict[PurePosixPath, int]:
        return dict(sorted(Counter(self.folder_of.values()).items()))

    def guesses(self) -> dict[PurePosixPath, str]:
        """By the `type` that most of a folder's notes give, or else by the folder's name."""
        said: dict[PurePosixPath, Counter[str]] = {each: Counter() for each in self.folders}
        for path, page in self.pages.items():
            kind = "".join(texts_in(page.front.get("type"))).lower()
            said[self.folder_of[path]][_SORT_OF_WORD.get(kind, "")] += 1
        return {folder: _guess(folder, own.most_common(1)[0][0]) for folder, own in said.items()}

    def portrait(self, path: PurePosixPath) -> bytes:
        if path not in self._squares:
            self._squares[path] = square_webp(ContentFile(self.pictures[path].webp))
        return self._squares[path]


def digest_of(webp: bytes) -> str:
    return hashlib.sha256(webp).hexdigest()


def prepared(upload: IO[bytes], campaign: Campaign) -> Files:
    """The zip's files, with each picture re-encoded or else emptied. Take no lock around it."""
    files = unzipped(upload)
    stored = set(campaign.pictures.values_list("digest", flat=True))
    portraits = set(campaign.characters.values_list("portrait_tag", flat=True))
    for path in filter(is_picture, files):
        # One of the campaign's own would count as another if it were encoded again.
        if (digest := digest_of(files[path])) not in stored and digest[:12] not in portraits:
            try:
                files[path] = whole_webp(ContentFile(files[path])).webp
            except Refusal:
                files[path] = b""
    return files


def vault_of(files: Files) -> Vault:
    """`files` have been `prepared`."""
    vault = Vault()
    for path in sorted(files, key=lambda p: (len(p.parts), p.parent, len(p.name), p.name)):
        if is_note(path):
            try:
                page = vault.pages[path] = read_page(files[path])
                vault.remarks += [f"{path}: {page.remark}"] if page.remark else []
            except Refusal as refusal:
                vault.remarks.append(f"{path} is left out. {refusal}")
        elif files[path]:
            vault.pictures[path] = Encoded(files[path], *Image.open(BytesIO(files[path])).size)
        elif is_picture(path):
            vault.remarks.append(f"{path} is left out: the picture is damaged or too large.")
        else:
            vault.remarks.append(f"{path} is left out: it is neither a note nor a picture.")
    for depth in range(8, -1, -1):
        vault.folder_of = {p: PurePosixPath(*p.parent.parts[:depth]) for p in vault.pages}
        if len(set(vault.folder_of.values())) <= MOST_FOLDERS:
            break
    return vault


def _guess(folder: PurePosixPath, said: str) -> str:
    words = (word for part in reversed(folder.parts) for word in reversed(folded(part).split()))
    bare = (word.strip("0123456789_-.") for word in words)
    named = next(filter(None, map(_SORT_OF_WORD.get, bare)), "note")
    return named if named == LEFT_OUT else said or named
