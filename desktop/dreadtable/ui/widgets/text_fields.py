"""Boxes to type in, each tied to a slot of the game's typed text."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import wrapped_height
from dreadtable.ui.platform.selection_workaround import mind_lost_release
from dreadtable.ui.widgets.long_paragraphs import LONGEST_PIECE, PiecedTextEdit


class TextBox(PiecedTextEdit):
    """It keeps an undo of its own, apart from the game's."""

    def __init__(self, name: str, hint: str, text: str, typed: Callable[[str], object]) -> None:
        super().__init__()
        mind_lost_release(self)
        self._lines, self._grows = 4, False
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.textChanged.connect(lambda: typed(self.toPlainText()))

    def follow(self, text: str) -> None:
        """Show text that changed elsewhere, unless the user has just emptied the box to type in it."""
        if text != self.toPlainText() and not (self.hasFocus() and not self.toPlainText().strip()):
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)

    def set_lines(self, lines: int) -> None:
        """Be this tall, and grow with the text."""
        self._lines, self._grows = lines, True
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        spare = 2 * self.document().documentMargin() + 12 * theme.unit(self)
        room = self.viewport().width() - 2 * self.document().documentMargin()
        wrapped = wrapped_height(self.toPlainText()[:LONGEST_PIECE], self.font(), room) if self._grows else 0
        lines = max(
            self._lines, self.document().lineCount(), round(wrapped / self.fontMetrics().lineSpacing())
        )
        return QSize(100, round((self.fontMetrics().lineSpacing() + 1) * lines + spare))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._grows:
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 30)


class Notepad(TextBox):
    """Ruled paper."""

    def paintEvent(self, event: QPaintEvent) -> None:
        first = self.firstVisibleBlock()
        top = self.blockBoundingGeometry(first).translated(self.contentOffset()).top()
        text_layout = first.layout()
        lines = text_layout.lineCount() if text_layout else 0
        step = text_layout.lineAt(0).height() if text_layout and lines else self.fontMetrics().lineSpacing()
        with QPainter(self.viewport()) as painter:
            painter.setPen(theme.faded(theme.INK_SOFT, 0.18))
            for line in range(1, int((self.height() - top) / max(1, step)) + 1):
                painter.drawLine(QPointF(0, top + line * step), QPointF(self.width(), top + line * step))
        super().paintEvent(event)
