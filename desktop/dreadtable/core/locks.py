"""Keeping other running copies out of a folder between a read and the write that depends on it."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# A copy that has hung must not hang this one too.
_PATIENCE = 2.0

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / ".lock", os.O_RDWR | os.O_CREAT)

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _taken(handle: int) -> bool:
    try:
        _lock(handle)
    except OSError as error:
        # Any other error means a shared drive that has no locks.
        return error.errno in (errno.EAGAIN, errno.EACCES)
    return False


@contextmanager
def turn_to_write(folder: Path) -> Iterator[None]:
    """Makes the folder. The system frees the lock if the program dies. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    handle, limit = _open(folder), time.monotonic() + _PATIENCE
    try:
        while _taken(handle):
            if time.monotonic() > limit:
                raise OSError("another Dreadtable is writing it")
            time.sleep(0.01)
        yield
    finally:
        os.close(handle)
