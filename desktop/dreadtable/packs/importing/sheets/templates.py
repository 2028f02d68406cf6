"""A spreadsheet to start from, for each game: its headings, and rows that import and play as they are."""

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from dreadtable import folders
from dreadtable.packs.importing.sheets.cells import letters
from dreadtable.packs.problems import PackError
from dreadtable.packs.staging import staged_file

TEMPLATE_ENDINGS = (".xlsx", ".csv", ".tsv")
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats-"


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
        # Without the mark, Excel takes the text for its own code page.
        stage.write_bytes(
            as_workbook(rows) if ending == ".xlsx" else codecs.BOM_UTF8 + text.getvalue().encode()
        )


def as_workbook(rows: Sequence[Sequence[str]]) -> bytes:
    """An .xlsx of one sheet, with its top row frozen."""
    widths = "".join(
        f'<col min="{number}" max="{number}" width="{min(50, max(map(len, cells)) + 3)}" customWidth="1"/>'
        for number, cells in enumerate(zip(*rows, strict=True), 1)
    )
    lines = "".join(
        f'<row r="{number}">{"".join(_cell(number, *cell) for cell in enumerate(row))}</row>'
        for number, row in enumerate(rows, 1)
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_TYPES}package.relationships+xml"/>'
        f"{_type('workbook', 'sheet.main')}{_type('worksheets/sheet1', 'worksheet')}</Types>",
        "_rels/.rels": _link("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": _link("worksheet", "worksheets/sheet1.xml"),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}">'
        '<sheets><sheet name="Cards" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/worksheets/sheet1.xml": f'<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>'
        f"<cols>{widths}</cols><sheetData>{lines}</sheetData></worksheet>",
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as book:
        for name, part in parts.items():
            book.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>{part}')
    return data.getvalue()


def _cell(row: int, column: int, text: str) -> str:
    place = f"{letters(column)}{row}"
    if re.fullmatch("0|-?[1-9][0-9]*", text):
        return f'<c r="{place}"><v>{text}</v></c>'
    return f'<c r="{place}" t="inlineStr"><is><t>{escape(text)}</t></is></c>' if text else ""


def _type(part: str, kind: str) -> str:
    return (
        f'<Override PartName="/xl/{part}.xml" ContentType="{_TYPES}officedocument.spreadsheetml.{kind}+xml"/>'
    )


def _link(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
        f'<Relationship Id="rId1" Type="{_LINKS}/{kind}" Target="{target}"/></Relationships>'
    )
