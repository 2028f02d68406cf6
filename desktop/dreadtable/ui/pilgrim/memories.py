"""Memories: each road's collection, and its past pilgrimages."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QStackedWidget,
    QTabBar,
    QWidget,
)

from dreadtable.controller.collection import bundled_roads, collection_of, other_collection, walked_on
from dreadtable.controller.memories import Memories
from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.magnifier import Magnifier
from dreadtable.ui.pilgrim.memory_lists import Gallery, Pilgrimages, art_of, choices_in_words
from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.pilgrim.picture import Picture, ReverseButton
from dreadtable.ui.pilgrim.reminders import MARKS_OPTION
from dreadtable.ui.table.art import PICTURE_SHAPE, BackArt
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named, no_mnemonic
from dreadtable.ui.widgets.dialogs import confirm
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.ui.widgets.wrapping import CheckBox, Elided
from dreadtable.views.collection import Exhibit, Section
from dreadtable.views.memories import Memory, Run
from dreadtable.views.pilgrim import LANDMARK
from dreadtable.views.table import counted

# The largest height that Qt allows a widget.
_ANY_HEIGHT = 2**24 - 1
# Each with the symbol of its silhouettes.
_SECTIONS = {"Cards": "boot", "Endings": LANDMARK, "Dooms": "skull", "Pilgrims": "pilgrim"}
_CLEARING = (
    "Every card, ending and doom that you remember, your notes, the pilgrims that you have earned, your past "
    "pilgrimages and the notepad that is carried forward will be forgotten. This cannot be undone.\n\n"
    "Saved games stay as they are. If you play on in one, its cards come back."
)


class MemoriesScreen(QWidget):
    closed = Signal()
    changed = Signal()

    def __init__(self, memories: Memories) -> None:
        super().__init__()
        self._memories = memories
        self._roads = bundled_roads()
        self._collection = other_collection(memories, self._roads)
        self.roads = _tab_bar("Which road", [*(one.road.name for one in self._roads), "Other cards"])
        self.roads.currentChanged.connect(self._take_road)
        # The pilgrimage whose road was last turned to.
        self._latest: Run | None = None
        # The open card, as the typist of its note has seen it.
        self._read: Memory | None = None
        self.count = Elided("quiet")
        self.tabs = _tab_bar("What to look through", [*_SECTIONS, "Pilgrimages"])
        self.tabs.currentChanged.connect(self._fill)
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
        self.marks = CheckBox(MARKS_OPTION)
        for option in (self.option, self.marks):
            option.clicked.connect(self._choose_options)
        self.clear = button("Clear Memories…", self._ask_clear)
        self.back = button("Back", self.closed.emit, "main")
        self._pages = QStackedWidget()
        for page in (self._cards_page(), self.pilgrimages, _nothing_yet(), self.lens):
            self._pages.addWidget(page)
        head = across(label("Memories", "title", wrap=False), STRETCH, self.roads, gap=24)
        sections = across(self.tabs, STRETCH, self.count, gap=12)
        foot = across(self.marks, self.option, STRETCH, self.clear, self.back, gap=14)
        self.setLayout(down(down(head, sections, gap=0), self._pages, foot, margin=14, gap=10))
        self.refresh()

    def _cards_page(self) -> QWidget:
        middle = down(self.picture, self.note, gap=12)
        middle.setStretch(0, 4)
        middle.setStretch(1, 1)
        words = down(self.reverse, self.page, gap=8)
        words.setStretch(0, 5)
        words.setStretch(1, 2)
        whole = across(self.gallery, middle, words, gap=14)
        for place, share in enumerate((44, 22, 34)):
            whole.setStretch(place, share)
        return framed(whole)

    def refresh(self) -> None:
        memories, runs = self._memories, self._memories.runs
        others = other_collection(memories, self._roads)
        with QSignalBlocker(self.roads):
            self.roads.setTabVisible(len(self._roads), bool(others.cards.exhibits or others.runs))
            if runs and runs[0] != self._latest:
                self._latest = runs[0]
                places = (place for place, one in enumerate(self._roads) if walked_on(one, runs[0]))
                self.roads.setCurrentIndex(next(places, len(self._roads)))
        for part in (self.roads, self.tabs, self.count):
            part.setVisible(self._any)
        self.option.setChecked(memories.show_notes)
        self.marks.setChecked(memories.mark_walked)
        self.clear.setEnabled(self._any or bool(memories.notepad))
        self._take_road()

    @property
    def _any(self) -> bool:
        return bool(self._memories.cards or self._memories.runs)

    @property
    def _sections(self) -> tuple[Section, ...]:
        held = self._collection
        return held.cards, held.endings, held.dooms, held.pilgrims

    def _take_road(self) -> None:
        road = self._roads[self.roads.currentIndex() :][:1] if self._any else []
        held = collection_of(self._memories, *road) if road else other_collection(self._memories, self._roads)
        self._collection, self._landmark = held, road[0].road.landmark if road else LANDMARK
        with QSignalBlocker(self.tabs):
            for place, (name, section) in enumerate(zip(_SECTIONS, self._sections, strict=True)):
                # Enlarged, the tabs have no room for their tallies.
                self.tabs.setTabText(place, name if theme.enlarged() else f"{name} · {section.tally}")
                self.tabs.setTabVisible(place, not place or bool(section.exhibits))
        self._fill()

    def _fill(self) -> None:
        held, place, chosen = self._collection, self.tabs.currentIndex(), self._chosen
        self.pilgrimages.show_runs(held.runs)
        words = f"{counted(held.cards.found, 'card')} walked, in {counted(len(held.runs), 'pilgrimage')}"
        if place < len(_SECTIONS):
            section, (name, symbol) = self._sections[place], [*_SECTIONS.items()][place]
            if symbol == LANDMARK:
                symbol = self._landmark
            keys = [one.key for one in section.exhibits]
            self.gallery.show_exhibits(f"{name}, {section.tally}", symbol, section.exhibits)
            self.gallery.setCurrentRow(keys.index(chosen) if chosen and chosen in keys else 0)
            if theme.enlarged():
                words = section.tally
            elif held.untried and not place:
                words = f"{counted(held.untried, 'choice')} untried on the cards that you have walked"
        self.count.setText(words)
        self._turn()

    @property
    def _shown(self) -> Exhibit | None:
        row = self.gallery.currentRow()
        return self.gallery.exhibits[row] if 0 <= row < len(self.gallery.exhibits) else None

    @property
    def _chosen(self) -> str:
        return self._shown.key if self._shown else ""

    def _turn(self) -> None:
        listing = self.tabs.currentIndex() == len(_SECTIONS)
        shown = self.pilgrimages if listing else self.gallery
        self._pages.setCurrentIndex(int(listing) if shown.count() else 2)
        self.setFocusProxy(shown if shown.count() else self.back)

    def _open(self) -> None:
        one = self._shown or Exhibit("", found=False)
        # Another running copy may have added to it.
        card = self._read = self._memories.page(one.key) or one.memory
        if one.picture:
            self.picture.show_picture(one.picture, one.seen)
        else:
            self.picture.reshape(PICTURE_SHAPE)
            self.picture.show_art(art_of(one, self.gallery.symbol) if self._shown else None, one.title)
        self.note.setVisible(bool(card))
        self.reverse.show_side(card.reverse if card else "", card.title if card else "")
        self.page.setMaximumHeight(
            round(180 * theme.side_unit(self)) if card and card.reverse else _ANY_HEIGHT
        )
        self.page.setVisible(not (card and card.reverse) or bool(card and card.lines()))
        self.page.show_page(one.title, card.lines() if card else one.lines, above=choices_in_words(one))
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
        if (one := self._shown) and self._read:
            if self._memories.write_note(one.key, text, self._read):
                self._read = replace(self._read, note=text)
                self.gallery.exhibits[self.gallery.currentRow()] = replace(one, memory=self._read)
                self.gallery.viewport().update()
            self.changed.emit()

    def _choose_options(self) -> None:
        self._memories.show_notes = self.option.isChecked()
        self._memories.mark_walked = self.marks.isChecked()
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


def _tab_bar(name: str, tabs: list[str]) -> QTabBar:
    bar = named(QTabBar(), name)
    bar.setDrawBase(False)
    bar.setUsesScrollButtons(False)
    for tab in tabs:
        bar.addTab(no_mnemonic(tab))
    return bar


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
