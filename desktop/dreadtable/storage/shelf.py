"""The user's folder of games, where each game played in the window keeps a file of its own."""

from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from dreadtable.folders import user_folder
from dreadtable.storage.files import reason
from dreadtable.storage.save import Save, SaveError, write_save
from dreadtable.views.table import GAME_TITLES


class Shelved(NamedTuple):
    path: Path
    played: datetime


def shelf() -> Path:
    return user_folder() / "games"


def is_shelved(path: Path) -> bool:
    return path.resolve().parent == shelf().resolve()


def new_place(game: str) -> Path:
    stem = f"{GAME_TITLES[game]} {datetime.now():%Y-%m-%d %H.%M.%S}"
    paths = (shelf() / f"{stem}{f' ({number})' if number > 1 else ''}.dread" for number in count(1))
    return next(path for path in paths if not path.exists())


def keep(path: Path, save: Save) -> str:
    """Write a game to the shelf, and say what went wrong, if anything did."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_save(path, save)
    except SaveError as error:
        return str(error)
    except OSError as error:
        return f"The folder {path.parent} could not be made: {reason(error)}."
    return ""


def last_played() -> Shelved | None:
    try:
        games = [
            Shelved(path, datetime.fromtimestamp(path.stat().st_mtime)) for path in shelf().glob("*.dread")
        ]
    except OSError:
        return None
    return max(games, key=lambda game: game.played, default=None)
