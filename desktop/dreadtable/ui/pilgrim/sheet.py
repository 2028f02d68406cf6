"""The pilgrim's sheet. It is automatic for cards with rules, and marked by hand for printed ones."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QVBoxLayout, QWidget

from dreadtable.ui.pilgrim.sheet_rows import Row
from dreadtable.ui.widgets.basic import STRETCH, bring_into_view, button, down, label, named
from dreadtable.ui.widgets.flow_layout import FlowLayout, Folding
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
    correcting = Signal()

    def __init__(self, scale: float = 1) -> None:
        super().__init__()
        self._scale = scale
        self._shown: tuple[SheetView, bool] | None = None
        self._rows: dict[str, Row] = {}
        self._chips: dict[str, dict[SheetEntry, QWidget]] = {}
        self._scars, self._held = down(gap=round(12 * (scale - 1))), down(gap=round(8 * (scale - 1)))
        self._sores, self._gains, self._deeds = FlowLayout(), FlowLayout(), FlowLayout()
        heading = "heading" if scale == 1 else "title"
        self._deeds_heading = label("Deeds", heading)
        self._correct = button("Correct by hand", self.correcting.emit, "link")
        self.scars, self.gains = QWidget(self), QWidget(self)
        self.scars.setLayout(
            down(
                Folding(label("Scars", heading, wrap=False), STRETCH, self._correct),
                self._scars,
                self._sores,
                gap=4,
            )
        )
        gained = (self._held, self._gains, self._deeds_heading, self._deeds)
        self.gains.setLayout(down(label("Gains", heading), *gained, STRETCH, gap=4))
        whole = down(self.scars, self.gains, gap=4)
        # With room to spare it keeps its size as it fills, and so is not all laid out and painted again.
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def show_sheet(self, sheet: SheetView, by_hand: bool = False) -> None:
        if (sheet, by_hand) == self._shown:
            return
        was_by_hand = bool(self._shown and self._shown[1])
        self._shown = sheet, by_hand
        listing = by_hand or self._scale > 1
        scars: list[Scar | SheetEntry] = []
        for scar in sheet.scars:
            scars += [scar, *scar.entries] if listing else [scar]
        held = [sheet.coins, *sheet.gains, *sheet.deeds] if listing else []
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
        self._correct.setVisible(not listing)
        self._deeds_heading.setVisible(bool(sheet.deeds) and not listing)
        sores = tuple(entry for scar in sheet.scars for entry in scar.entries)
        self._set_chips(self._sores, () if listing else sores, "sore")
        self._set_chips(self._gains, () if listing else (sheet.coins, *sheet.gains), "chip")
        self._set_chips(self._deeds, () if listing else sheet.deeds, "link")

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

    def _set_chips(self, layout: FlowLayout, entries: tuple[SheetEntry, ...], role: str) -> None:
        """Those that have not changed keep their buttons."""
        old = self._chips.get(role, {})
        if tuple(old) == entries:
            return
        self._chips[role] = {
            entry: old.pop(entry) if entry in old else self._chip(entry, role) for entry in entries
        }
        for gone in old.values():
            layout.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        for chip in self._chips[role].values():
            layout.removeWidget(chip)
            layout.addWidget(chip)

    def _chip(self, entry: SheetEntry, role: str) -> QWidget:
        times = f" ×{entry.count}" if entry.count > 1 and entry.key != "coins" else ""
        tip = f"{entry.category.capitalize()}. {entry.text}".strip()
        chip = button(entry.name + times, partial(self._trace, entry.cause), role, tip)
        chip.setAccessibleDescription(tip)
        return named(chip, entry.name + times)

    def _trace(self, cause: str | None) -> None:
        if cause:
            self.traced.emit(cause)
