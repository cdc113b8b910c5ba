"""A GM's spreadsheet of characters, as people really save it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, zip_longest

from exchange.dossier import LONGEST_NAME, AbilityPart, Dossier, Reading, SkillPart
from exchange.formats.columns import Column, column_for, names_a_character
from exchange.formats.spreadsheets import MOST_COLUMNS, Grid, Unreadable, sheets_in_text
from exchange.skills import bare, skill_and_emphases
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK
from rules.words import listed, plain

MOST_ROWS = 5000
HEADER_WITHIN = 50
BLANKS = ("", "-", "—", "n/a", "na", "none", "null")
FOOTERS = ("total", "totals", "sum", "average", "grandtotal")
_NUMBERS = ("traits", "ring", "skill", "tracks", "scales", "xp", "koku")
_STATES = {"active": "active", "alive": "active", "retired": "retired", "dead": "dead"}
_NPC = {"npc": True, "yes": True, "y": True, "x": True, "true": True, "1": True}
_PC = dict.fromkeys(("pc", "player", "no", "n", "false", "0"), False)


def has_header(text: str) -> bool:
    """For a text that begins as JSON does, but may be a roster with a title in brackets."""
    first = text.lstrip().partition("\n")[0]
    return bool(re.match(r"\[\w[^\"{]*\]", first)) and any(map(_header_of, sheets_in_text(text)))


def _header_of(grid: Grid) -> list[str]:
    """Reads on to the header, past any title."""
    try:
        for _, cells in islice(grid.rows, HEADER_WITHIN):
            if any(map(names_a_character, cells[:MOST_COLUMNS])):
                return cells
    except Refusal:
        # A text that cannot be split this way may yet be split another.
        if not grid.delimiter:
            raise
    return []


def read(grids: list[Grid], rules: Ruleset) -> Reading:
    headers = [_header_of(grid) for grid in grids]
    tables = [[column_for(h, rules) for h in header[:MOST_COLUMNS]] for header in headers]
    scores = [sum(bool(column.sort) for column in columns) for columns in tables]
    if not any(scores):
        raise Refusal(
            "This is no character file, and as a roster it has no row of headings with a Name "
            "column. Headings go in one row: Name, each Trait, Skills, Notes and so on."
        )
    best = scores.index(max(scores))
    grid, columns = grids[best], tables[best]
    if any(headers[best][MOST_COLUMNS:]):
        raise Refusal(f"A roster has at most {MOST_COLUMNS} columns.")
    _must_differ(columns)
    reading = Reading("a roster", [])
    if others := [each.name for each in grids if each.name and each is not grid]:
        reading.warnings.append(f"Only the sheet “{grid.name}” was read, and not {listed(others)}.")
    unknown: dict[str, None] = {}
    for number, cells in grid.rows:
        if cells == headers[best] or not re.sub(r"[-:|\s]|^```\w*$", "", "".join(cells)):
            continue
        if len(reading.dossiers) == MOST_ROWS:
            raise Refusal(f"A roster has at most {MOST_ROWS:,} rows.")
        _Row(rules, reading, number, grid.delimiter, unknown).read(columns, cells)
    if not reading.dossiers:
        raise Refusal("The roster has headings, but no character under them.")
    reading.warnings += [
        f"{what} has no place on the sheet, so it went to the notes." for what in unknown
    ]
    return reading


def _must_differ(columns: list[Column]) -> None:
    seen: dict[tuple[str, str], Column] = {}
    for column in columns:
        twin = seen.setdefault((column.sort, column.key), column)
        if twin is not column and column.sort in (*_NUMBERS, "name", "details"):
            both = f"The columns “{twin.heading}” and “{column.heading}”"
            raise Refusal(f"{both} mean the same. Rename or remove one.")


def _parts(text: str) -> Iterator[str]:
    """Split a list at its commas, semicolons and line ends, but not inside a bracket."""
    return filter(None, (p.strip() for p in re.findall(r"(?:\([^()]*\)|[^,;\n])+", text)))


class _Row:
    def __init__(
        self,
        rules: Ruleset,
        reading: Reading,
        number: int,
        delimiter: str,
        unknown: dict[str, None],
    ) -> None:
        self.rules, self.reading, self.number = rules, reading, number
        self.delimiter, self.unknown = delimiter, unknown
        self.dossier = Dossier(name="")
        self.rings: dict[str, int] = {}

    def read(self, columns: list[Column], cells: list[str]) -> None:
        dossier, filled = self.dossier, [cell for cell in cells if cell]
        if bare(filled[0]) in FOOTERS or (len(filled) == 1 and filled[0].startswith("#")):
            self.reading.warnings.append(f"Row {self.number} (“{filled[0][:40]}”) was left out.")
            return
        if self.delimiter and any(cells[len(columns) :]):
            cause = f"A cell with a “{self.delimiter}” in it needs quotes around it"
            raise Refusal(f"Row {self.number} has more cells than there are headings. {cause}.")
        pairs = list(zip_longest(columns, cells))
        # What the row says in its own notes comes before what is set aside there.
        for place, (column, cell) in sorted(
            enumerate(pairs, 1), key=lambda p: not (p[1][0] and p[1][0].sort == "notes")
        ):
            column = column if column and column.heading else Column(f"Column {place}")
            try:
                self._take(column, cell or "")
            except Refusal as why:
                raise Refusal(f"Row {self.number}, column “{column.heading}”: {why}") from why
        if not dossier.name:
            raise Refusal(f"Row {self.number} has no name. Give it one, or empty the row.")
        if (
            len(cells) < len(columns)
            and any(c.sort in _NUMBERS for c in columns[len(cells) :])
            and self.delimiter
        ):
            dossier.warn(
                f"Row {self.number} ends before the column “{columns[len(cells)].heading}”"
            )
        self._spread_rings()
        self.reading.dossiers.append(dossier)

    def _take(self, column: Column, cell: str) -> None:
        dossier, sort, key = self.dossier, column.sort, column.key
        if isinstance(cell, Unreadable):
            raise Refusal("its formula has no saved result. Open the workbook and save it again.")
        if not cell or (
            sort in (*_NUMBERS, "skills", "abilities") and plain(cell).lower() in BLANKS
        ):
            return
        line = " ".join(cell.split())
        match sort:
            case "name":
                if len(line) > LONGEST_NAME:
                    raise Refusal(f"a name is at most {LONGEST_NAME} characters.")
                dossier.name = line
            case "details":
                dossier.details[key] = line
            case "traits" | "ring":
                (dossier.traits if sort == "traits" else self.rings)[key] = _whole(
                    line, HIGHEST_RANK
                )
            case "tracks":
                dossier.tracks[key] = _whole(line, 999)
            case "scales":
                scale = self.rules.scales[key]
                dossier.scales[key] = scale.show(scale.read(str(_number(line))))
            case "xp":
                dossier.xp = _whole(line, 100_000, lowest=-100_000)
            case "koku":
                dossier.koku = _number(re.sub(r"(?i)\s*koku$", "", line))
            case "skill":
                self._learn(key, _whole(line, HIGHEST_RANK), [])
            case "skills":
                for part in _parts(cell):
                    self._read_skill(part)
            case "abilities":
                dossier.abilities += [AbilityPart(name=name, kind=key) for name in _parts(cell)]
            case "tags":
                dossier.tags += _parts(cell)
            case "sort" | "is_npc" if bare(line) in _NPC | _PC:
                dossier.is_npc = (_NPC | _PC)[bare(line)]
            case "state" if bare(line) in _STATES:
                dossier.state = _STATES[bare(line)]  # type: ignore[assignment]
            case "notes" | "gm_notes" | "description" | "gear" | "player":
                setattr(dossier, sort, f"{getattr(dossier, sort)}\n\n{cell}".strip())
            case _:
                dossier.note(column.heading, cell)
                self.unknown[f"The column “{column.heading[:LONGEST_NAME]}”"] = None

    def _read_skill(self, part: str) -> None:
        """ "Kenjutsu (Katana) 3", "Kenjutsu 3 (Katana)" or "Kites 2 [Agility]"."""
        part, _, trait = part.removesuffix("]").partition("[")
        part = part.strip()
        found = len(part) < 500 and re.fullmatch(
            r"(.*?[^\s:=\d])[\s:=]*(\d{1,3}|\(\d{1,3}\))\s*(\(.*\))?\.?", plain(part)
        )
        if not found:
            raise Refusal(f"“{part[:60]}” has no Rank. Write each skill as Etiquette 2.")
        name, emphases = skill_and_emphases(
            self.rules, re.sub(r"(?i)\s+(rank|-)$", "", " ".join(found[1].split()))
        )
        after = list(_parts((found[3] or "")[1:-1]))
        self._learn(name, _whole(found[2].strip("()"), HIGHEST_RANK), emphases + after)
        if trait:
            ratings = self.rules.ratings(self.rules.new_sheet("")).values()
            if not (rating := next((r for r in ratings if bare(r.name) == bare(trait)), None)):
                raise Refusal(f"“{trait[:40]}” is no Trait to roll {name} with.")
            self.dossier.skills[name].trait = rating.key

    def _learn(self, name: str, rank: int, emphases: list[str]) -> None:
        skill = self.dossier.skills.setdefault(name, SkillPart(rank=rank))
        if skill.rank != rank:
            raise Refusal(f"{name} is given twice, at {skill.rank} and at {rank}.")
        skill.emphases += emphases

    def _spread_rings(self) -> None:
        """A Ring's column sets those of its Traits that have none."""
        traits = self.dossier.traits
        for ring in self.rules.rings:
            if (rank := self.rings.get(ring.key)) is not None:
                lowest = min(traits.setdefault(trait.key, rank) for trait in ring.traits)
                if lowest != rank:
                    self.dossier.warn(
                        f"{ring.name} is given as {rank}, but its Traits make {lowest}"
                    )


