"""The first screen."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dreadtable.storage.shelf import Shelved
from dreadtable.ui import theme
from dreadtable.ui.painting import (
    CENTRE,
    SMOOTH,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_wrapped,
    inset,
)
from dreadtable.ui.table.art import rendered
from dreadtable.ui.table.scene import paint_table
from dreadtable.ui.widgets import STRETCH, across, button, down, label
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES

_BOXES = {
    DRAWN_TO_EVIL: (
        "A horror story told with cards, for a Game Master and one to five investigators.",
        ("drawn-to-evil/understanding", "drawn-to-evil/location", "drawn-to-evil/evil"),
    ),
    DOOM_PILGRIM: (
        "A journey for one. Choose your road by its pictures, and live with what lies behind them.",
        ("doom-pilgrim/right-hand", "doom-pilgrim/hellmouth", "doom-pilgrim/death-mows"),
    ),
}


class _Fan:
    def __init__(self, pictures: tuple[str, ...]) -> None:
        self._pictures = pictures

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = min(rect.height(), rect.width() * 0.74)
        for picture, (shift, size) in zip(self._pictures, ((-1, 0.82), (1, 0.82), (0, 1)), strict=True):
            card = centred(rect, height * size * 0.62, height * size).translated(shift * height * 0.41, 0)
            draw_box(painter, inset(card, -3), 9, theme.faded("black", 0.5))
            draw_box(painter, card, 7, theme.INK, theme.EDGE)
            draw_picture(painter, inset(card, 4), picture)


class GameBox(QAbstractButton):
    def __init__(self, game: str) -> None:
        super().__init__()
        self.setText(GAME_TITLES[game])
        self._about, pictures = _BOXES[game]
        self._fan = _Fan(pictures)
        self._cached: tuple[object, QPixmap] = (None, QPixmap())
        self.setAccessibleDescription(self._about)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, lit = theme.unit(self), self.underMouse() or self.hasFocus()
        inner = inset(QRectF(self.rect()), 18 * unit)
        words = QRectF(inner.x(), inner.bottom() - 88 * unit, inner.width(), 88 * unit)
        key = (QSize(round(inner.width()), round(words.top() - inner.top())), self.devicePixelRatioF())
        if self._cached[0] != key:
            self._cached = key, rendered(self._fan, *key)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            edge = theme.GOLD if lit else theme.RULE
            draw_box(
                painter, QRectF(self.rect()), 12 * unit, theme.faded(theme.BAR, 0.7), edge, 2 if lit else 1
            )
            painter.drawPixmap(inner.topLeft().toPoint(), self._cached[1])
            title = words.adjusted(0, 8 * unit, 0, -44 * unit)
            draw_line(painter, title, self.text(), theme.font(27 * unit, title=True), theme.GOLD, CENTRE)
            about = words.adjusted(30 * unit, 44 * unit, -30 * unit, 0)
            draw_wrapped(painter, about, self._about, theme.font(17 * unit), theme.BONE)


class Home(QWidget):
    game_wanted = Signal(str)
    continue_wanted = Signal()
    open_wanted = Signal()
    memories_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes = {game: GameBox(game) for game in GAME_TITLES}
        for game, box in self.boxes.items():
            box.clicked.connect(lambda _=False, game=game: self.game_wanted.emit(game))
        self.resume = button("Continue", self.continue_wanted.emit, "main")
        self.last = label("", "aside", centred=True)
        games = across(STRETCH, *self.boxes.values(), STRETCH, gap=24)
        games.setStretch(1, 3)
        games.setStretch(2, 3)
        others = (
            button("Open a saved game…", self.open_wanted.emit),
            button("Memories", self.memories_wanted.emit),
        )
        whole = down(
            STRETCH,
            label("Dreadtable", "banner", centred=True),
            games,
            across(STRETCH, self.resume, *others, STRETCH, margin=8, gap=12),
            self.last,
            STRETCH,
            gap=10,
        )
        whole.setStretch(2, 14)
        self.setLayout(whole)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def offer(self, last: Shelved | None) -> None:
        self.resume.setEnabled(last is not None)
        if last is None:
            self.last.setText("Choose a game. It is kept as you play, so you can stop at any moment.")
            return
        title = next(
            (title for title in GAME_TITLES.values() if last.path.name.startswith(title)), last.path.stem
        )
        self.last.setText(f"Last played: {title}, {last.played.day} {last.played:%B at %H:%M}")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()))
