"""One of a card's five values, set with a key or a click."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, SMOOTH, draw_box, draw_line, inset
from dreadtable.ui.table.art import draw_value
from dreadtable.views.table import signed

_VALUES = (-2, -1, 0, 1, 2)
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ValueDial(QWidget):
    changed = Signal()
    # The keyboard moves this many rows on.
    passed = Signal(int)

    def __init__(self, aspect: str) -> None:
        super().__init__()
        self._aspect = aspect
        self._minus = False
        self.set_value(0)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_value(self, value: int, *, known: bool = True) -> None:
        """Until it is `known`, no value shows as chosen."""
        self.value, self._known, self._minus = value, known, False
        self.setAccessibleName(f"{self._aspect.title()} {signed(value) if known else 'not known'}")
        self.update()

    def _choose(self, value: int) -> None:
        self.set_value(max(_VALUES[0], min(_VALUES[-1], value)))
        self.changed.emit()

    def sizeHint(self) -> QSize:
        return QSize(round(300 * theme.unit(self)), round(31 * theme.side_unit(self)))

    def cell(self, value: int) -> QRectF:
        left = 108 * theme.side_unit(self)
        width = (self.width() - left) / len(_VALUES)
        return QRectF(left + width * _VALUES.index(value), 0, width, self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if text in ("-", "−", "+"):
            self._minus = text != "+"
            self.update()
        elif text in ("0", "1", "2"):
            self._choose(-int(text) if self._minus else int(text))
            self.passed.emit(1)
        elif key in _STEPS:
            self._choose(self.value + _STEPS[key])
        elif key == Qt.Key.Key_Down:
            self.passed.emit(1)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Backspace):
            self.passed.emit(-1)
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.set_value(self.value, known=self._known)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for value in _VALUES:
            if self.cell(value).contains(event.position()):
                self._choose(value)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, rect, focused = theme.side_unit(self), QRectF(self.rect()), self.hasFocus()
        side = rect.height() - 8 * unit
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, rect, 6 * unit, theme.RAISED, theme.GOLD_BRIGHT if focused else None, 2)
            draw_value(painter, QRectF(5 * unit, 4 * unit, side, side), self._aspect, "")
            name = QRectF(side + 12 * unit, 0, 96 * unit - side, rect.height())
            draw_line(painter, name, self._aspect.title(), theme.font(17 * theme.text_unit(self)), theme.BONE)
            for value in _VALUES:
                cell, chosen = inset(self.cell(value), 4 * unit), self._known and value == self.value
                if chosen:
                    draw_box(painter, cell, 4 * unit, theme.BONE if value else theme.RULE)
                elif self._minus and value < 0:
                    draw_box(painter, cell, 4 * unit, edge=theme.GOLD, dashed=True)
                ink = theme.QUIET if not chosen else theme.INK if value else theme.BONE
                draw_line(
                    painter,
                    cell,
                    signed(value),
                    theme.font(18 * theme.text_unit(self), bold=chosen),
                    ink,
                    CENTRE,
                )
