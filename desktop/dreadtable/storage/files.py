"""Writing a file so that a crash leaves the old one or the new one, whole."""

import errno
import os
import shutil
import time
from contextlib import suppress
from json import detect_encoding
from pathlib import Path

from msgspec import DecodeError, Raw, json

_DAY = 24 * 3600


def write_whole(path: Path, data: bytes, *, keep_last: bool = False) -> None:
    """Raises OSError, and then the file is as it was. With `keep_last`, the old JSON becomes the backup."""
    path = Path(os.path.realpath(path))
    # Renaming over a file asks only the folder's leave, and would replace a pipe or a device too.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not a file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
    partial = _beside(path)
    try:
        with partial.open("wb") as file:
            with suppress(OSError):
                shutil.copymode(path, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_last:
            _back_up(path)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    # The new file is in place by now. Windows and some shared drives cannot sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def backup_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}.bak")


def _beside(path: Path) -> Path:
    return path.with_name(f".{os.urandom(16).hex()}.part")


def _back_up(path: Path) -> None:
    """A damaged file must not push out a good backup, and no room for a backup must not stop a save."""
    link = _beside(path)
    with suppress(OSError, ValueError, DecodeError, RecursionError):
        old = path.read_bytes()
        json.decode(as_utf8(old), type=Raw)
        try:
            os.link(path, link)
            link.replace(backup_of(path))
        except OSError:
            # Memory sticks have no hard links.
            write_whole(backup_of(path), old)
        finally:
            link.unlink(missing_ok=True)


def sweep(folder: Path) -> None:
    """Remove what writes that were killed have left behind."""
    with suppress(OSError):
        for partial in folder.glob(".*.part"):
            if partial.stat().st_mtime < time.time() - _DAY:
                partial.unlink()


def as_utf8(data: bytes) -> bytes:
    """JSON, as a text editor may have saved it. Raises UnicodeError."""
    encoding = detect_encoding(data)
    return data if encoding == "utf-8" else data.decode(encoding).encode()


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
