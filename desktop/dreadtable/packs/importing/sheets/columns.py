"""A spreadsheet's headings, and the cells under them as numbers, flags and words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice

from dreadtable.packs.importing.sheets.cells import TITLE_ROWS
from dreadtable.packs.importing.sheets.headings import (
    COLUMNS,
    KNOWN,
    OWN,
    Heading,
    SheetOptions,
    bare,
    heading_key,
)
from dreadtable.packs.importing.sheets.sheet import Sheet, UnreadableCell, letters
from dreadtable.packs.problems import suggest, with_short_quotes

_YES = ("yes", "y", "true", "x", "1", "✓", "✔", "☑", "wahr", "vrai")
_NO = ("", "no", "n", "false", "0", "-", "☐", "falsch", "faux")
_ERRORS = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!|NUM!)")


def _first_full_row(rows: Sequence[Sequence[str]]) -> int:
    """Where unknown headings are likely to be: a title above them fills few cells."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    return next(place for place, count in enumerate(filled) if 2 * count > max(filled) or not any(filled))


def _is_typo(word: str, meant: str) -> bool:
    """Stricter than a suggestion, since “Artist” and “Weight” are valid headings of unused columns."""
    if abs(len(word) - len(meant)) > 1:
        return False
    return sorted(word) == sorted(meant) or SequenceMatcher(None, word, meant).ratio() >= 0.8


def _is_sum(cells: Mapping[str, str]) -> bool:
    words = [word for cell in cells.values() if (word := bare(cell)) and not word.isdecimal()]
    return words in (["total"], ["totals"], ["grandtotal"])


@dataclass
class Row:
    """Reading a bad cell adds to `faults` and gives a default, so that every fault is found in one go."""

    number: int
    cells: dict[str, str]
    table: "HeadedSheet"
    sound: bool = True

    def fail(self, column: str, message: str) -> None:
        self.sound = False
        self.table.fail(self.number, self.table.places.get(column, column), message)

    def text(self, column: str) -> str:
        cell = self.cells.get(column, "")
        if isinstance(cell, UnreadableCell):
            self.fail(column, cell)
        elif _ERRORS.fullmatch(cell.strip()):
            self.fail(
                column, f"The cell holds the error {cell}. Type the value, with a ' before any +, - or =."
            )
        else:
            lines = re.sub("[\0-\b\x0e-\x1f\x7f\u200b\ufeff]", "", cell).splitlines()
            return unicodedata.normalize("NFC", "\n".join(filter(None, map(str.strip, lines))))
        return ""

    def line(self, column: str) -> str:
        return " ".join(self.text(column).split())

    def whole(self, column: str, low: int, high: int, default: int) -> int:
        text = self.line(column)
        number = re.sub("[−–—‐‑]", "-", unicodedata.normalize("NFKC", text)).lstrip("'")
        if number in ("", "-"):
            return default
        # Not “1.000”, which is a thousand in some countries.
        found = re.fullmatch(r"([+-]?) ?([0-9]{1,9})([.,]00?)?(E\+00)?", number)
        if found and low <= (value := int(found[1] + found[2])) <= high:
            return value
        self.fail(column, f"“{text}” will not do. Write a whole number from {low} to {high}.")
        return default

    def answer(self, column: str) -> bool | None:
        """None if the cell holds other words than a yes or a no."""
        word = re.sub("[–—]", "-", self.line(column).casefold()).rstrip("\ufe0f")
        word = re.sub(r"^\+?([01])([.,]0+)?$", r"\1", word)
        return True if word in (*_YES, column) else False if word in _NO else None

    def flag(self, column: str) -> bool:
        if (answer := self.answer(column)) is None:
            self.fail(column, f"“{self.line(column)}” will not do. Write yes or no, or leave it empty.")
        return bool(answer)

    def one_of(self, column: str, words: Mapping[str, str]) -> str:
        """`words` gives the meaning of each bare word. An empty cell, or a faulty one, gives nothing."""
        text = self.line(column)
        if bare(text) not in words and text.strip("-–—"):
            self.fail(column, f"“{text}” is no {column}. {suggest(text, dict.fromkeys(words.values()))}")
        return words.get(bare(text), "")


