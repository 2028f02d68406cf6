"""A spreadsheet's headings, each with some of its cells and a choice of what they are."""

from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from dreadtable.packs.importing.sheets.headings import COLUMNS, Heading, SheetOptions, likely_column
from dreadtable.ui.widgets.basic import STRETCH, across, down, empty, framed, label, named, scrolling
from dreadtable.views.evil import Kind
from dreadtable.views.table import DRAWN_TO_EVIL

MAX_SHOWN = 100
_LONGEST_EXAMPLE = 48


def _in_words(name: str) -> str:
    return name.replace("-", " ").capitalize()


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[:_LONGEST_EXAMPLE]}…"


class ColumnMapper(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices: dict[str, QComboBox] = {}
        self.headless = QCheckBox("The first row is a card, and not headings")
        self.kinds = named(QComboBox(), "Kind of a card whose row gives none")
        self.kinds.addItem("Its sheet’s name, or sort it afterwards", "")
        for kind in get_args(Kind):
            if kind != "unsorted":
                self.kinds.addItem(_in_words(kind), kind)
        self._kind_row = framed(across(label(self.kinds.accessibleName(), wrap=False), self.kinds))
        self._more = label("", "aside")
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(20)
        self._grid.setColumnStretch(2, 1)
        columns = scrolling(framed(down(self._grid, self._more, STRETCH, margin=12), "panel"))
        question = label("What does each column hold?", "ask")
        self.setLayout(down(question, columns, self.headless, across(self._kind_row, STRETCH), gap=10))

    def show_headings(self, headings: list[Heading], game: str) -> None:
        """What the user has chosen for a heading stays chosen."""
        before = {title: choice.currentData() for title, choice in self.choices.items()}
        taken = {heading.column for heading in headings} | {*before.values()}
        empty(self._grid)
        self.choices = {}
        for row, heading in enumerate(headings[:MAX_SHOWN]):
            column = before.get(heading.title, heading.column)
            if heading.title not in before and not column and likely_column(heading.title) not in taken:
                taken.add(column := likely_column(heading.title))
            self._add_row(row, heading, column, game)
        more = len(headings) - MAX_SHOWN
        self._more.setText(f"{more} more columns are read only if their headings are ours.")
        self._more.setVisible(more > 0)
        self._kind_row.setVisible(game == DRAWN_TO_EVIL)
        if game != DRAWN_TO_EVIL:
            self.kinds.setCurrentIndex(0)
        self.setFocusProxy(next(iter(self.choices.values()), self.headless))

    def _add_row(self, row: int, heading: Heading, column: str, game: str) -> None:
        choice = self.choices[heading.title] = named(QComboBox(), f"Column {heading.title}")
        choice.addItem("Leave out", "")
        for name in COLUMNS[game]:
            choice.addItem(_in_words(name), name)
        choice.setCurrentIndex(max(0, choice.findData(column)))
        choice.currentIndexChanged.connect(lambda: self.changed.emit())
        examples = "  ·  ".join(map(_shortened, heading.examples))
        choice.setAccessibleDescription(examples)
        self._grid.addWidget(label(_shortened(heading.title), wrap=False), row, 0)
        self._grid.addWidget(choice, row, 1)
        self._grid.addWidget(label(examples, "quiet"), row, 2)

    @property
    def options(self) -> SheetOptions:
        columns = {title: choice.currentData() for title, choice in self.choices.items()}
        return SheetOptions(columns, self.kinds.currentData(), not self.headless.isChecked())

    @property
    def complete(self) -> bool:
        return bool({"name", "picture"} & {*self.options.columns.values()})
