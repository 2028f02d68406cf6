"""A table wired to the controller, with the journal and a notepad beside it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QMenu

from dreadtable.controller.base import NOTES
from dreadtable.controller.evil import EvilController
from dreadtable.ui.evil.gm_window import GmWindow
from dreadtable.ui.evil.journal import Journal
from dreadtable.ui.evil.table import Table
from dreadtable.ui.screen import Screen
from dreadtable.ui.widgets import across
from dreadtable.ui.writing import Notepad


class EvilScreen(Screen[EvilController]):
    def __init__(self, controller: EvilController, shared: Sequence[QAction]) -> None:
        """`shared` are the main window's commands that work from the Game Master's window too."""
        super().__init__(controller)
        self._shared = shared
        self.gm: GmWindow | None = None
        self.table = Table(controller.view(), controller.why_not)
        self.table.played.connect(self.play)
        self.table.explained.connect(self.toast.say)
        self.table.panel.typed.connect(controller.write)
        self.table.panel.again.connect(self.again)
        self.journal = Journal()
        hint = "Clues, names and suspicions. Everyone can read these."
        self.notepad = Notepad("The table’s notes", hint, controller.notes, partial(controller.write, NOTES))
        self.table.tabs.addTab(self.journal, "Story")
        self.table.tabs.addTab(self.notepad, "Notes")
        self.setLayout(across(self.table))
        self.setFocusProxy(self.table)
        self.refresh()

    @property
    def progress(self) -> str:
        return self.table.view.progress

    def refresh(self) -> None:
        view = self.controller.view()
        self.table.show_view(view)
        self.journal.show_lines(self.controller.journal)
        if self.gm:
            self.gm.refresh(view)

    def follow_typing(self, slot: str) -> None:
        # A name that changes must change on the table too, unless it is being typed there.
        entry = self.table.panel.entry
        if slot.endswith("/name") and not slot.startswith("gm/") and not (entry and entry.hasFocus()):
            self.table.show_view(self.controller.view())

    def open_gm(self) -> None:
        if self.gm is None:
            self.gm = GmWindow(self.controller, self._shared)
            self.gm.again.connect(self.again)
        self.gm.show()
        self.gm.raise_()
        self.gm.activateWindow()

    def fill_menu(self, menu: QMenu) -> None:
        self.table.fill_menu(menu)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.gm:
            self.gm.close()
            self.gm.deleteLater()
            self.gm = None
