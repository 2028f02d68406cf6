"""The user's choices, kept between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert, field, json
from msgspec.structs import replace

from dreadtable.core.files import reason
from dreadtable.core.text import json_as_utf8
from dreadtable.folders import user_folder
from dreadtable.storage.document import DAMAGE, read_bytes
from dreadtable.storage.files import backup_of, set_aside, write_whole

VERSION = 1
_MAX_BYTES = 1024 * 1024


class Settings(Struct):
    version: int = VERSION
    show_odds: bool = True
    across_the_room: bool = False
    warned_of_mirroring: bool = False
    # Monitors, by name. Both are empty for play on one.
    gm_monitor: str = ""
    table_monitor: str = ""
    full_screen: bool = False
    # For each game, the folders of the packs last played.
    packs: dict[str, list[str]] = field(default_factory=dict)
    # The cards in the last pilgrimage of the player's own length.
    own_length: Annotated[int, Meta(ge=1, le=1_000_000)] = 21
    # Both are per cent.
    text_size: Annotated[int, Meta(ge=100, le=200)] = 100
    animation_speed: Annotated[int, Meta(ge=25, le=400)] = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    show_hints: bool = True
    hints_seen: list[str] = field(default_factory=list)


def _file() -> Path:
    return user_folder() / "settings.json"


def _decoded(path: Path) -> dict[str, Any]:
    return json.decode(json_as_utf8(read_bytes(path, _MAX_BYTES)), type=dict[str, Any])


def damage_to_settings() -> str:
    """Why the file's contents cannot be used, if they cannot."""
    try:
        _decoded(_file())
    except OSError:
        return ""
    except DAMAGE as error:
        return f"{_file()} is damaged ({error}), so earlier settings are in use. It will be set aside."
    return ""


def read_settings() -> Settings:
    """An unreadable file gives way to its backup, and a bad value to its default."""
    for path in (_file(), backup_of(_file())):
        with suppress(OSError, *DAMAGE):
            written = _decoded(path)
            sound = {key: value for key, value in written.items() if _fits(key, value)}
            return convert(sound, Settings, strict=False)
        if not path.exists():
            # Deleting the file is the way back to the defaults.
            break
    return Settings()


def _fits(key: str, value: object) -> bool:
    try:
        convert({key: value}, Settings, strict=False)
    except ValidationError:
        return False
    return True


def _is_text(name: str) -> bool:
    return name.encode(errors="replace").decode() == name


def write_settings(settings: Settings) -> str:
    """Says what went wrong, if anything did. A newer program's settings are left alone."""
    # A folder's name may hold bytes that are no letters at all, and JSON cannot.
    packs = {game: [one for one in paths if _is_text(one)] for game, paths in settings.packs.items()}
    settings = replace(settings, packs=packs)
    try:
        if settings.version <= VERSION:
            user_folder().mkdir(parents=True, exist_ok=True)
            if damage_to_settings():
                set_aside(_file())
            write_whole(_file(), json.format(json.encode(settings)), keep_last=True)
    except OSError as error:
        return f"Settings will last only until you quit. {_file()} could not be written: {reason(error)}."
    return ""
