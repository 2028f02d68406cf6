"""Choosing one of the bundled pictures."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QLineEdit,
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from dreadtable import folders
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, blank, draw_box, draw_line, draw_picture, inset
from dreadtable.ui.widgets.basic import label, named
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.views.plot import GmView
from dreadtable.views.table import DRAWN_TO_EVIL

Index = QModelIndex | QPersistentModelIndex
_PICTURE, _WORDS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class _Tiles(QStyledItemDelegate):
    """A picture is decoded when it first scrolls into sight."""

    def __init__(self, gallery: QListWidget) -> None:
        super().__init__(gallery)
        self._gallery = gallery
        self._painted: dict[str, QPixmap] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(150, 180) * theme.unit(self._gallery)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        whole, text = QRectF(option.rect), theme.text_unit(self._gallery)
        room, picture = inset(whole, 6).adjusted(0, 0, 0, -22 * text), index.data(_PICTURE)
        if picture not in self._painted:
            self._painted[picture] = blank(room.size().toSize(), self._gallery.devicePixelRatioF())
            with QPainter(self._painted[picture]) as tile:
                draw_picture(tile, room.translated(-room.topLeft()), picture, on_card=False)
        if index == self._gallery.currentIndex():
            draw_box(painter, inset(whole, 1), 6, theme.GOLD_DIM, theme.GOLD)
        painter.drawPixmap(room.topLeft(), self._painted[picture])
        caption = QRectF(room.x(), room.bottom(), room.width(), 24 * text)
        draw_line(painter, caption, index.data(), theme.font(15 * text), theme.BONE, CENTRE)


class Gallery(LargeDialog):
    def __init__(self, parent: QWidget, view: GmView, kind: str, chosen: Callable[[str], object]) -> None:
        """The pictures of cards of this `kind` come first."""
        super().__init__(parent, "Our pictures")
        self._chosen = chosen
        self.search = named(QLineEdit(placeholderText="Search: bell, nurse, location…"), "Search")
        self.heading.addWidget(self.search, 1)
        self.list = named(QListWidget(), "Pictures")
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setUniformItemSizes(True)
        self.list.setItemDelegate(_Tiles(self.list))
        kinds = {card.picture: one for one, pile in view.piles.items() for card in pile}
        kinds |= {one.card.picture: one.kind for one in view.cast}
        pictures = [
            f"{pack}/{file.stem}"
            for pack in folders.bundled_pack_ids()
            for file in sorted((folders.bundled_pack(pack) / "pictures").glob("[!.]*.webp"))
        ]
        for picture in sorted(pictures, key=lambda one: (kinds.get(one) != kind, DRAWN_TO_EVIL not in one)):
            name = picture.partition("/")[2].replace("-", " ")
            item = QListWidgetItem(name.capitalize(), self.list)
            item.setData(_PICTURE, picture)
            item.setData(_WORDS, f"{name} {kinds.get(picture, '')}")
        self._none = label("No picture has that in its name.", "aside", centred=True)
        self.add(self.list, self._none)
        self._use = self.add_buttons("Use this picture", self._take)
        self.search.textChanged.connect(self._filter)
        self.list.itemDoubleClicked.connect(self._take)
        self._filter("")
        self.search.setFocus()

    def _filter(self, text: str) -> None:
        items = [self.list.item(row) for row in range(self.list.count())]
        for item in items:
            item.setHidden(not all(word in item.data(_WORDS) for word in text.casefold().split()))
        first = next((row for row, item in enumerate(items) if not item.isHidden()), -1)
        self.list.setCurrentRow(first)
        self._none.setVisible(first < 0)
        self._use.setEnabled(first >= 0)

    def _take(self) -> None:
        if self.list.currentRow() >= 0:
            picture = self.list.currentItem().data(_PICTURE)
            self.accept()
            self._chosen(picture)
