"""A spreadsheet to start from, for each game: its headings, and rows that import and play as they are."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from xlsxwriter import Workbook

from dreadtable import folders
from dreadtable.packs.problems import PackError
from dreadtable.packs.staging import staged_file

TEMPLATE_ENDINGS = (".xlsx", ".csv", ".tsv")


def write_template(game: str, path: Path) -> None:
    """In the format that the ending names. It replaces a file that is there. Raises PackError."""
    ending = path.suffix.lower()
    if ending not in TEMPLATE_ENDINGS:
        raise PackError.at(path, 1, "A template cannot have this ending.", "End it in .xlsx, .csv or .tsv.")
    with folders.resource(f"templates/{game}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    text = io.StringIO()
    csv.writer(text, "excel-tab" if ending == ".tsv" else "excel").writerows(rows)
    with staged_file(path) as stage:
        # Without a byte-order mark, Excel takes the text for its own code page.
        stage.write_bytes(as_workbook(rows) if ending == ".xlsx" else text.getvalue().encode("utf-8-sig"))


def as_workbook(rows: Sequence[Sequence[str]]) -> bytes:
    """An .xlsx of one sheet, with its top row frozen."""
    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        sheet.freeze_panes(1, 0)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(50, max(map(len, cells)) + 3))
            for row, text in enumerate(cells):
                if re.fullmatch("0|-?[1-9][0-9]*", text):
                    sheet.write_number(row, column, int(text))
                elif text:
                    sheet.write_string(row, column, text)
    return data.getvalue()
