"""Threads that work behind the window."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress


def worker(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, name, _wait_for_a_turn)


def _wait_for_a_turn() -> None:
    """Linux would let a thread that is given work take the processor from the window that gave it."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
