"""The Game Master's own sounds. They are kept by content, beside the pictures and in the same way."""

from io import BytesIO
from pathlib import Path

from dreadtable import folders
from dreadtable.core.files import reason
from dreadtable.core.sound_formats import MAX_SOUND_BYTES, BadSound, sound_ending
from dreadtable.storage.pictures import PictureError, keep_data

_MISSING = "is missing from this computer", "Add its file or its pack again."
MISSING = str(BadSound(*_MISSING))


def keep_sound(path: Path) -> str:
    """Copy it into the user's folder, and give its id. Raises PictureError, which names it and the cause."""
    try:
        _check(path)
        with path.open("rb") as file:
            data = file.read(MAX_SOUND_BYTES + 1)
        # It may have changed since.
        sound_ending(BytesIO(data))
    except BadSound as error:
        raise PictureError(f"{path.name} {error}") from error
    except OSError as error:
        raise PictureError(f"{path.name} could not be opened: {reason(error)}.") from error
    return keep_data(data, path.name, sounds=True)


def playable(sound: str) -> Path:
    """The kept copy of the sound with this id. Raises BadSound."""
    if (file := folders.sound_file(sound)) is None:
        raise BadSound(*_MISSING)
    _check(file)
    return file


def _check(path: Path) -> None:
    try:
        # Opening a pipe would wait for ever.
        if path.exists() and not path.is_file():
            raise BadSound("is not a file", "Choose an MP3, Ogg, FLAC or WAV.")
        with path.open("rb") as file:
            sound_ending(file)
    except FileNotFoundError as error:
        raise BadSound("is missing") from error
    except OSError as error:
        raise BadSound(f"could not be opened: {reason(error)}") from error
