"""Where the program's own data and the user's files are."""

import os
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# How the id of one of the user's own sounds begins. That of a picture begins with “sha256/”.
SOUND_ID = "sha256-sound/"
SOUND_ENDINGS = (".mp3", ".ogg", ".flac", ".wav")


@cache
def bundled() -> Path:
    """The folder that holds `resources` and `card_data`: inside an installed wheel, or the checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "_bundled"
    return installed if installed.is_dir() else package.parent.parent


def resource(name: str) -> Path:
    return bundled() / "resources" / name


def bundled_pack(pack_id: str) -> Path:
    """A bundled pack's id is its folder's name. Each game's first pack has the game's own id."""
    return bundled() / "card_data" / pack_id


def bundled_pack_ids() -> list[str]:
    return sorted(header.parent.name for header in (bundled() / "card_data").glob("*/pack.yaml"))


def bundled_pack_id(folder: Path) -> str | None:
    """None for any folder that is not a bundled pack's."""
    real = Path(os.path.realpath(folder))
    return real.name if real == Path(os.path.realpath(bundled_pack(real.name))) else None


def font_files() -> dict[str, list[Path]]:
    """The files of each typeface that the program uses. One that is not installed has none."""
    specs = {"Cinzel": find_spec("fontpkg_cinzel"), "Crimson Pro": find_spec("fontpkg_crimson_pro")}
    return {
        family: sorted(Path(spec.origin).parent.glob("files/[!.]*.ttf")) if spec and spec.origin else []
        for family, spec in specs.items()
    }


def user_folder() -> Path:
    """Games, Memories and settings. The folder may not exist yet."""
    if chosen := os.environ.get("DREADTABLE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("Dreadtable", appauthor=False)


def kept_pictures() -> Path:
    return user_folder() / "pictures"


def kept_sounds() -> Path:
    return user_folder() / "sounds"


def export_records() -> Path:
    return user_folder() / "exports"


def casebook() -> Path:
    return user_folder() / "casebook"


def user_packs() -> Path:
    return user_folder() / "packs"


def removed_packs() -> Path:
    return user_folder() / "removed-packs"


def pack_locks() -> Path:
    return user_folder() / "locks"


def unzipped_packs() -> Path:
    return user_folder() / "unzipped"


def picture_file(picture: str) -> Path | None:
    """The file for a picture's id. An id comes from a save, so it is never trusted as a path."""
    if kept := re.fullmatch(r"sha256/([0-9a-f]{64})", picture):
        files = (kept_pictures() / f"{kept[1]}{ending}" for ending in (".png", ".jpg", ".webp"))
        return next(filter(os.path.isfile, files), None)
    match = re.fullmatch(r"([a-z0-9-]{1,80})/([a-z0-9-]{1,80})", picture)
    file = bundled_pack(match[1]) / "pictures" / f"{match[2]}.webp" if match else None
    return file if file and file.is_file() else None


def sound_file(sound: str) -> Path | None:
    """The same for one of the user's own sounds."""
    kept = re.fullmatch(rf"{SOUND_ID}([0-9a-f]{{64}})", sound)
    files = (kept_sounds() / f"{kept[1]}{ending}" for ending in SOUND_ENDINGS) if kept else ()
    return next(filter(os.path.isfile, files), None)


def kept_file(picture_or_sound: str) -> Path | None:
    return picture_file(picture_or_sound) or sound_file(picture_or_sound)
