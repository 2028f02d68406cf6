"""The user's own pictures, kept by content so that a game outlives the file it was shown from.

Whatever here takes an id takes a sound's too.
"""

from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from dreadtable import folders
from dreadtable.core.files import picture_ending, reason, replacing
from dreadtable.core.sound_formats import MAX_SOUND_BYTES, is_sound, sound_ending

MAX_BYTES = 32 * 1024 * 1024


class PictureError(Exception):
    """A picture or a sound cannot be kept. The message names the file and the cause."""


def keep_picture(path: str | Path) -> str:
    """Copy a picture into the user's folder, and give its id, which says nothing of the file's name."""
    return keep_data(read_picture(Path(path)), Path(path).name)


def keep_known(picture: str, path: Path) -> None:
    """The same for one of a pack's many pictures, whose id is known. One that is there is not read."""
    with suppress(OSError):
        if (kept := folders.kept_file(picture)) and kept.stat().st_size == path.stat().st_size:
            return
    # Syncing each of a thousand files takes many seconds. One cut short by a power cut is copied again.
    if keep_data(read_picture(path, picture), path.name, synced=False, sounds=True) != picture:
        raise PictureError(f"{path.name} changed while it was being copied.")


def keep_all(pictures: Mapping[str, bytes]) -> None:
    """The same for pictures in memory, by id."""
    for picture, data in pictures.items():
        if not read_kept(picture):
            keep_data(data, "a sound" if is_sound(data) else "a picture", synced=False, sounds=True)


def keep_data(data: bytes, name: str, *, synced: bool = True, sounds: bool = False) -> str:
    """With `sounds`, it may be a sound."""
    if ending := picture_ending(data):
        folder = folders.kept_pictures()
    elif sounds and is_sound(data):
        folder, ending = folders.kept_sounds(), sound_ending(BytesIO(data))
    else:
        raise PictureError(f"{name} is not a PNG, JPEG or WebP picture.")
    picture = id_of(data)
    file = folder / f"{picture.partition('/')[2]}{ending}"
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

    start = folders.SOUND_ID if not picture_ending(data) and is_sound(data) else "sha256/"
    return start + sha256(data).hexdigest()


def most_bytes(picture: str) -> int:
    return MAX_SOUND_BYTES if picture.startswith(folders.SOUND_ID) else MAX_BYTES


def read_kept(picture: str) -> bytes | None:
    """None if the copy is missing, unreadable or damaged."""
    with suppress(PictureError):
        if (file := folders.kept_file(picture)) and id_of(data := read_picture(file, picture)) == picture:
            return data
    return None


def kept_size(picture: str) -> int:
    with suppress(OSError):
        if file := folders.kept_file(picture):
            return file.stat().st_size
    return 0


def read_picture(path: Path, picture: str = "") -> bytes:
    """Its id, if that is known, decides how large it may be."""
    most = most_bytes(picture)
    try:
        # Opening a pipe would wait for ever.
        if path.exists() and not path.is_file():
            raise PictureError(f"{path.name} is not a file.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise PictureError(f"{path.name} could not be opened: {reason(error)}.") from error
    except ValueError as error:
        raise PictureError(f"{str(path)!r} cannot be the name of a file.") from error
    if len(data) > most:
        raise PictureError(f"{path.name} is over {most >> 20} MB. Save a smaller copy.")
    return data
