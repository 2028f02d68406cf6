"""Which autosaves have fallen behind their game, and where the game was saved instead.

This has to be written when the disk is full. So the file is made at its full size beforehand, and is
overwritten in place. A note names one revision of an autosave, and lapses when that is next written.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from dreadtable.folders import user_folder

_SIZE = 16 * 1024
_MAX_NOTES = 20


def _file() -> Path:
    return user_folder() / "outdated.json"


def _notes() -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError, RecursionError), _file().open("rb") as file:
        return {revision: str(path) for revision, path in json.loads(file.read(_SIZE)).items()}
    return {}


def reserve_room() -> None:
    if not os.path.lexists(_file()):
        _write({})


def note_outdated(revision: str, newer_copy: Path | None) -> bool:
    """Whether the note could be written."""
    notes = _notes()
    before = notes.pop(revision, "")
    return _write(notes | {revision: str(newer_copy.absolute()) if newer_copy else before})


def is_outdated(revision: str) -> bool:
    return revision in _notes()


def newer_copy_of(revision: str) -> Path | None:
    return Path(path) if (path := _notes().get(revision)) else None


def _write(notes: dict[str, str]) -> bool:
    latest = [*notes.items()][-_MAX_NOTES:]
    while len(data := json.dumps(dict(latest)).encode()) > _SIZE:
        del latest[0]
    try:
        with _file().open("r+b" if _file().exists() else "wb") as file:
            file.write(data.ljust(_SIZE))
    except OSError:
        return False
    return True
