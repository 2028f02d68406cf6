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
_MMAP_THRESHOLD, _ARENA_MAX = -3, -8


def return_large_blocks() -> None:
    """glibc learns to keep blocks the size of a picture after they are freed, and so would hoard 20 MB."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_MMAP_THRESHOLD, 200_000)
        tune(_ARENA_MAX, 1)


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_EVERY_MS)
        self._looks = 0
        self.timeout.connect(self._collect)
        self.start()
        gc.disable()

    def _collect(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            self._looks += 1
            gc.collect(1 if self._looks % _LOOKS_PER_FULL_SWEEP else 2)
