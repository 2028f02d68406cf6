"""The Memories file: one versioned JSON document, with its own copy of all the text that was seen."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from msgspec import DecodeError, Struct, json

from dreadtable.storage.files import reason, write_whole
from dreadtable.views.memories import Memory, Run

FILE_NAME = "memories.json"
FORMAT = "dreadtable-memories"
VERSION = 1


class MemoriesError(Exception):
    """The file cannot be used now, and must stay where it is. The message names it and the cause."""


class NotMemories(MemoriesError):
    """The file is damaged or is something else, so no Dreadtable will ever read it."""


class Book(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    show_notes: bool
    notepad: str
    cards: dict[str, Memory]
    runs: dict[str, Run]


class _Stamp(Struct):
    format: object = None
    version: object = None


def blank_book() -> Book:
    return Book(show_notes=False, notepad="", cards={}, runs={})


def read_book(path: Path) -> Book:
    """A missing file is a blank book. Raises MemoriesError."""
    try:
        if path.exists() and not path.is_file():
            raise MemoriesError(f"{path} is not a file.")
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return blank_book()
    except OSError as error:
        raise MemoriesError(f"{path} could not be read: {reason(error)}.") from error
    try:
        # As a text editor may have saved it.
        text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
        stamp = json.decode(text, type=_Stamp)
        if stamp.format != FORMAT:
            raise NotMemories(f"{path} is not a Memories file.")
        if isinstance(stamp.version, int) and stamp.version > VERSION:
            raise MemoriesError(f"{path} was written by a newer Dreadtable. Update to use it.")
        if stamp.version != VERSION:
            raise ValueError(f"it gives its format as {stamp.version!r}")
        return json.decode(text, type=Book)
    except (ValueError, DecodeError, RecursionError) as error:
        raise NotMemories(f"{path} is damaged: {_damage(error)}.") from error


def _damage(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "its text is not UTF-8"
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    return "it is cut short" if "truncated" in str(error) else str(error)


def write_book(path: Path, book: Book) -> None:
    """Raises OSError, and then the file is as it was."""
    write_whole(path, json.encode(book))


def set_aside(path: Path) -> Path:
    """Give an unreadable file a name of its own, so that a new one can take its place. Raises OSError."""
    names = (path.with_name(f"{path.stem}-unreadable-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


@contextmanager
def turn_to_write(folder: Path) -> Iterator[None]:
    """Make the folder, and keep other running copies out between a read and its write. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        # A copy that has hung must not hang this one too.
        for _ in range(200):
            # Some shared drives have no locks.
            with suppress(OSError):
                try:
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    time.sleep(0.01)
                    continue
            break
        else:
            raise OSError("another Dreadtable is writing it")
        yield
    finally:
        os.close(handle)
