"""The soundboard where there is no Game Master's screen: over the prompter, or over a draft."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.storage.save import SaveError
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.gm.sounds.board import Soundboard
from dreadtable.ui.evil.gm.sounds.playback import playback
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.widgets.basic import across, button, label
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.screen_reader import announce


class SoundboardDialog(Dialog):
    def __init__(self, parent: QWidget, controller: EvilController) -> None:
        super().__init__(parent, "Soundboard", 600)
        self._controller, self._news = controller, label("", "quiet")
        self._news.setMinimumWidth(1)
        if controller.drafting:
            # They may be another game's.
            playback().faults.clear()
        self.board = Soundboard(controller, self._say, over_the_table=not controller.drafting)
        close = button("Close" if controller.drafting else "Back to the table", self.accept)
        foot = across(self._news, close)
        foot.setStretch(0, 1)
        self.add(self.board, foot)
        self.body.setStretch(1, 1)
        self.board.refresh()
        if controller.drafting:
            self.setAcceptDrops(True)
            for key, redo in ((QKeySequence.StandardKey.Undo, False), (QKeySequence.StandardKey.Redo, True)):
                QShortcut(key, self).activated.connect(partial(self._travel, redo=redo))
            # Nothing else in a draft could stop it.
            self.finished.connect(audio().fade_everything)
        window, unit = parent.window(), theme.text_unit(self)
        self.resize(
            round(min(1340 * unit, window.width() * 0.98)), round(min(760 * unit, window.height() * 0.92))
        )
        close.setFocus()

    def _say(self, words: str) -> None:
        self._news.setText(words)
        announce(self, words)

    def _travel(self, *, redo: bool) -> None:
        self._news.clear()
        try:
            self._controller.undo_preparation(redo=redo)
        except SaveError as error:
            self._say(str(error))
        self.board.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.board.bring([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
        event.accept()
