"""The cards that an import has found, each front beside its back."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListWidget, QSizePolicy, QStyle

from dreadtable.packs.importing.plan import Pair, Side
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, draw_box, draw_line, draw_wrapped, inset
from dreadtable.ui.packs.pictures import draw_blurred, draw_image, fitted
from dreadtable.ui.packs.preview_cache import PreviewCache
from dreadtable.ui.widgets.painted_list import PaintedList


class Pairs(PaintedList):
    unveiled = Signal()

    def __init__(self) -> None:
        super().__init__("The cards that were found")
        self.pairs: Sequence[Pair] = ()
        self.secret = self._two_sided = False
        # The numbers of the cards whose reverses the user has asked to see.
        self.seen: set[int] = set()
        self._darkroom = PreviewCache(self)
        self._darkroom.ready.connect(self.viewport().update)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        # It shrinks for a long question, which would otherwise push the buttons off the screen.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(60)
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)

    @property
    def current(self) -> Pair | None:
        return self.pairs[self.currentRow()] if 0 <= self.currentRow() < len(self.pairs) else None

    @property
    def chosen(self) -> set[int]:
        return {self.pairs[index.row()].number for index in self.selectedIndexes()}

    def veiled(self, pair: Pair) -> bool:
        return self.secret and pair.number not in self.seen

    def show_pairs(self, pairs: Sequence[Pair]) -> None:
        chosen, row, scrolled = self.chosen, self.currentRow(), self.verticalScrollBar().value()
        self.clear()
        self.pairs, self._two_sided = pairs, any(pair.back for pair in pairs)
        self.addItems([f"{one.caption}: {one.front.page}, {_back_of(one)}" for one in pairs])
        self.doItemsLayout()
        self.setCurrentRow(max(0, min(row, len(pairs) - 1)))
        selection = QItemSelection()
        for index in (self.model().index(n, 0) for n, pair in enumerate(pairs) if pair.number in chosen):
            selection.select(index, index)
        if not selection.isEmpty():
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.verticalScrollBar().setValue(scrolled)

    def cell(self) -> QSize:
        width = self.column_width(240 if self._two_sided else 150)
        return QSize(
            width,
            round(
                width * (0.6 if self._two_sided else 1.2) + 14 * theme.unit(self) + 20 * theme.text_unit(self)
            ),
        )

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None:
        unit, text, pair = theme.unit(self), theme.text_unit(self), self.pairs[row]
        chosen, here = (
            bool(state & flag) for flag in (QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_HasFocus)
        )
        if chosen or here:
            edge = theme.GOLD_BRIGHT if here else theme.GOLD
            draw_box(
                painter,
                inset(rect, 2),
                6 * unit,
                theme.RAISED if chosen else None,
                edge,
                2,
                dashed=not chosen,
            )
        room = rect.adjusted(9 * unit, 9 * unit, -9 * unit, -6 * unit - 20 * text)
        half = room.width() / 2 + 2 * unit if self._two_sided else 0
        self._paint_side(painter, room.adjusted(0, 0, -half, 0), pair.front, veiled=False)
        if self._two_sided:
            self._paint_side(painter, room.adjusted(half, 0, 0, 0), pair.back, veiled=self.veiled(pair))
        name = QRectF(room.x(), room.bottom() + 2, room.width(), 20 * text)
        draw_line(
            painter, name, pair.caption, theme.font(15 * text), theme.GOLD if chosen else theme.BONE, CENTRE
        )

    def _paint_side(self, painter: QPainter, room: QRectF, side: Side | None, *, veiled: bool) -> None:
        image = self._darkroom.image(side, room.height() * self.devicePixelRatioF()) if side else None
        if image is None or image.isNull():
            words = "No back" if side is None else "" if image is None else "Cannot be read"
            draw_box(painter, room, 5, edge=theme.RULE, dashed=side is None)
            draw_wrapped(
                painter, room, words, theme.font(14 * theme.side_unit(self), italic=True), theme.QUIET
            )
        elif veiled:
            draw_blurred(painter, fitted(image, room), image, "Click to read")
        else:
            draw_image(painter, fitted(image, room), image)

    def _unblur(self, pair: Pair | None) -> None:
        if pair and self.secret:
            self.seen ^= {pair.number}
            self.viewport().update()
            self.unveiled.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if plain and index.isValid() and event.position().x() > self.visualRect(index).center().x():
            self._unblur(self.pairs[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.modifiers():
            self._unblur(self.current)
        elif event.text().isalpha():
            # Letters are commands here, and not a search.
            event.ignore()
        else:
            super().keyPressEvent(event)


def _back_of(pair: Pair) -> str:
    return f"with its back from {pair.back.page}" if pair.back else "with no back"
