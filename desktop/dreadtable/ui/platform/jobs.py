"""Slow work on files, off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Signal

from dreadtable.core.progress import Progress
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.problems import PackError
from dreadtable.storage.pictures import PictureError
from dreadtable.ui.platform.threads import JobRunner

T = TypeVar("T")
# The errors that a user's files can cause. Any other is a bug.
TROUBLE = (CannotImport, PackError, PictureError, OSError)
# pdfium is not thread-safe, so all jobs share this one thread.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="packs")
_BRIEF_WAIT_SECONDS = 0.5


def afterwards(job: Callable[[], object]) -> None:
    """Do this once the running job has stopped."""
    _THREAD.submit(job)


class _Cancelled(Exception):
    pass


@dataclass
class _Shared:
    """All that the two threads share."""

    notify: Callable[[], object]
    cancelled: bool = False
    # The latest report, until the window has shown it.
    progress: tuple[int, int] | None = None

    def report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _Cancelled
        shown, self.progress = self.progress is None, (done, total)
        if shown:
            self.notify()

    def run(self, work: Callable[[Progress], T]) -> T:
        self.report(0, 0)
        return work(self.report)


class Worker(QObject):
    """Runs one job at a time. Starting another, or deleting its parent, cancels the last."""

    progressed = Signal(int, int)
    failed = Signal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._runner = JobRunner(self)
        self._notify = self._runner.from_any_thread(self._show_progress)
        shared = self._shared = [_Shared(self._notify)]
        self._job: tuple[Future[Any], Callable[[Any], object]] | None = None
        # By then this object is gone, so the slot cannot be one of its methods.
        self.destroyed.connect(lambda: setattr(shared[0], "cancelled", True))
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        """`work` must not touch a widget. If cancelled, it stops at its next report of progress."""
        self.cancel()
        self._shared[0] = _Shared(self._notify)
        self._job = self._runner.run(_THREAD, partial(self._shared[0].run, work), self._finish), done

    def await_briefly(self) -> None:
        """For a dialog that is about to open, so that the result does not resize it a moment later."""
        if self._job and wait([self._job[0]], _BRIEF_WAIT_SECONDS).done:
            self._finish(self._job[0])

    def cancel(self) -> None:
        self._shared[0].cancelled = True
        self._job = None

    def _show_progress(self) -> None:
        shared = self._shared[0]
        progress, shared.progress = shared.progress, None
        if progress and self._job:
            self.progressed.emit(*progress)

    def _finish(self, future: Future[Any]) -> None:
        if not self._job or future is not self._job[0]:
            return
        done = self._job[1]
        self.cancel()
        if (error := future.exception()) is None:
            done(future.result())
            return
        self.failed.emit(error)
        if not isinstance(error, TROUBLE):
            raise error
