"""CSV, TSV, pasted cells and xlsx, as numbered rows of text."""

import csv
import datetime
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO, StringIO
from typing import Any

from exchange.decoding import LARGEST_UNPACKED
from exchange.dossier import clean_text
from rules.refusal import Refusal

MOST_COLUMNS = 400
MOST_SHEETS = 50
# Excel's own last row.
LAST_ROW = 1_048_576
DELIMITERS = "\t;,|"

csv.field_size_limit(1_000_000)


class Unreadable(str):
    """A cell that holds no value of its own. The text says why."""


@dataclass(frozen=True)
class Grid:
    """One sheet of a workbook, or one way to split a text. Empty rows are left out."""

    rows: Iterator[tuple[int, list[str]]]
    name: str = ""
    delimiter: str = ""


def sheets_in_text(text: str) -> list[Grid]:
    return [Grid(_split(text, delimiter), delimiter=delimiter) for delimiter in DELIMITERS]


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # The last line shows whether a quote was left open, which would swallow it.
    end, number = "\0", 0
    lines = StringIO(f"{text}\n{end}", newline="")
    try:
        for number, row in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t"), 1
        ):
            if row and row[-1].endswith(end):
                if row != [end]:
                    raise Refusal(
                        f"Row {number} opens a quote that never closes. Is the file cut short?"
                    )
            elif any(cells := [_text(cell) for cell in row]):
                yield number, cells
    except csv.Error as error:
        raise Refusal(f"Row {number + 1} cannot be read: {error}.") from error


def _text(cell: str) -> str:
    text: str = clean_text(cell.replace("\u200b", "").replace("\ufeff", ""))
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1]
    # An apostrophe keeps a spreadsheet from taking what follows for a formula.
    return text[1:] if text[:1] == "'" and text[1:2] in tuple("=+-@") else text


def sheets_in_workbook(data: bytes) -> list[Grid]:
    # Imported here, because it takes longer to load than most files take to read.
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(BytesIO(data)) as packed:
            names, size = packed.namelist(), sum(each.file_size for each in packed.infolist())
        if size > LARGEST_UNPACKED:
            raise Refusal("The workbook unpacks to more than 100 MB.")
        if "xl/workbook.xml" not in names:
            raise Refusal("That zip file is not an xlsx workbook. Save the roster as xlsx or CSV.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(BytesIO(data), read_only=True, data_only=cached, keep_links=False)
                for cached in (True, False)
            )
        pairs = list(zip(values.worksheets, formulas.worksheets, strict=True))[:MOST_SHEETS]
        return [Grid(_cells(*pair), name=clean_text(pair[0].title)) for pair in pairs]
    except Refusal:
        raise
    except Exception as error:
        raise _damaged() from error


def _damaged() -> Refusal:
    """openpyxl has no error of its own for this: it lets out whatever its parsers raise."""
    return Refusal("The workbook is cut short or damaged.")


def _cells(values: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    try:
        for sheet in (values, formulas):
            # Other programs write wrong sizes.
            sheet.reset_dimensions()
        rows: Iterable[Any] = zip(values.values, formulas.values, strict=False)
        for number, (row, written) in enumerate(rows, 1):
            if number > LAST_ROW:
                raise _damaged()
            if any(each is not None for each in written) and any(
                cells := list(map(_value, row, written))
            ):
                yield number, cells
    except Refusal:
        raise
    except Exception as error:
        raise _damaged() from error


def _value(value: Any, written: Any) -> str:
    if value is None and isinstance(written, str) and written.startswith("="):
        return Unreadable(written)
    if isinstance(value, datetime.datetime):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    return "" if value is None else _text(str(value))
