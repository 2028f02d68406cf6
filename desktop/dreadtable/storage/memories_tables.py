"""Memories format 2: the SQLite tables, and the book that they hold.

Whatever can grow has rows of its own, so that a move rewrites only a few small ones.
"""

import os
import sqlite3
from collections import defaultdict
from hashlib import blake2b
from typing import Any

from msgspec import Struct, convert, json, to_builtins
from msgspec.structs import asdict, replace

from dreadtable.storage.document import Foreign, Newer
from dreadtable.views.memories import Memory, Run

VERSION = 2
_APPLICATION_ID = int.from_bytes(b"DrMe")
_TABLES = {
    "about": "(name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "cards": "(position INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, card TEXT NOT NULL)",
    "outcomes": "(card TEXT, hash TEXT, lines TEXT NOT NULL, PRIMARY KEY (card, hash))",
    "notes": "(card TEXT PRIMARY KEY, note TEXT NOT NULL)",
    "runs": "(id TEXT PRIMARY KEY, position INTEGER NOT NULL, run TEXT NOT NULL)",
    "past": "(run TEXT, place INTEGER, card TEXT NOT NULL, PRIMARY KEY (run, place)) WITHOUT ROWID",
}


class Head(Struct, frozen=True):
    show_notes: bool = False
    mark_walked: bool = False
    times_cleared: int = 0
    # Rises with every write and every run written. It orders the runs, since clocks can go back.
    counter: int = 0
    # New at every write. Empty if the book did not come from the database in use.
    revision: str = ""


class Book(Struct):
    """All of Memories. Cards are in the order first walked, and the run played last comes last."""

    head: Head = Head()
    notepad: str = ""
    cards: dict[str, Memory] = {}
    runs: dict[str, Run] = {}

    def copy(self) -> "Book":
        return replace(self, cards={**self.cards}, runs={**self.runs})

    def cleared(self) -> "Book":
        return Book(replace(self.head, times_cleared=self.head.times_cleared + 1))


def read_head(database: sqlite3.Connection) -> Head | None:
    """None if nothing has been written yet. Raises Foreign, Newer, sqlite3.Error or one of DAMAGE."""
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if not application and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        return None
    if application != _APPLICATION_ID:
        raise Foreign
    if version > VERSION:
        raise Newer(version)
    return json.decode(_about(database, "head"), type=Head)


def _about(database: sqlite3.Connection, name: str) -> str:
    values = database.execute("SELECT value FROM about WHERE name = ?", (name,)).fetchall()
    if not values:
        raise ValueError(f"its {name} is missing")
    return convert(values[0][0], str)


def read_tables(database: sqlite3.Connection, head: Head) -> Book:
    """Raises sqlite3.Error or one of DAMAGE."""
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise ValueError("its tables do not hold together")
    book = Book(head, _about(database, "notepad"))
    notes = dict(database.execute("SELECT card, note FROM notes"))
    outcomes = {row[:2]: row[2] for row in database.execute("SELECT card, hash, lines FROM outcomes")}
    past = defaultdict(list)
    for run, card in database.execute("SELECT run, card FROM past ORDER BY run, place"):
        past[run].append(card)
    try:
        for key, text in database.execute("SELECT key, card FROM cards ORDER BY position"):
            card = json.decode(text, type=dict[str, Any])
            seen = [json.decode(outcomes[key, name]) for name in card["outcomes"]]
            whole = card | {"outcomes": seen, "note": notes.get(key, "")}
            book.cards[convert(key, str)] = convert(whole, Memory)
        for key, text in database.execute("SELECT id, run FROM runs ORDER BY position"):
            book.runs[convert(key, str)] = convert(json.decode(text) | {"past": past[key]}, Run)
    except (KeyError, TypeError) as error:
        raise ValueError("a card or a pilgrimage is not whole") from error
    return book


def next_head(stored: Book | None, book: Book) -> Head:
    """The head for `book`, when it is written over `stored`."""
    counter = book.head.counter + len(_changed_runs(stored or Book(), book)) + 1
    return replace(book.head, counter=counter, revision=os.urandom(8).hex())


def write_tables(database: sqlite3.Connection, stored: Book | None, book: Book) -> None:
    """Write what differs from `stored`, which the database holds. With None, write everything afresh."""
    if stored is None or stored.head.times_cleared != book.head.times_cleared:
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {VERSION}")
        for name, columns in _TABLES.items():
            database.execute(f"DROP TABLE IF EXISTS {name}")
            database.execute(f"CREATE TABLE {name} {columns}")
        database.execute("INSERT INTO about VALUES ('head', ''), ('notepad', '')")
        stored = Book()
    database.execute("UPDATE about SET value = ? WHERE name = 'head'", (_json(book.head),))
    if book.notepad != stored.notepad:
        database.execute("UPDATE about SET value = ? WHERE name = 'notepad'", (book.notepad,))
    for key, card in book.cards.items():
        if card is not stored.cards.get(key):
            _write_card(database, key, stored.cards.get(key), card)
    changed = _changed_runs(stored, book)
    for position, key in enumerate(changed, book.head.counter - len(changed)):
        _write_run(database, key, position, stored.runs.get(key), book.runs[key])


def _changed_runs(stored: Book, book: Book) -> list[str]:
    return [key for key, run in book.runs.items() if run is not stored.runs.get(key)]


def _json(value: object) -> str:
    return json.encode(value).decode()


def _outcomes_by_hash(card: Memory | None) -> dict[str, str]:
    # A stored outcome is found by the hash of these fields, so one that a Line gains must stay out.
    kept = ("text", "tone", "card", "about")
    outcomes = card.outcomes if card else ()
    texts = (_json([{name: getattr(line, name) for name in kept} for line in lines]) for lines in outcomes)
    return {blake2b(text.encode(), digest_size=6).hexdigest(): text for text in texts}


def _write_card(database: sqlite3.Connection, key: str, before: Memory | None, card: Memory) -> None:
    old, new = _outcomes_by_hash(before), _outcomes_by_hash(card)
    database.executemany(
        "DELETE FROM outcomes WHERE card = ? AND hash = ?", [(key, name) for name in old if name not in new]
    )
    database.executemany(
        "INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?)",
        [(key, name, lines) for name, lines in new.items() if name not in old],
    )
    if card.note != (before.note if before else ""):
        database.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, card.note))
    fields = asdict(card) | {"outcomes": list(new)}
    del fields["note"]
    database.execute(
        "INSERT INTO cards (key, card) VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET card = excluded.card",
        (key, _json(fields)),
    )


def _write_run(database: sqlite3.Connection, key: str, position: int, before: Run | None, run: Run) -> None:
    old = dict(enumerate(before.past if before else ()))
    database.execute("DELETE FROM past WHERE run = ? AND place >= ?", (key, len(run.past)))
    database.executemany(
        "INSERT OR REPLACE INTO past VALUES (?, ?, ?)",
        [(key, place, card) for place, card in enumerate(run.past) if card != old.get(place)],
    )
    fields = to_builtins(run)
    del fields["past"]
    database.execute(
        "INSERT INTO runs VALUES (?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET position = excluded.position, run = excluded.run",
        (key, position, _json(fields)),
    )
