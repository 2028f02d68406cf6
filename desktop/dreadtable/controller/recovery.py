"""What can be recovered from a save that will not open. Nothing here writes."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.controller.opening import AnyController, open_game, restore
from dreadtable.core.history import Record
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.files import backup_of
from dreadtable.storage.loading import is_database
from dreadtable.storage.save import Save, SaveError, decode_save, file_bytes, save_bytes, split_file

# In a file as it is written, only the history follows this key.
_HISTORY = re.compile(rb',\s*"cursor"\s*:')


class Recoverable(NamedTuple):
    backup: AnyController | None
    backed_up: datetime | None
    # The game as it stands, with no moves to undo.
    present: AnyController | None
    # The whole game, if only the pictures in its file are damaged.
    without_pictures: AnyController | None = None


def recover(path: Path) -> Recoverable:
    backup = backed_up = present = None
    with suppress(SaveError, OSError, ValueError):
        backed_up = datetime.fromtimestamp(backup_of(path).stat().st_mtime)
        backup = open_game(backup_of(path))
    with suppress(SaveError):
        game, pictures = split_file(file_bytes(path), path)
        if pictures:
            return Recoverable(backup, backed_up, None, restore(decode_save(game, path), path))
    with suppress(SaveError):
        save = (
            AutosaveFile(path).read(history=False) if is_database(path) else _readable(save_bytes(path), path)
        )
        present = restore(replace(save, table=_now(save.table), gm=save.gm and _now(save.gm)), path)
    return Recoverable(backup, backed_up, present)


def _readable(data: bytes, path: Path) -> Save:
    # The Game Master's history comes first, if there is one, and then the table's.
    for history in islice(_HISTORY.finditer(data), 2):
        with suppress(SaveError):
            # Version 1 also needs `undone`, which later ones ignore.
            return decode_save(data[: history.end()] + b'0,"steps":[],"undone":[]}}', path)
    return decode_save(data, path)


def _now(record: Record) -> Record:
    return replace(record, cursor=0, steps=(), events=record.events[: record.told])
