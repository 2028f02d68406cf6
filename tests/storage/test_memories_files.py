"""The Memories database: damage, failed writes, and how much a move writes."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from dreadtable.controller.memories import Memories
from dreadtable.storage import database, memories_tables
from dreadtable.storage.memories import update_book
from dreadtable.views.memories import Memory, Run
from dreadtable.views.table import Line
from support.memories import titles, walked
from support.pilgrim import take_turn

BOTH = ["Title <1>", "Title <4>"]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "memories.db"


@pytest.fixture
def memories(tmp_path):
    memories = Memories(tmp_path)
    walked(memories, 2)
    memories.flush()
    return memories


def run_sql(script):
    def spoil(file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(script)

    return spoil


SPOILS = {
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:2000]),
    "zeroed": lambda file: file.write_bytes(file.read_bytes()[:2048].ljust(file.stat().st_size, b"\0")),
    "not UTF-8": lambda file: file.write_bytes(file.read_bytes().replace(b"Scene", b"Sc\xe9ne")),
    "text": lambda file: file.write_text('{"shopping": []}'),
    "another program's": run_sql("PRAGMA application_id = 7"),
    "a wrong type": run_sql("UPDATE runs SET run = json_set(run, '$.length', 'two')"),
    "a list for a run": run_sql("UPDATE runs SET run = '[]'"),
    "a lost outcome": run_sql("DELETE FROM outcomes"),
    "a lost table": run_sql("DROP TABLE notes"),
    "no head": run_sql("DELETE FROM about"),
}


@pytest.mark.parametrize("spoil", SPOILS.values(), ids=SPOILS)
def test_a_damaged_file_is_set_aside_and_its_backup_used(memories, file, spoil):
    memories.notepad = "Pad"
    memories.flush()
    spoil(file)
    spoilt = file.read_bytes()
    file.with_name("memories-unreadable-1.db").write_text("older")
    later = Memories(file.parent)
    assert "last good copy" in later.warning
    assert str(file) in later.warning
    later.flush()
    assert "memories-unreadable-2.db" in later.warning
    assert file.with_name("memories-unreadable-1.db").read_text() == "older"
    assert file.with_name("memories-unreadable-2.db").read_bytes() == spoilt
    again = Memories(file.parent)
    assert (again.warning, again.cards, again.runs, again.notepad) == (
        "",
        memories.cards,
        memories.runs,
        "Pad",
    )


def test_with_the_backup_damaged_too_memories_start_afresh(memories, file):
    for path in (file, Path(f"{file}.bak")):
        path.write_text("spoilt")
    later = Memories(file.parent)
    assert "start afresh" in later.warning
    walked(later, 1)
    later.flush()
    file.write_text("spoilt again")
    assert titles(Memories(file.parent)) == ["Title <1>"]


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_missing_or_empty_file_gives_way_to_its_backup(memories, file, lose):
    lose(file)
    later = Memories(file.parent)
    assert "missing or empty" in later.warning
    assert titles(later) == BOTH


def test_a_backup_that_fell_behind_catches_up(memories, file):
    backup = Path(f"{file}.bak")
    behind = backup.read_bytes()
    walked(memories, 3)
    memories.flush()
    backup.write_bytes(behind)
    memories.notepad = "Pad"
    memories.flush()
    file.unlink()
    assert Memories(file.parent).cards == memories.cards


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_text("spoilt")])
def test_files_lost_in_play_are_made_again_from_memory(memories, file, lose):
    lose(file)
    lose(Path(f"{file}.bak"))
    memories.notepad = "Pad"
    memories.flush()
    assert titles(memories) == titles(Memories(file.parent)) == BOTH


def test_cleared_words_are_in_no_file(memories, file):
    memories.clear()
    memories.flush()
    assert not [path for path in file.parent.iterdir() if b"Scene" in path.read_bytes()]


def test_a_newer_file_is_left_as_it_is(memories, file):
    run_sql("PRAGMA user_version = 3; DROP TABLE about")(file)
    newer = {path: path.read_bytes() for path in file.parent.iterdir()}
    for copy in (memories, Memories(file.parent)):
        walked(copy, 1)
        copy.clear()
        copy.flush()
        assert "newer Dreadtable" in copy.warning
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == newer


def test_a_new_field_with_a_default_breaks_nothing(memories, file, monkeypatch):
    class LaterMemory(Memory, frozen=True):
        sound: str = "none"

    class LaterRun(Run, frozen=True):
        deck: str = "first"

    monkeypatch.setattr(memories_tables, "Memory", LaterMemory)
    monkeypatch.setattr(memories_tables, "Run", LaterRun)
    later = Memories(file.parent)
    assert (later.warning, later.runs[0].deck) == ("", "first")
    assert [(card.title, card.sound) for card in later.cards.values()] == [(one, "none") for one in BOTH]


def test_a_failed_write_warns_and_is_tried_again(tmp_path):
    folder = tmp_path / "Łukasz #1"
    folder.write_text("in the way")
    memories = Memories(folder)
    walked(memories, 1)
    memories.flush()
    cause = "not a directory" if os.name == "posix" else ""
    assert f"could not be written: {cause}" in memories.warning
    folder.unlink()
    memories.flush()
    assert (memories.warning, titles(Memories(folder))) == ("", ["Title <1>"])


def test_a_copy_that_is_writing_is_not_written_over(memories, file, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_SECONDS", 0)
    memories.notepad = "Pad"
    with database.transaction(file, write=True):
        memories.flush()
    assert "another program is writing it" in memories.warning
    memories.flush()
    assert (memories.warning, Memories(file.parent).notepad) == ("", "Pad")


def bytes_written():
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux counts a process's writes")
def test_a_move_writes_under_64_kib_however_large_memories_are(memories, file):
    def enlarge(book):
        book = book.copy()
        key, card = next(iter(book.cards.items()))
        outcomes = tuple((Line(f"{number} " + "words " * 60),) for number in range(100))
        book.cards[key] = replace(card, outcomes=outcomes, note="note " * 40_000)
        book.cards |= {f"card {number}": card for number in range(2000)}
        run = replace(memories.runs[0], past=tuple(book.cards)[:20])
        book.runs |= {f"run {number}": run for number in range(500)}
        book.notepad = "pad " * 50_000
        return book

    update_book(file, memories_tables.Book(), enlarge)
    memories.flush()
    game = walked(memories, 0, size=30)
    for _ in range(6):
        take_turn(game)
        before = bytes_written()
        memories.flush()
        assert 0 < bytes_written() - before < 64 * 1024
    assert Memories(file.parent).cards == memories.cards
