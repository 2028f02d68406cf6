"""The pilgrim's sheet as a list, to be marked by hand: for printed cards, and for corrections."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QVBoxLayout, QWidget

from dreadtable.ui.pilgrim.sheet_rows import Row
from dreadtable.ui.widgets.basic import STRETCH, bring_into_view, button, down, label, named
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.pilgrim import KINDS, Scar, SheetEntry, SheetView, tick
from dreadtable.views.table import Action


class Adder(QWidget):
    """Writes a new entry. `play` returns whether the rules accepted it."""

    def __init__(self, play: Callable[[Action], bool]) -> None:
        super().__init__()
        self._play = play
        self.kind = named(QComboBox(maxVisibleItems=len(KINDS)), "Kind of entry")
        for key, name in KINDS.items():
            self.kind.addItem(name, key)
        self.name = named(QLineEdit(placeholderText="Its name", maxLength=40), "Name of a new entry")
        self.name.setMinimumWidth(60)
        self.name.returnPressed.connect(self._add)
        add = named(button("Add", self._add, "chip"), "Add to the sheet")
        self.setLayout(Folding(self.kind, self.name, add, gap=4))

    def _add(self) -> None:
        if self._play(tick(self.kind.currentData(), 1, self.name.text())):
            self.name.clear()
        else:
            self.name.setFocus()


class Sheet(QWidget):
    """`scale` is for a sheet with the screen to itself, which sets `scars` and `gains` apart."""

    # The card that put an entry there.
    traced = Signal(str)
    ticked = Signal(object)

    def __init__(self, scale: float = 1) -> None:
        super().__init__()
        self._scale = scale
        self._shown: tuple[SheetView, bool] | None = None
        self._rows: dict[str, Row] = {}
        self._scars, self._held = down(gap=round(12 * (scale - 1))), down(gap=round(8 * (scale - 1)))
        heading = "heading" if scale == 1 else "title"
        self.scars, self.gains = QWidget(self), QWidget(self)
        self.scars.setLayout(down(label("Scars", heading), self._scars, gap=4))
        self.gains.setLayout(down(label("Gains", heading), self._held, STRETCH, gap=4))
        whole = down(self.scars, self.gains, gap=4)
        # With room to spare it keeps its size as it fills, and so is not all laid out and painted again.
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def show_sheet(self, sheet: SheetView, by_hand: bool = False) -> None:
        if (sheet, by_hand) == self._shown:
            return
        was_by_hand = bool(self._shown and self._shown[1])
        self._shown = sheet, by_hand
        scars: list[Scar | SheetEntry] = []
        for scar in sheet.scars:
            scars += [scar, *scar.entries]
        scars += [SheetEntry(one.key, one.name, one.text, one.count, "counts") for one in sheet.counts]
        held = [sheet.coins, *sheet.gains, *sheet.deeds]
        old, self._rows = self._rows, {}
        new = self._set_rows(self._scars, scars, old, by_hand) + self._set_rows(
            self._held, held, old, by_hand
        )
        for gone in old.values():
            gone.hide()
            self._scars.removeWidget(gone)
            self._held.removeWidget(gone)
            gone.deleteLater()
        if new and by_hand and was_by_hand:
            QTimer.singleShot(30, new[0], partial(bring_into_view, new[0]))

    def _set_rows(
        self, layout: QVBoxLayout, lines: Iterable[Scar | SheetEntry], old: dict[str, Row], by_hand: bool
    ) -> list[Row]:
        """Removes from `old` the rows that stay, and returns the new ones."""
        new = []
        for place, line in enumerate(lines):
            if (row := old.pop(line.key, None)) is None:
                new.append(row := Row(line, self._scale))
                row.ticked.connect(self.ticked)
                row.traced.connect(self.traced)
            if layout.indexOf(row) != place:
                layout.removeWidget(row)
                layout.insertWidget(place, row)
            row.follow(line, by_hand)
            self._rows[line.key] = row
        return new
