"""The mysteries, standing face out on a shelf, and the endings that each has been played to."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QScrollArea, QSizePolicy, QWidget

from dreadtable.controller.casebook import Progress
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    SMOOTH,
    LastPainted,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    draw_wrapped,
    fitting,
    inset,
    shortened,
)
from dreadtable.views.case import EndingSeen
from dreadtable.views.evil import VERDICT_NAMES
from dreadtable.views.table import DRAWN_TO_EVIL

_SYMBOLS = {"victory": "candle", "hollow": "snuffed", "defeat": "skull"}
_PLANK, _LIFT, _GAP = 12, 10, 16


@dataclass(frozen=True)
class Book:
    title: str
    picture: str
    minutes: int
    ribbon: str
    progress: Progress

    @property
    def spoken(self) -> str:
        reached = ", ".join(name for key, name in VERDICT_NAMES.items() if key in self.progress.endings)
        length = f"{self.minutes} minutes" * bool(self.minutes)
        return ". ".join(filter(None, (self.title, length, self.ribbon, reached and f"Reached: {reached}")))


@dataclass(frozen=True)
class _CoverArt:
    book: Book
    chosen: bool
    text: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        book, text, edge = self.book, self.text, max(5, rect.width() * 0.03)
        paper, ink, soft = (
            (theme.BONE, theme.INK, theme.RED) if self.chosen else (theme.RAISED, theme.BONE, theme.GOLD)
        )
        draw_box(painter, rect, 5, paper, theme.GOLD if self.chosen else theme.EDGE, 2 if self.chosen else 1)
        page = inset(rect, edge)
        foot = QRectF(page.x() + 2, page.bottom() - 21 * text, page.width() - 4, 21 * text)
        title = QRectF(page.x(), foot.top() - 44 * text, page.width(), 44 * text)
        picture = QRectF(page.x(), page.y(), page.width(), title.top() - page.y() - 2)
        draw_picture(painter, picture, book.picture or f"{DRAWN_TO_EVIL}/evil", on_card=False)
        draw_box(painter, picture, 0, edge=theme.INK, width=2)
        font = fitting(book.title, theme.font(20 * text, title=True, bold=True), title)
        draw_wrapped(painter, title, shortened(book.title, font, title), font, ink)
        side = 19 * text
        for place, (verdict, symbol) in enumerate(_SYMBOLS.items()):
            seal = QRectF(foot.right() - (3 - place) * (side + 3) + 3, foot.bottom() - side, side, side)
            if verdict in book.progress.endings:
                draw_box(painter, seal, side / 2, theme.RED)
                draw_symbol(painter, inset(seal, side * 0.18), symbol, "#ffffff")
            else:
                draw_box(
                    painter, seal, side / 2, edge=theme.INK_SOFT if self.chosen else theme.FAINT, dashed=True
                )
        if book.minutes:
            room = foot.adjusted(0, 0, -3 * (side + 3), 0)
            draw_line(painter, room, f"{book.minutes} minutes", theme.font(16 * text, italic=True), soft)
        if book.ribbon:
            font = theme.font(14 * text, title=True, bold=True)
            width = min(rect.width(), QFontMetricsF(font).horizontalAdvance(book.ribbon) + 22 * text)
            band = QRectF(rect.x(), picture.y() + 8, width, 23 * text)
            draw_box(painter, band, 2, theme.RED, theme.INK)
            draw_line(painter, band.adjusted(4, 0, -4, 0), book.ribbon, font, "#ffffff", CENTRE)


class _Cover(QAbstractButton):
    def __init__(self, book: Book, parent: QWidget) -> None:
        super().__init__(parent)
        self.book, self._painted = book, LastPainted()
        self.setCheckable(True)
        self.setAccessibleName(book.spoken)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        lift = round(_LIFT * theme.unit(self))
        art = _CoverArt(self.book, self.isChecked(), theme.side_unit(self))
        pixmap = self._painted.pixmap(art, self.size() - QSize(0, lift), self.devicePixelRatioF(), art)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0 if self.isChecked() else lift // 2 if self.underMouse() else lift, pixmap)


class _Boards(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        whole, thick = QRectF(self.rect()), _PLANK * theme.unit(self)
        back = QLinearGradient(0, 0, 0, whole.height())
        back.setColorAt(0, theme.faded(theme.TABLE_RED, 0))
        back.setColorAt(1, theme.TABLE_RED)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.fillRect(whole.adjusted(0, 0, 0, -thick), back)
            plank = QRectF(0, whole.bottom() - thick, whole.width(), thick)
            draw_box(painter, plank, 2, theme.GOLD_DIM, theme.INK)
            draw_box(painter, QRectF(1, plank.top(), whole.width() - 2, thick / 5), 0, theme.GOLD)


class Shelf(QScrollArea):
    """The arrow keys go along it. If there are more than fit, the last in sight is cut short to show it."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._boards, self._group = _Boards(), QButtonGroup(self)
        self.covers: list[_Cover] = []
        self.setWidget(self._boards)
        self.setAccessibleName("Mysteries")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(round(210 * theme.side_unit(parent)))
        self._group.idToggled.connect(self._follow)

    @property
    def current(self) -> int:
        return self._group.checkedId()

    def add(self, books: Sequence[Book]) -> None:
        for book in books:
            cover = _Cover(book, self._boards)
            if self.covers:
                QWidget.setTabOrder(self.covers[-1], cover)
            self._group.addButton(cover, len(self.covers))
            self.covers.append(cover)
            cover.show()
        self._arrange()

    def choose(self, place: int) -> None:
        self.covers[place].setChecked(True)

    def _follow(self, place: int, chosen: bool) -> None:
        if chosen:
            self._bring_into_view()
            self.changed.emit()

    def _bring_into_view(self) -> None:
        if cover := self._group.checkedButton():
            self.ensureWidgetVisible(cover, cover.width() // 2, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        room, unit, count = self.viewport().size(), theme.unit(self), len(self.covers)
        gap, height = round(_GAP * unit), room.height() - round(_PLANK * unit)
        least = 172 * theme.side_unit(self)
        fit = max(1, int((room.width() - gap) // (least + gap)))
        in_sight = max(1, count) if count <= fit else max(1.5, fit - 0.5)
        width = round(max(least, min((room.width() - gap) / in_sight - gap, height * 0.82)))
        whole = count * (width + gap) + gap
        left = max(0, room.width() - whole) // 2 + gap
        self._boards.resize(room.width() if count <= fit else whole, room.height())
        for place, cover in enumerate(self.covers):
            cover.setGeometry(left + place * (width + gap), 0, width, height)
        self._bring_into_view()


@dataclass(frozen=True)
class EndingArt:
    """One that has not been reached is only the shadow of a symbol, which is the same for every mystery."""

    verdict: str
    seen: EndingSeen | None
    text: float

    @property
    def spoken(self) -> str:
        return (
            f"{VERDICT_NAMES[self.verdict]}: {self.seen.title or 'reached' if self.seen else 'not reached'}"
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        text, seen = self.text, self.seen
        picture = rect.adjusted(0, 0, 0, -42 * text)
        draw_box(
            painter,
            picture,
            4,
            theme.BAR,
            theme.GOLD if seen else theme.EDGE,
            dashed=not seen,
        )
        if seen and seen.picture:
            draw_picture(painter, inset(picture, 3), seen.picture, on_card=False)
        else:
            side = min(picture.width(), picture.height()) * 0.6
            draw_symbol(
                painter,
                centred(picture, side, side),
                _SYMBOLS[self.verdict],
                theme.GOLD if seen else theme.RULE,
            )
        line = QRectF(rect.x(), picture.bottom() + 3, rect.width(), 19 * text)
        draw_line(
            painter,
            line,
            VERDICT_NAMES[self.verdict],
            theme.font(16 * text, bold=True),
            theme.BONE if seen else theme.QUIET,
            CENTRE,
        )
        words = seen.title or "Reached" if seen else "Not reached"
        draw_line(
            painter,
            line.translated(0, 19 * text),
            words,
            theme.font(15 * text, italic=True),
            theme.GOLD if seen else theme.QUIET,
            CENTRE,
        )
