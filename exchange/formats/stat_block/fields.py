"""Cuts a text at its labels. A label's word may also stand in a list or a sentence."""

import re
from dataclasses import dataclass

from exchange.formats.fight_figures import POOL
from exchange.formats.stat_block.labels import FIGURES, PROSE, RANKS, Label, labels_of
from exchange.formats.stat_block.tidying import (
    BULLET,
    HEADING,
    tidied,
    with_attacks_labelled,
    with_values_beside_labels,
)
from exchange.skills import listed_skill
from rules.ruleset import Ruleset

# How far before and after a label its company is looked at.
NEAR = 120
FIGURE = re.compile(rf"{POOL}|-?\d{{1,4}}(?:[.,]\d(?![\dkK]))?|(?i:none\b)|-(?=\s|$)")
_MARK = re.compile(r"\.?(?:\s*[:=]|\t| - )")


@dataclass
class Field:
    label: Label
    # The label as it was written, and all that follows it up to the next one.
    written: str
    text: str


def fields_in(text: str, rules: Ruleset) -> list[Field]:
    """The first has no label, and holds whatever comes before any."""
    labels = labels_of(rules)

    def is_label(words: str) -> bool:
        return bool(labels.meaning(words))

    text = with_attacks_labelled(tidied(text), is_label)
    text = with_values_beside_labels(text, is_label, labels.figure)
    fields, start = [Field(Label(""), "", "")], 0
    for found in labels.any.finditer(text):
        label = labels.meaning(found[0])
        if not label or found.start() < start:
            continue
        before = text[max(start, found.start() - NEAR) : found.start()]
        after = text[found.end() : found.end() + NEAR]
        mark = _MARK.match(after)
        rest = after[mark.end() :] if mark else after.removeprefix(".")
        place = _Place(fields[-1].label, before, rest, bool(mark), rules)
        if _is_a_label(label, place, is_first=found.start() == 0):
            fields[-1].text = text[start : found.start()].rstrip(f"{BULLET}{HEADING} ")
            fields.append(Field(label, " ".join(found[0].split()), ""))
            start = found.end() + len(after) - len(rest)
    fields[-1].text = text[start:]
    return fields


@dataclass(frozen=True)
class _Place:
    """Where a label's word stands."""

    within: Label
    before: str
    after: str
    has_colon: bool
    rules: Ruleset

    @property
    def begins_a_line(self) -> bool:
        return self.before.rstrip(f"{BULLET}{HEADING} ").endswith(("\n", "\t"))

    @property
    def begins_an_item(self) -> bool:
        return self.begins_a_line or self.before.rstrip()[-1:] in ("", *f",;:./-—{BULLET}{HEADING}")

    @property
    def follows_a_figure(self) -> bool:
        if self.within.sort in ("attack", "damage", "wounds", "skills"):
            return bool(re.search(r"(?i)(\d|\)|dead|simple|complex)\s*$", self.before))
        rest = FIGURE.sub("", self.before, count=1)
        return self.within.sort in FIGURES and not rest.strip(" \n\t,;/()")

    @property
    def is_in_brackets(self) -> bool:
        is_open = self.before.rfind("(") > self.before.rfind(")")
        return is_open and bool(re.match(r"[^(]*\)", self.after))


def _is_a_label(label: Label, place: _Place, is_first: bool) -> bool:
    if label.sort in FIGURES:
        return _labels_a_figure(label, place)
    within, line = place.within.sort, place.after.partition("\n")[0]
    begins_a_line = is_first or place.begins_a_line
    if place.is_in_brackets and label.sort != "damage":
        return False
    if within in PROSE:
        is_unmistakable = place.has_colon and label.sort in ("skills", "school", "abilities")
        return is_unmistakable or (begins_a_line and (place.has_colon or not line.strip()))
    if place.has_colon:
        # "Sacred Weapon: Kakita Blade" is an advantage.
        is_doubtful = label.sort in ("detail", "name", "gear") and within == "abilities"
        return begins_a_line or not is_doubtful
    if not (place.begins_an_item or place.follows_a_figure):
        return False
    if label.sort in ("attack", "damage"):
        return bool(re.match(rf"[^\d.]{{0,40}}{POOL}", place.after))
    if label.sort == "wounds":
        return bool(re.match(r"\s*\d", place.after))
    if not line.strip():
        return begins_a_line and bool(within) and label.sort != "detail"
    # "Spell Thief", above his Rings, is a name.
    is_a_name = begins_a_line and _has_rings(place.after.partition("\n")[2], place.rules)
    is_a_list = label.sort in ("skills", "school", "abilities") and line[0] == " "
    return is_a_list and bool(within) and not (is_a_name and "\n\n" in place.before[-3:])


def _has_rings(text: str, rules: Ruleset) -> bool:
    """Whether it begins with a Ring or a Trait, and its Rank."""
    labels, text = labels_of(rules), text.lstrip(" \t\n,;(")
    found = labels.any.match(text)
    label = found and labels.meaning(found[0])
    return bool(found and label and label.sort in RANKS and re.match(r"\W*\d", text[found.end() :]))


def _labels_a_figure(label: Label, place: _Place) -> bool:
    within, after = place.within, place.after.lstrip()
    if not (figure := FIGURE.match(after)):
        # Its value is not understood, but it is still no part of the field before it.
        return place.has_colon and place.begins_a_line and label.sort == "figure"
    if place.is_in_brackets and (within.sort not in FIGURES or within.sort == "figure"):
        return False
    rest = after[figure.end() :]
    following = labels_of(place.rules).any.match(rest.lstrip(" \t\n,;/("))
    in_a_row = bool(following) and "\n\n" not in rest[: len(rest) - len(rest.lstrip())]
    if within.sort in PROSE:
        if label.sort == "ring" and _has_rings(rest, place.rules):
            return True
        is_alone = not rest.partition("\n")[0].strip()
        is_set_apart = place.has_colon or in_a_row or is_alone
        return label.sort != "fear" and place.begins_a_line and is_set_apart
    if within.key == "Spell" and label.sort in (*RANKS, "rank"):
        # Spells are often listed under their Ring and Mastery Level.
        return place.begins_a_line and _has_rings(rest, place.rules)
    if within.sort in ("skills", "abilities") and place.before.rstrip().endswith(":"):
        return False
    if place.has_colon or place.follows_a_figure:
        return True
    if within.sort in ("skills", "abilities", "school", "gear") and not place.begins_an_item:
        return False
    word = re.match(r" *([^\W\d]*)", rest)
    goes_on = word and word[1] and not listed_skill(place.rules, word[1])
    return in_a_row or (place.begins_an_item and (label.sort == "rank" or not goes_on))
