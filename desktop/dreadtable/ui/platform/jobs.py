"""Slow work on files, off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from dreadtable.core.progress import Progress
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.problems import PackError
from dreadtable.storage.pictures import PictureError

T = TypeVar("T")
# What a user's files can cause. Anything else is a fault of ours.
TROUBLE = (CannotImport, PackError, PictureError, OSError)
# pdfium is not thread-safe, so all work takes its turn on this one thread.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="packs")
_POLL_MS = 15
_BRIEFLY = 0.5


def afterwards(job: Callable[[], object]) -> None:
    """Do this once the work in hand has stopped."""
    _THREAD.submit(job)


class _Cancelled(Exception):
    pass


@dataclass
class _Ticket:
    """All that the two threads share."""

    cancelled: bool = False
    progress: tuple[int, int] = (0, 0)

    def report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _Cancelled
        self.progress = done, total

    def carry_out(self, work: Callable[[Progress], T]) -> T:
        self.report(0, 0)
        return work(self.report)


class Worker(QObject):
    """Does one thing at a time. Starting another, or losing its parent, cancels the last."""

    progressed = Signal(int, int)
    failed = Signal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        tickets = self._tickets = [_Ticket()]
        self._job: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)
        # By then this object is gone, so only the ticket may be touched.
        self.destroyed.connect(lambda: setattr(tickets[0], "cancelled", True))
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        """`work` must not touch a widget. It is stopped at its next report of progress."""
        self.cancel()
        self._tickets[0] = _Ticket()
        self._job = _THREAD.submit(self._tickets[0].carry_out, work), done
        self._poll.start()

    def await_briefly(self) -> None:
        """For a dialog that is about to open, and would rather not change its size just after."""
        if self._job:
            wait([self._job[0]], _BRIEFLY)
            self._look()

    def cancel(self) -> None:
        self._tickets[0].cancelled = True
        self._job = None
        self._poll.stop()

    def _look(self) -> None:
        assert self._job
        future, done = self._job
        if not future.done():
            self.progressed.emit(*self._tickets[0].progress)
            return
        self.cancel()
        if (error := future.exception()) is None:
            done(future.result())
            return
        self.failed.emit(error)
        if not isinstance(error, TROUBLE):
            raise error
