"""Saved games as rows, each with its picture, date and progress. A file is read only when its row shows."""

from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QCursor, QFontMetricsF, QPainter, QScreen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from dreadtable.storage.loading import front_of
from dreadtable.storage.save import ENDING, VERSION, Cover, SaveError
from dreadtable.storage.saved_games import SavedGame, games_folder, games_in
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.image_cache import decode_ahead
from dreadtable.ui.drawing.painting import SMOOTH, draw_box, draw_line, draw_picture, draw_symbol, inset
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES

Index = QModelIndex | QPersistentModelIndex
_PLAIN = {DRAWN_TO_EVIL: "drawn-to-evil/location", DOOM_PILGRIM: "doom-pilgrim/death-mows"}
_FIRST_ROWS, _THUMBNAIL = 4, QSize(52, 65)


@lru_cache(maxsize=500)
def _about(game: SavedGame) -> tuple[Cover, str]:
    if (front := front_of(game.path)) is None:
        return Cover("", "Cannot be read. Open it to see what can be done."), _when(game.played)
    title = GAME_TITLES[front.game]
    is_copy = game.path.suffix == ENDING and front.version == VERSION
    parts = (title * (title not in game.name), "Saved copy" * is_copy, _when(game.played))
    cover = Cover(front.cover.picture or _PLAIN[front.game], front.cover.progress[:300])
    return cover, " · ".join(filter(None, parts))


def _when(played: datetime | None) -> str:
    if played is None:
        return "Date unknown"
    year = "" if played.year == date.today().year else f" {played.year}"
    return f"{played.day} {played:%B}{year}, {played:%H:%M}"


def decode_covers(screen: QScreen) -> None:
    """On another thread, of the games that the list shows first."""
    size = _THUMBNAIL * theme.unit_for(screen.availableSize()) * screen.devicePixelRatio()
    with suppress(SaveError):
        decode_ahead((_about(game)[0].picture, size) for game in games_in(games_folder())[:_FIRST_ROWS])


class _Games(QAbstractListModel):
    games: tuple[SavedGame, ...] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.games)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        game = self.games[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            cover, when = _about(game)
            return f"{game.name}. {cover.progress}. {when}"
        return game.name if role == Qt.ItemDataRole.DisplayRole else None


class _Row(QStyledItemDelegate):
    def __init__(self, view: "GameList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(10, round(56 * theme.text_unit(self._view) + 24 * theme.unit(self._view)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        unit, game = theme.text_unit(self._view), self._view.games[index.row()]
        cover, when = _about(game)
        rect = inset(QRectF(option.rect), 2)
        painter.setRenderHints(SMOOTH)
        if self._view.selectionModel().isSelected(index):
            draw_box(painter, rect, 7 * unit, theme.RAISED, theme.GOLD, 2 if self._view.hasFocus() else 1)
        elif self._view.underMouse() and option.rect.contains(
            self._view.viewport().mapFromGlobal(QCursor.pos())
        ):
            draw_box(painter, rect, 7 * unit, theme.PANEL, theme.RULE)
        inner = inset(rect, 6 * theme.unit(self._view))
        picture = QRectF(inner.x(), inner.y(), inner.height() * theme.by_text_size(0.8, 0.45), inner.height())
        if cover.picture:
            draw_picture(painter, picture, cover.picture)
        else:
            draw_symbol(painter, inset(picture, 8 * unit), "skull", theme.FAINT)
        line = QRectF(
            inner.adjusted(picture.width() + 10 * theme.unit(self._view), 0, 0, -inner.height() * 2 / 3)
        )
        for text, font, colour in (
            (game.name, theme.font(19 * unit, bold=True), theme.BONE),
            (cover.progress, theme.font(15 * unit), theme.GOLD if cover.picture else theme.BLOOD),
            (when, theme.font(15 * unit, italic=True), theme.QUIET),
        ):
            cut = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            draw_line(painter, line, cut, font, colour)
            line.translate(0, line.height())


class GameList(QListView):
    def __init__(self) -> None:
        super().__init__()
        self._model = _Games(self)
        self.setModel(self._model)
        self.setItemDelegate(_Row(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def games(self) -> tuple[SavedGame, ...]:
        return self._model.games

    @property
    def chosen(self) -> SavedGame | None:
        index = self.currentIndex()
        return self.games[index.row()] if index.isValid() else None

    def show_games(self, games: list[SavedGame], chosen: Path | None) -> None:
        _about.cache_clear()
        self._model.beginResetModel()
        self._model.games = tuple(games)
        self._model.endResetModel()
        row = next((row for row, game in enumerate(games) if game.path == chosen), 0)
        self.setCurrentIndex(self._model.index(row))