@dataclass
class HeadedSheet:
    """A sheet with headings. `places` gives each known column's index, and `faults` is kept by row."""

    sheet: Sheet
    where: str
    # The row of headings, or -1 if there is none.
    top: int
    options: SheetOptions
    places: dict[str, int] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    why_unused: dict[int, str] = field(default_factory=dict)
    faults: dict[tuple[int, int | str], str] = field(default_factory=dict)

    @classmethod
    def find(cls, sheet: Sheet, where: str, options: SheetOptions) -> "HeadedSheet":
        rows = sheet.rows[:TITLE_ROWS]
        counts = list(map(options.count, rows))
        top = counts.index(max(counts)) if any(counts) else _first_full_row(rows)
        table = cls(sheet, where, top if options.headed else -1, options)
        # The user's choice goes before a column's own name, and that before another name for it.
        for names in (options.chosen, OWN, KNOWN):
            taken = {*table.places}
            for index, key in enumerate(table.keys):
                name = names.get(key)
                if not name or name in taken or (key in options.chosen and names is not options.chosen):
                    continue
                if (other := table.places.setdefault(name, index)) != index:
                    table.fail(top + 1, index, f"Column {letters(other)} is “{name}” too. Keep one.")
        return table

    @cached_property
    def headings(self) -> list[str]:
        return self.sheet.rows[self.top] if self.top >= 0 else [""] * max(map(len, self.sheet.rows))

    @cached_property
    def keys(self) -> list[str]:
        """What the user may call each column: its heading or, with none, its letter."""
        return [heading_key(heading.strip() or letters(index)) for index, heading in enumerate(self.headings)]

    def cells_under(self, index: int) -> Iterator[str]:
        """Those that hold something."""
        below = islice(self.sheet.rows, self.top + 1, None)
        return (row[index] for row in below if index < len(row) and row[index].strip())

    def found(self) -> Iterator[Heading]:
        columns = {index: name for name, index in self.places.items()}
        for index in sorted(self._filled):
            examples = tuple(" ".join(cell[:200].split()) for cell in islice(self.cells_under(index), 3))
            title = " ".join(self.headings[index][:200].split()) or letters(index)
            yield Heading(title, examples, columns.get(index, ""))

    @cached_property
    def _filled(self) -> set[int]:
        below, width = self.sheet.rows[self.top + 1 :], len(self.headings)
        return {index for row in below for index, cell in enumerate(row[:width]) if cell.strip()}

    def fail(self, row: int, column: int | str, message: str) -> None:
        """Only the first fault of each cell is reported."""
        if isinstance(column, str):
            named = f"“{column}”"
        else:
            heading = " ".join("".join(self.headings[column : column + 1]).split())
            named = letters(column) + (f" ({heading})" if heading else "")
        where = f"{self.where}, row {row}, column {named[:80]}"
        self.faults.setdefault((row, column), f"{where}: {with_short_quotes(message)}")

    def keep_to(self, game: str) -> None:
        """Leave out the columns that this game has no use for. One that looks misspelt is a fault."""
        self.places = {name: index for name, index in self.places.items() if name in COLUMNS[game]}
        absent = [name for name in COLUMNS[game] if name in OWN.values() and name not in self.places]
        for index, heading in enumerate(self.headings):
            if index in self.places.values():
                continue
            word = bare(heading)
            unknown = word not in KNOWN and self.keys[index] not in self.options.chosen
            if unknown and (meant := next((one for one in absent if _is_typo(word, bare(one))), None)):
                fix = f"Did you mean “{meant}”? If not, rename it “notes”."
                self.fail(self.top + 1, index, f"There is no such column. {fix}")
            elif index in self._filled:
                named = f"“{heading.strip()}”" if word else letters(index)
                self.unused.append(
                    f"{named} ({self.why_unused[index]})" if index in self.why_unused else named
                )

    def _heads(self, name: str, cell: str) -> bool:
        return KNOWN.get(bare(cell)) == name or cell == self.headings[self.places[name]] != ""

    def rows(self) -> Iterator[Row]:
        for number, cells in enumerate(self.sheet.rows[self.top + 1 :], self.top + 2):
            known = {name: cells[index] for name, index in self.places.items() if index < len(cells)}
            # An ambience alone makes no card.
            card = {name: cell for name, cell in known.items() if name != "ambience"}
            again = len(card) > 1 and all(self._heads(name, cell) for name, cell in card.items())
            if again or _is_sum(card) or not any(cell.strip() for cell in card.values()):
                continue
            width = len(self.headings)
            if not self.sheet.name and any(cell.strip() for cell in cells[width:]):
                fix = "If a text holds the separator, put it in quotes."
                self.fail(number, width, f"The row has more cells than there are headings. {fix}")
            else:
                yield Row(number, known, self)
