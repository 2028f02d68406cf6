"""From the released memories.json to the database."""

import json
import os
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

import pytest

from dreadtable.controller.memories import MAX_CHARACTERS, Memories

RELEASED = (Path(__file__).parents[1] / "fixtures/version-1/memories.json").read_bytes()


def contents(memories):
    return list(memories.cards.items()), memories.runs, memories.notepad, memories.show_notes


def folder_with(folder, data=RELEASED):
    folder.mkdir(exist_ok=True)
    (folder / "memories.json").write_bytes(data)
    return folder


@pytest.fixture
def whole(tmp_path):
    found = contents(Memories(folder_with(tmp_path / "reference")))
    assert all(found)
    return found


def migrated(folder):
    """Memories as the database alone holds them, after a first use."""
    Memories(folder).flush()
    for old in folder.glob("memories.json*"):
        old.unlink()
    memories = Memories(folder)
    assert not memories.warning
    return memories


def test_everything_migrates_on_first_use_and_the_old_file_is_kept(tmp_path, whole):
    Memories(folder_with(tmp_path)).flush()
    assert (tmp_path / "memories.json").read_bytes() == RELEASED
    assert contents(migrated(tmp_path)) == whole


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_text_editor_migrates(tmp_path, whole, encoding):
    text = json.dumps(json.loads(RELEASED), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert contents(migrated(folder_with(tmp_path, text.encode(encoding)))) == whole


def test_whole_numbers_written_with_a_point_migrate(tmp_path, whole):
    text = json.dumps(json.loads(RELEASED, parse_int=float))
    assert contents(migrated(folder_with(tmp_path, text.encode()))) == whole


def test_with_its_keys_sorted_runs_are_ordered_by_date(tmp_path, whole):
    memories = migrated(folder_with(tmp_path, json.dumps(json.loads(RELEASED), sort_keys=True).encode()))
    assert (memories.cards, memories.runs) == (dict(whole[0]), whole[1])


def test_a_run_dated_by_a_fast_clock_does_not_become_the_last_played(tmp_path, whole):
    file = json.loads(RELEASED)
    next(iter(file["runs"].values()))["played"] = "2099-01-01T00:00:00Z"
    assert migrated(folder_with(tmp_path, json.dumps(file).encode())).runs[0] == whole[1][0]


def test_a_notepad_past_the_limit_migrates_whole_and_can_be_shortened(tmp_path):
    text = "x" * (MAX_CHARACTERS + 9)
    memories = migrated(folder_with(tmp_path, json.dumps(json.loads(RELEASED) | {"notepad": text}).encode()))
    assert memories.notepad == text
    assert memories.edit_notepad(text, text[1:])


@pytest.mark.parametrize(
    "spoilt", [b"", RELEASED[:900], b'{"shopping": []}', b'{"a":' + b"[" * 100_000], ids=len
)
def test_a_damaged_file_gives_way_to_its_backup(tmp_path, whole, spoilt):
    (folder_with(tmp_path, spoilt) / "memories.json.bak").write_bytes(RELEASED)
    memories = Memories(tmp_path)
    memories.flush()
    assert "last good copy" in memories.warning
    assert (tmp_path / "memories.json").read_bytes() == spoilt
    assert contents(migrated(tmp_path)) == whole


def test_two_copies_migrate_once(tmp_path, whole):
    one, other = Memories(folder_with(tmp_path)), Memories(tmp_path)
    one.notepad += "\none"
    other.notepad += "\nother"
    one.flush()
    other.flush()
    assert contents(migrated(tmp_path)) == (*whole[:2], f"{whole[2]}\none\nother", whole[3])


@pytest.mark.parametrize("lost", [(), ("memories.db",), ("memories.db", "memories.db.bak")])
def test_cleared_memories_do_not_come_back_from_the_old_file(tmp_path, lost):
    memories = Memories(folder_with(tmp_path))
    memories.clear()
    memories.flush()
    for name in lost:
        (tmp_path / name).write_text("spoilt")
    assert contents(Memories(tmp_path))[:3] == ([], [], "")


def on_connecting(monkeypatch, prepare):
    def connect(*arguments, real=sqlite3.connect, **options):
        connection = real(*arguments, **options)
        prepare(connection)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)


@pytest.mark.parametrize("pages", [2, 12, 30])
def test_a_migration_on_a_full_disk_is_finished_later(tmp_path, whole, monkeypatch, pages):
    memories = Memories(folder_with(tmp_path))
    with monkeypatch.context() as patch:
        on_connecting(patch, lambda connection: connection.execute(f"PRAGMA max_page_count = {pages}"))
        memories.flush()
    assert "no space left" in memories.warning
    assert contents(memories) == contents(migrated(tmp_path)) == whole


@pytest.mark.skipif(sys.platform != "linux", reason="Forks")
def test_a_migration_killed_at_any_point_is_finished_next_time(tmp_path, whole, monkeypatch):
    def die_at(last):
        statements = count()

        def prepare(connection):
            # With no cache to speak of, half-made changes reach the file.
            connection.execute("PRAGMA cache_size = 1")
            connection.set_trace_callback(
                lambda _: next(statements) == last and os.kill(os.getpid(), signal.SIGKILL)
            )

        on_connecting(monkeypatch, prepare)

    for last in count(0, 13):
        folder = folder_with(tmp_path / str(last))
        if not (child := os.fork()):
            try:
                die_at(last)
                Memories(folder).flush()
            finally:
                os._exit(0)
        killed = os.waitpid(child, 0)[1]
        assert contents(migrated(folder)) == whole
        if not killed:
            break
    assert last > 100
