"""YOUR PAST, to leaf through and search."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.pilgrim.picture import Picture, ReverseButton
from dreadtable.ui.widgets.basic import across, button, down, label, named
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.pilgrim import Chapter
from dreadtable.views.table import Line


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'")


class Past(QWidget):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._chapters: tuple[Chapter, ...] = ()
        self._found: list[Chapter] = []
        self.search = named(QLineEdit(placeholderText="Search", clearButtonEnabled=True), "Search your past")
        self.search.textChanged.connect(lambda: self._list(None))
        self.contents = named(QListWidget(), "Your past, oldest first")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setWordWrap(True)
        self.contents.currentRowChanged.connect(self._open)
        self.page = Page()
        self._picture, self._small = Picture(), Picture()
        self.reverse = ReverseButton()
        self._earlier = button("Earlier", lambda: self._turn_page(-1))
        self._later = button("Later", lambda: self._turn_page(1))
        back = button("Back to the road", self.closed.emit, "main")
        side = down(
            label("Your past", "title"), self.search, self.contents, Folding(self._earlier, self._later), back
        )
        words = self._words = down(self._small, self.page, gap=14)
        words.setStretch(0, 2)
        self._whole = across(side, self._picture, self.reverse, words, margin=14, gap=14)
        self.setLayout(self._whole)

    @property
    def chapter(self) -> Chapter | None:
        row = self.contents.currentRow()
        return self._found[row] if 0 <= row < len(self._found) else None

    def show_chapters(self, chapters: tuple[Chapter, ...]) -> None:
        """While hidden it only stores them, and `turn_to` lists them later."""
        before, self._chapters = self._chapters, chapters
        if self.isVisible() and chapters != before:
            shown = self.chapter
            self._list(shown.card.id if shown else None)

    def turn_to(self, card: str | None) -> None:
        self.search.clear()
        self._list(card)
        self.contents.setFocus()

    def _list(self, card: str | None) -> None:
        wanted = _plain(self.search.text()).split()
        self._found = []
        self.contents.clear()
        number = 0
        for chapter in self._chapters:
            number += chapter.kind == "card"
            words = _plain(" ".join((chapter.title, *(line.text for line in chapter.lines))))
            if all(word in words for word in wanted):
                self._found.append(chapter)
                self.contents.addItem(f"{number}. " * (chapter.kind == "card") + chapter.title)
        cards = [chapter.card.id for chapter in self._found]
        self.contents.setCurrentRow(cards.index(card) if card in cards else len(cards) - 1)
        self._open()

    def _turn_page(self, by: int) -> None:
        self.contents.setCurrentRow(max(0, min(len(self._found) - 1, self.contents.currentRow() + by)))

    def _open(self) -> None:
        chapter, row = self.chapter, self.contents.currentRow()
        self._earlier.setEnabled(row > 0)
        self._later.setEnabled(0 <= row < len(self._found) - 1)
        printed, cramped = chapter.reverse if chapter else "", theme.cramped(self)
        self.reverse.show_side(printed, chapter.title if chapter else "")
        self._picture.setVisible(not (printed or cramped))
        self._small.setVisible(bool(chapter) and (bool(printed) or cramped))
        for place, share in enumerate(
            (round(theme.by_text_size(22, 28)), round(theme.by_text_size(32, 20)), 46, 32 if printed else 46)
        ):
            self._whole.setStretch(place, share)
        self._words.setStretch(1, 6 if cramped else 3)
        if chapter:
            picture = self._small if printed or cramped else self._picture
            picture.show_picture(chapter.card.picture, chapter.card.seen)
            self.page.show_page(
                chapter.title, chapter.lines or [Line("It left no mark on your sheet.", "ruling")]
            )
            self.page.prose.mark(self.search.text().split())
            return
        self._picture.show_art(None)
        nothing = (
            "No card that you have walked says that."
            if self._chapters
            else "Each card that you walk is kept here."
        )
        self.page.show_page("Nothing found" if self._chapters else "No past yet", [Line(nothing)])

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._turn_page(-1 if event.key() == Qt.Key.Key_Left else 1)
