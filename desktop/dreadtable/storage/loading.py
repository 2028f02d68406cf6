"""Opening a save of either kind, which is told by its contents and not by its name."""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct, json

from dreadtable.core.text import json_as_utf8
from dreadtable.storage.autosave_file import AutosaveFile, read_front
from dreadtable.storage.database import SIGNATURE
from dreadtable.storage.document import DAMAGE
from dreadtable.storage.embedded_pictures import decode_pictures
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.save import (
    FORMAT,
    VERSION,
    Cover,
    Save,
    SaveError,
    damaged,
    decode_versioned,
    failing_to_be,
    file_bytes,
    save_bytes,
    split_file,
)


class Opened(NamedTuple):
    save: Save
    file: AutosaveFile | GameFile
    # Those that came in the file, by id. They are not in the store yet.
    pictures: dict[str, bytes]


class Front(Struct):
    """What a list of games needs of a save."""

    format: str
    version: int
    game: Literal["drawn-to-evil", "doom-pilgrim"]
    cover: Cover = Cover()


def is_database(path: Path) -> bool:
    """Raises SaveError."""
    with failing_to_be("opened", path):
        # Opening a pipe would wait for ever.
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SIGNATURE)) == SIGNATURE


def open_save(path: Path) -> Opened:
    """Raises SaveError."""
    if is_database(path):
        file = AutosaveFile(path)
        return Opened(file.read(), file, {})
    data = file_bytes(path)
    game, embedded = split_file(data, path)
    save, version = decode_versioned(game, path)
    try:
        pictures = decode_pictures(embedded) if embedded else {}
    except DAMAGE as error:
        raise damaged(path, error) from error
    return Opened(save, GameFile(path, data, migrated=version < VERSION), pictures)


def read_save(path: Path) -> Save:
    return open_save(path).save


def front_of(path: Path) -> Front | None:
    """None if it cannot be read."""
    try:
        data = read_front(path) if is_database(path) else json_as_utf8(save_bytes(path))
        front = json.decode(data, type=Front)
    except (SaveError, *DAMAGE):
        return None
    return front if front.format == FORMAT and 1 <= front.version <= VERSION else None
