"""The visible sheets of an Excel or OpenDocument workbook."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.sheets.sheet import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_EMPTY_COLUMNS,
    MAX_ROWS,
    Sheet,
    UnreadableCell,
)
from dreadtable.packs.limits import MB

MAX_XML_BYTES = 32 * MB
MAX_CELLS = 2_000_000
_AS_TEXT = "Format the column as text, and type it again."
_UNREADABLE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    LookupError,
    ValueError,
    RuntimeError,
)
BadCells = dict[tuple[int, int], UnreadableCell]


def read_workbook(source: Path) -> list[Sheet]:
    try:
        with zipfile.ZipFile(source) as archive:
            bad_cells = _scan(source, archive)
        # Given an open file, calamine detects the format from the contents and not from the name.
        with source.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            return [
                Sheet(one.name, _rows(book.get_sheet_by_name(one.name), bad_cells.get(one.name, {})))
                for one in book.sheets_metadata
                if one.visible == SheetVisibleEnum.Visible and one.typ == SheetTypeEnum.WorkSheet
            ]
    except OverflowError as error:
        raise CannotImport(
            f"{source.name} has a cell that is formatted as a date or a time, with a number too large to be "
            "one. It shows as ####. Format it as a number, or clear it."
        ) from error
    except _UNREADABLE as error:
        fix = "Open it in a spreadsheet program, and save it again as .xlsx or .csv with no password."
        raise CannotImport(f"{source.name} is damaged, or is not a workbook. {fix}") from error


def _rows(sheet: CalamineSheet, bad_cells: BadCells) -> list[list[str]]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (row, column), bad_cell in bad_cells.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = bad_cell
    # A cell merged down several rows applies to each of them.
    for (top, column), (bottom, _) in (sheet.merged_cell_ranges or [])[:MAX_ROWS]:
        merged = [row for row in rows[top : bottom + 1] if column < len(row)]
        for cells in merged[1:]:
            cells[column] = merged[0][column]
    return rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value:.15g}"
    if isinstance(value, str):
        too_long = f"The cell has over {MAX_CELL_LENGTH:,} letters. Shorten it."
        return value if len(value) <= MAX_CELL_LENGTH else UnreadableCell(too_long)
    return UnreadableCell(f"The spreadsheet has turned this into a date or a time, {value}. {_AS_TEXT}")


def _scan(source: Path, archive: zipfile.ZipFile) -> dict[str, BadCells]:
    """Checks sizes and finds failed formulas, since calamine reads those as empty and has no limits."""
    parts = [one for one in archive.infolist() if not re.search(r"\.(png|jpe?g|gif|webp)$", one.filename)]
    if sum(part.file_size for part in parts) > MAX_XML_BYTES:
        raise CannotImport(f"{source.name} holds over {MAX_XML_BYTES // MB} MB. Save the cards as a .csv.")
    if "content.xml" in archive.namelist():
        return _scan_ods(source, archive)
    links = {
        one.get("Id"): one.get("Target", "") for one in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    book, bad_cells = fromstring(archive.read("xl/workbook.xml")), {}
    # A program that cannot work formulas out may save each as 0, and ask for them to be redone on opening.
    stale = any(one.get("fullCalcOnLoad") in ("1", "true") for one in book.iterfind("{*}calcPr"))
    for sheet in book.iterfind(".//{*}sheet"):
        target = links[_attribute(sheet, "id")]
        part = target[1:] if target.startswith("/") else f"xl/{target}"
        bad_cells[sheet.get("name", "")] = _scan_xlsx(source, archive, part, stale)
    return bad_cells


def _elements(source: Path, file: IO[bytes]) -> Iterator[Element]:
    """Each element as it ends. A row too wide for any spreadsheet program is refused before it does."""
    cells = 0
    for _, element in iterparse(file):
        if element.tag.endswith(("}c", "}table-cell")):
            cells += 1
            if cells > MAX_EMPTY_COLUMNS:
                raise CannotImport(f"{source.name} has over {MAX_COLUMNS:,} columns. Delete the stray cells.")
        elif element.tag.endswith(("}row", "}table-row")):
            cells = 0
        yield element


def _scan_xlsx(source: Path, archive: zipfile.ZipFile, part: str, stale: bool) -> BadCells:
    bad_cells, row, height, width = {}, 0, 0, 0
    with archive.open(part) as file:
        for element in _elements(source, file):
            if not element.tag.endswith("}row"):
                continue
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                place = re.fullmatch(r"([A-Z]{1,3})(\d+)", cell.get("r", "").upper())
                column, row = (_number(place[1]), int(place[2])) if place else (column + 1, row)
                if len(cell):
                    height, width = max(height, row), max(width, column)
                    _must_fit(source, height, width)
                    value = cell.findtext("{*}v")
                    empty = (not value and cell.get("t") != "str") or (stale and value == "0")
                    if cell.get("t") == "e":
                        bad_cells[row - 1, column - 1] = _failed(value)
                    elif empty and cell.find("{*}f") is not None:
                        bad_cells[row - 1, column - 1] = _failed(None)
            element.clear()
    return bad_cells


def _scan_ods(source: Path, archive: zipfile.ZipFile) -> dict[str, BadCells]:
    found: dict[str, BadCells] = {}
    bad_cells: BadCells = {}
    row = width = 0
    with archive.open("content.xml") as file:
        for element in _elements(source, file):
            if element.tag.endswith("}table"):
                found[_attribute(element, "name")], bad_cells, row, width = bad_cells, {}, 0, 0
            elif element.tag.endswith("}table-row"):
                row, column = row + int(_attribute(element, "number-rows-repeated") or 1), 0
                for cell in element:
                    column += int(_attribute(cell, "number-columns-repeated") or 1)
                    if len(cell) or _attribute(cell, "value-type"):
                        width = max(width, column)
                        _must_fit(source, row, width)
                    if any(key.endswith("}value-type") and kind == "error" for key, kind in cell.items()):
                        bad_cells[row - 1, column - 1] = _failed("".join(cell.itertext()))
                element.clear()
    return found


def _failed(value: str | None) -> UnreadableCell:
    if value:
        return UnreadableCell(
            f"The spreadsheet shows the error {value} here. Fix the formula, or type the value."
        )
    return UnreadableCell(
        "This formula has not been worked out. Open the file in a spreadsheet program, and save it."
    )


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _number(letters: str) -> int:
    return sum((ord(one) - ord("A") + 1) * 26**place for place, one in enumerate(reversed(letters)))


def _must_fit(source: Path, height: int, width: int) -> None:
    if height > MAX_ROWS or width > MAX_COLUMNS or height * width > MAX_CELLS:
        raise CannotImport(
            f"{source.name} has a sheet that reaches row {height:,} and column {width:,}, which is too far. "
            "Delete the stray cells, or save the cards as a .csv."
        )
