"""Keeps Memories in step with the pilgrimage that is being played, and on disk."""

from PySide6.QtCore import QObject, QTimer, Signal

from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.folders import user_folder

_WAIT_MS = 400


class Remembering(QObject):
    # After each attempt to write: what is wrong, or nothing.
    warned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.memories = Memories(user_folder())
        self._timer = QTimer(self, singleShot=True, interval=_WAIT_MS)
        self._timer.timeout.connect(self.flush)

    def follow(self, controller: PilgrimController, slot: str | None) -> None:
        if slot is None:
            self.memories.remember(controller)
        else:
            self.memories.notepad = controller.notes
        self.touch()

    def touch(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> None:
        self._timer.stop()
        self.memories.flush()
        self.warned.emit(self.memories.warning)
