"""The parts of the panel that wait for a check's cards to turn over."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, SMOOTH, draw_box, draw_line
from dreadtable.ui.widgets.choice_button import ChoiceButton


class CheckButton(ChoiceButton):
    """Accept, or Draw to two Stops. Which of them it is would tell how the draw ends."""

    waiting = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.waiting:
            super().paintEvent(event)
            return
        rect, font = QRectF(self.rect()), theme.font(17 * theme.text_unit(self), italic=True)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, rect, 6 * theme.unit(self), theme.BAR, theme.GOLD_DIM)
            draw_line(painter, rect, "The cards turn…", font, theme.QUIET, CENTRE)


class Blind(QWidget):
    """Laid over words and buttons, since hiding them would move the rest."""

    clicked = Signal()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BAR)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