def _number(cell: str) -> Decimal:
    text = plain(cell).removeprefix("'").replace(" ", "")
    # An accountant's minus.
    text = re.sub(r"^\(([\d.,]+)\)$", r"-\1", text)
    if re.fullmatch(r"\d{4}-\d\d-\d\d|\d+[-/.]\d+[-/.]\d+|\d+[-.]?[A-Za-z]{3}", text):
        raise Refusal(
            f"“{cell}” is a date. The spreadsheet has changed a number: retype it as text."
        )
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,](?!00)\d{2}[1-9]|[+-]?[1-9]\d{0,2},\d{3}", text):
        raise Refusal(f"“{cell}” could be thousands or a fraction. Leave out any thousands mark.")
    if not re.fullmatch(
        r"[+-]?(\d{1,8}([.,]\d{0,20})?|[.,]\d{1,20})([eE][+-]?0?[01])?", text, re.ASCII
    ):
        raise Refusal(f"“{cell[:40]}” is not a number.")
    # A spreadsheet may write 3.8 as 3.7999999999999998.
    return Decimal(f"{round(Decimal(text.replace(',', '.')), 6).normalize():f}")


def _whole(cell: str, highest: int, lowest: int = 0) -> int:
    number = int(cell) if re.fullmatch("[0-9]{1,6}", cell) else _number(cell)
    if number != int(number) or not lowest <= number <= highest:
        raise Refusal(f"“{cell}” is not a whole number from {lowest} to {highest}.")
    return int(number)
