"""The button for a choice, which may be a sentence long."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QSizePolicy,
)

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    LEFT,
    SMOOTH,
    centred,
    draw_box,
    draw_line,
    draw_symbol,
    draw_wrapped,
    wrapped_height,
)


@lru_cache(maxsize=256)
def _heights(words: str, note: str, bold: bool, room: float, text: float) -> tuple[float, float]:
    """Cached, since a layout asks dozens of times."""
    under = wrapped_height(note, theme.font(15 * text, italic=True), room) if note else 0
    return wrapped_height(words, theme.font(17 * text, bold=bold), room), under


class ChoiceButton(QAbstractButton):
    """A button whose words wrap, with a note beneath them and the number of its key."""

    def __init__(self, text: str, note: str = "", number: str = "", *, main: bool = False) -> None:
        super().__init__()
        self.words, self.note, self._number, self._main = text, note, number, main
        self.repeatable = self.on_dark = False
        self.setAccessibleName(f"{text} {note}".strip())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _measures(self, width: float, unit: float) -> tuple[float, float, float, float]:
        """The left edge and width of the words, their height, and the note's."""
        left = 34 * theme.side_unit(self) if self._number else 10 * unit
        room = width - left - 10 * unit
        return left, room, *_heights(self.words, self.note, self._main, room, unit * theme.text_size())

    def heightForWidth(self, width: int) -> int:
        unit = theme.unit(self)
        *_, words, note = self._measures(width, unit)
        return round(words + note + (10 if note else 16) * unit)

    def sizeHint(self) -> QSize:
        return QSize(80, 32) * theme.unit(self)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second click of a pair would land on the button that has just taken the first one's place.
        if self.repeatable:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Once an option is chosen, Enter is for the dialog's gold button.
        chosen = self.isChecked() and self.group() is not None
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not chosen:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, text, rect = theme.unit(self), theme.text_unit(self), QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus() or self.isChecked()
        fill, ink, soft, edge = theme.RAISED, theme.BONE, theme.GOLD, theme.GOLD if lit else theme.EDGE
        if not self.isEnabled() and (self.on_dark or not self._number):
            fill, ink, soft, edge, lit = theme.TABLE, theme.FAINT, theme.FAINT, theme.RULE, False
        elif not self.isEnabled():
            fill, ink, soft, edge, lit = (
                theme.BONE_DEEP,
                theme.INK_SOFT,
                theme.INK_SOFT,
                theme.BONE_DEEP,
                False,
            )
        elif self._main:
            fill, ink, soft, edge = (
                theme.GOLD_BRIGHT if lit else theme.GOLD,
                theme.INK,
                theme.INK,
                theme.GOLD_DIM,
            )
        elif self.isChecked():
            fill, ink, soft = theme.GOLD_DIM, "#ffffff", theme.BONE
        left, room, words, note = self._measures(rect.width(), unit)
        top, align = (rect.height() - words - note) / 2, LEFT if self._number else CENTRE
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, rect, 6 * unit, fill, edge, 2 if lit else 1)
            if self._number and self.isEnabled():
                draw_line(
                    painter,
                    QRectF(0, 0, left, rect.height()),
                    self._number,
                    theme.font(18 * text),
                    soft,
                    CENTRE,
                )
            elif self._number:
                draw_symbol(
                    painter,
                    centred(QRectF(0, 0, left, rect.height()), left * 8 / 17, left * 8 / 17),
                    "lock",
                    soft,
                )
            draw_wrapped(
                painter,
                QRectF(left, top, room, words),
                self.words,
                theme.font(17 * text, bold=self._main),
                ink,
                align,
            )
            if self.note:
                font = theme.font(15 * text, italic=True)
                draw_wrapped(painter, QRectF(left, top + words, room, note), self.note, font, soft, align)
