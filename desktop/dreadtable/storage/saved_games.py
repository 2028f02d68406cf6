"""The user's folder of games. Each has a file of its own, whose name is the game's."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from msgspec import json
from msgspec.structs import replace

from dreadtable.core.file_names import FORBIDDEN, escape
from dreadtable.core.files import numbered, patiently, without_finder_files
from dreadtable.folders import user_folder
from dreadtable.storage import autosave_file, save
from dreadtable.storage.autosave_file import AutosaveFile, journal_of
from dreadtable.storage.document import DAMAGE, read_bytes
from dreadtable.storage.files import backup_of, write_whole
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.loading import open_save
from dreadtable.storage.pictures import PictureError, keep_all
from dreadtable.storage.save import ChangedElsewhere, Save, SaveError, failing_to_be

LONGEST_NAME = 55
ENDINGS = (autosave_file.ENDING, save.ENDING)
# What some system will not have in a file's name, and a per cent sign that would read as an escape.
_UNSAFE = re.compile(rf"{FORBIDDEN}|%(?=[0-9a-f]{{2}})|^\.", re.IGNORECASE)
_MAX_RECENT = 1000
# A shared drive's clock may be a little ahead of this one.
_CLOCK_SLACK_SECONDS = 600


class SavedGame(NamedTuple):
    path: Path
    # None if the file is dated in the future.
    played: datetime | None

    @property
    def name(self) -> str:
        return name_of(self.path)


def games_folder() -> Path:
    return user_folder() / "games"


def deleted_folder() -> Path:
    return games_folder() / "deleted"


def converted_folder() -> Path:
    """Where an older release's games go, unchanged, once they have an autosave."""
    return games_folder() / "converted"


def name_of(path: Path) -> str:
    return unquote(path.stem)


def is_listed(path: Path) -> bool:
    """Whether the home screen lists this file, or a link to it."""
    folders = {os.path.realpath(path.parent), os.fspath(Path(os.path.realpath(path)).parent)}
    return path.suffix in ENDINGS and os.path.realpath(games_folder()) in folders


def games_in(folder: Path) -> list[SavedGame]:
    """The last played first. Raises SaveError if the folder is there but cannot be read."""
    written = {}
    with failing_to_be("read", folder), suppress(FileNotFoundError):
        for path in [path for path in without_finder_files(folder) if path.suffix in ENDINGS]:
            with suppress(FileNotFoundError):
                written[path] = path.stat().st_mtime
    now = time.time() + _CLOCK_SLACK_SECONDS
    games = [SavedGame(path, _local(at) if 0 < at < now else None) for path, at in written.items()]
    # Clocks go wrong, so the order of play is recorded. A date only places a file that came from elsewhere.
    recent = {name: place for place, name in enumerate(_recent())} if folder == games_folder() else {}
    return sorted(
        games, key=lambda one: (recent.get(one.path.name, _MAX_RECENT), not one.played, -written[one.path])
    )


def _local(timestamp: float) -> datetime:
    # By way of UTC, since Windows cannot place a bare local time on the first day of 1970.
    return datetime.fromtimestamp(timestamp, UTC).astimezone()


def _recent() -> list[str]:
    try:
        return json.decode(read_bytes(games_folder() / ".recent", 1 << 20), type=list[str])
    except (OSError, *DAMAGE):
        return []


def _set_recent(names: Iterable[str]) -> None:
    # Without it, games are listed by date.
    with suppress(OSError, UnicodeError):
        write_whole(games_folder() / ".recent", json.encode([*dict.fromkeys(names)][:_MAX_RECENT]))


def _place(folder: Path, name: str, ending: str) -> Path:
    return folder / (_UNSAFE.sub(lambda found: escape(found[0]), name) + ending)


def free_place(name: str, folder: Path | None = None, ending: str = autosave_file.ENDING) -> Path:
    """The name, with a number after it if another game has it."""
    folder = folder or games_folder()
    names = (one for one in numbered(name[:LONGEST_NAME], " ") if not _namesakes(folder, one))
    return _place(folder, next(names), ending)


def _namesakes(folder: Path, name: str) -> list[Path]:
    return [path for ending in ENDINGS if os.path.lexists(path := _place(folder, name, ending))]


def autosave_for(opened: GameFile) -> AutosaveFile:
    """For a game from a `.dread` file. One that is among the user's games passes on its name."""
    heir = games_folder() / f"{opened.path.stem}{autosave_file.ENDING}"
    inherits = is_listed(opened.path) and not os.path.lexists(heir)
    return AutosaveFile(heir if inherits else free_place(name_of(opened.path)))


def keep(file: AutosaveFile, game: Save) -> None:
    """If another running copy has the game too, this one moves to a file of its own. Raises SaveError."""
    while True:
        try:
            file.write(game)
            break
        except ChangedElsewhere:
            file.move_on_to(free_place(name_of(file.path)))
    if (recent := _recent())[:1] != [file.path.name]:
        _set_recent([file.path.name, *recent])


def retire(old: GameFile) -> None:
    """Take an older release's file off the list, now that its game has an autosave. Raises OSError."""
    listed = games_folder() / old.path.name
    if listed.samefile(old.path) and not old.changed_elsewhere:
        converted_folder().mkdir(exist_ok=True)
        _move(listed, free_place(name_of(listed), converted_folder(), listed.suffix))


def rename(path: Path, name: str) -> Path:
    """Raises SaveError, as do those below."""
    if not (name := " ".join(name.split())[:LONGEST_NAME]):
        raise SaveError("A game needs a name.")
    with failing_to_be("renamed", path):
        # Where names match in any case, a change of case finds the game itself.
        if any(not other.samefile(path) for other in _namesakes(games_folder(), name)):
            raise SaveError(f"There is already a game called “{name}”.")
        to = _move(path, _place(games_folder(), name, path.suffix))
    _set_recent(to.name if one == path.name else one for one in _recent())
    return to


def copy(path: Path) -> Path:
    game, _, pictures = open_save(path)
    try:
        keep_all(pictures)
    except PictureError as error:
        raise SaveError(str(error)) from error
    file = AutosaveFile(free_place(f"{name_of(path)[: LONGEST_NAME - 7]} (copy)"))
    # Under an id of its own, Memories count it as another pilgrimage.
    keep(file, replace(game, id=os.urandom(16).hex()))
    return file.path


def delete(path: Path) -> Path:
    with failing_to_be("deleted", path):
        deleted_folder().mkdir(exist_ok=True)
        return _move(path, free_place(name_of(path), deleted_folder(), path.suffix))


def bring_back(path: Path) -> Path:
    with failing_to_be("brought back", path):
        return _move(path, free_place(name_of(path), ending=path.suffix))


def destroy(path: Path) -> None:
    with failing_to_be("deleted", path):
        for beside in companions(path):
            patiently(beside.unlink, missing_ok=True)
        patiently(path.unlink)


def companions(path: Path) -> list[Path]:
    """Those of a linked game lie beside the real file, and stay there."""
    return [] if path.is_symlink() else [backup_of(path), journal_of(path)]


def _move(path: Path, to: Path) -> Path:
    beside = companions(path)
    patiently(path.rename, to)
    for old, new in zip(beside, companions(to), strict=True):
        with suppress(OSError):
            patiently(old.replace, new)
    return to
