"""The pictures and sounds that the saves, Memories and casebook in the user's folder refer to."""

import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from msgspec import json

from dreadtable import folders
from dreadtable.core.text import json_as_utf8
from dreadtable.storage.database import transaction
from dreadtable.storage.document import DAMAGE, read_bytes
from dreadtable.storage.loading import is_database, read_save
from dreadtable.storage.picture_ids import picture_ids
from dreadtable.storage.save import NotASave, SaveError
from dreadtable.storage.saved_games import ENDINGS, games_folder

_MAX_MEMORIES_BYTES = 512 * 1024 * 1024


def stored_references(unreadable: list[Path]) -> Iterator[set[str]]:
    """Those of each file in turn. Files and folders that cannot be read are added to `unreadable`."""
    for path in _files(folders.user_folder(), unreadable, set()):
        name = path.name.lower().removesuffix(".bak")
        try:
            if name.endswith(ENDINGS):
                yield picture_ids(read_save(path))
            elif name.startswith("memories") and name.endswith((".db", ".json")):
                yield _in_memories(path)
            elif path.parent == folders.casebook():
                yield picture_ids(read_bytes(path, _MAX_MEMORIES_BYTES).decode(errors="replace"))
            elif path.is_relative_to(games_folder()) and not name.endswith("-journal"):
                yield _in_any_file(path)
        except (SaveError, OSError, sqlite3.Error, *DAMAGE):
            unreadable.append(path)


def _in_any_file(path: Path) -> set[str]:
    """A save may have any name."""
    try:
        return picture_ids(read_save(path))
    except NotASave:
        return set()


def _in_memories(path: Path) -> set[str]:
    if not is_database(path):
        data = read_bytes(path, _MAX_MEMORIES_BYTES)
        return picture_ids(json.decode(json_as_utf8(data))) if data else set()
    with transaction(path) as database:
        return picture_ids(list(database.iterdump()))


def _files(folder: Path, unreadable: list[Path], seen: set[str]) -> Iterator[Path]:
    """Links are followed, since a folder of games may be kept on another disk."""
    skipped = (folders.kept_pictures(), folders.kept_sounds(), folders.unzipped_packs())
    if folder in skipped or os.path.realpath(folder) in seen:
        return
    seen.add(os.path.realpath(folder))
    try:
        paths = {path: path.is_dir() for path in sorted(folder.iterdir()) if not path.name.startswith(".")}
    except OSError:
        if os.path.lexists(folder):
            unreadable.append(folder)
        return
    for path, is_folder in paths.items():
        yield from _files(path, unreadable, seen) if is_folder else [path]
