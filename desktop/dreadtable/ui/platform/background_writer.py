"""Writing something to disk soon after it changes, off the window's thread."""

from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from dreadtable.ui.platform.threads import worker

# Long enough for a move's first frame to be painted.
AFTER_A_MOVE_MS = 40
AFTER_TYPING_MS = 300
_RETRY_MS = 5000
_POLL_MS = 20
T = TypeVar("T")


class BackgroundWriter(QObject, Generic[T]):
    """The writing thread must never touch Qt, so it emits nothing and is polled."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker("writer")
        self._writing: Future[T] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)

    @abstractmethod
    def job(self) -> Callable[[], T]:
        """The work for the other thread. It may share nothing that changes with this one."""

    @abstractmethod
    def done(self, result: T) -> bool:
        """Say whether it went well. If not, it is tried again."""

    def touch(self, wait: int = AFTER_A_MOVE_MS) -> None:
        # Never put back, so that steady typing cannot put the write off for ever.
        if not self._timer.isActive() or self._timer.remainingTime() > wait:
            self._timer.start(wait)

    def flush(self) -> None:
        """Write what is waiting, and wait for it."""
        self._finish()
        if self._timer.isActive():
            self._begin()
            self._finish()

    def close(self) -> None:
        self._finish()
        self._timer.stop()
        self._worker.shutdown()
        self.deleteLater()

    def _begin(self) -> None:
        if self._writing:
            # A slow disk gets the newest change next, and not every one in between.
            self._timer.start(_POLL_MS)
            return
        self._timer.stop()
        self._writing = self._worker.submit(self.job())
        self._poll.start()

    def _look(self) -> None:
        if self._writing and self._writing.done():
            self._finish()

    def _finish(self) -> None:
        writing, self._writing = self._writing, None
        self._poll.stop()
        if writing and not self.done(writing.result()):
            self.touch(_RETRY_MS)
