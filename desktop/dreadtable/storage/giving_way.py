"""A thread that saves a long game shares Python's lock with the window, and stands aside for each move."""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_MOVE_SECONDS = 0.04
# However fast the moves come, a save is put off by no more than this many of them.
MAX_WAITS = 4
_busy_until = 0.0


def make_way() -> None:
    """The window is about to answer a move."""
    global _busy_until
    _busy_until = time.monotonic() + _MOVE_SECONDS


def giving_way(work: Iterable[T]) -> Iterator[T]:
    waits = 0 if threading.current_thread() is threading.main_thread() else MAX_WAITS
    for piece in work:
        if waits and (left := _busy_until - time.monotonic()) > 0:
            waits -= 1
            time.sleep(left)
        yield piece
