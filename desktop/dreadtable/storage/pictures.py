"""The user's own pictures, kept by content so that a game outlives the file it was shown from."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from dreadtable import folders
from dreadtable.core.files import picture_ending, reason, replacing

MAX_BYTES = 32 * 1024 * 1024


class PictureError(Exception):
    """A picture cannot be kept. The message names the file and the cause."""


def keep_picture(path: str | Path) -> str:
    """Copy a picture into the user's folder, and give its id, which says nothing of the file's name."""
    return keep_data(read_picture(Path(path)), Path(path).name)


def keep_known(picture: str, path: Path) -> None:
    """The same for one of a pack's many pictures, whose id is known. One that is there is not read."""
    with suppress(OSError):
        if (kept := folders.picture_file(picture)) and kept.stat().st_size == path.stat().st_size:
            return
    # Syncing each of a thousand files takes many seconds. One cut short by a power cut is copied again.
    if keep_data(read_picture(path), path.name, synced=False) != picture:
        raise PictureError(f"{path.name} changed while it was being copied.")


def keep_all(pictures: Mapping[str, bytes]) -> None:
    """The same for pictures in memory, by id."""
    for picture, data in pictures.items():
        if not read_kept(picture):
            keep_data(data, "a picture", synced=False)


def keep_data(data: bytes, name: str, *, synced: bool = True) -> str:
    if not (ending := picture_ending(data)):
        raise PictureError(f"{name} is not a PNG, JPEG or WebP picture.")
    picture = id_of(data)
    file = folders.kept_pictures() / f"{picture.removeprefix('sha256/')}{ending}"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file, synced=synced) as copy:
            copy.write_bytes(data)
    except OSError as error:
        raise PictureError(f"A copy of {name} could not be kept: {reason(error)}.") from error
    return picture


def id_of(data: bytes) -> str:
    # It loads OpenSSL, which the home screen should not wait for.
    from hashlib import sha256

    return f"sha256/{sha256(data).hexdigest()}"


def read_kept(picture: str) -> bytes | None:
    """None if the copy is missing, unreadable or damaged."""
    with suppress(PictureError):
        if (file := folders.picture_file(picture)) and id_of(data := read_picture(file)) == picture:
            return data
    return None


def kept_size(picture: str) -> int:
    with suppress(OSError):
        if file := folders.picture_file(picture):
            return file.stat().st_size
    return 0


def read_picture(path: Path) -> bytes:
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
