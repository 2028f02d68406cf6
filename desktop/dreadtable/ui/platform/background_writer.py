"""Writing something to disk soon after it changes, off the window's thread."""

from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from dreadtable.ui.platform.threads import JobRunner

# Long enough for a move's first frame to be painted.
AFTER_A_MOVE_MS = 40
AFTER_TYPING_MS = 300
_RETRY_MS = 5000
T = TypeVar("T")


class BackgroundWriter(QObject, Generic[T]):
    """Subclasses say what to write. One write runs at a time, and a failed one is tried again."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(1, "writer")
        self._runner = JobRunner(self)
        self._writing: Future[T] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)
        self._overdue = False

    @abstractmethod
    def job(self) -> Callable[[], T]:
        """The work for the other thread. It must not read anything that the window may change."""

    @abstractmethod
    def done(self, result: T) -> bool:
        """Say whether it went well. If not, it is tried again."""

    def touch(self, wait: int = AFTER_A_MOVE_MS) -> None:
        # A write is never postponed, or steady typing would delay it for ever.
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
        self._timer.stop()
        if self._writing:
            # A slow disk gets the newest change next, and not every one in between.
            self._overdue = True
        else:
            self._writing = self._runner.run(self._worker, self.job(), self._written)

    def _written(self, write: Future[T]) -> None:
        # `flush` may have dealt with it already.
        if write is self._writing:
            self._finish()

    def _finish(self) -> None:
        writing, self._writing = self._writing, None
        if self._overdue:
            self._overdue = False
            self.touch(0)
        if writing and not self.done(writing.result()):
            self.touch(_RETRY_MS)
