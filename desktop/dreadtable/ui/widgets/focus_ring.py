"""One ring, drawn round whichever widget of a window has the keyboard."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QTabBar, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, draw_box, inset

# A widget sets this property while it shows the focus on a part of itself.
MARKS_FOCUS = "marksFocus"


class FocusRing(QWidget):
    """Light between two dark lines, so that it shows on paper, gold and the table alike."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, widget: QWidget | None) -> None:
        rect = QRect() if widget is None or widget.property(MARKS_FOCUS) else self._place_for(widget)
        if rect.isEmpty():
            self.hide()
        elif rect != self.geometry() or self.isHidden():
            self.setGeometry(rect)
            # With a hole in it, the ring is not repainted along with the cards inside.
            rim = round(8 * theme.unit(self))
            self.setMask(QRegion(self.rect()) - QRegion(self.rect().adjusted(rim, rim, -rim, -rim)))
            self.show()
            self.raise_()

    def _place_for(self, widget: QWidget) -> QRect:
        window = self.window()
        own = widget.tabRect(widget.currentIndex()) if isinstance(widget, QTabBar) else widget.rect()
        rect = QRect(widget.mapTo(window, own.topLeft()), own.size())
        holder = widget
        while holder is not window and (parent := holder.parentWidget()):
            holder = parent
            if isinstance(holder, QScrollArea):
                rect &= QRect(holder.mapTo(window, holder.rect().topLeft()), holder.size())
        out = round((4 if isinstance(widget, QAbstractButton) else 2) * theme.unit(self))
        return rect if rect.isEmpty() else rect.adjusted(-out, -out, out, out) & window.rect()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = theme.unit(self)
        rect = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, rect, 8 * unit, edge=theme.BAR, width=4 * unit)
            draw_box(painter, inset(rect, unit), 7 * unit, edge="#ffffff", width=2 * unit)
