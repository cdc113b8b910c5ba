"""Merging what one page sends into a worksheet that other pages may have changed meanwhile."""

from urllib.parse import parse_qs, urlencode

from django.http import QueryDict

from pages.editing import fingerprint

# A form's fields as a browser sends them.
Typed = dict[str, list[str]]

LINES = "line"
# The prefix of a debrief's clocks and attitudes, which are merged and checked as one more line.
WORLD = "world"
_TICK_LISTS = ("characters", "attendees", LINES)


def as_data(typed: Typed) -> QueryDict:
    data = QueryDict(mutable=True)
    for name, values in typed.items():
        data.setlist(name, list(values))
    return data


def marks_of(typed: Typed) -> Typed:
    """Enough of each field to tell later whether it has been changed."""
    marks = {name: _marks(name, values) for name, values in typed.items()}
    return {name: each for name, each in marks.items() if each}


def packed(marks: Typed) -> str:
    return urlencode(marks, doseq=True)


def unpacked(text: str) -> Typed:
    return {name.replace("\0", ""): marks for name, marks in parse_qs(text).items()}


def line_of(name: str) -> str:
    """The prefix of the line to which a field belongs, or nothing."""
    return name.rpartition("-")[0]


def marks_of_lines(typed: Typed) -> Typed:
    return marks_of({name: each for name, each in typed.items() if name == LINES or line_of(name)})


def merge(stored: Typed, clashes: Typed, sent: Typed, began: Typed) -> None:
    """Make in `stored` the changes between the marks that a page `began` with and what it `sent`.

    Where both changed a field the page wins, and the stored value is kept in `clashes`.
    """
    for name in filter(line_of, sent):
        # What a link or a default filled in was on the page from the start, and is not stored yet.
        stored.setdefault(name, sent[name])
    before = marks_of(stored)
    changed = [
        name
        for name in dict.fromkeys([*sent, *began])
        if _marks(name, sent.get(name, [])) != began.get(name, [])
    ]
    gone = set(began.get(LINES, [])) - set(stored.get(LINES, []))
    for name in changed:
        mine, first, theirs = sent.get(name, []), began.get(name, []), stored.get(name, [])
        if _is_tick_list(name):
            ticked = [each for each in mine if each not in first and each not in theirs]
            stored[name] = [each for each in theirs if each in mine or each not in first] + ticked
            continue
        if name in before and before[name] not in (first, _marks(name, mine)):
            others = [each for each in clashes.get(name, []) if _marks(name, [each]) != first]
            clashes[name] = list(dict.fromkeys([*others, theirs[-1]]))
        stored[name] = mine
    for prefix in sent.get(LINES, []):
        if prefix in gone and any(line_of(name) == prefix for name in changed):
            # It was typed in here after it had gone elsewhere, where it is now a line of no kind.
            stored[LINES] = [*stored.get(LINES, []), prefix]
            stored |= {name: values for name, values in sent.items() if line_of(name) == prefix}
            clashes[f"{prefix}-what"] = [""]


def _is_tick_list(name: str) -> bool:
    return name.rpartition("-")[2] in _TICK_LISTS


def _marks(name: str, values: list[str]) -> list[str]:
    filled = sorted({value.replace("\r\n", "\n") for value in values if value})
    return filled if _is_tick_list(name) else [fingerprint(value) for value in filled]
