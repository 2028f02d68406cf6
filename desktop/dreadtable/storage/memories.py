"""The Memories file: one versioned JSON document, with its own copy of all the text that was seen."""

import os
from pathlib import Path

from msgspec import Struct, json

from dreadtable.core.files import reason
from dreadtable.storage.document import DAMAGE, Foreign, Newer, damage, read_bytes, stamped
from dreadtable.storage.files import backup_of, write_whole
from dreadtable.views.memories import Memory, Run

FILE_NAME = "memories.json"
FORMAT = "dreadtable-memories"
VERSION = 1
MAX_BYTES = 64 * 1024 * 1024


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


def blank_book() -> Book:
    return Book(show_notes=False, notepad="", cards={}, runs={})


def read_book(path: Path) -> Book:
    """A missing file is a blank book. Raises MemoriesError."""
    try:
        data = read_bytes(path, MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return blank_book()
    except OSError as error:
        raise MemoriesError(f"{path} could not be read: {reason(error)}.") from error
    try:
        return json.decode(stamped(data, FORMAT, VERSION), type=Book)
    except Foreign:
        raise NotMemories(f"{path} is not a Memories file.") from None
    except Newer:
        raise MemoriesError(f"{path} was written by a newer Dreadtable. Update to use it.") from None
    except DAMAGE as error:
        raise NotMemories(f"{path} is damaged: {damage(error)}.") from error


def read_backup(path: Path) -> Book | None:
    try:
        return read_book(backup_of(path)) if os.path.lexists(backup_of(path)) else None
    except MemoriesError:
        return None


def write_book(path: Path, book: Book) -> None:
    """Raises OSError, and then the file is as it was."""
    write_whole(path, json.encode(book), keep_last=True)
