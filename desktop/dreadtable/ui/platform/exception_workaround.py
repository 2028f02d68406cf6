"""Keeps an error in an event handler from crashing PySide6.

WORKAROUND (PySide6 6.12 on Python 3.11): Python creates the object for an IndexError, say, only when it is
caught, and PySide6 reads that object without checking that it exists. While another exception is being
handled the object is created at once, so the whole program runs inside an `except` block.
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
    """Remove the decoy from the chain of exceptions, so that it is not logged."""
    while error:
        if isinstance(error.__context__, _Decoy):
            error.__context__ = None
        error = error.__context__
