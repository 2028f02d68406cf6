"""The user's choices, kept between runs. Each running copy writes only those that it changed."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert, field, json, to_builtins
from msgspec.structs import replace

from dreadtable.core.files import reason
from dreadtable.core.text import json_as_utf8
from dreadtable.folders import user_folder
from dreadtable.storage.document import DAMAGE, damage, read_bytes
from dreadtable.storage.files import backup_of, set_aside, write_whole

VERSION = 1
_MAX_BYTES = 1024 * 1024
# A copy of the program that has hung must not hang this one too.
_WAIT_SECONDS = 2.0
TALLEST_NOTEPAD = 600
_Values = dict[str, Any]


class _Changes(Struct):
    """What one copy has yet to write is the difference between these."""

    written: _Values
    wanted: _Values


class Settings(Struct, dict=True):
    version: int = VERSION
    show_odds: bool = False
    # Otherwise the players draw for a check by hand.
    draw_checks: bool = True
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
    # Beside the pilgrim's sheet, in pixels at a scale of 1.
    notepad_height: Annotated[int, Meta(ge=0, le=TALLEST_NOTEPAD)] = 130
    # Both are per cent.
    text_size: Annotated[int, Meta(ge=100, le=200)] = 100
    animation_speed: Annotated[int, Meta(ge=25, le=400)] = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    show_hints: bool = True
    hints_seen: list[str] = field(default_factory=list)
    # Per cent, as the sliders show them.
    effects_volume: Annotated[int, Meta(ge=0, le=100)] = 80
    ambience_volume: Annotated[int, Meta(ge=0, le=100)] = 45
    voice_volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    read_aloud: bool = False
    # By name. Empty for the system's choice.
    sound_device: str = ""

    @cached_property
    def _changes(self) -> _Changes:
        return _Changes(to_builtins(Settings()), {})


def _file() -> Path:
    return user_folder() / "settings.json"


def _decoded(path: Path) -> _Values:
    return json.decode(json_as_utf8(read_bytes(path, _MAX_BYTES)), type=_Values)


def damage_to_settings() -> str:
    """Why the file, or part of it, cannot be used. Empty if all is well."""
    try:
        bad = [f"“{key}”" for key, value in _decoded(_file()).items() if not _fits(key, value)]
    except FileNotFoundError:
        return ""
    except OSError as error:
        return f"Settings will last only until you quit. {_file()} could not be read: {reason(error)}."
    except DAMAGE as error:
        return (
            f"{_file()} is damaged ({damage(error)}), so earlier settings are in use. It will be set aside."
        )
    return f"{_file()} has a bad value for {' and '.join(bad)}, so the default is in use." if bad else ""


def read_settings() -> Settings:
    """An unreadable file gives way to its backup, and a bad value to its default."""
    values: _Values = {}
    try:
        values = _decoded(_file())
    except FileNotFoundError:
        # Deleting the file is the way back to the defaults.
        pass
    except (OSError, *DAMAGE):
        values = _backup()
    settings = convert({key: one for key, one in values.items() if _fits(key, one)}, Settings, strict=False)
    settings._changes.written = _values(settings)
    return settings


def _backup() -> _Values:
    with suppress(OSError, *DAMAGE):
        return _decoded(backup_of(_file()))
    return {}


def _fits(key: str, value: object) -> bool:
    try:
        convert({key: value}, Settings, strict=False)
    except ValidationError:
        return False
    return True


def _is_text(name: str) -> bool:
    return name.encode(errors="replace").decode() == name


def _values(settings: Settings) -> _Values:
    # A folder's name may hold bytes that are not valid Unicode, and JSON cannot.
    packs = {game: [one for one in paths if _is_text(one)] for game, paths in settings.packs.items()}
    values: _Values = to_builtins(replace(settings, packs=packs))
    return values


def write_settings(settings: Settings) -> str:
    """Says what went wrong, if anything did. The changes are then tried again with the next write."""
    return writing_settings(settings)()


def writing_settings(settings: Settings) -> Callable[[], str]:
    """`write_settings`, to be run by another thread while `settings` go on changing."""
    settings._changes.wanted = _values(settings)
    return partial(_write, _file(), settings._changes)


def _write(path: Path, changes: _Changes) -> str:
    # Slow to load, and not needed to start.
    from filelock import FileLock, Timeout

    try:
        with suppress(FileExistsError):
            path.parent.mkdir(parents=True)
        # For the true cause, if the folder is closed or is a file.
        with suppress(FileNotFoundError):
            path.stat()
        with FileLock(path.with_name(".settings.lock"), timeout=_WAIT_SECONDS):
            cause = _merge_into(path, changes)
    except Timeout:
        cause = "another Dreadtable is writing it"
    except OSError as error:
        cause = reason(error)
    return cause and f"Settings will last only until you quit. {path} could not be written: {cause}."


def _merge_into(path: Path, changes: _Changes) -> str:
    """Says why not, if the file must be left alone. Raises OSError."""
    wanted, damaged = changes.wanted, False
    try:
        stored = _decoded(path)
    except FileNotFoundError:
        stored = wanted
    except DAMAGE:
        stored, damaged = _backup() | wanted, True
    stored = {key: value if _fits(key, value) else wanted[key] for key, value in stored.items()}
    if convert(stored.get("version", VERSION), int, strict=False) > VERSION:
        return "it belongs to a newer Dreadtable"
    data = json.format(json.encode({"version": VERSION} | _merged(changes.written, wanted, stored)))
    if len(data) > _MAX_BYTES:
        return "it would be over 1 megabyte"
    if damaged:
        set_aside(path)
    write_whole(path, data, keep_last=True)
    changes.written = wanted
    return ""


def _merged(base: Any, mine: Any, theirs: Any) -> Any:
    """`theirs`, with the changes between `base` and `mine`. Maps and lists merge item by item."""
    if mine == base:
        return theirs
    if isinstance(mine, dict) and isinstance(theirs, dict):
        base = base or {}
        kept = {key: value for key, value in theirs.items() if key in mine or key not in base}
        changed = (key for key in mine if mine[key] != base.get(key))
        return kept | {key: _merged(base.get(key), mine[key], theirs.get(key)) for key in changed}
    if isinstance(mine, list) and isinstance(theirs, list):
        base = base or []
        kept_items = [item for item in mine if item in theirs or item not in base]
        return kept_items + [item for item in theirs if item not in mine and item not in base]
    return mine
