"""A sheet of any format as rows of text, and how large one may be."""

from dataclasses import dataclass

MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
# A formatted row makes Excel write empty cells as far as its last column.
MAX_EMPTY_COLUMNS = 16_384
# The csv module's own limit, and four times Excel's.
MAX_CELL_LENGTH = 131_072


class UnreadableCell(str):
    """A cell that does not hold what was typed. Its text says why, and how to fix it."""


@dataclass(frozen=True)
class Sheet:
    """`rows[0][0]` is A1. Only a workbook's sheets have names."""

    name: str
    rows: list[list[str]]
    # Of a text file that is not Unicode.
    encoding: str = ""


def letters(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
