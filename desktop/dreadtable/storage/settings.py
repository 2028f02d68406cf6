"""The user's choices about the window, kept between runs."""

from contextlib import suppress
from json import detect_encoding

from msgspec import DecodeError, Struct, json

from dreadtable.folders import user_folder
from dreadtable.storage.files import write_whole

VERSION = 1


class Settings(Struct):
    version: int = VERSION
    show_odds: bool = True
    across_the_room: bool = False
    warned_of_mirroring: bool = False
    # Monitors, by name. Both are empty for play on one.
    gm_monitor: str = ""
    table_monitor: str = ""
    full_screen: bool = False


def read_settings() -> Settings:
    """Missing or unreadable settings are the defaults."""
    try:
        data = (user_folder() / "settings.json").read_bytes()
        return json.decode(data.decode(detect_encoding(data)), type=Settings)
    except (OSError, ValueError, DecodeError, RecursionError):
        return Settings()


def write_settings(settings: Settings) -> None:
    """A newer program's settings are left alone. If they cannot be written, they last for this run."""
    if settings.version <= VERSION:
        with suppress(OSError):
            user_folder().mkdir(parents=True, exist_ok=True)
            write_whole(user_folder() / "settings.json", json.format(json.encode(settings)))
