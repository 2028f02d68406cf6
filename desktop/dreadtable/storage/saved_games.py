"""The user's folder of games. Each has a file of its own, whose name is the game's."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from msgspec.structs import replace

from dreadtable.core.files import DEVICES, numbered
from dreadtable.core.locks import turn_to_write
from dreadtable.folders import user_folder
from dreadtable.storage.files import backup_of
from dreadtable.storage.game_file import ChangedElsewhere, GameFile
from dreadtable.storage.save import ENDING, Save, SaveError, failing_to_be, read_save

LONGEST_NAME = 55
# What some system will not have in a file's name, and a per cent sign that would read as an escape.
_UNSAFE = re.compile(rf'[<>:"/\\|?*\x00-\x1f]|%(?=[0-9a-f]{{2}})|^\.|^(?={DEVICES}(?:\.|$)).', re.IGNORECASE)


class SavedGame(NamedTuple):
    path: Path
    played: datetime

    @property
    def name(self) -> str:
        return name_of(self.path)


def shelf() -> Path:
    return user_folder() / "games"


def deleted() -> Path:
    return shelf() / "deleted"


def name_of(path: Path) -> str:
    return unquote(path.stem)


def is_shelved(path: Path) -> bool:
    return path.suffix == ENDING and Path(os.path.realpath(path)).parent == Path(os.path.realpath(shelf()))


def games_in(folder: Path) -> list[SavedGame]:
    """The last played first."""
    games = []
    with suppress(OSError):
        for path in folder.glob(f"*{ENDING}"):
            with suppress(OSError):
                games.append(SavedGame(path, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(games, key=lambda game: game.played, reverse=True)


def _place(folder: Path, name: str) -> Path:
    return folder / (_UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name) + ENDING)


def free_place(name: str, folder: Path | None = None) -> Path:
    """The name, with a number after it if it is taken."""
    places = (_place(folder or shelf(), one) for one in numbered(name[:LONGEST_NAME], " "))
    return next(path for path in places if not os.path.lexists(path))


def keep(file: GameFile, save: Save) -> None:
    """If another running copy has the game too, this one moves to a file of its own. Raises SaveError."""
    while True:
        try:
            return file.write(save)
        except ChangedElsewhere:
            file.path = free_place(name_of(file.path))


def rename(path: Path, name: str) -> Path:
    """Raises SaveError, as do those below."""
    if not (name := " ".join(name.split())[:LONGEST_NAME]):
        raise SaveError("A game needs a name.")
    with failing_to_be("renamed", path), turn_to_write(shelf()):
        to = _place(shelf(), name)
        # Where names match in any case, a change of case finds the game itself.
        if to.exists() and not to.samefile(path):
            raise SaveError(f"There is already a game called “{name}”.")
        return _move(path, to)


def copy(path: Path) -> Path:
    file = GameFile(free_place(f"{name_of(path)[: LONGEST_NAME - 7]} (copy)"))
    # Under an id of its own, Memories count it as another pilgrimage.
    keep(file, replace(read_save(path), id=os.urandom(16).hex()))
    return file.path


def delete(path: Path) -> Path:
    with failing_to_be("deleted", path), turn_to_write(shelf()):
        deleted().mkdir(exist_ok=True)
        return _move(path, free_place(name_of(path), deleted()))


def bring_back(path: Path) -> Path:
    with failing_to_be("brought back", path), turn_to_write(shelf()):
        return _move(path, free_place(name_of(path)))


def destroy(path: Path) -> None:
    with failing_to_be("deleted", path):
        _own_backup(path).unlink(missing_ok=True)
        path.unlink()


def _own_backup(path: Path) -> Path:
    """The backup of a linked game lies beside the real file, and stays there."""
    return path.with_name(f"{path.name}.bak") if path.is_symlink() else backup_of(path)


def _move(path: Path, to: Path) -> Path:
    backup = _own_backup(path)
    path.rename(to)
    with suppress(OSError):
        backup.replace(_own_backup(to))
    return to
