"""The casebook: what each story left behind it, in a small file of its own.

So a damaged file costs one story at most, and two copies of the program do not write over each other.
"""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

from msgspec import Struct, json
from msgspec.structs import replace

from dreadtable import folders
from dreadtable.core.files import patiently
from dreadtable.core.text import json_as_utf8
from dreadtable.games.evil.veterans import Veteran
from dreadtable.storage.document import DAMAGE, read_bytes
from dreadtable.storage.files import backup_of, set_aside, write_whole
from dreadtable.views.case import EndingSeen

_MAX_BYTES = 16 * 1024 * 1024


class Entry(Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    game: str
    title: str
    # Empty with a Game Master.
    mystery: str = ""
    # Empty until the players have seen a clue.
    truth: dict[str, str] = {}
    twist: str = ""
    endings: tuple[EndingSeen, ...] = ()
    survivors: tuple[Veteran, ...] = ()
    # The ids of the veterans who set out on it, and of anyone who is marked or dead.
    returned: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    # When it was first written, or first ended.
    time: float = 0

    def after(self, old: "Entry") -> "Entry":
        """Undo brings back the fallen, but what was seen stays seen."""
        reached = {one.verdict: one for one in (*old.endings, *self.endings)}
        return replace(
            self,
            truth=self.truth or old.truth,
            endings=tuple(reached.values()),
            survivors=self.survivors if self.endings else old.survivors,
            time=self.time if self.endings and not old.endings else old.time,
        )


def _file(key: str, ending: str) -> Path:
    # An id comes from a save, so it is never trusted as a path.
    return folders.casebook() / f"{sha256(key.encode()).hexdigest()[:32]}{ending}"


def _read(path: Path) -> Entry | None:
    try:
        return json.decode(json_as_utf8(read_bytes(path, _MAX_BYTES)), type=Entry)
    except (OSError, *DAMAGE):
        return None


def read_entries() -> tuple[list[Entry], list[Path]]:
    """The earliest first; and the files that cannot be read, and have no backup that can."""
    entries, unreadable = [], []
    for path in sorted(folders.casebook().glob("[!.]*.json")):
        if "-unreadable-" in path.name:
            continue
        if entry := _read(path) or _read(backup_of(path)):
            entries.append(entry)
        else:
            unreadable.append(path)
    return sorted(entries, key=lambda one: one.time), unreadable


def write_entry(entry: Entry) -> None:
    """It is merged with what the file holds. Raises OSError."""
    path = _file(entry.game, ".json")
    path.parent.mkdir(parents=True, exist_ok=True)
    held = _read(path)
    if held is None and path.exists():
        set_aside(path)
    if old := held or _read(backup_of(path)):
        entry = entry.after(old)
    if entry != held:
        # The backup is as new as the file, since most entries are written only once or twice.
        for file in (path, backup_of(path)):
            write_whole(file, json.encode(entry))


def is_retired(veteran: str) -> bool:
    with suppress(OSError):
        return _file(veteran, ".retired").exists()
    return False


def set_retired(veteran: str, retired: bool) -> None:
    """Raises OSError."""
    if retired:
        _file(veteran, ".retired").touch()
    else:
        patiently(_file(veteran, ".retired").unlink, missing_ok=True)
