"""A list that paints its own entries, and only those in sight."""

from abc import abstractmethod

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH

Index = QModelIndex | QPersistentModelIndex


class PaintedList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @abstractmethod
    def cell(self) -> QSize: ...

    @abstractmethod
    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None: ...

    def column_width(self, about: float, fewest: int = 1) -> int:
        """The width nearest to `about` units at which columns fill the list."""
        # Room is always left for the scroll bar, so that its coming cannot change the columns.
        room = self.maximumViewportSize().width() - self.verticalScrollBar().sizeHint().width() - 2
        return room // max(fewest, round(room / (about * theme.unit(self))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(round(30 * theme.unit(self)))


class _Painter(QStyledItemDelegate):
    def __init__(self, entries: PaintedList) -> None:
        super().__init__(entries)
        self._entries = entries

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._entries.cell()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHints(SMOOTH)
        self._entries.paint_entry(painter, QRectF(option.rect), index.row(), option.state)
        painter.restore()
