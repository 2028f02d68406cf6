"""Keeps the open game on disk, off the window's thread."""

import gc
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dreadtable.controller.opening import AnyController
from dreadtable.storage.shelf import is_shelved, keep, new_place

WAIT_MS = 400
_POLL_MS = 25


class Keeper(QObject):
    """The automatic copy is always in the user's own folder.

    The writing thread must never touch Qt. So it emits nothing and is polled, and the garbage collector,
    which runs on any thread and would destroy Qt's objects there, is off while it works.
    """

    # After each attempt: what went wrong, or nothing.
    kept = Signal(str)

    def __init__(self, parent: QObject, controller: AnyController, opened: Path | None) -> None:
        super().__init__(parent)
        self._controller = controller
        shelved = opened is not None and is_shelved(opened)
        self._copy = opened if opened and shelved else new_place(controller.game)
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[str] | None = None
        self._timer = QTimer(self, singleShot=True, interval=WAIT_MS)
        self._timer.timeout.connect(self._begin)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)
        if not shelved:
            self._begin()

    def touch(self) -> None:
        # Not restarted, so that steady typing cannot put the write off for ever.
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> str:
        """Write what is waiting, and say what went wrong, if anything did."""
        if self._timer.isActive() or self._finish():
            self._begin()
        return self._finish()

    def close(self) -> None:
        self._timer.stop()
        self._finish()
        self._writer.shutdown()
        self.deleteLater()

    def _begin(self) -> None:
        self._timer.stop()
        gc.disable()
        self._writing = self._writer.submit(keep, self._copy, self._controller.snapshot())
        self._poll.start()

    def _look(self) -> None:
        if self._writing and self._writing.done():
            self._finish()

    def _finish(self) -> str:
        self._poll.stop()
        try:
            trouble = self._writing.result() if self._writing else ""
        finally:
            gc.enable()
        self.kept.emit(trouble)
        return trouble
