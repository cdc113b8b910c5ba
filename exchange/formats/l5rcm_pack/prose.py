"""Mends what copying from a PDF did to names and descriptions."""

import re
import unicodedata
from xml.etree.ElementTree import Element

LONGEST_TEXT = 20_000
_UNSTORABLE = re.compile("[\0-\x08\x0e-\x1f\ud800-\udfff]")
# No English word ends in "fi" or "fl", so a space after one is a split ligature.
_SPLIT_LIGATURE = re.compile(r"(?<=f[il]) (?=[a-z])")
_BROKEN_WORD = re.compile(r"([a-z]{2,30})-\n([a-z]{2,30})")
_SMALL_WORD = re.compile(r"(?<=[\w'] )(Of|The|And|In|To|A|An|On|For|With|From|By|As|At)(?= )")
_LIST_ITEM = re.compile(r"[•*-] |\d+[.)] ")


def line(text: str | None) -> str:
    text = " ".join((text or "").split())
    return text if text.isprintable() else _UNSTORABLE.sub("", text).strip()


def title(text: str | None) -> str:
    """ "[MAHO] Blood And Darkness" is Blood and Darkness."""
    name = unicodedata.normalize("NFC", line(text)).removeprefix("[MAHO] ")
    name = name.replace("'S ", "'s ").replace("( ", "(").replace(" )", ")")
    return _SMALL_WORD.sub(lambda word: word[0].lower(), name)


def prose(element: Element | None) -> str:
    return mended("".join(element.itertext())) if element is not None else ""


def mended(text: str) -> str:
    """Lines that a page's width broke are joined. Paragraphs and lists stay."""
    text = unicodedata.normalize("NFC", text.strip()[:LONGEST_TEXT])
    lines = [" ".join(each.split()) for each in text.splitlines()]
    text = "\n".join(lines)
    if "-\n" in text:
        words = set(re.findall(r"[a-z]+", text.lower()))
        text = _BROKEN_WORD.sub(lambda broken: _joined(broken, words), text)
    paragraphs = (_unwrapped(each.split("\n")) for each in re.split(r"\n{2,}", text))
    return _SPLIT_LIGATURE.sub("", "\n\n".join(paragraphs))


def _joined(broken: re.Match[str], words: set[str]) -> str:
    """The hyphen may belong, as in "off-hand", so it goes only if the word is there without it."""
    whole = broken[1] + broken[2]
    return whole if whole in words else f"{broken[1]}-{broken[2]}"


def _unwrapped(lines: list[str]) -> str:
    rest = (("\n" if _LIST_ITEM.match(each) else " ") + each for each in lines[1:])
    return lines[0] + "".join(rest)
