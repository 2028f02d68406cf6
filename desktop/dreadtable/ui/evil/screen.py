"""A table wired to the controller, with the journal and a notepad beside it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QCloseEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.controller.base import NOTES
from dreadtable.controller.change import Change
from dreadtable.controller.evil import EvilController
from dreadtable.storage.settings import Settings
from dreadtable.ui.evil.gm.window import GmWindow
from dreadtable.ui.evil.journal import StorySoFar
from dreadtable.ui.evil.pack_sync import PackSync
from dreadtable.ui.evil.rulings import rulings_without_cards
from dreadtable.ui.evil.table import EvilTable
from dreadtable.ui.game.game_screen import GameScreen
from dreadtable.ui.game.move_sounds import sound_moves
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets.basic import across
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.views.sound import Ambience

if TYPE_CHECKING:
    from dreadtable.ui.game.narration import Narration


def _table_for(controller: EvilController) -> EvilTable:
    public = controller.view(), controller.why_not, controller.odds, controller.entry
    if not controller.runs_itself:
        return EvilTable(*public)
    # A story with a Game Master need not wait for these.
    from dreadtable.ui.evil.case.draft import PlanDraft
    from dreadtable.ui.evil.case.table import CaseTable

    return CaseTable(*public, PlanDraft(controller.texts, controller.write))


class EvilScreen(GameScreen[EvilController]):
    def __init__(
        self, controller: EvilController, window: QWidget, settings: Settings, shared: Sequence[QAction]
    ) -> None:
        super().__init__(controller)
        self._settings = settings
        self.table = _table_for(controller)
        self.table.add_board(controller.board)
        self.table.played.connect(self.play)
        self.table.explained.connect(self.toast.say)
        self.table.panel.typed.connect(controller.write)
        self.table.sheets.source = controller.sheet
        for command in shared:
            if command.text() == "Show the Odds":
                self.table.panel.odds_wanted.connect(command.trigger)
        self.story = StorySoFar(controller.add_story_line)
        self.table.turned.connect(self._show_journal)
        hint = "Clues, names and suspicions. Everyone can read these."
        self.notepad = Notepad("The table’s notes", hint, controller.notes, partial(controller.write, NOTES))
        self.table.tabs.addTab(self.story, "Story")
        self.table.tabs.addTab(self.notepad, "Notes")
        self.gm = GmWindow(controller, window, self.table, settings, shared)
        self.setLayout(across(self.table, *[self.gm] * self.gm.alone))
        self.table.setVisible(not self.gm.alone)
        self.setFocusProxy(self.gm.lift if self.gm.alone else self.table)
        self._pack_sync = PackSync(self, controller)
        self._pack_sync.failed.connect(self.toast.say)
        self.table.entering.known = self._pack_sync.known
        self.gm.chronicle_wanted.connect(self.chronicle_wanted)
        self.table.panel.again.connect(self.again)
        self.table.panel.chronicle_wanted.connect(partial(self.chronicle_wanted.emit, False))
        controller.subscribe(self._tell_moments)
        sound_moves(controller, self.table.cards.table, self._cards_are_seen)
        watch(self.gm, (QEvent.Type.Hide,), self.table.moments.release)
        watch(self, (QEvent.Type.WindowActivate,), self.table.moments.release)
        self.refresh()

    @property
    def _covered(self) -> bool:
        """The Game Master's window lies over the table."""
        gm = self.gm
        return gm.isVisible() and gm.isActiveWindow() and not (gm.alone or gm.monitors.seem_apart)

    def _cards_are_seen(self) -> bool:
        """On one monitor, a Game Master may run the checks on their own copy of the table."""
        return self.table.isVisible() and (
            not self._covered or any(copy.isVisible() for copy in self.gm.findChildren(TableView))
        )

    def _narrate(self) -> "Narration | None":
        from dreadtable.ui.evil.script import script_of
        from dreadtable.ui.game.narration import Narration

        if self.gm.alone:
            return None
        script = partial(script_of, self.table, self.controller.story_notices)
        narration = Narration(self, self.table.cards.table, script, lambda: self._covered)
        watch(self.gm, (QEvent.Type.Hide,), narration.look_soon, owner=narration)
        return narration

    def _tell_moments(self, change: Change) -> None:
        if change.audience == "table" and change.kind in ("move", "undo"):
            self.table.moments.tell(
                self.controller.moments(change) if change.kind == "move" else None, unseen=self._covered
            )

    @property
    def progress(self) -> str:
        view = self.table.view
        return view.case.hour if view.case and view.phase == "story" else view.progress

    @property
    def ambience(self) -> Ambience | Literal[""]:
        return self.table.view.ambience

    @property
    def teaches(self) -> bool:
        return bool(self.table.view.case and self.table.view.case.teaches and not self.table.view.creating)

    @property
    def has_gm_window(self) -> bool:
        return not (self.gm.alone or self.controller.runs_itself)

    def _backstage(self) -> QWidget | None:
        return None if self.gm.covered else self.gm

    def refresh(self) -> None:
        self.table.across_the_room = self._settings.across_the_room
        self.controller.draws_checks = self._settings.draw_checks
        self.table.show_odds = self._settings.show_odds
        self.table.show_view(self.controller.view())
        self._show_journal()
        self.gm.refresh()
        self._pack_sync.follow()

    def _show_journal(self) -> None:
        self.story.journal.show_lines(self.controller.story, self.table.unturned)

    def fill_menu(self, menu: QMenu) -> None:
        if self.gm.alone:
            rulings_without_cards(menu, self.controller.view(), self.play)
        else:
            self.table.fill_menu(menu)

    def showEvent(self, event: QShowEvent) -> None:
        # The quick editor may have been used meanwhile.
        self._pack_sync.look_again()
        super().showEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.draws_checks = False
        self.gm.close()
        self.gm.deleteLater()
