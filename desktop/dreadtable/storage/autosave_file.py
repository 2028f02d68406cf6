"""A game as the program keeps it: an SQLite file, to which each write adds only what has changed.

The rows are pieces of the JSON of a `.dread` file. Reading joins them, so both kinds of save are checked
and migrated by the same code.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw, json

from dreadtable.core.files import patiently, replacing
from dreadtable.core.history import shared_start
from dreadtable.storage.database import cause_of, is_damage, transaction
from dreadtable.storage.limits import MAX_BYTES, count_values
from dreadtable.storage.pieces import HISTORIES, Parts, joined, parts_of
from dreadtable.storage.save import (
    VERSION,
    ChangedElsewhere,
    Save,
    SaveError,
    check_reopens,
    damaged,
    decode_save,
    failing_to_be,
    newer,
    not_a_save,
)

ENDING = ".autosave"
_APPLICATION_ID = int.from_bytes(b"Drea")
_SCHEMA = (
    "CREATE TABLE parts (holder TEXT, key TEXT, json BLOB NOT NULL, PRIMARY KEY (holder, key))",
    "CREATE TABLE items (list TEXT, number INTEGER, json BLOB NOT NULL, PRIMARY KEY (list, number))",
)
# Changes with every write, which is how one running copy knows that another has written.
_REVISION = ("file", "revision")
_MAX_ROWS = 1_000_000


class _List(NamedTuple):
    """A history's steps or events. Those in `stored` have rows, whose numbers are `shift` higher."""

    items: Sequence[Raw] = ()
    stored: range = range(0)
    shift: int = 0


class _Size(NamedTuple):
    """Of the JSON that the rows join into."""

    length: int = 0
    values: int = 0

    def changed(self, added: Iterable[Raw | bytes], removed: Iterable[Raw | bytes]) -> "_Size":
        more, less = (b"".join(bytes(one) + b"," for one in pieces) for pieces in (added, removed))
        return _Size(
            self.length + len(more) - len(less), self.values + count_values(more) - count_values(less)
        )


class _Contents(NamedTuple):
    parts: Parts
    lists: dict[str, _List]
    size: _Size


# Room for the keys and brackets around the rows.
_NOTHING = _Contents({}, {}, _Size(1000, 100))


class AutosaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._contents = _NOTHING

    @property
    def revision(self) -> str:
        """Of the last read or write here. Empty before the first."""
        return bytes(self._contents.parts.get(_REVISION, b"")).decode(errors="replace").strip('"')

    def move_on_to(self, path: Path) -> None:
        """Leave this file to whoever else has it. The next write makes a new one."""
        self.path, self._contents = path, _NOTHING

    def read(self, *, history: bool = True) -> Save:
        """Raises SaveError."""
        with _reading(self.path) as database:
            tables = ("parts", "items" if history else "items WHERE list LIKE '%.events'")
            sizes = [database.execute(f"SELECT count(*), total(length(json)) FROM {one}") for one in tables]
            rows, length = map(sum, zip(*(size.fetchone() for size in sizes), strict=True))
            if rows > _MAX_ROWS or length > MAX_BYTES:
                raise damaged(self.path, f"it holds over {MAX_BYTES >> 20} MB or {_MAX_ROWS:,} rows")
            found = database.execute("SELECT holder, key, json FROM parts ORDER BY rowid")
            parts = {(holder, key): Raw(data) for holder, key, data in found}
            lists: dict[str, dict[int, Raw]] = {}
            for name, number, data in database.execute(f"SELECT * FROM {tables[1]} ORDER BY list, number"):
                lists.setdefault(name, {})[number] = Raw(data)
            if any(max(items) - min(items) >= len(items) for items in lists.values()):
                raise damaged(self.path, "part of its history is missing")
            histories: dict[str, dict[str, Sequence[Raw] | int]] = {
                name: {kind: [*lists.get(f"{name}.{kind}", {}).values()] for kind in ("events", "steps")}
                for name in HISTORIES
            }
            data = joined(
                parts,
                histories if history else {name: one | {"cursor": 0} for name, one in histories.items()},
            )
        save = decode_save(data, self.path)
        # The rows of an older version have been migrated, so none of them can stay.
        migrated = parts.get(("", "version")) != _encoded(VERSION)
        kept = {
            name: one._replace(
                items=tuple(lists.get(name, {}).values()) if migrated else one.items,
                stored=range(len(lists.get(name, ()))),
                shift=min(lists.get(name, [0])),
            )
            for name, one in _lists(save).items()
        }
        self._contents = _Contents(parts, kept, _NOTHING.size.changed([data], []))
        return save

    def write(self, save: Save) -> None:
        """Raises SaveError, and then the file is as it was. One that has vanished is made again."""
        with failing_to_be("saved", self.path):
            try:
                if self.revision and os.path.lexists(self.path):
                    self._contents = self._update(save)
                else:
                    self._contents = self._create(save)
            except sqlite3.Error as error:
                if is_damage(error) and os.path.lexists(self.path):
                    raise ChangedElsewhere(self.path) from error
                raise SaveError(f"{self.path} could not be saved: {cause_of(error)}.") from error

    def _update(self, save: Save) -> _Contents:
        with transaction(self.path, write=True) as database:
            found = database.execute("SELECT json FROM parts WHERE holder = ? AND key = ?", _REVISION)
            if found.fetchall() != [(bytes(self._contents.parts[_REVISION]),)]:
                raise ChangedElsewhere(self.path)
            return self._store(database, self._contents, save)

    def _create(self, save: Save) -> _Contents:
        def make_room() -> None:
            if os.path.lexists(self.path):
                raise ChangedElsewhere(self.path)
            # SQLite would roll the new file back with a journal that a vanished namesake had left.
            patiently(journal_of(self.path).unlink, missing_ok=True)

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path, make_room) as draft, transaction(draft, write=True) as database:
            database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            for statement in _SCHEMA:
                database.execute(statement)
            return self._store(database, _NOTHING, save)

    def _store(self, database: sqlite3.Connection, old: _Contents, save: Save) -> _Contents:
        parts = parts_of(save) | {_REVISION: _encoded(os.urandom(16).hex())}
        new = [key for key, data in parts.items() if old.parts.get(key) != data]
        gone = [key for key in old.parts if key not in parts]
        size = old.size.changed(
            (_encoded(key[1], parts[key]) for key in new),
            (_encoded(key[1], old.parts[key]) for key in (*new, *gone) if key in old.parts),
        )
        database.executemany("DELETE FROM parts WHERE holder = ? AND key = ?", gone)
        database.executemany(
            "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT (holder, key) DO UPDATE SET json = excluded.json",
            ((*key, memoryview(parts[key])) for key in new),
        )
        lists = {}
        for name, now in _lists(save).items():
            was = old.lists.get(name, _List())
            first = max(was.stored.start, now.stored.start)
            same = range(first, min(was.stored.stop, now.stored.stop, shared_start(was.items, now.items)))
            dropped, added = _outside(was.stored, same), _outside(now.stored, same)
            size = size.changed((now.items[at] for at in added), (was.items[at] for at in dropped))
            database.executemany(
                "DELETE FROM items WHERE list = ? AND number = ?", ((name, at + was.shift) for at in dropped)
            )
            database.executemany(
                "INSERT INTO items VALUES (?, ?, ?)",
                ((name, at + was.shift, memoryview(now.items[at])) for at in added),
            )
            lists[name] = now._replace(shift=was.shift)
        check_reopens(self.path, save, *size)
        return _Contents(parts, lists, size)


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to undo a write that was killed."""
    return Path(f"{os.path.realpath(path)}-journal")


def read_front(path: Path) -> bytes:
    """A JSON object of the few keys that a list of games needs. Raises SaveError."""
    with _reading(path) as database:
        keys = "'format', 'version', 'game', 'cover'"
        found = database.execute(f"SELECT key, json FROM parts WHERE holder = '' AND key IN ({keys})")
        return json.encode({key: Raw(data) for key, data in found})


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with transaction(path) as database:
            if database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                raise not_a_save(path)
            # A stranger's views or triggers could run for ever.
            schema = database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL").fetchmany(9)
            if {sql for (sql,) in schema} != set(_SCHEMA):
                raise newer(path)
            yield database
    except sqlite3.Error as error:
        if is_damage(error):
            raise damaged(path, "its database is malformed or cut short") from error
        raise SaveError(f"{path} could not be opened: {cause_of(error)}.") from error
    except (TypeError, AttributeError, ValueError, RecursionError) as error:
        raise damaged(path, "a row holds the wrong kind of value") from error


def _outside(whole: range, inner: range) -> list[int]:
    return [*range(whole.start, inner.start), *range(inner.stop, whole.stop)] if inner else [*whole]


def _encoded(*values: object) -> Raw:
    return Raw(b":".join(map(json.encode, values)))


def _lists(save: Save) -> dict[str, _List]:
    lists = {}
    for name in HISTORIES:
        if record := getattr(save, name):
            lists[f"{name}.events"] = _List(record.events, range(len(record.events)))
            lists[f"{name}.steps"] = _List(record.steps, record.kept)
    return lists
