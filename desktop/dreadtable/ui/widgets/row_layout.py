"""Rows of widgets that change at every move."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget


class Rows:
    """It measures each widget once, where a layout would wrap its words at half a dozen widths."""

    def __init__(self, holder: QWidget, *, margin: int, gap: int) -> None:
        self._holder, self._margin, self._gap = holder, margin, gap
        self._rows: list[list[QWidget]] = []
        self._heights: dict[int, list[int]] = {}

    def add(self, widget: QWidget, *, beside: QWidget | None = None) -> None:
        """Beneath the rest, or sharing another's row equally."""
        if widget.parentWidget() is not self._holder:
            widget.setParent(self._holder)
        # Tab and screen readers go by this order.
        widget.raise_()
        widget.show()
        if beside:
            next(row for row in self._rows if beside in row).append(widget)
        else:
            self._rows.append([widget])
        self.forget_sizes()

    def take_all(self) -> list[QWidget]:
        rows, self._rows = self._rows, []
        self.forget_sizes()
        return [widget for row in rows for widget in row]

    def forget_sizes(self) -> None:
        self._heights = {}

    def height_for(self, width: int) -> int:
        heights = self._measured(width)
        return sum(heights) + self._gap * max(0, len(heights) - 1) + 2 * self._margin

    def place(self, width: int) -> None:
        top = self._margin
        for row, height in zip(self._rows, self._measured(width), strict=True):
            for widget, (left, across) in zip(row, self._shares(width, len(row)), strict=True):
                widget.setGeometry(left, top, across, height)
            top += height + self._gap

    def _shares(self, width: int, count: int) -> list[tuple[int, int]]:
        room = width - 2 * self._margin + self._gap
        edges = [room * place // count for place in range(count + 1)]
        return [(self._margin + left, right - left - self._gap) for left, right in pairwise(edges)]

    def _measured(self, width: int) -> list[int]:
        if width not in self._heights:
            self._heights[width] = [self._tallest(row, width) for row in self._rows]
        return self._heights[width]

    def _tallest(self, row: list[QWidget], width: int) -> int:
        return max(map(_height, row, (across for _, across in self._shares(width, len(row)))))


def _height(widget: QWidget, width: int) -> int:
    widget.ensurePolished()
    height = widget.heightForWidth(width)
    return widget.sizeHint().height() if height < 0 else height
