"""The story so far."""

from collections.abc import Callable, Container
from itertools import compress, count, takewhile
from operator import ne

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.platform.selection_workaround import mind_lost_release
from dreadtable.ui.widgets.basic import down, named
from dreadtable.views.table import Line


def _colour(tone: str) -> str:
    return {
        "plain": theme.QUIET,
        "title": theme.GOLD,
        "result": theme.GOLD_BRIGHT,
        "dire": theme.BLOOD,
        "ruling": theme.GOLD,
    }.get(tone, theme.BONE)


class Journal(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        mind_lost_release(self)
        self.setAccessibleName("The story so far")
        self.setPlaceholderText("Nothing has happened yet.")
        self.setUndoRedoEnabled(False)
        self._lines: list[Line] = []
        self._following = True
        self._edition = theme.edition()
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(
            lambda: setattr(self, "_following", bar.sliderPosition() >= bar.maximum())
        )

    def show_lines(self, lines: list[Line], unturned: Container[str | None] = ()) -> None:
        """Only the end is rewritten, so that a long evening costs no more than a short one.

        New lines stop short of the first that tells of a card which has yet to turn over.
        """
        if self._edition != theme.edition():
            self._edition, self._lines = theme.edition(), []
            self.clear()
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.document().characterCount() - 1)
        cursor.beginEditBlock()
        same = self._lines_in_common(lines)
        while len(self._lines) > same:
            self._lines.pop()
            cursor.select(QTextCursor.SelectionType.BlockUnderCursor)
            cursor.removeSelectedText()
        for line in takewhile(lambda one: one.card not in unturned, lines[len(self._lines) :]):
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin((10 if line.tone == "title" else 3) * theme.unit(self))
            letters.setForeground(QColor(_colour(line.tone)))
            letters.setFontItalic(line.tone in ("story", "ruling"))
            if self._lines:
                cursor.insertBlock(block)
            cursor.insertText(" ".join(line.text.split()), letters)
            self._lines.append(line)
        cursor.endEditBlock()
        self._following = True
        self._follow()

    def _lines_in_common(self, lines: list[Line]) -> int:
        # Nearly always the new lines only add to the old, and whole lists compare far faster.
        shown = len(self._lines)
        self._lines += lines[shown:]
        added_to = self._lines == lines
        del self._lines[shown:]
        return shown if added_to else next(compress(count(), map(ne, self._lines, lines)), len(lines))

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


class StorySoFar(QWidget):
    def __init__(self, add_line: Callable[[str], object]) -> None:
        super().__init__()
        self._add_line = add_line
        self.journal = Journal()
        self.entry = named(QLineEdit(placeholderText="Add a line to the story"), "Add a line to the story")
        self.entry.returnPressed.connect(self._add)
        self.setLayout(down(self.journal, self.entry, gap=4))

    def _add(self) -> None:
        self._add_line(self.entry.text())
        self.entry.clear()
