"""Opening the SQLite files that hold the user's games and Memories."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

SIGNATURE = b"SQLite format 3\0"
# A copy of the program that has hung must not hang this one too.
_WAIT_SECONDS = 2.0


@contextmanager
def transaction(path: Path, *, write: bool = False, create: bool = False) -> Iterator[sqlite3.Connection]:
    """All of the block's changes are on disk when it ends, or none. Raises sqlite3.Error.

    Each transaction has its own connection and uses the rollback journal. So between writes the data is in
    one file, which may be copied, renamed or deleted, and the next write notices.
    """
    # Even a reader may have to roll back a write that was killed. A read-only file still opens.
    mode = "rwc" if create else "rw"
    # Not Path.as_uri, whose form for a folder on a Windows network SQLite refuses.
    address = f"file:{quote(bytes(path.absolute()), safe='')}?mode={mode}"
    with closing(sqlite3.connect(address, _WAIT_SECONDS, isolation_level=None, uri=True)) as database:
        # The file may come from a stranger.
        database.execute("PRAGMA trusted_schema = OFF")
        # Text that was deleted, such as a secret, must not stay in the file.
        database.execute("PRAGMA secure_delete = ON")
        # On macOS, an ordinary sync leaves the data in the drive's own cache.
        database.execute("PRAGMA fullfsync = ON")
        # A change rewrites its whole page, twice. This has no effect on a file that has tables already.
        database.execute("PRAGMA page_size = 1024")
        database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield database
        database.execute("COMMIT")


def is_damage(error: sqlite3.Error) -> bool:
    """Whether the file's contents are at fault, rather than the disk, its permissions or another program."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def cause_of(error: sqlite3.Error) -> str:
    """In the words that the system would use for a plain file."""
    causes = {
        sqlite3.SQLITE_FULL: "no space left on device",
        sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
        sqlite3.SQLITE_CANTOPEN: "the file or its folder is missing, or is closed to you",
        sqlite3.SQLITE_BUSY: "another program is writing it",
        sqlite3.SQLITE_IOERR: "the disk reported an error, and may be full",
    }
    return causes.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
