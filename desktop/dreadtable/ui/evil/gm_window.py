"""The Game Master's own window, behind a curtain."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QPushButton, QStackedWidget, QTabWidget, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.core.errors import Refused
from dreadtable.storage.save import SaveError
from dreadtable.ui import theme
from dreadtable.ui.evil import rulings
from dreadtable.ui.evil.cast import Cast
from dreadtable.ui.evil.journal import Journal
from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.evil.team import Team
from dreadtable.ui.table.art import CARD_SHAPE, BackArt
from dreadtable.ui.widgets import (
    STRETCH,
    ArtWidget,
    Toast,
    across,
    add_entry,
    button,
    down,
    framed,
    label,
    pop_up,
)
from dreadtable.ui.writing import Notepad
from dreadtable.views.evil import EvilView
from dreadtable.views.table import Action, listed

NOTES = "gm/notes"


class GmWindow(QMainWindow):
    again = Signal()

    def __init__(self, controller: EvilController, shared: Sequence[QAction]) -> None:
        super().__init__()
        self.setWindowTitle("Game Master – Dreadtable")
        self.setMinimumSize(1180, 640)
        self.addActions(list(shared))
        self._controller = controller
        self._view = controller.view()
        self.cast = Cast(controller.gm_view)
        self.cast.prepared.connect(lambda action: self._try(partial(controller.prepare, action)))
        self.team = Team(controller.texts)
        self.panel = Panel()
        self.panel.again.connect(self.again)
        for part in (self.cast, self.team, self.panel):
            part.played.connect(self.play)
            part.typed.connect(controller.write)
        self.journal = Journal()
        self.tabs = QTabWidget()
        for tab, title in (
            (self.cast, "Evil and cast"),
            (self.team, "Investigators"),
            (self.journal, "The story so far"),
        ):
            self.tabs.addTab(tab, title)
        self.tabs.currentChanged.connect(lambda: self.team.show_view(controller.view()))
        hint = "Private. The table never sees these."
        self.notepad = Notepad(
            "Private notes", hint, controller.texts.get(NOTES, ""), partial(controller.write, NOTES)
        )
        self._marked = label("", "dire")
        self._side = framed(
            down(self.panel, self._marked, label("Private notes", "heading"), self.notepad, margin=10, gap=5),
            "side",
        )
        self.pages = QStackedWidget()
        self.pages.addWidget(self._make_curtain())
        self.pages.addWidget(framed(down(self._make_bar(), across(self.tabs, self._side, gap=0), gap=0)))
        self.setCentralWidget(self.pages)
        self.toast = Toast(self)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self.cover)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo.click)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(self._redo.click)
        self.resize(self.screen().availableSize() * 0.9)
        theme.rescale(self)
        self.refresh(self._view)

    def _make_curtain(self) -> QWidget:
        self.lift = button("Lift the curtain", self.uncover, "main")
        words = (
            "The Evil, its weakness and your notes are behind this curtain.\nMove this window to a second "
            "monitor, or have the players look away. Esc drops it again."
        )
        body = down(
            STRETCH,
            ArtWidget(CARD_SHAPE, BackArt()),
            label("The Game Master’s screen", "title", centred=True),
            label(words, centred=True),
            across(STRETCH, self.lift, STRETCH),
            STRETCH,
            margin=20,
            gap=14,
        )
        body.setStretch(1, 4)
        return framed(body)

    def _make_bar(self) -> QWidget:
        travel = self._controller.undo_preparation
        self._undo = button(
            "Undo",
            partial(self._try, travel),
            "flat",
            "Takes back your last draw. The table has its own undo.",
        )
        self._redo = button("Redo", partial(self._try, partial(travel, redo=True)), "flat")
        self.twist = button(rulings.TWIST.label, partial(self.play, rulings.TWIST), "flat")
        self.ending = button(
            "End the story", lambda: self._drop_menu(self.ending, self._fill_endings), "flat"
        )
        overrule: QPushButton = button(
            "Rulings", lambda: self._drop_menu(overrule, self._fill_rulings), "flat"
        )
        cover = button("Drop the curtain (Esc)", self.cover, "flat")
        line = across(
            label("Game Master", "title", wrap=False),
            STRETCH,
            self.twist,
            self.ending,
            overrule,
            self._undo,
            self._redo,
            cover,
            gap=4,
        )
        line.setContentsMargins(14, 4, 8, 4)
        return framed(line, "bar")

    def _drop_menu(self, under: QWidget, fill: Callable[[QMenu], object]) -> None:
        menu = QMenu(self)
        fill(menu)
        pop_up(menu, under.mapToGlobal(under.rect().bottomLeft()))

    def _fill_endings(self, menu: QMenu) -> None:
        for action in rulings.ENDINGS:
            add_entry(menu, action.label, partial(self.play, action))

    def _fill_rulings(self, menu: QMenu) -> None:
        rulings.table_rulings(menu, self._view, self.play)

    def refresh(self, view: EvilView) -> None:
        self._view = view
        self.cast.refresh()
        if self.team.isVisible():
            self.team.show_view(view)
        self.panel.show_view(view)
        self.journal.show_lines(self._controller.journal)
        marked = [one.name for one in view.investigators if one.marked and not one.dead]
        self._marked.setText(f"Marked, and to die before the end: {listed(marked)}.")
        self._marked.setVisible(bool(marked))
        self.twist.setEnabled(view.phase == "story" and not view.twist)
        self.ending.setEnabled(view.outcome is None)
        self._undo.setEnabled(self._controller.cast.undo_label is not None)
        self._redo.setEnabled(self._controller.cast.redo_label is not None)

    def play(self, action: Action) -> None:
        if self._try(partial(self._controller.play, action)) and action.kind == "reveal":
            self.toast.say("The table can see it now. Right-click it there to take it back.")

    def _try(self, change: Callable[[], object]) -> bool:
        self.toast.hide()
        try:
            change()
        except (Refused, SaveError) as refusal:
            self.toast.say(str(refusal))
            return False
        return True

    def uncover(self) -> None:
        self.pages.setCurrentIndex(1)
        self.team.show_view(self._controller.view())

    def cover(self) -> None:
        self.pages.setCurrentIndex(0)
        self.toast.hide()
        for opened in (*self.findChildren(QDialog), *self.findChildren(QMenu)):
            opened.close()

    def hideEvent(self, event: QHideEvent) -> None:
        self.cover()

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.rescale(self)
        self._side.setFixedWidth(round(310 * theme.unit(self)))
