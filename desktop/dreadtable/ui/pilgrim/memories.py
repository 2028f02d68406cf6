"""Memories: the cards walked so far, and past pilgrimages."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QStackedWidget,
    QTabBar,
    QWidget,
)

from dreadtable.controller.memories import Memories
from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.magnifier import Magnifier
from dreadtable.ui.pilgrim.memory_lists import Gallery, Pilgrimages
from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.pilgrim.picture import Picture, ReverseButton
from dreadtable.ui.table.art import PICTURE_SHAPE, BackArt
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named
from dreadtable.ui.widgets.dialogs import confirm
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.ui.widgets.wrapping import CheckBox, Elided
from dreadtable.views.table import counted

# The largest height that Qt allows a widget.
_ANY_HEIGHT = 2**24 - 1
_CLEARING = (
    "Every card and outcome that you remember, your notes on them, your past pilgrimages and the notepad "
    "that is carried forward will be forgotten. This cannot be undone.\n\n"
    "Saved games stay as they are. If you play on in one, its cards come back."
)


class MemoriesScreen(QWidget):
    closed = Signal()
    changed = Signal()

    def __init__(self, memories: Memories) -> None:
        super().__init__()
        self._memories = memories
        self._keys: list[str] = []
        self.count = Elided("quiet")
        self.tabs = named(QTabBar(), "What to look through")
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        for name in ("Cards", "Pilgrimages"):
            self.tabs.addTab(name)
        self.tabs.currentChanged.connect(self._turn)
        self.gallery = Gallery()
        self.gallery.currentRowChanged.connect(self._open)
        self.picture = Picture()
        self.reverse = ReverseButton()
        self.reverse.clicked.connect(self._enlarge)
        self.lens = Magnifier()
        self.lens.closed.connect(self._put_down)
        self.page = Page()
        self.note = Notepad("Your note on this card", "Your note on this card", "", self._write)
        self.pilgrimages = Pilgrimages()
        self.option = CheckBox("Show my note when its picture is dealt again")
        self.option.clicked.connect(self._choose_option)
        self.clear = button("Clear Memories…", self._ask_clear)
        self.back = button("Back", self.closed.emit, "main")
        self._pages = QStackedWidget()
        for page in (self._cards_page(), self.pilgrimages, _nothing_yet(), self.lens):
            self._pages.addWidget(page)
        head = across(label("Memories", "title", wrap=False), self.count, STRETCH, self.tabs, gap=24)
        foot = across(self.option, STRETCH, self.clear, self.back)
        self.setLayout(down(head, self._pages, foot, margin=14, gap=10))
        self.refresh()

    def _cards_page(self) -> QWidget:
        middle = down(self.picture, self.note, gap=12)
        middle.setStretch(0, 4)
        middle.setStretch(1, 1)
        words = down(self.reverse, self.page, gap=8)
        words.setStretch(0, 5)
        words.setStretch(1, 2)
        whole = across(self.gallery, middle, words, gap=14)
        for place, share in enumerate((39, 23, 38)):
            whole.setStretch(place, share)
        return framed(whole)

    def refresh(self) -> None:
        chosen, cards, runs = self._chosen, self._memories.cards, self._memories.runs
        self._keys = []
        self.gallery.show_cards(list(cards.values()))
        self._keys = list(cards)
        self.gallery.setCurrentRow(self._keys.index(chosen) if chosen in cards else 0)
        self.pilgrimages.show_runs(runs)
        self._open()
        walked = f"{counted(len(cards), 'card')} walked, in {counted(len(runs), 'pilgrimage')}"
        self.count.setText(walked if cards or runs else "")
        self.tabs.setVisible(bool(cards or runs))
        self.option.setChecked(self._memories.show_notes)
        self.clear.setEnabled(bool(cards or runs or self._memories.notepad))
        self._turn()

    @property
    def _chosen(self) -> str | None:
        row = self.gallery.currentRow()
        return self._keys[row] if 0 <= row < len(self._keys) else None

    def _turn(self) -> None:
        shown = self.pilgrimages if self.tabs.currentIndex() else self.gallery
        self._pages.setCurrentIndex(self.tabs.currentIndex() if shown.count() else 2)
        self.setFocusProxy(shown if shown.count() else self.back)

    def _open(self) -> None:
        card, row = None, self.gallery.currentRow()
        if key := self._chosen:
            # Another running copy may have added to it.
            card = self.gallery.cards[row] = self._memories.cards.get(key, self.gallery.cards[row])
        if card:
            self.picture.show_picture(card.picture, card.seen)
        else:
            self.picture.show_art(None)
        self.reverse.show_side(card.reverse if card else "", card.title if card else "")
        self.page.setMaximumHeight(
            round(180 * theme.side_unit(self)) if card and card.reverse else _ANY_HEIGHT
        )
        self.page.setVisible(not (card and card.reverse) or bool(card and card.lines()))
        self.page.show_page(card.title if card else "", card.lines() if card else ())
        # Setting the text also empties its undo, which would otherwise bring in another card's note.
        with QSignalBlocker(self.note):
            self.note.setPlainText(card.note if card else "")
        self.note.moveCursor(QTextCursor.MoveOperation.End)

    def _enlarge(self) -> None:
        self._pages.setCurrentWidget(self.lens)
        self.lens.show_side(self.reverse.picture, self.page.title.text())

    def _put_down(self) -> None:
        self._turn()
        self.setFocus()

    def _write(self, text: str) -> None:
        if key := self._chosen:
            row = self.gallery.currentRow()
            shown = self.gallery.cards[row]
            if self._memories.write_note(key, text, shown):
                self.gallery.cards[row] = replace(shown, note=text)
                self.gallery.viewport().update()
            self.changed.emit()

    def _choose_option(self, shown: bool) -> None:
        self._memories.show_notes = shown
        self.changed.emit()

    def _ask_clear(self) -> None:
        confirm(self, "Clear Memories?", _CLEARING, "Forget it all", self._clear)

    def _clear(self) -> None:
        self._memories.clear()
        self.refresh()
        self.setFocus()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)


def _nothing_yet() -> QWidget:
    backs = across(STRETCH, *(ArtWidget(PICTURE_SHAPE, BackArt()) for _ in range(3)), STRETCH, gap=18)
    for place, share in enumerate((7, 3, 3, 3, 7)):
        backs.setStretch(place, share)
    words = (
        "Each card that you walk in Doom Pilgrim is kept here, with what came of your choices.\n"
        "The pilgrim forgets. You need not."
    )
    whole = down(
        STRETCH,
        backs,
        label("No memories yet", "title", centred=True),
        label(words, "quiet", centred=True),
        STRETCH,
        gap=14,
    )
    whole.setStretch(1, 3)
    return framed(whole)
