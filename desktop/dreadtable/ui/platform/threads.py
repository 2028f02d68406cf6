"""Running a job on another thread, and getting its result on the window's thread."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import cache, partial
from itertools import count
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")
_keys = count()


class _Relay(QObject):
    called = Signal(int)


@cache
def _relay() -> _Relay:
    """The only Qt object that other threads touch. Any other could be deleted while they were using it."""
    return _Relay()


class JobRunner(QObject):
    """Delivers results by a queued signal. Once it has been deleted with its parent, nothing is delivered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._callbacks: dict[int, Callable[[], object]] = {}
        self._watched: set[Future[Any]] = set()
        _relay().called.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(self, thread: Executor, job: Callable[[], T], done: Callable[[Future[T]], object]) -> Future[T]:
        """`job` must not touch or hold a widget."""
        future = thread.submit(job)
        self.watch(future, done)
        return future

    def watch(self, future: Future[T], done: Callable[[Future[T]], object]) -> None:
        """For a job that was started elsewhere. Watching it a second time does nothing."""
        if future in self._watched:
            return
        self._watched.add(future)
        key, send = next(_keys), _relay().called.emit

        def deliver() -> None:
            del self._callbacks[key]
            self._watched.remove(future)
            done(future)

        self._callbacks[key] = deliver
        future.add_done_callback(lambda _: send(key))

    def from_any_thread(self, callback: Callable[[], object]) -> Callable[[], object]:
        """A function that a job may call to have `callback` run on the window's thread."""
        key = next(_keys)
        self._callbacks[key] = callback
        return partial(_relay().called.emit, key)

    def _call(self, key: int) -> None:
        if callback := self._callbacks.get(key):
            callback()
