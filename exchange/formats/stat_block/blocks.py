"""Parts one stat block from the next, and finds the name above each."""

import re
from dataclasses import dataclass, field

from exchange.formats.stat_block.fields import Field
from exchange.formats.stat_block.labels import FIGURES, PROSE, Label
from exchange.formats.stat_block.tidying import BULLET, HEADING

MOST_WORDS_IN_A_TITLE = 12
# How many fields ahead a second block is looked for.
AHEAD = 30
_ONLY_ONCE = (*FIGURES, "name", "wounds", "skills", "school")


@dataclass
class Block:
    title: str = ""
    # Whatever else stands above its first label.
    preamble: str = ""
    fields: list[Field] = field(default_factory=list)
    labels: set[Label] = field(default_factory=set)


@dataclass(frozen=True)
class _Cut:
    """A text that ends with the top of a stat block."""

    before: str
    title: str
    after: str
    # Whether an empty line or a heading sets the title off.
    is_clear: bool = True


def blocks_in(fields: list[Field]) -> list[Block]:
    head, *rest = fields
    cut = _at_a_paragraph(f"\n\n{head.text}")
    if any(each.label.sort == "name" for each in rest[:1]):
        cut = None
    blocks = [Block(cut.title, f"{cut.before}\n{cut.after}") if cut else Block("", head.text)]
    cuts = [None, *map(_cut_of, rest)]
    for place, each in enumerate(rest):
        cut = cuts[place]
        if place and _begins_anew(
            blocks[-1], rest[place : place + AHEAD], cuts[place : place + AHEAD]
        ):
            if cut and each.label.sort != "name":
                rest[place - 1].text = cut.before
                blocks.append(Block(cut.title, cut.after))
            else:
                blocks.append(Block())
        blocks[-1].fields.append(each)
        blocks[-1].labels.add(each.label)
    return blocks


def _begins_anew(block: Block, ahead: list[Field], cuts: list["_Cut | None"]) -> bool:
    """A new block is known by a title, and by saying again what this one has said."""

    def repeats(each: Field) -> bool:
        return each.label in block.labels and each.label.sort in _ONLY_ONCE

    if ahead[0].label.sort == "name":
        return bool(block.title) or any(map(repeats, ahead))
    if not (cut := cuts[0]):
        return ahead[0].label.sort == "ring" and len(ahead) > 2 and all(map(repeats, ahead[:3]))
    own = ahead[:1]
    for each, its_cut in zip(ahead[1:], cuts[1:], strict=False):
        if each.label.sort == "name" or (its_cut and (its_cut.is_clear or not cut.is_clear)):
            break
        own.append(each)
    if cut.is_clear:
        return any(map(repeats, own)) or sum(each.label in block.labels for each in own) > 1
    return repeats(own[0]) or (len(own) > 1 and repeats(own[1]))


def _cut_of(before: Field) -> _Cut | None:
    value = before.text.lstrip()
    lead = before.text[: len(before.text) - len(value)]
    cut = _at_a_paragraph(value) or _at_a_line(value, before.label)
    return cut and _Cut(lead + cut.before, cut.title, cut.after, cut.is_clear)


def _is_a_title(line: str) -> bool:
    line = line.strip().removesuffix(":")
    if line.startswith(HEADING):
        return len(line) > 1
    is_short = len(line.split()) <= MOST_WORDS_IN_A_TITLE and bool(re.search(r"[^\W\d]", line))
    is_a_sentence = bool(re.search(r"[.!?][\"”’]?$", line)) and len(line.split()) > 1
    return is_short and not (is_a_sentence or line.startswith(BULLET) or ":" in line)


def _at_a_paragraph(text: str) -> _Cut | None:
    """The last heading, or else the last paragraph that begins with what could be a name."""
    first, *paragraphs = re.split(r"\n{2,}", text)
    found = []
    for place, paragraph in enumerate(paragraphs):
        line, *more = paragraph.strip().split("\n")
        # A long line that runs on in lower case begins a sentence.
        runs_on = more and more[0][:1].islower() and len(line.split()) > 4 and "," not in line
        if _is_a_title(line) and not runs_on:
            words = line.partition(",")[0].split()
            is_capitalized = all(word[0].isupper() for word in words if len(word) > 3)
            found.append((line.startswith(HEADING), is_capitalized, place))
    if not found:
        return None
    place = max(found)[-1]
    title, *lines = paragraphs[place].strip().split("\n")
    while lines and _is_a_title(lines[0]) and _goes_on(title, lines[0]):
        title = f"{title} {lines.pop(0)}"
    before = "\n\n".join([first, *paragraphs[:place]])
    return _Cut(before, title, "\n\n".join(["\n".join(lines), *paragraphs[place + 1 :]]))


def _goes_on(title: str, line: str) -> bool:
    """Whether a line is the rest of a name that was broken in two."""
    if title.startswith(HEADING):
        return False
    is_unfinished = bool(re.search(r"(?i)(,|\b(of|the|no))$", title))
    first = line.partition(",")[0].split()
    is_a_half = len(title.split()) == len(first) == 1 and line[0].isupper() == title[0].isupper()
    return is_unfinished or is_a_half or ("," in title and line[0].islower())


def _at_a_line(text: str, within: Label) -> _Cut | None:
    """With no empty line above it, a title is the last line that could be one."""
    lines = text.rstrip().split("\n")
    for place in range(len(lines) - 1, 0, -1):
        if _is_a_title(lines[place]):
            before, after = "\n".join(lines[:place]), "\n".join(lines[place + 1 :])
            return _Cut(before, lines[place], after, is_clear=False)
        if within.sort in PROSE:
            break
    return None
