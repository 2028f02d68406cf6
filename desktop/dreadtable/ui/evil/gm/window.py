"""The Game Master's own window, and the curtain over it.

Hidden widgets can still be read, by a screen reader among others. So all that is behind the curtain is made
when it is lifted, and deleted when it falls.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDropEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QStackedWidget, QToolTip, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.storage.pictures import PictureError
from dreadtable.storage.settings import Settings
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.gm.bookmark import Bookmark
from dreadtable.ui.evil.gm.monitors import Monitors
from dreadtable.ui.evil.table import EvilTable
from dreadtable.ui.platform.event_filters import intercept, watch
from dreadtable.ui.table.art import CARD_SHAPE, BackArt
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, menu_button
from dreadtable.ui.widgets.screen_reader import SpokenToast

if TYPE_CHECKING:
    from dreadtable.ui.evil.gm.backstage import Backstage
    from dreadtable.views.plot import OwnSound

_UNDO, _REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
_CHANGES_OF_PLACE = (
    QEvent.Type.Move,
    QEvent.Type.Resize,
    QEvent.Type.WindowStateChange,
    QEvent.Type.ScreenChangeInternal,
)
_PLAY_STEP = 2
_PICTURES = {"Pictures (*.png *.jpg *.jpeg *.webp *.PNG *.JPG *.JPEG)": ""}
_CURTAIN = "The Evil, its weakness and your notes are behind this curtain. Esc drops it again."
_MIRRORING = "Look up first: if a TV or projector is mirroring this monitor, everyone will see what you do."


class GmWindow(QMainWindow):
    # True for the Game Master's version, with the secrets.
    chronicle_wanted = Signal(bool)
    settings_changed = Signal()

    def __init__(
        self,
        controller: EvilController,
        table: QWidget,
        players: EvilTable,
        settings: Settings,
        shared: Sequence[QAction],
    ) -> None:
        """`table` is the window that `players` lies in, and `shared` its commands that work from here too.

        When the players have printed cards there is no table, and this lies inside that window.
        """
        super().__init__()
        self.setWindowTitle("Game Master – Dreadtable")
        self.alone = controller.alone
        if self.alone:
            self.setWindowFlags(Qt.WindowType.Widget)
        else:
            self.setMinimumSize(1180, 640)
        self.addActions(list(shared))
        self._controller, self._table, self._settings, self._shared = controller, table, settings, shared
        self._players = players
        self.backstage: Backstage | None = None
        begun = players.view.known or any(one.checks for one in players.view.investigators)
        self._bookmark = Bookmark(_PLAY_STEP if begun else 0)
        self.monitors = Monitors(table, self, settings)
        self.monitors.shifting.connect(self.cover)
        self.monitors.settings_changed.connect(self.settings_changed)
        # Whether the secrets were unveiled because this window had a monitor to itself.
        self._unveiled_by_place = False
        for window in (self, table):
            watch(window, _CHANGES_OF_PLACE, self._check_place, owner=self)
        watch(self, (QEvent.Type.ScreenChangeInternal,), partial(theme.rescale, self))
        self.setAcceptDrops(True)
        self.pages = QStackedWidget()
        self.pages.addWidget(self._make_curtain())
        self.setCentralWidget(self.pages)
        self.toast = SpokenToast(self)
        if not controller.runs_itself:
            from dreadtable.ui.evil.gm.sounds.cues import Cues
            from dreadtable.ui.evil.gm.sounds.playback import playback

            Cues(self, controller)
            playback().failed.connect(self._tell_of_fault)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self._escape)
        if not self.alone:
            QShortcut(_UNDO, self).activated.connect(partial(self.travel, redo=False))
            QShortcut(_REDO, self).activated.connect(partial(self.travel, redo=True))
        theme.rescale(self)
        if self.alone:
            intercept(self, (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress), self._claim_undo)

    @property
    def covered(self) -> bool:
        return self.backstage is None

    def _make_backstage(self) -> Backstage:
        # Imported here, so that the table need not wait for it.
        from dreadtable.ui.evil.gm.backstage import Backstage

        made = Backstage(self._controller, self._players, self.toast, self._fill_commands, self._bookmark)
        made.escaped.connect(self._escape)
        made.epilogue.chronicle_wanted.connect(self.chronicle_wanted)
        made.play_step.picture_wanted.connect(self._ask_for_picture)
        self.pages.addWidget(made)
        return made

    def _make_curtain(self) -> QWidget:
        self.mirroring = label(_MIRRORING, "dire", centred=True)
        if self._settings.warned_of_mirroring:
            self.mirroring.hide()
        self.lift = button("Lift the curtain", self.uncover, "main")
        ways_out = (
            [button("Back to the table", self._back_to_table), menu_button("Monitors", self._fill_commands)]
            if not self.alone
            else []
        )
        body = down(
            STRETCH,
            ArtWidget(CARD_SHAPE, BackArt()),
            label("The Game Master’s screen", "title", centred=True),
            label(_CURTAIN, centred=True),
            self.mirroring,
            across(
                STRETCH,
                *ways_out,
                self.lift,
                STRETCH,
            ),
            STRETCH,
            margin=20,
            gap=14,
        )
        body.setStretch(1, 4)
        return framed(body)

    def _fill_commands(self, menu: QMenu) -> None:
        menu.addActions(list(self._shared))

    def refresh(self) -> None:
        # The settings may have changed while the game was out of sight.
        theme.rescale(self)
        if self.backstage:
            self.backstage.refresh()

    def follow_typing(self, slot: str) -> None:
        if self.backstage:
            self.backstage.follow_typing(slot)

    def travel(self, *, redo: bool) -> None:
        if self.backstage:
            self.backstage.travel(redo=redo)

    def summon(self) -> None:
        if self.alone:
            self.uncover()
            return
        if self.monitors.buried if self.isVisible() else not self.monitors.restore():
            self.monitors.open_over_table()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def prompt(self) -> None:
        """With a monitor of their own, the Game Master needs no prompter on the players'."""
        if self.monitors.seem_apart and self.isVisible():
            self.summon()
        else:
            from dreadtable.ui.evil.gm.running.prompter import PrompterDialog

            PrompterDialog(self._players, self._controller).open()

    def uncover(self) -> None:
        backstage = self.backstage = self.backstage or self._make_backstage()
        self._unveiled_by_place = not self.alone and self.monitors.apart
        backstage.veiled = not (self.alone or self._unveiled_by_place)
        if not self._settings.warned_of_mirroring:
            self._settings.warned_of_mirroring = True
            self.settings_changed.emit()
            self.mirroring.hide()
        self.pages.setCurrentWidget(backstage)
        backstage.steps.currentWidget().setFocus()
        self.refresh()

    def cover(self) -> None:
        backstage, self.backstage = self.backstage, None
        if backstage:
            self._bookmark = backstage.bookmark()
            self.pages.setCurrentIndex(0)
            self.pages.removeWidget(backstage)
            backstage.deleteLater()
        self.toast.hide()
        self.toast.clear()
        QToolTip.hideText()
        for opened in (*self.findChildren(QDialog), *self.findChildren(QMenu)):
            opened.close()

    def _escape(self) -> None:
        self.cover()
        if self.alone:
            self.lift.setFocus()
        elif not self.monitors.seem_apart:
            self._back_to_table()

    def step_aside(self) -> None:
        """If this window is in the way of the table."""
        if self.isVisible() and not self.monitors.seem_apart:
            self._escape()

    def _back_to_table(self) -> None:
        if not self.monitors.seem_apart:
            self.hide()
        self._table.raise_()
        self._table.activateWindow()

    def _check_place(self) -> None:
        """Either window may be carried or stretched onto the other's monitor."""
        if self.backstage and self._unveiled_by_place and not self.monitors.apart:
            self.cover()

    def _ask_for_picture(self) -> None:
        from dreadtable.ui.widgets.file_dialogs import choose_file

        choose_file(self, "Add a handout", _PICTURES, self.add_handout)

    def add_handout(self, path: Path) -> None:
        from dreadtable.controller.improvising import add_handout

        try:
            add_handout(self._controller, path)
        except PictureError as error:
            self.toast.say(str(error))
        else:
            self.refresh()
            number = len(self._controller.gm_view().handouts)
            self.toast.say(f"That is Handout {number}. Nobody sees it until you show it.")

    def _tell_of_fault(self, sound: str) -> None:
        """The soundboard says so itself."""
        from dreadtable.ui.evil.gm.sounds.playback import fault_of

        if (backstage := self.backstage) and not backstage.sounds.isVisible():
            self.toast.say(fault_of(sound, self._controller.gm_view(), veiled=backstage.veiled))

    def _tell_of_sounds(self, added: list[OwnSound]) -> None:
        from dreadtable.ui.evil.gm.sounds.adding import news_of

        if self.backstage:
            self.refresh()
            self.toast.say(news_of(added, veiled=self.backstage.veiled))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(not self.covered and any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        from dreadtable.ui.evil.gm.sounds.adding import bring_sounds, is_meant_as_sound

        if not (backstage := self.backstage):
            return
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        sounds = [one for one in files if backstage.sounds.isVisible() or is_meant_as_sound(one)]
        # Whatever is said of them names them, so it must go when the curtain falls.
        bring_sounds(backstage, self._controller, self._tell_of_sounds, sounds)
        for file in files:
            if file not in sounds:
                self.add_handout(file)

    def showEvent(self, event: QShowEvent) -> None:
        # Even a plot that was opened by hand is covered when the window goes to another monitor.
        if not self.alone:
            self.windowHandle().screenChanged.connect(self.cover, Qt.ConnectionType.UniqueConnection)

    def hideEvent(self, event: QHideEvent) -> None:
        self.cover()

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.rescale(self)

    def _claim_undo(self, event: QEvent) -> bool:
        """The window that this lies in has the same keys, and knows nothing of the draws or the curtain."""
        if not (isinstance(event, QKeyEvent) and (event.matches(_UNDO) or event.matches(_REDO))):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.travel(redo=event.matches(_REDO))
        event.accept()
        return True
