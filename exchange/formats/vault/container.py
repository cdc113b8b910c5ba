"""The zip file, within the limits."""

import unicodedata
import zlib
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rules.refusal import Refusal

LARGEST_MB, MOST_FILES = 200, 10_000
NOTES = (".md", ".markdown")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".heic", ".heif")
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    NotImplementedError,
    OverflowError,
    OSError,
)
_HAS_A_PASSWORD, _IS_UTF8 = 0x1, 0x800

Files = dict[PurePosixPath, bytes]


def is_note(path: PurePosixPath) -> bool:
    return path.suffix.lower() in NOTES


def is_picture(path: PurePosixPath) -> bool:
    return path.suffix.lower() in PICTURES


def unzipped(file: IO[bytes]) -> Files:
    """A file that is neither a note nor a picture is listed, but not read."""
    try:
        with ZipFile(file) as archive:
            listed = _listed(archive)
            if not any(map(is_note, listed)):
                raise Refusal("This zip holds no Markdown notes, whose names end in .md.")
            return {
                path: _content(archive, each) if is_note(path) or is_picture(path) else b""
                for path, each in listed.items()
            }
    except _DAMAGE:
        file.seek(0)
        if file.read(2) == b"PK":
            raise Refusal("The zip is cut short or damaged. Zip the folder again.") from None
        raise Refusal("This is not a zip. Zip the folder of notes, and choose that.") from None


def zipped(files: Mapping[PurePosixPath, bytes]) -> bytes:
    with ZipFile(written := BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(str(path), content, ZIP_DEFLATED if is_note(path) else ZIP_STORED)
    return written.getvalue()


def _listed(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    listed = {
        path: each
        for each in archive.infolist()
        if not each.filename.endswith(("/", "\\")) and (path := _path_of(each)).parts
        if not any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
    }
    if len(listed) > MOST_FILES:
        raise Refusal(f"The zip has more than {MOST_FILES:,} files. Import it in parts.")
    if sum(each.file_size for each in listed.values()) > LARGEST_MB * 1024 * 1024:
        raise Refusal(f"The zip is more than {LARGEST_MB} MB unpacked. Import it in parts.")
    return listed


def _path_of(file: ZipInfo) -> PurePosixPath:
    name = file.filename
    if not file.flag_bits & _IS_UTF8:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/").lstrip("/"))


def _content(archive: ZipFile, file: ZipInfo) -> bytes:
    if file.flag_bits & _HAS_A_PASSWORD:
        raise Refusal("The zip is locked with a password. Zip the folder again without one.")
    # Other methods unpack all at once, however much comes out.
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal("The zip is compressed in an unusual way. Zip it again with Deflate.")
    with archive.open(file) as opened:
        return opened.read(file.file_size + 1)
