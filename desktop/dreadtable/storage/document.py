"""Reading a versioned JSON file, and saying in plain words what is wrong with one."""

import errno
from pathlib import Path

from msgspec import DecodeError, Struct, json

from dreadtable.core.files import patiently
from dreadtable.core.text import json_as_utf8

# What a damaged file can raise on its way into a struct.
DAMAGE = (ValueError, DecodeError, RecursionError)


class Foreign(Exception):
    """The file is something else."""


class Newer(Exception):
    """A later release wrote the file. The argument is its version."""


class _Stamp(Struct):
    format: object = None
    version: object = None


def read_bytes(path: Path, most: int) -> bytes:
    """Raises OSError."""
    # Opening a pipe would wait for ever.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not a file")
    if path.stat().st_size > most:
        raise OSError(errno.EFBIG, f"It is over {most >> 20} megabytes, and none of its kind is so large")
    return patiently(path.read_bytes)


def versioned(data: bytes, form: str, latest: int) -> tuple[bytes, int]:
    """The text as UTF-8, and its version of this format. Raises Foreign, Newer or one of DAMAGE."""
    try:
        data = json_as_utf8(data)
        stamp = json.decode(data, type=_Stamp)
    except (DecodeError, UnicodeError):
        opening = json.encode({"format": form})
        if data.lstrip().startswith(b"{") and (form.encode() in data or opening.startswith(data)):
            raise
        raise Foreign from None
    if stamp.format != form:
        raise Foreign
    version = stamp.version
    # Some editors write every number with a point.
    if isinstance(version, float) and version.is_integer():
        version = int(version)
    if type(version) is not int or version < 1:
        raise ValueError(f"it gives its format as {stamp.version!r:.40}")
    if version > latest:
        raise Newer(version)
    return data, version


def damage(cause: object) -> str:
    if isinstance(cause, UnicodeError):
        return "its text is not UTF-8"
    if isinstance(cause, RecursionError):
        return "it is nested too deeply"
    return "it is cut short" if "truncated" in str(cause) else str(cause)
