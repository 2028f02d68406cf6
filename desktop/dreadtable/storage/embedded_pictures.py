"""The pictures and sounds that a `.dread` file can carry, as base64 under its last key.

They are cut out before the rest is read, so that the limits on a game hold with or without them.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import json

from dreadtable.core.files import picture_ending
from dreadtable.core.text import json_as_utf8
from dreadtable.folders import SOUND_ID
from dreadtable.storage.document import read_bytes
from dreadtable.storage.limits import MAX_BYTES, MAX_EMBEDDED_BYTES, MAX_EMBEDDED_PICTURES
from dreadtable.storage.pictures import id_of, most_bytes

_KEY = '"picture_files"'
_START = re.compile(_KEY.encode() + rb'\s*:\s*(?=\{\s*"sha256)')
_ROOM_FOR_IDS = 100 * MAX_EMBEDDED_PICTURES
# Base64 takes four bytes for three.
MAX_FILE_BYTES = MAX_BYTES + MAX_EMBEDDED_BYTES * 4 // 3 + _ROOM_FOR_IDS


def read_file(path: Path) -> bytes:
    """Only a file with pictures may be larger than a game. Raises OSError."""
    most = MAX_BYTES
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        with path.open("rb") as file:
            start = file.read(MAX_BYTES)
        if _KEY.encode() in start or _KEY.encode("utf-16-le") in start:
            most = MAX_FILE_BYTES
    return read_bytes(path, most)


def split(data: bytes) -> tuple[bytes, memoryview | None]:
    """The game's JSON, and that of its pictures. The game is whole even if they are cut short."""
    with suppress(UnicodeError):
        data = json_as_utf8(data)
    if not (found := _START.search(data)):
        return data, None
    # Neither an id nor base64 holds a brace.
    end = data.find(b"}", found.end()) + 1
    rest = data[end:] if end else b"}"
    return data[: found.end()] + b"null" + rest, memoryview(data)[found.end() : end or None]


def decode_pictures(text: memoryview) -> dict[str, bytes]:
    """By id, each checked against it. Raises one of DAMAGE."""
    step = 1 << 20
    count = sum(bytes(text[at : at + step]).count(b":") for at in range(0, len(text), step))
    _check_totals(count, (len(text) - _ROOM_FOR_IDS) * 3 // 4)
    pictures = json.decode(text, type=dict[str, bytes])
    check_sizes({picture: len(data) for picture, data in pictures.items()})
    for picture, data in pictures.items():
        if id_of(data) != picture:
            raise ValueError(f"one of its {_kind(picture)}s does not match its hash")
        # Only a sound is given a sound's id.
        if _kind(picture) == "picture" and not picture_ending(data):
            raise ValueError("one of its pictures is not a PNG, JPEG or WebP")
    return pictures


def _kind(picture: str) -> str:
    return "sound" if picture.startswith(SOUND_ID) else "picture"


def check_sizes(sizes: Mapping[str, int]) -> None:
    """By id. Raises ValueError past a limit."""
    _check_totals(len(sizes), sum(sizes.values()))
    for picture, size in sizes.items():
        if size > most_bytes(picture):
            raise ValueError(f"it holds a {_kind(picture)} of over {most_bytes(picture) >> 20} MB")


def _check_totals(count: int, size: int) -> None:
    if count > MAX_EMBEDDED_PICTURES:
        raise ValueError(f"it holds over {MAX_EMBEDDED_PICTURES:,} pictures")
    if size > MAX_EMBEDDED_BYTES:
        raise ValueError(f"it holds over {MAX_EMBEDDED_BYTES >> 20} MB of pictures and sounds")


def joined(game: bytes, pictures: Mapping[str, bytes]) -> bytes:
    if not pictures:
        return game
    return b"".join((game[:-1], f",{_KEY}:".encode(), json.encode(dict(sorted(pictures.items()))), b"}"))
