"""The controls that tell the importer what it could not find for itself."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from dreadtable.packs.importing import ENDINGS
from dreadtable.packs.importing.plan import BACKS, Backs, Box, Grid, Options, Plan
from dreadtable.ui.widgets.basic import STRETCH, across, button, label, named, no_mnemonic, set_tip
from dreadtable.ui.widgets.file_dialogs import choose_paths
from dreadtable.ui.widgets.flow_layout import Folding

_EDGES = {"Left margin": "left ", "Top margin": "top ", "Right margin": "right ", "Bottom margin": "foot "}
_GUTTERS = {"Gap between columns": "across ", "Gap between rows": "down "}
_MAX_ACROSS = 30
_IN_A_SECOND_FILE: dict[Backs, str] = {
    "long-edge": "In the second file, turned on the long edge",
    "short-edge": "In the second file, turned on the short edge",
    "unmirrored": "In the second file, in the same places",
}


def _length(word: str) -> QDoubleSpinBox:
    return QDoubleSpinBox(prefix=word, maximum=99999, decimals=1)


class CutControls(QWidget):
    """Shows the detected values. Only those that the user changes become options."""

    settled = Signal(Options)

    def __init__(self) -> None:
        super().__init__()
        self.options = Options()
        self.pages = named(QLineEdit(placeholderText="all, or such as 2-9,12"), "Pages")
        self.pages.editingFinished.connect(self._choose_pages)
        self.columns, self.rows = (
            named(QSpinBox(minimum=1, maximum=_MAX_ACROSS), name) for name in ("Columns", "Rows")
        )
        self.margins = [named(_length(word), name) for name, word in _EDGES.items()]
        self.gutters = [named(_length(word), name) for name, word in _GUTTERS.items()]
        for box in (self.columns, self.rows, *self.margins, *self.gutters):
            box.setKeyboardTracking(False)
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            box.setAlignment(Qt.AlignmentFlag.AlignCenter)
            box.setMinimumWidth(40)
            set_tip(box, box.accessibleName())
        for count in (self.columns, self.rows):
            count.valueChanged.connect(self._count)
        for length in (*self.margins, *self.gutters):
            length.valueChanged.connect(self._measure)
        self.backs = named(QComboBox(), "Where the backs are")
        self.backs.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.backs.activated.connect(
            lambda place: self._settle(replace(self.options, backs=self.backs.itemData(place)))
        )
        self.second = button("", self._ask_second, "link")
        self.afresh = button("Find it all again", self._reset, "link")
        self._unit = label("", "quiet", wrap=False)
        rows = {
            "Pages": across(
                self.pages, label("Grid", wrap=False), self.columns, label("×", wrap=False), self.rows
            ),
            "Margins": Folding(*self.margins, gap=4),
            "Gaps": Folding(*self.gutters, self._unit, STRETCH, gap=4),
            "Backs": across(self.backs),
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        for row, (name, line) in enumerate(rows.items()):
            grid.addWidget(label(name, wrap=False), row, 0)
            grid.addLayout(line, row, 1)
        grid.addLayout(Folding(self.second, STRETCH, self.afresh), len(rows), 0, 1, 2)
        self.show_options(self.options)

    def show_plan(self, plan: Plan) -> None:
        found = plan.found
        grid = found.grid or Grid(1, 1)
        if not self.pages.isModified():
            self.pages.setText(plan.options.pages or found.pages)
        self.backs.clear()
        self.backs.setPlaceholderText("In the second file" if found.back_file else "Not known")
        for way, words in (_IN_A_SECOND_FILE if found.back_file else BACKS).items():
            if way != "names" or any(page.member for page in plan.pages):
                self.backs.addItem(words, way)
        self.backs.setCurrentIndex(self.backs.findData(found.backs))
        self._unit.setText("  millimetres" if plan.unit == "mm" else "  pixels")
        for count, number in ((self.columns, grid.columns), (self.rows, grid.rows)):
            with QSignalBlocker(count):
                count.setValue(number)
        lengths = (*(grid.margins or (0, 0, 0, 0)), *grid.gutters)
        for box, length in zip((*self.margins, *self.gutters), lengths, strict=True):
            with QSignalBlocker(box):
                box.setDecimals(1 if plan.unit == "mm" else 0)
                box.setValue(length)

    def show_options(self, options: Options) -> None:
        self.options = options
        words = "Use no second file" if options.back_file else "The backs are in another file…"
        self.second.setText(no_mnemonic(words))
        set_tip(self.second, str(options.back_file or ""))
        self.afresh.setEnabled(options != self._untouched)

    @property
    def _untouched(self) -> Options:
        return Options(self.options.game, back_file=self.options.back_file)

    def frame(self, box: Box, size: tuple[float, float]) -> None:
        """Set the margins from a frame round the cards, on a page of this size."""
        shares = (box[0], box[1], 1 - box[2], 1 - box[3])
        for margin, share, length in zip(self.margins, shares, size * 2, strict=True):
            with QSignalBlocker(margin):
                margin.setValue(share * length)
        self._measure()

    def _settle(self, options: Options) -> None:
        if options != self.options:
            self.settled.emit(options)

    def _reset(self) -> None:
        self.pages.setModified(False)
        self._settle(self._untouched)

    def _choose_pages(self) -> None:
        if self.pages.isModified():
            self.pages.setModified(False)
            self._settle(replace(self.options, pages=self.pages.text().strip()))

    def _count(self) -> None:
        grid = self.options.grid or Grid(1, 1)
        grid = replace(grid, columns=self.columns.value(), rows=self.rows.value())
        self._settle(replace(self.options, grid=grid))

    def _measure(self) -> None:
        left, top, right, bottom = (box.value() for box in self.margins)
        gutters = self.gutters[0].value(), self.gutters[1].value()
        grid = Grid(self.columns.value(), self.rows.value(), (left, top, right, bottom), gutters)
        self._settle(replace(self.options, grid=grid))

    def _ask_second(self) -> None:
        if self.options.back_file:
            self._use_second(None)
        else:
            choose_paths(self, "Choose the file of backs", lambda paths: self._use_second(paths[0]), ENDINGS)

    def _use_second(self, file: Path | None) -> None:
        self._settle(replace(self.options, back_file=file, backs=None))
