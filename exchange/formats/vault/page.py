"""One Markdown file: its front matter, and its text."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from exchange.decoding import as_text
from rules.refusal import Refusal

LARGEST = 1_000_000
# A text that starts with the first heading has a part for whoever knows of its subject.
KNOWN, SECRET = "## What is known", "## The GM's notes"
_FRONT = re.compile(r"\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_CODE_OR_COMMENT = re.compile(
    r"(?P<code>^[ >]{0,8}(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n(?s:.*?)(?:^[ >]{0,8}(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`{1,3}+)(?!`)[^\n]{1,1000}?(?P=ticks))|%%(?s:.*?)%%",
    re.MULTILINE,
)
_TAG = re.compile(r"(?<!\S)#([\w/-]+)")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass
class Page:
    # By lower-case key. Every value is a text, or lists and mappings of texts.
    front: dict[str, Any] = field(default_factory=dict)
    known: str = ""
    text: str = ""
    aliases: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    inline_tags: list[str] = field(default_factory=list)
    remark: str = ""


def read_page(data: bytes) -> Page:
    if len(data) > LARGEST:
        raise Refusal("It is too long for one note. Split it.")
    page, text = Page(), _decoded(data)
    if found := _FRONT.match(text):
        if (front := _front_matter(found[1].replace("\xa0", " "))) is None:
            page.remark = "Its front matter is not valid YAML, so it stays in the text."
        else:
            page.front, text = front, text[found.end() :]
    text = _CODE_OR_COMMENT.sub(lambda each: each["code"] or "", text).strip()
    if text.partition("\n")[0].rstrip() == KNOWN:
        known, _, text = f"{text.removeprefix(KNOWN)}\n".partition(f"\n{SECRET}")
        page.known = known.strip()
    page.text = text.strip()
    page.aliases = _taken(page, ("aliases", "alias"), ",")
    page.tags = [tag.lstrip("#") for tag in _taken(page, ("tags", "tag"), r"[,\s]")]
    prose = _CODE_OR_COMMENT.sub(" ", page.text)
    page.inline_tags = [tag for tag in _TAG.findall(prose) if not tag.isdigit()]
    return page


def write_page(front: Mapping[str, Any], text: str, known: str = "") -> bytes:
    said = {key: value for key, value in front.items() if value}
    head = yaml.safe_dump(said, allow_unicode=True, sort_keys=False, width=1000)
    parts = [KNOWN, known, *([SECRET, text] if text else [])] if known else [text]
    return (f"---\n{head}---\n" + "\n\n".join(parts) + "\n").encode()


def outside_code(text: str, change: Callable[[str], str]) -> str:
    parts, done = [], 0
    for found in _CODE_OR_COMMENT.finditer(text):
        parts += [change(text[done : found.start()]), found[0]]
        done = found.end()
    return "".join([*parts, change(text[done:])])


def texts_in(value: Any) -> list[str]:
    match value:
        case str():
            text = _UNSTORABLE.sub("", value).strip()
            return [text] if text and text not in ("null", "~") else []
        # YAML takes a [[link]] without quotation marks for a list in a list.
        case [[str(name)]]:
            return texts_in(f"[[{name}]]")
        case list():
            return [text for each in value for text in texts_in(each)]
        case dict():
            return [": ".join(texts_in([key, ", ".join(texts_in(v))])) for key, v in value.items()]
    return []


def _decoded(data: bytes) -> str:
    try:
        text = data.decode()
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        text = as_text(data, "a note")
    text = re.sub("\r{1,2}\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    return unicodedata.normalize("NFC", _UNSTORABLE.sub("", text))


def _front_matter(text: str) -> dict[str, Any] | None:
    try:
        # An anchor that is used again and again makes a few lines into millions.
        if "*" in text and any(isinstance(each, yaml.AliasToken) for each in yaml.scan(text)):
            return None
        # This loader makes only texts, so that "no" and "1123-09-09" stay as they were typed.
        found = yaml.load(text, yaml.BaseLoader) or {}
        texts_in(found)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        return None
    if not isinstance(found, dict):
        return None
    return {"".join(texts_in(key)).lower(): value for key, value in found.items()}


def _taken(page: Page, keys: tuple[str, ...], between: str) -> list[str]:
    values = (page.front.pop(key, "") for key in keys)
    return texts_in([re.split(between, v) if isinstance(v, str) else v for v in values])
