"""Takes off a text what a PDF or a wiki put on it, and leaves labels with their values."""

import html
import re
import unicodedata
from collections.abc import Callable

from exchange.formats.fight_figures import POOL
from exchange.parts import clean_text

# These begin a line that was a heading, and one that was an item of a list.
HEADING, BULLET = "§", "•"
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
_DASHES = dict.fromkeys(map(ord, "‐‑‒–−"), "-")
_MARKUP = (
    # A word that was broken at the end of a line, and a ligature that was parted from its word.
    (r"\xad\s*", ""),
    (r"(?<=[a-zōū])- ?\n ?(?=[a-zōū])|(?<=[A-Z]{2})- ?\n ?(?=[A-Z]{2})", ""),
    (r"(?<=\w)- ?\n ?(?=[A-Z])", "-"),
    (r"(?i)\bre ?f ?l ?exes\b", "Reflexes"),
    (r"(?:(?<=f[il])|(?<=F[il])) (?=[a-z]{2})", ""),
    (r"(?i)</?(?:br|p|tr|li|div|h\d) ?/?>", "\n"),
    (r"(?i)</t[dh]>", "\t"),
    (r"(?i)</?(?:b|i|u|em|strong|t[dh]|table|tbody|ul)>", ""),
    (r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]\n]*)\]\]", r"\1"),
    (r"\[([^\[\]\n]*)\]\((?:https?:|/|#)[^()\s]*\)", r"\1"),
    (r"(?m)^ *(?:```\w*|\{\|.*|\|\}|\{\{[\w ]*|\}\}|> ?)", ""),
    (r"(?m)^ *(?:#+ +|={2,} *|\|\+ *)(.*)", rf"\n{HEADING}\1"),
    (rf"(?m)^({HEADING}[^=#\n]*)[=# ]+$", r"\1"),
    (r"\*{2,}|_{2,}|'{2,}|`", ""),
    (r"(?m)^[ \t]*+(?:[-*+] +|\*(?=[^*\n]*$)|[•●▪■◦·‣♦◆\uf0b7\uf0a7][ \t]*)", f"{BULLET} "),
    (r"(?<![\w*])[*_](?=\w)|(?<=[\w.:)])[*_](?![\w*])", ""),
    # A table's rules, and then its cells.
    (r"(?m)^(?=.*\|)[ |:+-]+$\n?", ""),
    (r"(?m)^ *[-=]{3,} *$", ""),
    (r"(?m)^ *!|!!|\|\|?", "\t"),
    (r" +", " "),
    (r" ?\t[ \t]*", "\t"),
    (r"(?m)^[ \t]|[ \t]$", ""),
)
# Headings that only sort a stat block's figures.
_SIGNPOST = re.compile(
    rf"(?im)^{HEADING}?(?:(?:rings?|traits?|stats?|statistics|attributes?|combat|value|rank|and|&)"
    r"(?:[\t /]|:?$))+$\n?"
)
_VALUE = r"(?:\d{1,3}(?:[kK]\d{1,2}(?:\+\d+)?|\.\d)?(?!\w)(?: ?\([^()\n]{1,60}\))?|-(?=\s|$))"
_NAME = r"[^\W\d][^\d\t\n:]{0,40}"
_ATTACK_TABLE = re.compile(
    rf"(?im)^(?:[a-z ]{{1,20}}\t){{2}}(?:damage|dmg)(?:\t[a-z ]{{1,20}})?\n(?={_NAME}\t{POOL}\t)"
)
_ATTACK_ROW = re.compile(rf"(?im)^({_NAME})\t({POOL})\t({POOL})(?:\t(simple|complex))?$")
_WHOLE_ATTACK = re.compile(rf"(?i){POOL}[^\d]{{0,30}}\b(?:damage|dmg):? ?{POOL}$")


def tidied(text: str) -> str:
    text = re.sub("[\f\v\x85\u2028\u2029]", "\n", text)
    text = unicodedata.normalize("NFKC", clean_text(html.unescape(text)))
    text = text.translate(_INVISIBLE | _DASHES)
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    return text


def with_values_beside_labels(text: str, is_label: Callable[[str], bool], figure: str) -> str:
    """For a row of labels above a row of values. `figure` matches the label of a plain number."""
    lines = text.split("\n")
    for place in range(len(lines) - 1):
        labels, values = lines[place].split("\t"), lines[place + 1].split("\t")
        if (
            len(labels) == len(values) > 1
            and all(map(is_label, labels))
            and not is_label(values[0])
        ):
            pairs = zip(labels, values, strict=True)
            lines[place] = "\n".join(f"{label.rstrip(':')}: {value}" for label, value in pairs)
            lines[place + 1] = ""

    def paired(found: re.Match[str]) -> str:
        labels, values = re.findall(figure, found[1]), re.findall(_VALUE, found[2])
        if len(labels) != len(values):
            return found[0]
        return " ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=True))

    run = rf"((?:{figure}:?\s+){{2,16}})((?:{_VALUE}\s+){{1,15}}{_VALUE})"
    return _SIGNPOST.sub("", re.sub(run, paired, "\n".join(lines)))


def with_attacks_labelled(text: str, is_label: Callable[[str], bool]) -> str:
    """For a table of attacks, or a list that has each on a line with its damage."""
    text = _ATTACK_ROW.sub(
        lambda row: f"Attack: {row[1]} {row[2]}/{row[3]} ({row[4] or 'Complex'})",
        _ATTACK_TABLE.sub("", text),
    )
    lines = text.split("\n")
    for place in range(1, len(lines)):
        line = lines[place].removeprefix(f"{BULLET} ")
        name = re.match(_NAME, line)
        is_listed = all(_WHOLE_ATTACK.search(each[-80:]) for each in (lines[place - 1], line))
        if is_listed and name and not is_label(name[0].split()[0]):
            lines[place] = f"Attack: {line}"
    return "\n".join(lines)
