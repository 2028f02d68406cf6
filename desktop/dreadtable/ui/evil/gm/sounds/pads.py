"""The soundboard's pads."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, LastPainted, draw_picture
from dreadtable.ui.evil.gm.secrets import HoldButton
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, named, set_tip, styled
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.ui.widgets.wrapping import CheckBox
from dreadtable.views.plot import OwnSound

_MARGIN, _MARK, _PICTURE, _BORDER = 10, 11, 64, 5
_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip


class PadGrid(FlowLayout):
    """As many equal columns as fit, of at least this width."""

    def __init__(self, least: int) -> None:
        super().__init__()
        self._least = least

    def _places(self, width: int) -> list[QRect]:
        if not (self._items and (holder := self.parentWidget())):
            return []
        gap, tall = round(6 * theme.unit(holder)), max(item.sizeHint().height() for item in self._items)
        columns = max(1, int((width + gap) / (self._least * theme.text_unit(holder) + gap)))
        step = (width + gap) // columns
        cells = (divmod(number, columns) for number in range(len(self._items)))
        return [QRect(column * step, row * (tall + gap), step - gap, tall) for row, column in cells]


class Pad(QPushButton):
    """A name over a word for its state, after a triangle that becomes a square while it plays."""

    def __init__(self, words: str, pressed: Callable[[], object], picture: str = "") -> None:
        super().__init__()
        self._picture, self._painted = picture, LastPainted()
        self.words, self.state, self._failed = words, "", False
        named(styled(self, "pad"), words).setCheckable(True)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pressed())

    def show_state(self, state: str, *, playing: bool, failed: bool = False) -> None:
        self.state, self._failed = "Could not play" if failed else state, failed
        self.setChecked(playing and not failed)
        self.setAccessibleDescription(self.state)
        self.update()

    def nextCheckState(self) -> None:
        """It is lit by what is playing, not by a click."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would stop what the first has started."""

    def _fonts(self) -> tuple[QFont, QFont]:
        unit = theme.text_unit(self)
        return theme.font(18 * unit, bold=True), theme.font(15 * unit)

    def _picture_height(self) -> int:
        """Large text needs the room."""
        return round(_PICTURE * theme.unit(self)) if self._picture and not theme.enlarged() else 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, rect, self._picture, on_card=False)

    def sizeHint(self) -> QSize:
        lines = sum(QFontMetrics(font).height() for font in self._fonts())
        return QSize(1, self._picture_height() + lines + round(18 * theme.unit(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        unit, lit, fonts = theme.text_unit(self), self.isChecked(), self._fonts()
        above, border = self._picture_height(), round(_BORDER * unit)
        middle = (self.height() + above) / 2
        mark = QRectF(_MARGIN * unit, middle - _MARK * unit / 2, _MARK * unit, _MARK * unit)
        left, heights = mark.right() + 9 * unit, [QFontMetrics(font).height() for font in fonts]
        top, room = middle - sum(heights) / 2, round(self.width() - left - 4 * unit)
        colours = ("white",) * 2 if lit else (theme.BONE, theme.BLOOD if self._failed else theme.QUIET)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            if above:
                size = QSize(self.width() - 2 * border, above)
                painter.drawPixmap(border, border, self._painted.pixmap(self, size, self.devicePixelRatioF()))
            for words, font, height, colour in zip(
                (self.words, self.state), fonts, heights, colours, strict=True
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                shown = QFontMetrics(font).elidedText(words, Qt.TextElideMode.ElideRight, room)
                painter.drawText(QRectF(left, top, room, height), _LINE, shown)
                top += height
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("white" if lit else theme.GOLD))
            if lit:
                painter.drawRect(mark)
            else:
                painter.drawPolygon(
                    [mark.topLeft(), QPointF(mark.right(), mark.center().y()), mark.bottomLeft()]
                )


class OwnPad(QFrame):
    """One of the Game Master's own, with what can be done to it. Veiled, it has a number for a name."""

    pressed = Signal(str)
    looped = Signal(str, bool)
    renamed = Signal(str)
    removed = Signal(str)

    def __init__(self, sound: OwnSound, *, veiled: bool) -> None:
        super().__init__()
        self._sound, self._veiled, name = sound, veiled, sound.id
        self.pad = Pad("", lambda: self.pressed.emit(name))
        self.loop = styled(CheckBox("Loop"), "quiet")
        self.loop.clicked.connect(lambda on: self.looped.emit(name, on))
        if veiled:
            hold = HoldButton()
            hold.held.connect(self._show_name)
            self._links: list[QPushButton] = [hold]
        else:
            self._links = [
                button("Rename", lambda: self.renamed.emit(name), "link"),
                button("Remove", lambda: self.removed.emit(name), "link"),
            ]
        tools = across(self.loop, STRETCH, *self._links, gap=2)
        tools.setContentsMargins(10, 0, 4, 6)
        self.setLayout(down(self.pad, tools, gap=3))

    def follow(self, sound: OwnSound, *, playing: bool, failed: bool) -> None:
        self._sound, called = sound, sound.called(veiled=self._veiled)
        self.pad.words = called
        named(self.pad, called)
        set_tip(self.pad, called)
        states = ("Loops", "Playing, on a loop") if sound.loops else ("Plays once", "Playing")
        self.pad.show_state(states[playing], playing=playing, failed=failed)
        self.loop.setChecked(sound.loops)
        for one in (self.loop, *self._links):
            named(one, f"{one.text()} {called}")

    def _show_name(self, held: bool) -> None:
        self.pad.words = self._sound.called(veiled=not held)
        self.pad.update()
        if held:
            announce(self, self._sound.name)
