"""A GM's spreadsheet of characters, as people really save it."""

import re
from collections.abc import Iterator

from exchange.dossier import LONGEST_NAME, Reading
from exchange.formats.roster.columns import NUMBERS, Column, column_for, in_doubt
from exchange.formats.roster.harm import settle_harm
from exchange.formats.roster.headings import Header, header_of
from exchange.formats.roster.rows import RowReader
from exchange.formats.spreadsheets import MOST_COLUMNS, Grid, sheets_in_text
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.registry import DEFAULT, ruleset, ruleset_ids
from rules.ruleset import Ruleset
from rules.words import listed

MOST_ROWS = 5000
# Its headings come within this many characters.
OPENING = 50_000
# A roster that begins so was exported from here, so what its columns hold needs no guessing.
OWN_HEADINGS = ["Name", "Type", "State", "Player", "Faction"]


def has_header(text: str) -> bool:
    """For a text that begins as JSON does, but may be a roster with a title in brackets."""
    first = text.lstrip().partition("\n")[0]
    return bool(re.match(r"\[\w[^\"{]*\]", first)) and any(map(header_of, sheets_in_text(text)))


def has_headings(text: str, rules: Ruleset | None) -> bool:
    """Whether a row has Name and another heading. A stat block may have a Name line too."""
    guesses = [rules] if rules else list(map(ruleset, ruleset_ids()))
    headers = filter(None, map(header_of, sheets_in_text(text[:OPENING])))
    return any(
        sum(bool(column_for(cell, each).sort) for cell in header.cells[:MOST_COLUMNS]) > 1
        for header in headers
        for each in guesses
    )


def _known(header: Header, rules: Ruleset) -> int:
    idle = ("",) if rules.sheets.npcs_have_attacks else ("", "strike", "figure")
    return sum(each.sort not in idle and not each.is_loose for each in header.columns(rules))


def _best_header(grids: list[Grid], rules: Ruleset) -> Header:
    headers = [header for header in map(header_of, grids) if header]
    if not headers:
        raise Refusal(
            "This is no character file or stat block, and as a roster it has no row of headings "
            "with a Name column. Headings go in one row: Name, each Trait, Skills, Notes and so on."
        )
    header = max(headers, key=lambda each: _known(each, rules))
    if any(header.cells[MOST_COLUMNS:]):
        raise Refusal(f"A roster has at most {MOST_COLUMNS} columns.")
    return header


def read(grids: list[Grid], rules: Ruleset | None, answers: Answers) -> Reading:
    """With no `rules`, it is read for the ruleset that knows the most of its headings."""
    header = _best_header(grids, rules or ruleset(DEFAULT))
    guesses = map(ruleset, (DEFAULT, "fourth", *ruleset_ids()))
    rules = rules or max(guesses, key=lambda each: _known(header, each))
    reading, grid = Reading("a roster", [], rules.id), header.grid
    reading.is_own = header.cells[: len(OWN_HEADINGS)] == OWN_HEADINGS
    columns = list(_answered(_distinct(header.columns(rules)), reading, answers))
    if others := [each.name for each in grids if each.name and each is not grid]:
        reading.warnings.append(f"Only the sheet “{grid.name}” was read, and not {listed(others)}.")
    rows: list[RowReader] = []
    for number, cells in header.body(rules):
        if cells == header.cells or not re.sub(r"[-:|\s]|^```\w*$", "", "".join(cells)):
            continue
        if len(rows) == MOST_ROWS:
            raise Refusal(f"A roster has at most {MOST_ROWS:,} rows.")
        row = RowReader(rules, reading, number, grid.delimiter)
        if row.read(columns, cells):
            rows.append(row)
    if not rows:
        raise Refusal("The roster has headings, but no character under them.")
    settle_harm(rows, rules, reading, answers)
    reading.dossiers = [row.dossier for row in rows]
    reading.warnings += [
        f"The column “{heading[:LONGEST_NAME]}” has no place on the sheet, so it is kept in a note."
        for heading in dict.fromkeys(heading for row in rows for heading in row.unknown)
    ]
    reading.columns = [
        (column.heading[:LONGEST_NAME], "gm_notes" if column.is_secret else column.sort, column.key)
        for column in columns
        if column.heading and column.sort != "continued"
    ]
    return reading


def _meaning(column: Column) -> tuple[str, str]:
    return column.sort.replace("taken", "tracks"), column.key


def _distinct(columns: list[Column]) -> list[Column]:
    """Settles doubtful headings, so that no two columns set the same figure."""
    exact = {_meaning(column) for column in columns if not column.is_loose}
    has_sum = {("xp_total", ""), ("xp_spent", "")} <= exact and ("xp", "") not in exact
    seen: dict[tuple[str, str], Column] = {}
    kept = []
    for column in columns:
        if column.is_loose and (_meaning(column) in exact or _meaning(column) in seen):
            column = Column(column.heading)
        elif column.sort == "xp_total" and not has_sum and ("xp", "") not in exact:
            column = in_doubt(Column(column.heading, "xp"))
        twin = seen.setdefault(_meaning(column), column)
        if twin is not column and column.sort in (*NUMBERS, "name", "details", "figure"):
            both = f"The columns “{twin.heading}” and “{column.heading}”"
            raise Refusal(f"{both} mean the same. Rename or remove one.")
        kept.append(column)
    return kept


def _answered(columns: list[Column], reading: Reading, answers: Answers) -> Iterator[Column]:
    """A column in doubt is kept in a note, until its owner says that it is for the sheet."""
    taken = {_meaning(column) for column in columns if column.sort in (*NUMBERS, "name", "details")}
    for place, column in enumerate(columns, 1):
        meant = column.might_be
        if meant and _meaning(meant) not in taken:
            stem = re.split(r"[(\[]", column.heading)[0].strip()[:LONGEST_NAME]
            question = Question(
                f"column-{place}",
                f"Where does the column “{column.heading[:LONGEST_NAME]}” go?",
                "note",
                choices=(
                    ("note", "In a note"),
                    ("sheet", f"On the sheet, as {'XP to spend' if meant.sort == 'xp' else stem}"),
                ),
            )
            if reading.ask(question, answers) == "sheet":
                column = meant
        yield column
