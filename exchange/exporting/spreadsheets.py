"""Tables as CSV and xlsx in which numbers are numbers, dates are dates, and text stays text."""

import csv
import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from io import BytesIO, StringIO
from typing import Any

from exchange.dossier import clean_text

Value = str | int | Decimal | datetime.date | None

# Excel's limit, which it counts in UTF-16 units.
LONGEST_CELL = 32_767
FORMULA_SIGNS = tuple("=+-@")
WIDEST_COLUMN = 60


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Value]]


def _fitted(text: str) -> str:
    """Without what XML cannot hold, and with room left for an apostrophe and an ellipsis."""
    text = clean_text(re.sub("[\ufffe\uffff]", "", text))
    units, room = text.encode("utf-16-le"), 2 * (LONGEST_CELL - 2)
    return text if len(units) <= room else units[:room].decode("utf-16-le", "ignore") + "…"


def as_csv(table: Table) -> bytes:
    written = StringIO()
    csv.writer(written).writerows(map(_csv_cell, row) for row in (table.headings, *table.rows))
    # Without the BOM, Excel reads the file in the system's own code page.
    return written.getvalue().encode("utf-8-sig")


def _csv_cell(value: Value) -> Value:
    if not isinstance(value, str):
        return value
    text = _fitted(value)
    return f"'{text}" if text.startswith(FORMULA_SIGNS) else text


def as_xlsx(table: Table) -> bytes:
    # Imported here, because it takes longer to load than most tables take to write.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(table.title)

    def cell_for(value: Value) -> Any:
        if isinstance(value, str):
            value = _fitted(value) or None
        cell = WriteOnlyCell(sheet)
        cell.value = value
        if isinstance(value, str):
            # openpyxl would take "=1+1" for a formula, and "#N/A" for an error.
            cell.data_type = "s"
            if value.startswith(FORMULA_SIGNS):
                cell.quotePrefix = True
        elif isinstance(value, Decimal) and (places := len(f"{value:f}".partition(".")[2])):
            cell.number_format = "0." + "0" * places
        return cell

    for place, column in enumerate(zip(table.headings, *table.rows, strict=True), 1):
        letter, longest = get_column_letter(place), max(len(str(each or "")) for each in column)
        sheet.column_dimensions[letter].width = min(longest + 4, WIDEST_COLUMN)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(table.headings))}{len(table.rows) + 1}"
    headings = [cell_for(heading) for heading in table.headings]
    for heading in headings:
        heading.font = Font(name="Calibri", size=11, bold=True)
    sheet.append(headings)
    for row in table.rows:
        sheet.append([cell_for(value) for value in row])
    written = BytesIO()
    book.save(written)
    return written.getvalue()
