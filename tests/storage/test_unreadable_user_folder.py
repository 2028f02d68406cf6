"""Settings and Memories warn of what they cannot read, and never write over it."""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from dreadtable.controller.memories import Memories
from dreadtable.storage.settings import Settings, damage_to_settings, read_settings, write_settings

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Uses POSIX permissions")


@pytest.fixture
def home(monkeypatch):
    # Pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        home = Path(name) / "home"
        monkeypatch.setenv("DREADTABLE_HOME", str(home))
        write_settings(Settings(text_size=150))
        memories = Memories(home)
        memories.notepad = "old"
        memories.flush()
        for path in (home, *home.iterdir()):
            path.chmod(0o777)
        yield home


@contextmanager
def closed(paths, mode=0):
    """Root can read anything, so it becomes another user meanwhile."""
    user = os.geteuid()
    for path in paths:
        path.chmod(mode)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o777)


@pytest.mark.parametrize("names", [["."], [".."], ["settings.json", "memories.db"]], ids=str)
def test_what_could_not_be_read_is_merged_with_once_it_can_be(home, names):
    with closed([(home / name).resolve() for name in names]):
        settings, memories = read_settings(), Memories(home)
        assert "could not be read: permission denied" in damage_to_settings()
        assert "could not be read" in memories.warning
        settings.high_contrast, memories.notepad = True, "new"
        assert "permission denied" in write_settings(settings)
        memories.flush()
        assert "permission denied" in memories.warning or "closed to you" in memories.warning
    write_settings(settings)
    memories.flush()
    assert read_settings() == Settings(text_size=150, high_contrast=True)
    assert (memories.warning, Memories(home).notepad) == ("", "old\nnew")


def test_a_read_only_folder_is_read(home):
    with closed([home], 0o555):
        memories = Memories(home)
        assert (read_settings().text_size, memories.notepad, memories.warning) == (150, "old", "")
        memories.notepad = "new"
        memories.flush()
        assert "read-only" in memories.warning


def test_an_old_memories_file_that_cannot_be_read_is_migrated_once_it_can_be(home):
    for path in home.glob("memories.db*"):
        path.unlink()
    old = home / "memories.json"
    old.write_text(
        '{"format":"dreadtable-memories","version":1,"show_notes":true,"notepad":"old","cards":{},"runs":{}}'
    )
    with closed([old]):
        memories = Memories(home)
        memories.notepad = "new"
        memories.flush()
        assert "memories.json could not be read: permission denied" in memories.warning
    memories.flush()
    assert Memories(home).notepad == "old\nnew"


def test_a_file_in_the_folders_place_is_named_and_left(tmp_path, monkeypatch):
    (home := tmp_path / "home").write_text("mine")
    monkeypatch.setenv("DREADTABLE_HOME", str(home))
    assert read_settings() == Settings()
    for warning in (damage_to_settings(), write_settings(Settings()), Memories(home).warning):
        assert "not a directory" in warning
    assert home.read_text() == "mine"
