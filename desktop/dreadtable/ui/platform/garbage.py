"""Garbage is collected here, between events, and nowhere else.

Left to itself, the collector runs on whichever thread allocates, and a Qt object destroyed on a worker, or
in the middle of an event, takes the program down.
"""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000
_LOOKS_PER_FULL_SWEEP = 20
# Numbers from glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def _glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def reuse_large_blocks() -> None:
    """While starting. Fresh pages from the system cost as much as decoding a picture into them."""
    _glibc("mallopt", _ARENA_MAX, 1)
    _glibc("mallopt", _MMAP_THRESHOLD, 2**24)
    _glibc("mallopt", _TRIM_THRESHOLD, 2**25)


def _return_large_blocks() -> None:
    """Or glibc would hoard 20 MB of blocks the size of a picture."""
    _glibc("mallopt", _MMAP_THRESHOLD, 200_000)
    _glibc("mallopt", _TRIM_THRESHOLD, 200_000)
    _glibc("malloc_trim", 0)


class GarbageCollector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_EVERY_MS)
        self._looks = 0
        self.timeout.connect(self._collect)
        self.start()
        QTimer.singleShot(_EVERY_MS, self, _return_large_blocks)
        gc.disable()

    def _collect(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            self._looks += 1
            gc.collect(1 if self._looks % _LOOKS_PER_FULL_SWEEP else 2)
