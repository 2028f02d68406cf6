"""On macOS, only F_FULLFSYNC empties the drive's own cache. A stand-in takes the place of its fcntl."""

import errno
import os
import stat
import sys
from types import SimpleNamespace

import pytest

from dreadtable.storage.database import transaction
from dreadtable.storage.files import write_whole

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot open a folder to sync it")


def _write_on_a_mac(monkeypatch, path, fcntl):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        write_whole(path, b"new")


def test_a_file_is_fully_synced_before_it_is_renamed_and_its_folder_after(tmp_path, monkeypatch):
    path, calls = tmp_path / "game.dread", []

    def fcntl(handle, command):
        calls.append((command, stat.S_ISDIR(os.fstat(handle).st_mode), path.exists()))

    _write_on_a_mac(monkeypatch, path, fcntl)
    assert calls == [("full", False, False), ("full", True, True)]


def test_a_shared_drive_that_has_no_full_sync_is_still_written(tmp_path, monkeypatch):
    def fcntl(handle, command):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    _write_on_a_mac(monkeypatch, tmp_path / "game.dread", fcntl)
    assert (tmp_path / "game.dread").read_bytes() == b"new"


def test_sqlite_is_asked_for_full_syncs(tmp_path):
    with transaction(tmp_path / "game.db", write=True, create=True) as database:
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
