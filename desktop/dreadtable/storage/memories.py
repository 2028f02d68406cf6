"""The files that hold Memories: the database, its backup, and the JSON file of format 1."""

import errno
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from dreadtable.core.files import patiently, reason
from dreadtable.storage import memories_v1
from dreadtable.storage.database import cause_of, is_damage, transaction
from dreadtable.storage.document import DAMAGE, Foreign, Newer, damage
from dreadtable.storage.files import backup_of, set_aside
from dreadtable.storage.memories_tables import Book, next_head, read_head, read_tables, write_tables

FILE_NAME = "memories.db"
# While this file exists, the JSON file is never migrated again, even if the database is lost.
_CLEARED = f"{memories_v1.FILE_NAME}.cleared"


class MemoriesError(Exception):
    """The file cannot be used now, and must stay where it is. The message names it and the cause."""


class NotMemories(MemoriesError):
    """The file is damaged or is something else, so no Dreadtable will ever read it."""


def read_book(path: Path, known: Book) -> tuple[Book, str]:
    """The book, and any warning. `known` is the book last read or written. Raises MemoriesError."""
    try:
        book = _read(path, known)
    except NotMemories as error:
        book, _ = _fallback(path, known)
        start = "start afresh" if book == Book() else "go back to their last good copy"
        return book, f"Memories {start}. {error} It will be kept under another name."
    return (book, "") if book else _fallback(path, known)


def update_book(path: Path, known: Book, change: Callable[[Book], Book]) -> tuple[Book, str]:
    """Store `change` of the book as it then is. Raises MemoriesError, and then nothing has changed."""
    try:
        return _update(path, known, change)
    except NotMemories as error:
        with _explained(path, "renamed"):
            kept = set_aside(path)
        book, _ = _update(path, known, change)
        return book, f"{error} It was kept as {kept.name}."


@contextmanager
def _explained(path: Path, verb: str) -> Iterator[None]:
    """Turns whatever using the file can raise into a MemoriesError."""
    try:
        yield
    except OSError as error:
        raise MemoriesError(f"{path} could not be {verb}: {reason(error)}.") from error
    except sqlite3.Error as error:
        if is_damage(error):
            raise NotMemories(f"{path} is damaged: {error}.") from error
        raise MemoriesError(f"{path} could not be {verb}: {cause_of(error)}.") from error
    except UnicodeEncodeError as error:
        raise MemoriesError(f"{path} could not be {verb}: some text is not valid Unicode.") from error
    except Foreign:
        raise NotMemories(f"{path} is not a Memories file.") from None
    except Newer:
        raise MemoriesError(f"{path} was written by a newer Dreadtable. Update to use it.") from None
    except DAMAGE as error:
        raise NotMemories(f"{path} is damaged: {damage(error)}.") from error


def _size(path: Path) -> int | None:
    """None if the file is missing. Raises OSError if that cannot be told."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    # Opening a pipe would wait for ever.
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "It is not a file")
    return status.st_size


def _stored(database: sqlite3.Connection, known: Book) -> Book | None:
    head = read_head(database)
    if head is None:
        return None
    return known if head == known.head else read_tables(database, head)


def _read(path: Path, known: Book) -> Book | None:
    with _explained(path, "read"):
        if not _size(path):
            return None
        with transaction(path) as database:
            return _stored(database, known)


def _fallback(path: Path, known: Book) -> tuple[Book, str]:
    """The latest book to be had when the database holds none, and any warning."""
    backup = None
    with suppress(NotMemories):
        backup = _read(backup_of(path), known)
    if backup and backup.head.counter > known.head.counter:
        warning = f"Memories go back to their last good copy. {path} is missing or empty."
        return replace(backup, head=replace(backup.head, revision="")), warning
    return (known, "") if known.head.counter else _migrated(path.with_name(memories_v1.FILE_NAME))


def _migrated(old: Path) -> tuple[Book, str]:
    if old.with_name(_CLEARED).exists():
        return Book(), ""
    try:
        return _read_old(old) or Book(), ""
    except NotMemories as error:
        backup = None
        with suppress(NotMemories):
            backup = _read_old(backup_of(old))
        start = "go back to their last good copy" if backup else "start afresh"
        return backup or Book(), f"Memories {start}. {error} It is left as it is."


def _read_old(old: Path) -> Book | None:
    with _explained(old, "read"):
        return None if _size(old) is None else memories_v1.read_version_1(old)


@contextmanager
def _writing(path: Path) -> Iterator[sqlite3.Connection]:
    with _explained(path, "written"):
        if not _size(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite writes whole pages, twice, so small pages keep a move's writes small.
            with closing(sqlite3.connect(path)) as database:
                database.executescript("PRAGMA page_size = 512; VACUUM")
        with transaction(path, write=True) as database:
            yield database


def _update(path: Path, known: Book, change: Callable[[Book], Book]) -> tuple[Book, str]:
    # A migration is part of this one transaction, so one that is interrupted starts again next time.
    with _writing(path) as database:
        stored = _stored(database, known)
        latest, warning = (stored, "") if stored else _fallback(path, known)
        book = change(latest)
        book = replace(book, head=next_head(stored, book))
        write_tables(database, stored, book)
    # No room for these must not fail a write that has been made. The next write tries them again.
    with suppress(OSError):
        if book.head.times_cleared and path.with_name(memories_v1.FILE_NAME).exists():
            path.with_name(_CLEARED).touch()
    with suppress(MemoriesError, OSError):
        _back_up(path, stored, book)
    return book, warning


def _back_up(path: Path, stored: Book | None, book: Book) -> None:
    """Make the same change to the backup, or write it whole if it has fallen behind."""
    backup = backup_of(path)
    # Reading the database keeps other copies from writing meanwhile.
    with _explained(path, "read"), transaction(path) as database:
        if read_head(database) != book.head:
            return
        if stored and stored.head.times_cleared != book.head.times_cleared:
            patiently(backup.unlink, missing_ok=True)
        try:
            with _writing(backup) as copy:
                head = read_head(copy)
                write_tables(copy, stored if stored and head == stored.head else None, book)
        except NotMemories:
            patiently(backup.unlink)
            with _writing(backup) as copy:
                write_tables(copy, None, book)
