"""The sheet, which keeps itself."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dreadtable.ui import theme
from dreadtable.ui.flow import FlowLayout
from dreadtable.ui.painting import RIGHT, SMOOTH, draw_box, draw_line, draw_symbol, inset
from dreadtable.ui.widgets import STRETCH, across, button, down, empty, label, set_tip
from dreadtable.views.pilgrim import Entry, Scar, SheetView


class ScarRow(QAbstractButton):
    def __init__(self, scar: Scar) -> None:
        super().__init__()
        self.scar = scar
        self.warning = "doomed" if scar.count >= scar.limit else "one from doom" if scar.one_from_doom else ""
        self.setAccessibleName(f"{scar.name}: {scar.count} of {scar.limit}. {self.warning}".strip())
        set_tip(
            self,
            f"Doom comes at {scar.limit}."
            + (" Click for the card that last changed it." if scar.cause else ""),
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if scar.cause:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(100, round(21 * theme.unit(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        scar, unit, rect = self.scar, theme.unit(self), QRectF(self.rect())
        names, side = 88 * unit, 14 * unit
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            colour = theme.GOLD if self.hasFocus() else theme.BONE
            draw_line(
                painter, QRectF(0, 0, names - 4, rect.height()), scar.name, theme.font(17 * unit), colour
            )
            for place in range(scar.limit):
                pip = QRectF(names + place * side * 1.3, (rect.height() - side) / 2, side, side)
                filled = place < scar.count
                if place == scar.limit - 1:
                    draw_symbol(
                        painter, inset(pip, -unit), "skull", theme.BLOOD if self.warning else theme.FAINT
                    )
                else:
                    draw_box(
                        painter,
                        pip,
                        side / 2,
                        theme.BLOOD if filled else None,
                        theme.BLOOD if filled else theme.FAINT,
                        1.4,
                    )
            words = rect.adjusted(names + scar.limit * side * 1.3, 0, -2, 0)
            draw_line(painter, words, self.warning, theme.font(14 * unit, italic=True), theme.BLOOD, RIGHT)


class Sheet(QWidget):
    # The card that put an entry there.
    traced = Signal(str)
    correcting = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._shown: SheetView | None = None
        self._scars = down(gap=0)
        self._sores, self._gains, self._deeds = FlowLayout(), FlowLayout(), FlowLayout()
        self._deeds_heading = label("Deeds", "heading")
        correct = button("Correct by hand", self.correcting.emit, "link")
        scars = across(label("Scars", "heading"), STRETCH, correct)
        self.setLayout(
            down(
                scars,
                self._scars,
                self._sores,
                label("Gains", "heading"),
                self._gains,
                self._deeds_heading,
                self._deeds,
                gap=4,
            )
        )

    def show_sheet(self, sheet: SheetView) -> None:
        if sheet == self._shown:
            return
        self._shown = sheet
        for layout in (self._scars, self._sores, self._gains, self._deeds):
            empty(layout)
        for scar in sheet.scars:
            row = ScarRow(scar)
            row.clicked.connect(partial(self._trace, scar.cause))
            self._scars.addWidget(row)
            for entry in scar.entries:
                self._sores.addWidget(self._chip(entry, "sore"))
        for entry in (sheet.coins, *sheet.gains):
            self._gains.addWidget(self._chip(entry, "chip"))
        self._deeds_heading.setVisible(bool(sheet.deeds))
        for entry in sheet.deeds:
            self._deeds.addWidget(self._chip(entry, "link"))

    def _chip(self, entry: Entry, role: str) -> QWidget:
        times = f" ×{entry.count}" if entry.count > 1 and entry.key != "coins" else ""
        tip = f"{entry.category.capitalize()}. {entry.text}".strip()
        return button(entry.name + times, partial(self._trace, entry.cause), role, tip)

    def _trace(self, cause: str | None, *_: object) -> None:
        if cause:
            self.traced.emit(cause)
