"""Keeps Memories in step with the pilgrimage that is being played, and on disk."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from dreadtable.controller.change import Change
from dreadtable.controller.memories import Memories, Written
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.folders import user_folder
from dreadtable.ui.platform.background_writer import AFTER_TYPING_MS, BackgroundWriter


class MemoriesAutosave(BackgroundWriter[Written]):
    # After each attempt to write: what is wrong, or nothing.
    warned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.memories = Memories(user_folder())
        # The open game's notepad, as it was when Memories last took an edit from it.
        self._notes = ""

    def refresh(self) -> None:
        """Take in what other running copies have written, and finish any migration."""
        self.changed()
        self.flush()

    def begin(self, controller: PilgrimController) -> None:
        self._notes = controller.notes
        if controller.view().one_life:
            self.memories.reopen(controller)

    def follow(self, controller: PilgrimController, change: Change) -> None:
        if change.kind != "typing":
            self.memories.remember(controller)
        elif self.memories.edit_notepad(self._notes, controller.notes):
            self._notes = controller.notes
        self.changed()

    def changed(self) -> None:
        self.touch(AFTER_TYPING_MS)

    def job(self) -> Callable[[], Written]:
        return self.memories.writing()

    def done(self, result: Written) -> bool:
        self.memories.wrote(result)
        self.warned.emit(self.memories.warning)
        return not result.trouble
