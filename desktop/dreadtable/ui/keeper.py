"""Keeps the open game on disk, off the window's thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dreadtable.controller.opening import AnyController
from dreadtable.storage.files import reason
from dreadtable.storage.save import Save, SaveError, write_save
from dreadtable.storage.shelf import is_shelved, new_place

WAIT_MS = 400


class Keeper(QObject):
    """`file` is where the player saves by hand. The automatic copy is always in the user's own folder."""

    # After each attempt: what went wrong, or nothing.
    kept = Signal(str)

    def __init__(self, parent: QObject, controller: AnyController, opened: Path | None) -> None:
        super().__init__(parent)
        self._controller = controller
        shelved = opened is not None and is_shelved(opened)
        self.file = None if shelved else opened
        self._copy = opened if opened and shelved else new_place(controller.game)
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[str] | None = None
        self._timer = QTimer(self, singleShot=True, interval=WAIT_MS)
        self._timer.timeout.connect(self._begin)
        if not shelved:
            self._begin()

    def touch(self) -> None:
        # Not restarted, so that steady typing cannot put the write off for ever.
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> str:
        """Write what is waiting, and say what went wrong, if anything did."""
        if self._timer.isActive() or (self._writing and self._writing.result()):
            self._begin()
        return self._writing.result() if self._writing else ""

    def close(self) -> None:
        self._timer.stop()
        self._writer.shutdown()
        self.deleteLater()

    def _begin(self) -> None:
        self._timer.stop()
        self._writing = self._writer.submit(self._write, self._controller.snapshot())

    def _write(self, save: Save) -> str:
        trouble = ""
        try:
            self._copy.parent.mkdir(parents=True, exist_ok=True)
            write_save(self._copy, save)
        except SaveError as error:
            trouble = str(error)
        except OSError as error:
            trouble = f"The folder {self._copy.parent} could not be made: {reason(error)}."
        self.kept.emit(trouble)
        return trouble
