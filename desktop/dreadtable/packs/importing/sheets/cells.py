"""Reading a spreadsheet file of any format."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from dreadtable.core.files import is_file
from dreadtable.core.text import decode_text
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.sheets.sheet import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_EMPTY_COLUMNS,
    MAX_ROWS,
    Sheet,
)
from dreadtable.packs.limits import MB
from dreadtable.packs.loading.encodings import is_unicode

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
TEXTS = (".csv", ".tsv", ".tab", ".txt")
MAX_BYTES = 8 * MB
# How far down the headings are looked for.
TITLE_ROWS = 30
_ZIP = b"PK\3\4"


def read_sheets(
    source: Path, headings: Callable[[Sequence[str]], int], encoding: str | None = None
) -> list[Sheet]:
    """`headings` counts the known headings in a row, which shows what a text file's separator is."""
    try:
        data = _first_bytes(source)
        if data.startswith(_ZIP):
            # Only a workbook needs its reader to be loaded.
            from dreadtable.packs.importing.sheets.workbooks import read_workbook

            return read_workbook(source)
    except OSError as error:
        fix = "If a spreadsheet program has it open, close that."
        raise CannotImport(f"{source.name} cannot be read: {error.strerror}. {fix}") from error
    if len(data) > MAX_BYTES:
        raise CannotImport(f"{source.name} is over {MAX_BYTES // MB} MB. Split it into several.")
    try:
        decoded = decode_text(data, encoding)
    except UnicodeError as error:
        raise CannotImport(
            f"{source.name} is not a spreadsheet, or not in a form that can be read. {error} "
            "Name its encoding, or save it again as “CSV UTF-8” or as .xlsx with no password."
        ) from None
    rows = _rows(source, _tidied(source, decoded.text), headings)
    return [Sheet("", rows, "" if decoded.is_unicode else decoded.encoding)]


def non_unicode_text(source: Path) -> bytes | None:
    """The bytes of a text spreadsheet that is not Unicode. Whatever else is wrong, `read_sheets` says."""
    with suppress(OSError, CannotImport):
        data = _first_bytes(source)
        if source.suffix.lower() in TEXTS and len(data) <= MAX_BYTES and not data.startswith(_ZIP):
            return None if is_unicode(data) else data
    return None


def _first_bytes(source: Path) -> bytes:
    if not is_file(source):
        raise CannotImport(f"There is no file {source}. Check its name.")
    with source.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _tidied(source: Path, text: str) -> str:
    if "\ufffd" in text:
        raise CannotImport(
            f"{source.name} has lost letters, which show as “\ufffd”. Type them again, or save the original "
            "as “CSV UTF-8” or as .xlsx."
        )
    text = text.rstrip("\x1a").replace("\r\r\n", "\n")
    # Text copied from a web page may have a Markdown fence, whose closing line would pass for a card.
    return text.rstrip().removesuffix("```") if text.lstrip().startswith("```") else text


def _rows(source: Path, text: str, headings: Callable[[Sequence[str]], int]) -> list[list[str]]:
    top = [line[:5000].rstrip("\r\n") for line in islice(io.StringIO(text, None), 2 * TITLE_ROWS)]
    separator = _separator([line for line in top if line], headings)
    rows: list[list[str]] = []
    try:
        reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True, strict=True)
        _collect(source, reader, rows)
    except csv.Error as error:
        if "limit" in str(error):
            raise _long_cell(source, len(rows) + 1) from error
        if separator != "\t":
            raise CannotImport(
                f"{source.name}, row {len(rows) + 1}: A quote opens a cell and does not close at its end. "
                "Put the whole cell in quotes, and double each quote inside it."
            ) from error
        return _unquoted(source, text)
    # No text has both tabs and line breaks in it, unless two stray quotes have swallowed the rows between.
    if separator == "\t" and any("\n" in cell and "\t" in cell for row in rows for cell in row):
        unquoted = _unquoted(source, text)
        if len({len(row) for row in unquoted if any(row)}) == 1:
            return unquoted
        number = next(at for at, row in enumerate(rows, 1) if any("\n" in one and "\t" in one for one in row))
        raise CannotImport(
            f"{source.name}, row {number}: A quote opens a cell that runs over several lines and columns. "
            "If those are other cards, take out the quote; if not, take out the cell’s tabs."
        )
    return rows


def _separator(lines: list[str], headings: Callable[[Sequence[str]], int]) -> str:
    """The one that shows most headings or, failing that, that most of the lines have."""

    def evidence(separator: str) -> tuple[int, int]:
        split = [line.split(separator) for line in lines]
        known = max(map(headings, split), default=0)
        return known, 0 if known else sum(len(cells) > 1 for cells in split)

    return max(",;\t|", key=evidence)


def _unquoted(source: Path, text: str) -> list[list[str]]:
    """Many programs write tabs with no quoting at all."""
    rows: list[list[str]] = []
    _collect(source, (line.rstrip("\n").split("\t") for line in io.StringIO(text, None)), rows)
    return rows


def _collect(source: Path, read: Iterable[list[str]], rows: list[list[str]]) -> None:
    for number, row in enumerate(read, 1):
        if number > MAX_ROWS:
            raise CannotImport(f"{source.name} has over {MAX_ROWS:,} rows. Split it into several.")
        if len(row) > MAX_EMPTY_COLUMNS or any(row[MAX_COLUMNS:]):
            raise CannotImport(
                f"{source.name}, row {number}: There are over {MAX_COLUMNS:,} columns. "
                "Give each card a row of its own, and delete the columns that are not used."
            )
        rows.append(row[:MAX_COLUMNS])
        if max(map(len, rows[-1]), default=0) > MAX_CELL_LENGTH:
            raise _long_cell(source, number)


def _long_cell(source: Path, row: int) -> CannotImport:
    return CannotImport(
        f"{source.name}, row {row}: A cell has over {MAX_CELL_LENGTH:,} letters. "
        "Shorten it or, if a quote opens it and does not close, close the quote."
    )
