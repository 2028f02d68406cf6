"""Whether a file is a picture or a sound of a size that a pack may hold, by its header, and its hash."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path
from typing import BinaryIO

from dreadtable.core.files import picture_ending
from dreadtable.core.sound_formats import BadSound, sound_ending
from dreadtable.folders import SOUND_ID
from dreadtable.packs.limits import MAX_PICTURE_BYTES, MAX_PIXELS, MB

# A file system's clock may be too coarse to tell apart two writes this close.
_SETTLED_SECONDS = 2


class BadPicture(ValueError):
    """`fault` ends the sentence “The picture …”."""

    def __init__(self, fault: str, fix: str) -> None:
        super().__init__(f"The picture {fault}. {fix}")
        self.fault, self.fix = fault, fix


def known_ending(data: bytes) -> str:
    if ending := picture_ending(data):
        return ending
    raise BadPicture("is not a WebP, PNG or JPEG file", "Save it as one of those.")


def picture_hash(file: Path) -> str:
    """Raises BadPicture or OSError. A file that has not changed is not read again."""
    status = file.stat()
    if status.st_size > MAX_PICTURE_BYTES:
        raise BadPicture(f"is over {MAX_PICTURE_BYTES // MB} MB", "Save a smaller copy.")
    return _once(_hash, file, status)


def sound_id(file: Path) -> str:
    """Raises BadSound or OSError."""
    return _once(_sound_id, file, file.stat())


def kept_id(file: Path) -> str:
    """The id that a copy of it would be kept under. Empty for any other kind of file. Raises OSError."""
    with suppress(BadPicture):
        return f"sha256/{picture_hash(file)}"
    with suppress(BadSound):
        return sound_id(file)
    return ""


def _once(read: Callable[[Path], str], file: Path, status: os.stat_result) -> str:
    settled = time.time() - max(status.st_mtime, status.st_ctime) > _SETTLED_SECONDS
    return _remembered(read, file, _stamp(status)) if settled else read(file)


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(20_000)
def _remembered(read: Callable[[Path], str], file: Path, _stamp: tuple[int, ...]) -> str:
    return read(file)


def _sound_id(file: Path) -> str:
    with file.open("rb") as data:
        sound_ending(data)
        data.seek(0)
        return SOUND_ID + file_digest(data, "sha256").hexdigest()


def _hash(file: Path) -> str:
    with file.open("rb") as data:
        width, height = _size(data)
        if width * height > MAX_PIXELS:
            fault = f"is {width:,} × {height:,}, which is over {MAX_PIXELS // 10**6} million pixels"
            raise BadPicture(fault, "Save a smaller copy.")
        data.seek(0)
        return file_digest(data, "sha256").hexdigest()


def _size(data: BinaryIO) -> tuple[int, int]:
    from PIL.Image import Image
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    readers: dict[str, Callable[[BinaryIO], Image]] = {
        ".png": PngImageFile,
        ".jpg": JpegImageFile,
        ".webp": WebPImageFile,
    }
    decoder = readers[known_ending(data.read(12))]
    data.seek(0)
    try:
        return decoder(data).size
    # Pillow raises many kinds of error for a damaged header.
    except Exception as error:
        raise BadPicture("is damaged", "Open it in a picture editor, and save it again.") from error
