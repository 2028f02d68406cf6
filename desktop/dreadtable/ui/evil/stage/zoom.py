"""One thing from the stage or the board, over the whole table, to be magnified and moved about."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, SMOOTH, Art, draw_line
from dreadtable.ui.evil.stage.papers import PaperArt, PictureHandoutArt, stage_art
from dreadtable.ui.evil.stage.portraits import PORTRAIT_SHAPE
from dreadtable.ui.platform.event_filters import RESCALED, intercept, watch
from dreadtable.ui.widgets.focus import name_of
from dreadtable.ui.widgets.screen_reader import sentences
from dreadtable.views.stage import Known

_STEP, _MOST = 1.3, 8.0
_PANS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1), "PgUp": (0, -5), "PgDown": (0, 5)}
_CLOSES = ("Esc", "Z", "Return", "Space")
_HINT = "+ and − magnify · drag or arrows move · click or Esc closes"
_PAGE_HEIGHT = 430


class Look(NamedTuple):
    """How far it is magnified, and how far along each way, from 0 to 1, so that any screen can follow."""

    known: Known
    times: float = 1
    x: float = 0.5
    y: float = 0


class Zoom(QWidget):
    # A `Look`, or None once it is closed.
    changed = Signal(object)

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.look: Look | None = None
        self._table = table
        self._art: Art | None = None
        # The art's own size, and the scale at which it fills the screen.
        self._size, self._fit = QSizeF(), 1.0
        self._pressed, self._last = QPointF(), QPointF()
        self._had_focus: QWidget | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()
        watch(table, RESCALED, self._measure)
        intercept(self, (QEvent.Type.ShortcutOverride,), _claim_escape)

    def show_look(self, look: Look | None) -> None:
        was, self.look = self.look, look
        if look is None:
            if was:
                self.hide()
                self._art = None
                back = self._had_focus
                (back if back and isValid(back) else self._table).setFocus()
            return
        if was is None:
            self._had_focus = self.window().focusWidget()
        if was is None or was.known != look.known:
            known = look.known
            self._art = stage_art(known)
            self.setAccessibleName(f"{known.name}, enlarged")
            self.setAccessibleDescription(sentences(known.stock_title, known.label, known.text, _HINT))
            self._measure()
            self.show()
            self.raise_()
            self.setFocus()
        self.update()

    def change(self, look: Look | None) -> None:
        self.show_look(look)
        self.changed.emit(look)

    def _room(self) -> QRectF:
        unit = theme.text_unit(self)
        return QRectF(self.rect()).adjusted(8 * unit, 8 * unit, -8 * unit, -24 * unit)

    def _measure(self) -> None:
        self.setGeometry(self._table.rect())
        if self.look is None:
            return
        room, art = self._room(), self._art
        self._fit = max(room.height() / _PAGE_HEIGHT, theme.text_unit(self) * 1.1)
        whole = room.size() / self._fit
        if isinstance(art, PictureHandoutArt):
            self._size = art.size_within(whole)
        elif isinstance(art, PaperArt):
            self._size = QSizeF(min(whole.width(), 900 if art.picture else 620), whole.height())
            while not art.words_in(self._size).whole:
                self._size.setHeight(self._size.height() * 1.25)
        else:
            shape = PORTRAIT_SHAPE if self.look.known.kind == "person" else 0.92
            self._size = QSizeF(whole.height() * shape, whole.height())

    def _place(self, look: Look) -> QRectF:
        room, size = self._room(), self._size * self._fit * look.times
        spare = room.size() - size
        x = room.x() + spare.width() * (look.x if spare.width() < 0 else 0.5)
        y = room.y() + spare.height() * (look.y if spare.height() < 0 else 0.5)
        return QRectF(QPointF(x, y), size)

    def _move_to(self, look: Look, corner: QPointF) -> None:
        room = self._room()
        spare, offset = room.size() - self._place(look).size(), corner - room.topLeft()
        x, y = (
            min(1, max(0, along / over)) if over < -1 else 0.5
            for along, over in ((offset.x(), spare.width()), (offset.y(), spare.height()))
        )
        self.change(look._replace(x=x, y=y))

    def _pan(self, by: QPointF) -> None:
        if self.look:
            self._move_to(self.look, self._place(self.look).topLeft() + by)

    def _magnify(self, by: float, about: QPointF) -> None:
        if look := self.look:
            times = min(_MOST, max(1, look.times * by))
            corner = about + (self._place(look).topLeft() - about) * (times / look.times)
            self._move_to(look._replace(times=times), corner)

    @property
    def _is_long(self) -> bool:
        return self._size.height() * self._fit > self._room().height() + 1

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BAR)
            if not (self.look and self._art):
                return
            painter.setRenderHints(SMOOTH)
            foot = QRectF(self.rect()).adjusted(0, self._room().bottom(), 0, 0)
            more = "There is more below · " * (self._is_long and self.look.y < 1)
            font = theme.font(14 * theme.text_unit(self), italic=True)
            draw_line(painter, foot, more + _HINT, font, theme.GOLD if more else theme.QUIET, CENTRE)
            painter.setClipRect(QRectF(0, 0, self.width(), foot.top()))
            painter.translate(self._place(self.look).topLeft())
            painter.scale(self._fit * self.look.times, self._fit * self.look.times)
            self._art.paint(painter, QRectF(QPointF(), self._size))

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / 120
        if self._is_long:
            self._pan(QPointF(0, notches * self.height() / 8))
        else:
            self._magnify(_STEP**notches, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._last = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half of a double click that opened it must not close it again.
        self._pressed, self._last = QPointF(-100, -100), event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pan(event.position() - self._last)
        self._last = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (event.position() - self._pressed).manhattanLength() < QApplication.startDragDistance():
            self.change(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = name_of(event)
        if name in _CLOSES and not event.isAutoRepeat():
            self.change(None)
        elif name in _PANS:
            self._pan(QPointF(*_PANS[name]) * -self.height() / 7)
        elif event.text() in ("+", "=", "-"):
            self._magnify(1 / _STEP if event.text() == "-" else _STEP, self._room().center())

    def focusNextPrevChild(self, next: bool) -> bool:
        """What it covers must not take the keyboard."""
        return True


def _claim_escape(event: QEvent) -> bool:
    """On the Game Master's screen Esc would drop the curtain."""
    if claimed := isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
        event.accept()
    return claimed
