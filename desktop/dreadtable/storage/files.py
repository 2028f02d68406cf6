"""Writing one of the user's files atomically, with a backup of the last good copy."""

import os
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from msgspec import DecodeError, Raw, json

from dreadtable.core.files import WINDOWS, beside, patiently, replacing
from dreadtable.core.text import json_as_utf8
from dreadtable.storage.embedded_pictures import decode_pictures, split


def write_whole(path: Path, data: bytes, *, keep_last: bool = False) -> None:
    """Raises OSError, and then the file is as it was. With `keep_last`, the old JSON becomes the backup."""
    path = Path(os.path.realpath(path))
    with replacing(path, partial(_back_up, path) if keep_last else None) as draft:
        draft.write_bytes(data)


def backup_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}.bak")


def _back_up(path: Path) -> None:
    """A damaged file never replaces a good backup, and a failed backup never stops a save."""
    with suppress(OSError, ValueError, DecodeError, RecursionError):
        rest, pictures = split(data := patiently(path.read_bytes))
        json.decode(json_as_utf8(rest), type=Raw)
        if pictures:
            decode_pictures(pictures)
        # On Windows, a link to a file that another program has open could not be removed again.
        if WINDOWS or not _link(path, backup_of(path)):
            write_whole(backup_of(path), data)


def _link(path: Path, backup: Path) -> bool:
    """Says whether it could. Memory sticks have no hard links."""
    link = beside(path)
    try:
        os.link(path, link)
        link.replace(backup)
    except OSError:
        return False
    finally:
        link.unlink(missing_ok=True)
    return True


def set_aside(path: Path) -> Path:
    """Give an unreadable file a name of its own, so that a new one can take its place. Raises OSError."""
    names = (path.with_name(f"{path.stem}-unreadable-{number}{path.suffix}") for number in count(1))
    return patiently(path.rename, next(name for name in names if not os.path.lexists(name)))
