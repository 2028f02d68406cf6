"""The story so far, with the bookkeeping folded under it."""

from collections.abc import Callable, Container
from itertools import compress, count
from operator import ne

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.platform.selection_workaround import mind_lost_release
from dreadtable.ui.widgets.basic import across, button, down, named
from dreadtable.views.table import Line, StoryEntry, counted


def _colour(tone: str) -> str:
    return {
        "plain": theme.QUIET,
        "title": theme.GOLD,
        "result": theme.GOLD_BRIGHT,
        "dire": theme.BLOOD,
        "ruling": theme.GOLD,
    }.get(tone, theme.BONE)


def _letters(tone: str) -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setForeground(QColor(_colour(tone)))
    letters.setFontItalic(tone in ("story", "ruling"))
    return letters


def _flat(line: Line) -> str:
    return " ".join(line.text.split())


class Journal(QTextBrowser):
    """Each paragraph is a line of the story, with the bookkeeping that led up to it."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        mind_lost_release(self)
        self.setAccessibleName("The story so far")
        self.setPlaceholderText("Nothing has happened yet.")
        self.setUndoRedoEnabled(False)
        # Tab would stop at every fold. The keyboard opens them all with the button below.
        self.setTextInteractionFlags(
            self.textInteractionFlags() & ~Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self._entries: list[StoryEntry] = []
        # Where each paragraph's entries end, and which paragraphs are unfolded.
        self._ends: list[int] = []
        self._open: set[int] = set()
        self._every_line = False
        self._following = True
        self._edition = theme.edition()
        self.anchorClicked.connect(self._toggle)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(
            lambda: setattr(self, "_following", bar.sliderPosition() >= bar.maximum())
        )

    def show_every_line(self, wanted: bool) -> None:
        self._every_line, entries = wanted, self._entries
        self._forget()
        self.show_lines(entries)

    def _forget(self) -> None:
        self._edition, self._entries, self._ends, self._open = theme.edition(), [], [], set()
        self.clear()

    def show_lines(self, entries: list[StoryEntry], unturned: Container[str | None] = ()) -> None:
        """Only the end is rewritten, so that a long evening costs no more than a short one.

        New lines stop short of the first that tells of a card which has yet to turn over.
        """
        if self._edition != theme.edition():
            self._forget()
        same = self._entries_in_common(entries)
        held = (place for place in range(same, len(entries)) if entries[place].line.card in unturned)
        stop = next(held, len(entries))
        if same == stop == len(self._entries):
            return
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.document().characterCount() - 1)
        cursor.beginEditBlock()
        while self._ends and (self._ends[-1] > same or not self._closes(self._entries[self._ends[-1] - 1])):
            self._ends.pop()
            cursor.select(QTextCursor.SelectionType.BlockUnderCursor)
            cursor.removeSelectedText()
        self._entries[same:] = entries[same:stop]
        for place in range(self._ends[-1] if self._ends else 0, stop):
            if self._closes(entries[place]) or place == stop - 1:
                line = entries[place].line if self._every_line else entries[place].told
                block = QTextBlockFormat()
                block.setTopMargin((10 if line and line.tone == "title" else 4) * theme.unit(self))
                if self._ends:
                    cursor.insertBlock(block)
                self._ends.append(place + 1)
                self._write(cursor, len(self._ends) - 1)
        cursor.endEditBlock()
        self._following = True
        self._follow()

    def _closes(self, entry: StoryEntry) -> bool:
        return self._every_line or entry.told is not None

    def _write(self, cursor: QTextCursor, paragraph: int) -> None:
        entries = self._entries[self._ends[paragraph - 1] if paragraph else 0 : self._ends[paragraph]]
        told = entries[-1].line if self._every_line else entries[-1].told
        if told:
            cursor.insertText(_flat(told), _letters(told.tone))
        folded = [entry.line for entry in entries if not (told and entry.line.text == told.text)]
        if not folded:
            return
        small, unfolded = _letters("plain"), paragraph in self._open
        small.setFont(theme.font(15 * theme.text_unit(self)))
        link = QTextCharFormat(small)
        link.setForeground(QColor(theme.FAINT))
        link.setAnchor(True)
        link.setAnchorHref(f"#{paragraph}")
        words = "‹ fold" if unfolded else f"{counted(len(folded), 'detail')} ›"
        cursor.insertText("  " * bool(told) + words.replace(" ", "\N{NO-BREAK SPACE}"), link)
        if unfolded:
            cursor.insertText("".join(f"\N{LINE SEPARATOR}  · {_flat(line)}" for line in folded), small)

    def _toggle(self, link: QUrl) -> None:
        paragraph = int(link.fragment())
        self._open ^= {paragraph}
        self._following = paragraph == len(self._ends) - 1
        cursor = QTextCursor(self.document().findBlockByNumber(paragraph))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        self._write(cursor, paragraph)

    def _entries_in_common(self, entries: list[StoryEntry]) -> int:
        # Nearly always the new lines only add to the old, and whole lists compare far faster.
        shown = len(self._entries)
        self._entries += entries[shown:]
        added_to = self._entries == entries
        del self._entries[shown:]
        return shown if added_to else next(compress(count(), map(ne, self._entries, entries)), len(entries))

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
        self.details = button("Details", self._unfold, "chip", "Show every card drawn and moved")
        self.details.setCheckable(True)
        self.setLayout(down(self.journal, across(self.entry, self.details, gap=4), gap=4))

    def _unfold(self) -> None:
        self.journal.show_every_line(self.details.isChecked())

    def _add(self) -> None:
        self._add_line(self.entry.text())
        self.entry.clear()
