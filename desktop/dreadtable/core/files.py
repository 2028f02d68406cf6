"""File helpers that saves and packs share. Writes are atomic: a crash leaves the old file or the new one."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import ParamSpec, TypeVar

from dreadtable.core.file_names import is_portable

WINDOWS = sys.platform == "win32"
# In seconds, and about as long in all as SQLite waits for its own files.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.4)
_DAY = 24 * 3600
_SIGNATURES = {".png": rb"\x89PNG\r\n\x1a\n", ".jpg": rb"\xff\xd8\xff", ".webp": rb"RIFF.{4}WEBP"}
P = ParamSpec("P")
T = TypeVar("T")


def patiently(step: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Take a step that Windows refuses while another program, such as a virus scanner, has the file open."""
    if not WINDOWS:
        return step(*arguments, **options)
    for pause in _PAUSES:
        with suppress(PermissionError):
            return step(*arguments, **options)
        time.sleep(pause)
    try:
        return step(*arguments, **options)
    except PermissionError as error:
        # Windows often gives the same error for both.
        cause = "Another program has it open, or permission is denied"
        raise PermissionError(errno.EACCES, cause, error.filename) from error


def is_file(path: Path) -> bool:
    """Raises OSError if it cannot be looked at, where Python 3.14 would only say that it is no file."""
    return stat.S_ISREG(_mode(path))


def is_folder(path: Path) -> bool:
    """Raises OSError, as `is_file` does."""
    return stat.S_ISDIR(_mode(path))


def _mode(path: Path) -> int:
    try:
        return path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return 0
    except OSError as error:
        # A link to itself, or a name that Windows does not allow.
        if error.errno in (errno.ELOOP, errno.EINVAL):
            return 0
        raise


def check_name(path: Path) -> None:
    """Raises OSError. Windows would take the name for a device or a hidden stream, or give no clear cause."""
    if WINDOWS and path.name != ".." and not is_portable(path.name):
        raise OSError(errno.EINVAL, 'Here the name of a file cannot hold < > : " | ? * or be a device’s')


@contextmanager
def replacing(
    path: Path, last_step: Callable[[], object] | None = None, *, synced: bool = True
) -> Iterator[Path]:
    """Yields an empty draft, which replaces `path` if the block and `last_step` succeed. Raises OSError."""
    check_name(path)
    path = Path(os.path.realpath(path))
    # Renaming over a file needs only the folder's permission, and would replace a pipe or a device too.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not a file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
    partial = beside(path)
    try:
        with partial.open("wb") as file:
            with suppress(OSError):
                shutil.copymode(path, partial)
            yield partial
            if synced:
                _sync(file.fileno())
        if last_step:
            last_step()
        patiently(partial.replace, path)
    finally:
        patiently(partial.unlink, missing_ok=True)
    if synced:
        _sync_folder(path.parent)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Shared drives cannot do more than that.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    # The new file is in place by now. Windows and some shared drives cannot sync a folder.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def beside(path: Path) -> Path:
    """A hidden name in the same folder, for a draft."""
    return path.parent / f".{os.urandom(16).hex()}.part"


def sweep(folder: Path) -> None:
    """Remove drafts that killed writes and imports left behind. One under a day old may still be in use."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 32}.part*"):
            if draft.lstat().st_mtime > time.time() - _DAY:
                continue
            if draft.is_dir() and not draft.is_symlink():
                shutil.rmtree(draft)
            else:
                draft.unlink()


def is_finder_file(path: Path) -> bool:
    """macOS leaves .DS_Store in a folder that is looked at, and ._NAME beside each file on a memory stick."""
    return path.name == ".DS_Store" or path.name.startswith("._")


def without_finder_files(folder: Path) -> list[Path]:
    return [one for one in folder.iterdir() if not is_finder_file(one)]


def is_inside(folder: Path, file: Path) -> bool:
    # Unlike Path.resolve, realpath does not raise on a loop of links.
    return Path(os.path.realpath(file)).is_relative_to(os.path.realpath(folder))


def numbered(name: str, joint: str) -> Iterator[str]:
    """The name, and then the name with 2, 3 and so on after it."""
    return (f"{name}{joint}{number}" if number > 1 else name for number in count(1))


def claim(word: str, taken: set[str]) -> str:
    """The word, with a number after it if it is in `taken`. The result is added to `taken`."""
    word = next(free for free in numbered(word, "-") if free not in taken)
    taken.add(word)
    return word


def picture_ending(data: bytes) -> str:
    """Judged by the first twelve bytes. Empty unless they are those of a PNG, a JPEG or a WebP."""
    return next((ending for ending, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), "")


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
