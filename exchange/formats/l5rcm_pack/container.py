"""The ZIP file: its manifest, and the records of its XML files, within the limits."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, ParseError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from defusedxml import DefusedXmlException  # type: ignore[import-untyped]
from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from exchange.decoding import DEEPEST, LARGEST_FILE, as_json, as_text
from exchange.formats.l5rcm_pack.prose import line
from rules.refusal import Refusal

LARGEST_UNPACKED, MOST_FILES, LARGEST_MANIFEST = 50 * 1024 * 1024, 2000, 100_000
# Tags and attributes. The core pack has about 20,000, and each takes time and memory to read.
MOST_MARKUP = 400_000
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_DECLARATION = re.compile(r"\s*<\?xml[^>]*>")
_DECLARED = re.compile(
    rb"""\s*<\?xml[^>]{0,100}encoding=["']"""
    rb"""((?:iso|windows|cp|latin|koi|shift|euc|gb|big|mac)[\w-]{0,20})["']""",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Manifest:
    id: str
    name: str
    version: str


@dataclass(frozen=True)
class Container:
    manifest: Manifest
    # Each record, with the name of its file.
    records: list[tuple[str, Element]]
    warnings: list[str]


def open_pack(data: bytes) -> Container:
    if len(data) > LARGEST_FILE:
        raise Refusal("A data pack is at most 10 MB.")
    try:
        with ZipFile(BytesIO(data)) as archive:
            files = _files(archive)
            place = _manifest_among(files)
            manifest = _manifest(_content(archive, files[place]))
            sheets = {
                line(str(path.relative_to(place.parent)))[-120:]: _content(archive, files[path])
                for path in sorted(files, key=lambda path: str(path).lower())
                if path.suffix.lower() == ".xml" and path.is_relative_to(place.parent)
            }
    except _DAMAGE:
        if data.startswith(b"PK"):
            raise Refusal("The pack is cut short or damaged. Download it again.") from None
        raise Refusal("This is not a data pack, which is a ZIP file named .l5rcmpack.") from None
    if sum(each.count(b"<") + each.count(b"=") for each in sheets.values()) > MOST_MARKUP:
        raise Refusal(f"The pack has more than {MOST_MARKUP:,} XML tags and attributes.")
    warnings: list[str] = []
    records = [(name, each) for name in sheets for each in _records(name, sheets[name], warnings)]
    return Container(manifest, records, warnings)


def _files(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    every = [each for each in archive.infolist() if not each.filename.endswith(("/", "\\"))]
    if len(every) > MOST_FILES:
        raise Refusal(f"The pack has more than {MOST_FILES:,} files.")
    if sum(each.file_size for each in every) > LARGEST_UNPACKED:
        raise Refusal("The pack is more than 50 MB when it is unpacked.")
    by_path = {PurePosixPath(each.filename.replace("\\", "/").lstrip("/")): each for each in every}
    return {
        path: each
        for path, each in by_path.items()
        if not any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
    }


def _manifest_among(files: dict[PurePosixPath, ZipInfo]) -> PurePosixPath:
    """It is at the top, unless the folder itself was zipped."""
    found = [path for path in files if path.name.lower() in ("manifest", "manifest.json")]
    if not found:
        has_packs = any(path.suffix == ".l5rcmpack" for path in files)
        advice = " Unzip it, and choose the .l5rcmpack files inside." if has_packs else ""
        raise Refusal(f"This is not a data pack: it has no file called manifest.{advice}")
    top = min(found, key=lambda path: (len(path.parts), path.name))
    if not all(path.is_relative_to(top.parent) for path in found):
        raise Refusal("This holds several packs. Zip the folder of each one by itself.")
    return top


def _content(archive: ZipFile, file: ZipInfo) -> bytes:
    if file.flag_bits & 1:
        raise Refusal("The pack is locked with a password. Zip it again without one.")
    # Other methods unpack all at once, however much comes out.
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal("The pack is compressed in an unusual way. Zip it again with Deflate.")
    with archive.open(file) as opened:
        return opened.read(file.file_size + 1)


def _manifest(data: bytes) -> Manifest:
    if len(data) > LARGEST_MANIFEST:
        raise Refusal("The pack's manifest is far too long.")
    try:
        found = as_json(as_text(data, "a manifest"))
    except Refusal as refusal:
        raise Refusal(f"The pack's manifest cannot be read. {refusal}") from None
    said = found.items() if isinstance(found, dict) else ()
    texts = {key: line(str(each)) for key, each in said if type(each) in (str, int, float)}
    if not 0 < len(id := texts.get("id", "")) <= 120:
        raise Refusal("The pack's manifest needs an id, of at most 120 characters.")
    return Manifest(id, (texts.get("display_name") or id)[:120], texts.get("version", "")[:40])


def _records(name: str, data: bytes, warnings: list[str]) -> Iterator[Element]:
    text = _decoded(name, data) if data.strip() else ""
    if not text.strip():
        warnings.append(f"{name} is empty.")
        return
    # The declaration has done its work, and may follow a blank line, where XML forbids it.
    if declared := _DECLARATION.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    try:
        root = fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise Refusal(f"{name} has a DOCTYPE, which no data pack needs. Take it out.") from None
    except ParseError as error:
        raise Refusal(f"{name} is not well-formed XML: {error}.") from None
    level = [root]
    for _ in range(DEEPEST):
        for each in level:
            each.tag = each.tag.rpartition("}")[2]
        level = [child for each in level for child in each]
    if level:
        raise Refusal(f"{name} is nested more than {DEEPEST} levels deep.")
    if root.tag.upper() == "L5RCM":
        yield from root
    else:
        warnings.append(f"{name} was left out: it does not begin with L5RCM.")


def _decoded(name: str, data: bytes) -> str:
    declared = _DECLARED.match(data)
    try:
        return data.decode(declared[1].decode()) if declared else as_text(data, "XML")
    except (LookupError, UnicodeError):
        raise Refusal(f"{name} is not in the encoding that it names. Save it as UTF-8.") from None
    except Refusal as refusal:
        raise Refusal(f"{name} cannot be read. {refusal}") from None
