"""One entry of the running order, in open text. It can be dragged onto the table."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, zip_longest

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLabel, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import html
from dreadtable.ui.evil.gm.running.command_button import CommandButton, Direct
from dreadtable.ui.evil.gm.running.entries import Entry, folded
from dreadtable.ui.evil.gm.sounds.menus import CueButton, CueChooser
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.table.art import PictureArt
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, down, framed, label, styled
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.screen_reader import sentences
from dreadtable.ui.widgets.wrapping import Elided

_THUMBNAIL, _MARGIN = 62, 8
_INTERRUPTIONS = (QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked, QEvent.Type.Hide)


@dataclass(frozen=True)
class DropTarget:
    # Whether a point of the screen is over it.
    holds: Callable[[QPoint], bool]
    light: Callable[[bool], object]


def _mark(text: QLabel, words: str, search: str) -> None:
    """Sets the words, with whatever is searched for picked out."""
    plain, found = folded(words) if search else "", set[int]()
    for word in folded(search).split():
        start = -1
        while (start := plain.find(word, start + 1)) >= 0:
            found.update(range(start, start + len(word)))
    if found:
        runs = groupby(enumerate(words), key=lambda letter: letter[0] in found)
        lit = f'<span style="background: {theme.GOLD}; color: {theme.INK}">{{}}</span>'
        words = "".join((lit if hit else "{}").format(html("".join(c for _, c in run))) for hit, run in runs)
    text.setTextFormat(Qt.TextFormat.RichText if found else Qt.TextFormat.PlainText)
    text.setText(words)


class Row(QFrame):
    def __init__(
        self,
        entry: Entry,
        direct: Direct,
        target: DropTarget | None,
        chooser: CueChooser,
        *,
        minor: bool = False,
    ) -> None:
        """It keeps the words of `entry`: `follow` changes only its state and its commands."""
        super().__init__()
        self.entry, self._direct, self._target = entry, direct, target
        self._minor = minor
        self._start: QPoint | None = None
        self._carried: QLabel | None = None
        self._title = label("", "heading" if minor else "entry-title", wrap=not minor)
        self._caption, self._aloud, self._note = label("", "aside"), label("", "aloud"), label("", "quiet")
        self._state = Elided("state")
        self.main = CommandButton(direct, "go")
        self.others = [CommandButton(direct, "link") for _ in range(1 if minor else 3)]
        self.cue = CueButton(chooser) if entry.cue else None
        self.facts = [Row(fact, direct, target, chooser, minor=True) for fact in entry.facts]
        for text in (self._title, self._caption, self._aloud, self._note)[minor:]:
            # A long word must not widen the whole plot.
            text.setMinimumWidth(1)
        self._body = body = down(margin=0 if minor else _MARGIN, gap=4)
        self.setLayout(body)
        self._folding, self._opened = False, False
        self._picture: QWidget | None = None
        if minor:
            line = Folding(self._title, self._state, *self.others, self.main, gap=6)
            line.setStretch(1, 1)
            body.addLayout(line)
        else:
            body.addLayout(self._head())
        # A hook's question comes before its answer.
        asked = self._is_hook = entry.clear is not None and entry.clear.action.option == "question"
        texts = [(self._aloud, entry.aloud), (self._note, entry.note)]
        for text, words in reversed(texts) if asked else texts:
            body.addWidget(text)
            text.setVisible(bool(words))
        if minor and self.cue:
            body.addLayout(across(STRETCH, self.cue))
        for fact in self.facts:
            body.addWidget(fact)
        styled(self, "" if minor else "entry")
        if target and entry.show:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        # A dialog or another window takes the release, which would leave the entry on the pointer.
        watch(self, _INTERRUPTIONS, self._let_go)
        self._tell_apart(entry.alias, entry.caption, entry.note * asked)
        for fact in self.facts:
            fact._tell_apart(entry.title, entry.alias)
        self.highlight("")
        self.follow(entry)

    def _tell_apart(self, *words: str) -> None:
        """For a screen reader, since many entries share a title."""
        for one in filter(None, (self.main, *self.others, self.cue)):
            one.setAccessibleDescription(sentences(*words))

    def _head(self) -> QHBoxLayout:
        top = across(self._title, self.main)
        top.setStretch(0, 1)
        top.setAlignment(self.main, Qt.AlignmentFlag.AlignTop)
        status = Folding(self._state, *self.others, gap=2)
        status.setStretch(0, 1)
        self._status = framed(status)
        about = Folding(self._caption, STRETCH, *filter(None, [self.cue]), gap=2)
        about.setStretch(0, 100)
        head = across(down(top, about, self._status, gap=0))
        if self.entry.picture:
            picture = self._picture = ArtWidget(1, PictureArt(self.entry.picture))
            picture.setFixedSize(_THUMBNAIL, _THUMBNAIL)
            head.insertWidget(0, picture, 0, Qt.AlignmentFlag.AlignTop)
        return head

    def highlight(self, search: str) -> None:
        entry = self.entry
        _mark(self._title, entry.title, search)
        _mark(self._caption, entry.caption, search)
        _mark(self._aloud, entry.aloud, search)
        _mark(self._note, entry.note, search)
        for fact in self.facts:
            fact.highlight(search)

    def follow(self, entry: Entry) -> None:
        self.entry = entry
        self._state.setText("On the stage" if entry.on_stage else "They know" if entry.known else "")
        if not self._minor:
            self._fit()
        self.main.offer(entry.main, entry.title)
        if self.cue and entry.cue:
            self.cue.show_cue(entry.cue, entry.cued, entry.title)
        for other, command in zip_longest(self.others, entry.others):
            other.offer(command, entry.title)
        for row, fact in zip(self.facts, entry.facts, strict=True):
            row.follow(fact)
        if bool(self.property("lit")) != entry.on_stage:
            self.setProperty("lit", entry.on_stage)
            self.style().polish(self)
            self.update()

    def fold(self, folding: bool) -> None:
        """Folded, it is one line, unless it is clicked or its words are on the stage."""
        if folding != self._folding:
            self._folding, self._opened = folding, False
            self._fit()

    def _fit(self) -> None:
        entry = self.entry
        whole = not self._folding or self._opened or bool(entry.on_stage and entry.aloud)
        for part, wanted in (
            (self._picture, True),
            (self._caption, entry.caption),
            (self.cue, True),
            (self._status, entry.known or entry.others),
            (self._aloud, entry.aloud),
            *((fact, True) for fact in self.facts),
        ):
            if part:
                part.setVisible(whole and bool(wanted))
        # Only its question tells one hook from another.
        self._note.setVisible(bool(entry.note) and (whole or self._is_hook))
        above = _MARGIN if whole else 2
        self._body.setContentsMargins(_MARGIN, above, _MARGIN, above)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._let_go()
        if event.button() == Qt.MouseButton.LeftButton and self._target and self.entry.show:
            self._start = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._start is None or self._target is None:
            return
        if not self._carried and (point - self._start).manhattanLength() >= QApplication.startDragDistance():
            self._carried = label(self.entry.title, "toast", wrap=False)
            self._carried.setParent(self.window())
            self._carried.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._carried.show()
            self._target.light(True)
        if self._carried:
            self._carried.move(self.mapTo(self.window(), point) - QPoint(0, self._carried.height()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dropped = self._carried and self._target and self._target.holds(event.globalPosition().toPoint())
        if self._folding and not self._carried and event.button() == Qt.MouseButton.LeftButton:
            self._opened = not self._opened
            self._fit()
        self._let_go()
        if dropped and self.entry.show:
            self._direct(self.entry.show.action)

    def _let_go(self) -> None:
        carried, self._carried, self._start = self._carried, None, None
        if carried and self._target:
            carried.hide()
            carried.deleteLater()
            self._target.light(False)
