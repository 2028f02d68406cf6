"""Garbage is collected on the window's thread, between events, and nowhere else.

Left to itself, the collector runs on whichever thread allocates. A Qt object that is destroyed on another
thread, or in the middle of an event, crashes the program.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000
_RUNS_PER_FULL_COLLECTION = 20
_full_collection_due = False


def collect_after(closing: QObject) -> None:
    """Free what it holds soon after Qt deletes it.

    A widget and its slots refer to each other, and have lived too long for any but a full collection to see.
    """
    closing.destroyed.connect(_ask_for_full_collection)


def _ask_for_full_collection() -> None:
    global _full_collection_due
    _full_collection_due = True


class GarbageCollector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_EVERY_MS)
        self._runs = 0
        self.timeout.connect(self._collect)
        self.start()
        gc.disable()

    def _collect(self) -> None:
        global _full_collection_due
        if _full_collection_due:
            _full_collection_due = False
            gc.collect()
        elif gc.get_count()[0] > gc.get_threshold()[0]:
            self._runs += 1
            gc.collect(1 if self._runs % _RUNS_PER_FULL_COLLECTION else 2)
