"""The `.dread` file: one JSON document that records outcomes, not commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct, json
from msgspec.structs import replace

from dreadtable.core.files import reason
from dreadtable.core.history import Record
from dreadtable.core.text import json_as_utf8
from dreadtable.storage.document import DAMAGE, Foreign, Newer, damage, read_bytes, stamped
from dreadtable.storage.files import write_whole
from dreadtable.storage.giving_way import giving_way
from dreadtable.storage.limits import check_limits, check_parts, check_values, count_values

FORMAT = "dreadtable-save"
VERSION = 1
ENDING = ".dread"
MAX_BYTES = 64 * 1024 * 1024
_ITEMS_AT_A_TIME = 100


class SaveError(Exception):
    """A game cannot be saved or opened. The message names the file and the cause."""


class StoryLine(Struct, frozen=True):
    """A typed line of the journal, which follows `after` of the history's lines."""

    after: Annotated[int, Meta(ge=0)]
    text: str


class Cover(Struct, frozen=True):
    """What a list of games shows of one. It holds no secret."""

    picture: str = ""
    progress: str = ""


class Save(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: Literal["drawn-to-evil", "doom-pilgrim"]
    id: str
    cover: Cover = Cover()
    notes: str
    texts: dict[str, str]
    story: tuple[StoryLine, ...] = ()
    undid_a_reveal: bool
    cards: Raw
    gm: Record | None
    # Last, so that a file cut short loses its history before anything else.
    table: Record


def damaged(path: Path, cause: object) -> SaveError:
    return SaveError(f"{path.name} is damaged, and was left as it is: {damage(cause)}.")


@contextmanager
def failing_to_be(done: str, path: Path) -> Iterator[None]:
    """Put the system's refusals in plain words."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"{path} could not be {done}: {reason(error)}.") from error
    except ValueError as error:
        raise SaveError(f"{str(path)!r} cannot be the name of a file.") from error


def _in_pieces(save: Save) -> Iterator[bytes]:
    """Its JSON. It ends in three lists, which in a long game would hold up the window if encoded at once."""
    table = save.table
    rest = json.encode(replace(save, table=replace(table, journal=(), steps=(), undone=())))
    *befores, end = rest.rsplit(b"[]", 3)
    for before, items in zip(befores, (table.journal, table.steps, table.undone), strict=True):
        yield before + b"["
        for at in range(0, len(items), _ITEMS_AT_A_TIME):
            yield b"," * bool(at) + json.encode(items[at : at + _ITEMS_AT_A_TIME])[1:-1]
        yield b"]"
    yield end


def write_save(path: Path, save: Save, *, last_is_sound: bool = False) -> bytes:
    """Returns what it wrote. `last_is_sound` spares parsing the old file, which would hold up the window."""
    pieces, values = [], 0
    for piece in giving_way(_in_pieces(save)):
        pieces.append(piece)
        values += count_values(piece)
    data = b"".join(pieces)
    if len(data) > MAX_BYTES:
        raise SaveError(f"{path} could not be saved: over {MAX_BYTES >> 20} MB, it would not open again.")
    try:
        check_values(values)
        typed = len(json.encode((save.notes, save.texts, save.story)))
        check_parts((save.table, save.gm), len(save.story), typed, save.cards)
    except DAMAGE as error:
        raise SaveError(f"{path} could not be saved: {damage(error)}, and would not open again.") from error
    with failing_to_be("saved", path):
        write_whole(path, data, keep_last=True, last_is_sound=last_is_sound)
    return data


def save_bytes(path: Path) -> bytes:
    with failing_to_be("opened", path):
        return read_bytes(path, MAX_BYTES)


def read_save(path: Path) -> Save:
    return decode_save(save_bytes(path), path)


class _Front(Struct):
    format: str
    version: int
    game: Literal["drawn-to-evil", "doom-pilgrim"]
    cover: Cover = Cover()


def read_cover(path: Path) -> tuple[str, Cover] | None:
    """Which game a save is of, and its cover, without building the rest. None if it cannot be read."""
    try:
        front = json.decode(json_as_utf8(save_bytes(path)), type=_Front)
    except (SaveError, *DAMAGE):
        return None
    return (front.game, front.cover) if (front.format, front.version) == (FORMAT, VERSION) else None


def decode_save(data: bytes, path: Path) -> Save:
    if not data.strip():
        raise SaveError(f"{path.name} is empty.")
    try:
        check_limits(data)
        data = stamped(data, FORMAT, VERSION)
        return json.decode(data, type=Save)
    except Foreign:
        raise SaveError(f"{path.name} is not a Dreadtable save.") from None
    except Newer as version:
        message = f"{path.name} was saved by a newer Dreadtable (format {version}). Update to open it."
        raise SaveError(message) from None
    except DAMAGE as error:
        raise damaged(path, error) from error
