"""The running order's rows, by section, in as many scrolling columns as there is room for."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.gm.running.command_button import Direct
from dreadtable.ui.evil.gm.running.entries import SECTIONS, Entry, chapters
from dreadtable.ui.evil.gm.running.row import DropTarget, Row
from dreadtable.ui.evil.gm.sounds.menus import CueChooser
from dreadtable.ui.widgets.basic import STRETCH, across, down, framed, keep_gutter, label, named, scrolling

_LEAST_WIDTH = 320
# With one, two and three columns: the column of each section.
_PLACES = ((0, 0, 0, 0, 0, 0, 0), (0, 1, 1, 1, 1, 1, 1), (0, 1, 1, 2, 2, 2, 2))
# For each column that is scrolled: its first row in sight, and how far past the top of that row it is.
Anchors = list[tuple[str, int]]


def _words_of(entry: Entry) -> Entry:
    """Without all that a row can change in place."""
    facts = tuple(map(_words_of, entry.facts))
    return replace(
        entry,
        alias="",
        known=False,
        on_stage=False,
        show=None,
        clear=None,
        others=(),
        facts=facts,
        cue=None,
        cued="",
    )


def _lay_out() -> None:
    """At once, so that rows can be scrolled to. Each pass reaches one level further out."""
    for _ in range(4):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


class Columns(QWidget):
    def __init__(self, direct: Direct, target: DropTarget | None, chooser: CueChooser) -> None:
        super().__init__()
        self._direct, self._target, self._chooser = direct, target, chooser
        self.rows: dict[str, Row] = {}
        self._sections: dict[str, tuple[Entry, ...]] = {}
        self.chapters: list[str] = []
        self._search, self._count = "", 0
        self._folded = False
        self._before_search: Anchors = []
        self._lists = {name: down(gap=6) for name in SECTIONS}
        self._frames = {
            name: framed(down(label(name, "heading"), self._lists[name], gap=4)) for name in SECTIONS
        }
        self._nothing = label("Nothing in the plot has those words.", "aside")
        self._stacks = [down(gap=10) for _ in _PLACES]
        self._stacks[0].addWidget(self._nothing)
        self.areas = [keep_gutter(scrolling(framed(down(stack, STRETCH)))) for stack in self._stacks]
        for area in self.areas:
            named(area, "The plot").setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setLayout(across(*self.areas, gap=6))
        self._divide(1)

    def show_sections(self, sections: dict[str, tuple[Entry, ...]]) -> None:
        if sections != self._sections:
            anchors, self._sections = self._anchors(), sections
            self.chapters = chapters(sections["Scenes"])
            self._fill()
            self._filter()
            self._return_to(anchors)

    def search(self, words: str) -> None:
        if not self._search:
            self._before_search = self._anchors()
        self._search = words
        self._filter()
        for row in self.rows.values():
            if not row.isHidden():
                row.highlight("" if words in self.chapters else words)
        for area in self.areas:
            area.verticalScrollBar().setValue(0)
        if not words:
            self._return_to(self._before_search)

    def fold(self, folded: bool) -> None:
        anchors, self._folded = self._anchors(), folded
        self._filter()
        self._return_to([(key, 0) for key, _ in anchors])

    def in_chapter(self, section: str) -> bool:
        """Whether a place or an hour is picked out, and has some of this section."""
        return self._search in self.chapters and not self._frames[section].isHidden()

    def jump_to(self, section: str) -> None:
        _lay_out()
        self._scroll_to(self._frames[section], 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = int(self.width() / (_LEAST_WIDTH * theme.text_unit(self)))
        if (count := max(1, min(len(_PLACES), room))) != self._count:
            self._divide(count)

    def _divide(self, count: int) -> None:
        self._count = count
        for stack in self._stacks:
            for frame in self._frames.values():
                stack.removeWidget(frame)
        for frame, place in zip(self._frames.values(), _PLACES[count - 1], strict=True):
            self._stacks[place].addWidget(frame)
        self._filter()

    def _fill(self) -> None:
        old, self.rows = self.rows, {}
        for name, entries in self._sections.items():
            for place, entry in enumerate(entries):
                row = old.get(entry.key)
                if row and _words_of(row.entry) == _words_of(entry):
                    del old[entry.key]
                    if row.entry != entry:
                        row.follow(entry)
                else:
                    row = Row(entry, self._direct, self._target, self._chooser)
                    if self._search:
                        row.highlight(self._search)
                if self._lists[name].indexOf(row) != place:
                    self._lists[name].removeWidget(row)
                    self._lists[name].insertWidget(place, row)
                self.rows[entry.key] = row
        for row in old.values():
            row.hide()
            row.deleteLater()

    def _wanted(self, entry: Entry) -> bool:
        if self._search in self.chapters:
            return entry.chapter == self._search
        return not self._search or entry.matches(self._search)

    def _filter(self) -> None:
        searching = bool(self._search) and self._search not in self.chapters
        for name, entries in self._sections.items():
            found = [entry.key for entry in entries if self._wanted(entry)]
            for entry in entries:
                self.rows[entry.key].fold(self._folded and not searching)
                self.rows[entry.key].setVisible(entry.key in found)
            self._frames[name].setVisible(bool(found))
        used = {
            at
            for at, frame in zip(_PLACES[self._count - 1], self._frames.values(), strict=True)
            if not frame.isHidden()
        }
        for place, area in enumerate(self.areas):
            area.setHidden(place >= self._count or (self._search in self.chapters and place not in used))
        self._nothing.setVisible(all(row.isHidden() for row in self.rows.values()))

    def _anchors(self) -> Anchors:
        anchors = []
        for area in self.areas:
            rows = (one for one in self.rows.values() if area.isAncestorOf(one) and not one.isHidden())
            row = next((one for one in rows if _top(one, area) + one.height() > 0), None)
            if row and area.verticalScrollBar().value():
                anchors.append((row.entry.key, -_top(row, area)))
        return anchors

    def _return_to(self, anchors: Anchors) -> None:
        if anchors:
            _lay_out()
        for key, past in anchors:
            if key in self.rows:
                self._scroll_to(self.rows[key], past)

    def _scroll_to(self, widget: QWidget, past: int) -> None:
        area = next(one for one in self.areas if one.isAncestorOf(widget))
        bar = area.verticalScrollBar()
        bar.setValue(bar.value() + _top(widget, area) + past)


def _top(widget: QWidget, area: QScrollArea) -> int:
    return widget.mapTo(area.viewport(), QPoint()).y()
