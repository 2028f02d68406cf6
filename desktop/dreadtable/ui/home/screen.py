"""The first screen."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    SMOOTH,
    LastPainted,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_wrapped,
    inset,
    paint_table,
    wrapped_height,
)
from dreadtable.ui.home.pictures import FANS
from dreadtable.ui.home.saved_games import SavedGames
from dreadtable.ui.platform.event_filters import RESCALED, watch
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, label
from dreadtable.ui.widgets.wrapping import let_wrap
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES

_ABOUT = {
    DRAWN_TO_EVIL: "A horror story in cards, for one to five investigators. A Game Master is optional.",
    DOOM_PILGRIM: "A journey for one. Choose your road by its pictures, and live with what lies behind them.",
}
_ALONE = {
    DRAWN_TO_EVIL: "With the printed cards: the Game Master’s screen alone",
    DOOM_PILGRIM: "With the printed cards: the sheet and notepad alone",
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
            draw_picture(painter, inset(card, 4), picture, on_card=False)


class GameBox(QAbstractButton):
    def __init__(self, game: str) -> None:
        super().__init__()
        self.setText(GAME_TITLES[game])
        self._about, self._fan = _ABOUT[game], _Fan(FANS[game])
        self._painted = LastPainted()
        self.setAccessibleDescription(self._about)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, lit = theme.unit(self), self.underMouse() or self.hasFocus()
        inner = inset(QRectF(self.rect()), 18 * unit)
        text = theme.text_unit(self)
        heading, font = 44 * theme.side_unit(self), theme.font(17 * text)
        tall = heading + max(wrapped_height(about, font, inner.width()) for about in _ABOUT.values())
        words = QRectF(inner.x(), inner.bottom() - tall, inner.width(), tall)
        above = QSize(round(inner.width()), round(words.top() - inner.top()))
        fan = self._painted.pixmap(self._fan, above, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            edge = theme.GOLD if lit else theme.RULE
            draw_box(
                painter, QRectF(self.rect()), 12 * unit, theme.faded(theme.BAR, 0.7), edge, 2 if lit else 1
            )
            painter.drawPixmap(inner.topLeft().toPoint(), fan)
            title = words.adjusted(0, 8 * unit, 0, heading - tall)
            draw_line(painter, title, self.text(), theme.font(27 * text, title=True), theme.GOLD, CENTRE)
            draw_wrapped(painter, words.adjusted(0, heading, 0, 0), self._about, font, theme.BONE)


class HomeScreen(QWidget):
    game_wanted = Signal(str)
    # The sheet or the Game Master's screen alone.
    companion_wanted = Signal(str)
    self_run_wanted = Signal()
    mystery_wanted = Signal()
    open_wanted = Signal()
    memories_wanted = Signal()
    packs_wanted = Signal()
    space_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes = {game: GameBox(game) for game in GAME_TITLES}
        ways = {
            DRAWN_TO_EVIL: (
                button("No Game Master", self.self_run_wanted.emit, tip="Dreadtable runs the mystery."),
                button(
                    "With a Game Master", self.boxes[DRAWN_TO_EVIL].click, tip="One of you runs the mystery."
                ),
            ),
            DOOM_PILGRIM: (button("A new pilgrimage", self.boxes[DOOM_PILGRIM].click),),
        }
        columns = []
        for game, box in self.boxes.items():
            box.clicked.connect(lambda _=False, game=game: self.game_wanted.emit(game))
            alone = let_wrap(button(_ALONE[game], partial(self.companion_wanted.emit, game), "link"))
            columns.append(down(box, across(*ways[game]), across(STRETCH, alone, STRETCH), gap=6))
        self.games = SavedGames()
        self.games.emptying_wanted.connect(self.space_wanted)
        middle = across(*columns, self.games, gap=20)
        others = (
            button("Write a mystery", self.mystery_wanted.emit, tip="Your own story for Drawn to Evil."),
            button("Your cards", self.packs_wanted.emit, tip="Import, write and share packs of cards."),
            button("Memories", self.memories_wanted.emit, tip="What your pilgrims have seen."),
            button("Open a saved game…", self.open_wanted.emit),
            button(
                "Free up space…", self.space_wanted.emit, tip="Empty the bins, and delete unused pictures."
            ),
        )
        self._banner, self._middle = label("Dreadtable", "banner", centred=True), middle
        whole = down(
            STRETCH,
            self._banner,
            middle,
            across(STRETCH, *others, STRETCH, margin=8, gap=12),
            STRETCH,
            gap=10,
        )
        whole.setStretch(2, 18)
        whole.setContentsMargins(36, 0, 36, 0)
        self.setLayout(whole)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        watch(self, RESCALED, self._fit)

    def _fit(self) -> None:
        self._banner.setHidden(theme.cramped(self))
        for place, share in enumerate((100, 100, round(theme.by_text_size(90, 125)))):
            self._middle.setStretch(place, share)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()))
