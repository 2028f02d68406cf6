"""One line of the sheet. It is kept from view to view, so that it keeps the keyboard as it is ticked."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    RIGHT,
    SMOOTH,
    LastPainted,
    draw_box,
    draw_exactly,
    draw_line,
    draw_symbol,
    inset,
)
from dreadtable.ui.widgets.basic import across, set_tip
from dreadtable.views.pilgrim import Scar, SheetEntry, tick

_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


def _name_of(shown: Scar | SheetEntry) -> str:
    return "Coins" if shown.key == "coins" else shown.name


class _Painted(QAbstractButton):
    def __init__(self, scale: float) -> None:
        super().__init__()
        self._scale = scale
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def unit(self) -> float:
        return max(theme.unit(self) * self._scale, theme.text_unit(self))

    def sizeHint(self) -> QSize:
        return QSize(round(23 * self.unit), round(21 * self.unit))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Tick(_Painted):
    def __init__(self, sign: str, scale: float) -> None:
        super().__init__(scale)
        self._sign = sign
        # At the end of its count it is dimmed, not disabled, which would throw the focus elsewhere.
        self.live = True
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, lit = (
            inset(QRectF(self.rect()), self.unit),
            self.hasFocus() or (self.live and self.underMouse()),
        )
        edge = theme.GOLD_BRIGHT if lit else theme.GOLD_DIM if self.live else theme.RULE
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, rect, 4 * self.unit, theme.RAISED if self.live else None, edge, 1 + lit)
            font = theme.font(17 * self.unit, bold=True)
            draw_line(painter, rect, self._sign, font, theme.GOLD if self.live else theme.FAINT, CENTRE)


class ScarRow(_Painted):
    # A pip was clicked: how far that is from the count.
    ticked = Signal(int)

    def __init__(self, scar: Scar, scale: float = 1, *, compact: bool = False) -> None:
        """A `compact` one is given its size, and leaves the warning's words to its sheet."""
        super().__init__(scale)
        self._compact = compact
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._painted = LastPainted()
        self.show_scar(scar, by_hand=False)

    def show_scar(self, scar: Scar, by_hand: bool, *, safe: bool = False) -> None:
        """`safe` is for when nothing more can doom the pilgrim."""
        self.scar, self._by_hand = scar, by_hand
        near = scar.one_from_doom and not safe
        self.warning = "doomed" if scar.count >= scar.limit else "one from doom" if near else ""
        self.setAccessibleName(f"{scar.name}: {scar.count} of {scar.limit}. {self.warning}".strip())
        traced = " Click its name for the card that last changed it." if scar.cause else ""
        set_tip(self, f"{scar.name}: doom comes at {scar.limit}.{traced}")
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if scar.cause or by_hand else Qt.CursorShape.ArrowCursor
        )
        self.updateGeometry()
        self.update()

    @property
    def _warns_beneath(self) -> bool:
        return bool(self.warning) and theme.enlarged() and not self._compact

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, round(17 * self.unit) * self._warns_beneath)

    def pip(self, place: int) -> QRectF:
        if self._compact:
            side = min(14 * self.unit, self.height() * 0.7)
            left = min(94 * self.unit, self.width() - side * 1.3 * self.scar.limit - 2)
            return QRectF(left + place * side * 1.3, (self.height() - side) / 2, side, side)
        side, left, line = 14 * self.unit, 88 * self.unit, super().sizeHint().height()
        if theme.enlarged():
            left = min(left, self.width() * 0.45)
            side = min(side, (self.width() - left) / (1.3 * max(7, self.scar.limit)))
        return QRectF(left + place * side * 1.3, (line - side) / 2, side, side)

    def _pip_at(self, point: QPointF) -> int | None:
        places = range(self.scar.limit if self._by_hand else 0)
        return next((one for one in places if inset(self.pip(one), -2.1 * self.unit).contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._pip_at(event.position())
        if place is None or event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        else:
            # One at a time, so that a click on the skull is not the end of an unmarked pilgrim.
            self.ticked.emit(-1 if place < self.scar.count else 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Every row is painted whenever the sheet grows.
        shown = self.scar, self.warning, self.hasFocus(), self.unit
        pixmap = self._painted.pixmap(self, self.size(), self.devicePixelRatioF(), shown)
        with QPainter(self) as painter:
            draw_exactly(painter, QPointF(), pixmap)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        scar, unit, line = self.scar, self.unit, super().sizeHint().height()
        name = QRectF(0, 0, self.pip(0).x() - 4, line)
        if self._compact:
            name = QRectF(4 * unit, 0, name.width() - 4 * unit, rect.height())
            if self.warning:
                draw_box(painter, rect, 4 * unit, theme.TABLE_RED, theme.BLOOD)
        _draw_name(painter, self, name, scar.name, theme.BONE)
        for place in range(scar.limit):
            pip, filled = self.pip(place), place < scar.count
            if place == scar.limit - 1:
                # Red only once it is filled, or one eye lost would look like two.
                colour = theme.BLOOD if filled else theme.BONE if self.warning else theme.FAINT
                draw_symbol(painter, inset(pip, -unit), "skull", colour)
            else:
                edge = theme.BLOOD if filled else theme.FAINT
                draw_box(painter, pip, pip.width() / 2, theme.BLOOD if filled else None, edge, 1.4)
        if self._compact:
            return
        room, font = rect.adjusted(self.pip(scar.limit).x(), 0, -3, 0), theme.font(14 * unit, italic=True)
        if self._warns_beneath:
            room = rect.adjusted(0, line, -3, 0)
        fits = QFontMetricsF(font).horizontalAdvance(self.warning) <= room.width()
        words = self.warning if fits or not scar.one_from_doom else "one left"
        draw_line(painter, room, words, font, theme.BLOOD, RIGHT)


class EntryRow(_Painted):
    def __init__(self, entry: SheetEntry, scale: float) -> None:
        super().__init__(scale)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_entry(entry)

    def show_entry(self, entry: SheetEntry) -> None:
        self.entry = entry
        self.name = _name_of(entry)
        self.setAccessibleName(f"{self.name}: {entry.count}")
        set_tip(self, f"{entry.name}. {entry.category.capitalize()}. {entry.text}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, sore = QRectF(self.rect()), self.entry.category in ("diseases", "curses")
        name = rect.adjusted(10 * self.unit * sore, 0, -34 * self.unit, 0)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            _draw_name(painter, self, name, self.name, theme.BLOOD if sore else theme.BONE)
            count = rect.adjusted(0, 0, -5 * self.unit, 0)
            draw_line(painter, count, str(self.entry.count), theme.font(17 * self.unit), theme.QUIET, RIGHT)


def _draw_name(painter: QPainter, row: _Painted, rect: QRectF, name: str, colour: str) -> None:
    if row.hasFocus():
        painter.fillRect(QRectF(0, row.height() - 1.5, row.width() - 3, 1.5), theme.GOLD)
    draw_line(painter, rect, name, theme.font(17 * row.unit), theme.GOLD if row.hasFocus() else colour)


class Row(QWidget):
    """A scar or an entry, with its − and + while the sheet is kept by hand."""

    ticked = Signal(object)
    traced = Signal(str)

    def __init__(self, shown: Scar | SheetEntry, scale: float) -> None:
        super().__init__()
        self._shown, self._by_hand = shown, False
        self._followed: object = None
        self.face = ScarRow(shown, scale) if isinstance(shown, Scar) else EntryRow(shown, scale)
        self.less, self.more = Tick("−", scale), Tick("+", scale)
        if isinstance(self.face, ScarRow):
            self.face.ticked.connect(self._tick)
        self.face.clicked.connect(self._trace)
        self.less.clicked.connect(lambda: self._tick(-1))
        self.more.clicked.connect(lambda: self._tick(1))
        self.setLayout(across(self.face, self.less, self.more, gap=0))

    def follow(self, shown: Scar | SheetEntry, by_hand: bool) -> None:
        if (followed := (shown, by_hand, theme.edition())) == self._followed:
            return
        self._shown, self._by_hand, self._followed = shown, by_hand, followed
        if isinstance(self.face, ScarRow) and isinstance(shown, Scar):
            self.face.show_scar(shown, by_hand)
            self.more.live = shown.count < shown.limit
        elif isinstance(self.face, EntryRow) and isinstance(shown, SheetEntry):
            self.face.show_entry(shown)
        self.less.live = shown.count > 0
        for made, verb in ((self.less, "Lower"), (self.more, "Raise")):
            made.setAccessibleName(f"{verb} {_name_of(shown)}")
            made.setAccessibleDescription(self.face.accessibleName())
            made.setVisible(by_hand)
            made.update()

    def _tick(self, by: int) -> None:
        shown = self._shown
        self.ticked.emit(shown.ticked(by) if isinstance(shown, Scar) else tick(shown.key, by))

    def _trace(self) -> None:
        if self._shown.cause:
            self.traced.emit(self._shown.cause)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._by_hand and event.key() in _KEYS:
            self._tick(_KEYS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)
