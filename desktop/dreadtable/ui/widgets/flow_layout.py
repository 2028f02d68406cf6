"""Layouts that set widgets in lines, like words."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QHBoxLayout, QLayout, QLayoutItem, QWidget

from dreadtable.ui.drawing import theme

_GAP = 4


class FlowLayout(QLayout):
    def __init__(self) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def sizeHint(self) -> QSize:
        return QSize()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places, left, top, bottom = [], 0, 0, 0
        for item in self._items:
            size = item.sizeHint()
            across, tall = min(size.width(), width), size.height()
            if left and left + across > width:
                left, top = 0, bottom + _GAP
            places.append(QRect(left, top, across, tall))
            left, bottom = left + across + _GAP, max(bottom, top + tall)
        return places


class Folding(QHBoxLayout):
    """A row, which takes more lines when enlarged text makes it too long. None takes up the spare room."""

    def __init__(self, *parts: QWidget | None, gap: int = 8) -> None:
        super().__init__()
        self._widgets = [part for part in parts if part]
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(gap)
        for part in parts:
            if part:
                self.addWidget(part)
            else:
                self.addStretch(1)

    def _lines(self, width: int) -> list[list[QWidget]]:
        lines: list[list[QWidget]] = []
        left = 0
        for widget in self._widgets:
            if not widget.isHidden():
                if not lines or _wanted(widget) > left:
                    lines.append([])
                    left = width
                lines[-1].append(widget)
                left -= _wanted(widget) + self.spacing()
        return lines

    def _places(self, width: int) -> dict[QWidget, QRect]:
        """Empty while it is a plain row."""
        places, top = {}, 0
        lines = self._lines(width) if theme.enlarged() else []
        for line in lines if len(lines) > 1 else ():
            spare = (width + self.spacing() - sum(_wanted(one) + self.spacing() for one in line)) // len(line)
            widths = {one: _wanted(one) + spare for one in line}
            height = max(one.heightForWidth(widths[one]) for one in line)
            height, left = max(height, *(_least_height(one) for one in line)), 0
            for one in line:
                places[one] = QRect(left, top, widths[one], height)
                left += widths[one] + self.spacing()
            top += height + _GAP
        return places

    def minimumSize(self) -> QSize:
        size = super().minimumSize()
        if theme.enlarged():
            size.setWidth(max(one.minimumWidth() or one.minimumSizeHint().width() for one in self._widgets))
        return size

    def hasHeightForWidth(self) -> bool:
        return theme.enlarged() or super().hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        if places := self._places(width):
            return max(place.bottom() + 1 for place in places.values())
        return super().heightForWidth(width) if super().hasHeightForWidth() else self.sizeHint().height()

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def setGeometry(self, rect: QRect) -> None:
        if places := self._places(rect.width()):
            QLayout.setGeometry(self, rect)
            for widget, place in places.items():
                widget.setGeometry(place.translated(rect.topLeft()))
        else:
            super().setGeometry(rect)


def _wanted(widget: QWidget) -> int:
    return widget.sizeHint().width()


def _least_height(widget: QWidget) -> int:
    return 0 if widget.hasHeightForWidth() else widget.sizeHint().height()
