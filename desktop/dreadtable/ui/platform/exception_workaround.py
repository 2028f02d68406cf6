"""Keeps an error in an event handler from crashing PySide6.

Python 3.11 makes the object for an IndexError, say, only when it is caught, and PySide6 reads that object
without looking. While another exception is being handled, it is made at once.
"""

import sys
from collections.abc import Callable


class _Decoy(Exception):
    pass


def with_whole_errors(program: Callable[[], int]) -> int:
    if sys.version_info >= (3, 12):
        return program()
    try:
        raise _Decoy
    except _Decoy:
        return program()


def drop_decoy(error: BaseException | None) -> None:
    """So that a log does not tell of it."""
    while error:
        if isinstance(error.__context__, _Decoy):
            error.__context__ = None
        error = error.__context__
