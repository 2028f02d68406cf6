"""The user's own pictures, kept by content so that a game outlives the file it was shown from."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from dreadtable import folders
from dreadtable.core.files import picture_ending, reason, replacing

MAX_BYTES = 32 * 1024 * 1024


class PictureError(Exception):
    """A picture cannot be kept. The message names the file and the cause."""


def keep_picture(path: str | Path) -> str:
    """Copy a picture into the user's folder, and give its id, which says nothing of the file's name."""
    return _keep(Path(path), synced=True)


def keep_known(picture: str, path: Path) -> None:
    """The same for one of a pack's many pictures, whose id is known. One that is there is not read."""
    with suppress(OSError):
        if (kept := folders.picture_file(picture)) and kept.stat().st_size == path.stat().st_size:
            return
    # Syncing each of a thousand files takes many seconds. One cut short by a power cut is copied again.
    if _keep(path, synced=False) != picture:
        raise PictureError(f"{path.name} changed while it was being copied.")


def _keep(path: Path, *, synced: bool) -> str:
    data = _read(path)
    if not (ending := picture_ending(data)):
        raise PictureError(f"{path.name} is not a PNG, JPEG or WebP picture.")
    digest = sha256(data).hexdigest()
    try:
        folders.kept_pictures().mkdir(parents=True, exist_ok=True)
        with replacing(folders.kept_pictures() / f"{digest}{ending}", synced=synced) as copy:
            copy.write_bytes(data)
    except OSError as error:
        raise PictureError(f"A copy of {path.name} could not be kept: {reason(error)}.") from error
    return f"sha256/{digest}"


def _read(path: Path) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if path.exists() and not path.is_file():
            raise PictureError(f"{path.name} is not a file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PictureError(f"{path.name} could not be opened: {reason(error)}.") from error
    except ValueError as error:
        raise PictureError(f"{str(path)!r} cannot be the name of a file.") from error
    if len(data) > MAX_BYTES:
        raise PictureError(f"{path.name} is over {MAX_BYTES >> 20} MB. Save a smaller copy.")
    return data
