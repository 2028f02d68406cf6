"""A spreadsheet of any format as rows of text."""

import codecs
import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.limits import MB

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
TEXTS = (".csv", ".tsv", ".tab", ".txt")
MAX_BYTES = 8 * MB
MAX_ROWS = 50_000
# How far down the headings are looked for.
TITLE_ROWS = 30


class UnreadableCell(str):
    """A cell that no longer holds what was typed. Its text says why, and how to mend it."""


@dataclass(frozen=True)
class Sheet:
    """`rows[0][0]` is A1. Only a workbook's sheets have names."""

    name: str
    rows: list[list[str]]


def letters(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def read_sheets(source: Path, headings: Callable[[Sequence[str]], int]) -> list[Sheet]:
    """`headings` counts the known headings in a row, which shows what a text file's separator is."""
    try:
        if not source.is_file():
            raise CannotImport(f"There is no file {source}. Check its name.")
        with source.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if data.startswith(b"PK\3\4"):
            from dreadtable.packs.importing.sheets.workbooks import read_workbook

            return read_workbook(source)
    except OSError as error:
        mend = "If a spreadsheet program has it open, close that."
        raise CannotImport(f"{source.name} cannot be read: {error.strerror}. {mend}") from error
    if len(data) > MAX_BYTES:
        raise CannotImport(f"{source.name} is over {MAX_BYTES // MB} MB. Split it into several.")
    return [Sheet("", _rows(source, _text(source, data), headings))]


def _text(source: Path, data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        # What Excel’s plain “CSV” is in western Europe and the Americas.
        text = data.decode("cp1252", errors="replace")
    if "\0" in text or "\ufffd" in text:
        mend = "Save it again as .xlsx with no password, or as “CSV UTF-8”."
        raise CannotImport(f"{source.name} is not a spreadsheet, or not in a form that can be read. {mend}")
    text = text.rstrip("\x1a").replace("\r\r\n", "\n")
    # Copied from a web page with its Markdown fence, whose closing line would pass for a card.
    return text.rstrip().removesuffix("```") if text.lstrip().startswith("```") else text


def _rows(source: Path, text: str, headings: Callable[[Sequence[str]], int]) -> list[list[str]]:
    def known(separator: str) -> int:
        lines = (line[:5000].rstrip("\r\n") for line in islice(io.StringIO(text, None), 2 * TITLE_ROWS))
        return max((headings(line.split(separator)) for line in lines), default=0)

    separator = max(",;\t|", key=known)
    rows: list[list[str]] = []
    try:
        reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True, strict=True)
        for row in islice(reader, MAX_ROWS + 1):
            rows.append(row)
    except csv.Error as error:
        if "limit" in str(error) or separator != "\t":
            raise CannotImport(
                f"{source.name}, row {len(rows) + 1}: A quote opens a cell and does not close at its end. "
                "Put the whole cell in quotes, and double each quote inside it."
            ) from error
        # Many programs write tabs with no quoting at all.
        rows = [line.rstrip("\n").split("\t") for line in islice(io.StringIO(text, None), MAX_ROWS + 1)]
    if len(rows) > MAX_ROWS:
        raise CannotImport(f"{source.name} has over {MAX_ROWS:,} rows. Split it into several.")
    return rows
