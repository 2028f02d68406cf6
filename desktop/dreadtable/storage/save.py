"""The `.dread` file: one JSON document that records outcomes, not commands."""

import codecs
from pathlib import Path
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Raw, Struct, ValidationError, json

from dreadtable.core.history import Record
from dreadtable.storage.files import reason, write_whole

FORMAT = "dreadtable-save"
VERSION = 1
ENDING = ".dread"
MOST_BYTES = 64 * 1024 * 1024
_OPENING = json.encode({"format": FORMAT})


class SaveError(Exception):
    """A game cannot be saved or opened. The message names the file and the cause."""


class StoryLine(Struct, frozen=True):
    """A typed line of the journal, which follows `after` of the history's lines."""

    after: Annotated[int, Meta(ge=0)]
    text: str


class Save(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: Literal["drawn-to-evil", "doom-pilgrim"]
    id: str
    notes: str
    texts: dict[str, str]
    story: tuple[StoryLine, ...] = ()
    undid_a_reveal: bool
    cards: Raw
    table: Record
    gm: Record | None


class _Stamp(Struct):
    format: object = None
    version: object = None


def damaged(path: Path, cause: object) -> SaveError:
    if isinstance(cause, UnicodeError):
        cause = "its text is not UTF-8"
    elif isinstance(cause, RecursionError):
        cause = "it is nested too deeply"
    elif "truncated" in str(cause):
        cause = "it is cut short"
    return SaveError(f"{path.name} is damaged, and was left as it is: {cause}.")


def write_save(path: Path, save: Save) -> None:
    data = json.encode(save)
    if len(data) > MOST_BYTES:
        raise SaveError(f"{path} could not be saved: over {MOST_BYTES >> 20} MB, it would not open again.")
    try:
        write_whole(path, data)
    except OSError as error:
        raise SaveError(f"{path} could not be saved: {reason(error)}.") from error
    except ValueError as error:
        raise SaveError(f"{str(path)!r} cannot be the name of a file.") from error


def read_save(path: Path) -> Save:
    try:
        if path.exists() and not path.is_file():
            raise SaveError(f"{path} is not a file.")
        if path.stat().st_size > MOST_BYTES:
            raise SaveError(f"{path.name} is over {MOST_BYTES >> 20} MB, which no saved game is.")
        data = path.read_bytes()
    except OSError as error:
        raise SaveError(f"{path} could not be opened: {reason(error)}.") from error
    except ValueError as error:
        raise SaveError(f"{str(path)!r} cannot be the name of a file.") from error
    try:
        # As a text editor may have saved it.
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            data = data.decode("utf-16").encode()
        data = data.removeprefix(codecs.BOM_UTF8)
        _check_stamp(path, data)
        return json.decode(data, type=Save)
    except (ValueError, DecodeError, RecursionError) as error:
        raise damaged(path, error) from error


def _check_stamp(path: Path, data: bytes) -> None:
    if not data.strip():
        raise SaveError(f"{path.name} is empty.")
    foreign = SaveError(f"{path.name} is not a Dreadtable save.")
    try:
        stamp = json.decode(data, type=_Stamp)
    except (DecodeError, ValidationError):
        if data.lstrip().startswith(b"{") and (FORMAT.encode() in data or _OPENING.startswith(data)):
            raise
        raise foreign from None
    if stamp.format != FORMAT:
        raise foreign
    if isinstance(stamp.version, int) and stamp.version > VERSION:
        raise SaveError(
            f"{path.name} was saved by a newer Dreadtable (format {stamp.version}). Update to open it."
        )
    if stamp.version != VERSION:
        raise ValueError(f"it gives its format as {stamp.version!r}")
