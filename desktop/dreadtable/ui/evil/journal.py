"""The story so far."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from dreadtable.ui import theme
from dreadtable.views.table import Line

_COLOURS = {
    "plain": theme.QUIET,
    "title": theme.GOLD,
    "result": theme.GOLD_BRIGHT,
    "dire": theme.BLOOD,
    "ruling": theme.GOLD,
}


class Journal(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The story so far")
        self.setUndoRedoEnabled(False)
        self._lines: list[Line] = []
        self._following = True
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(
            lambda: setattr(self, "_following", bar.sliderPosition() >= bar.maximum())
        )

    def show_lines(self, lines: Sequence[Line]) -> None:
        """Only the end is rewritten, so that a long evening costs no more than a short one."""
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        while self._lines and (
            len(self._lines) > len(lines) or self._lines[-1] is not lines[len(self._lines) - 1]
        ):
            self._lines.pop()
            cursor.select(QTextCursor.SelectionType.BlockUnderCursor)
            cursor.removeSelectedText()
        for line in lines[len(self._lines) :]:
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin((10 if line.tone == "title" else 3) * theme.unit(self))
            letters.setForeground(QColor(_COLOURS.get(line.tone, theme.BONE)))
            letters.setFontItalic(line.tone in ("story", "ruling"))
            if self._lines:
                cursor.insertBlock(block)
            cursor.insertText(" ".join(line.text.split()), letters)
            self._lines.append(line)
        cursor.endEditBlock()
        self._following = True
        self._follow()

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
