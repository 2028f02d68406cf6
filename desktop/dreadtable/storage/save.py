"""The `.dread` file: one JSON document that records outcomes, not commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct, json
from msgspec.structs import replace

from dreadtable.core.files import reason
from dreadtable.core.history import Record
from dreadtable.storage.document import DAMAGE, Foreign, Newer, damage, read_bytes, versioned
from dreadtable.storage.files import write_whole
from dreadtable.storage.limits import (
    MAX_BYTES,
    check_history,
    check_limits,
    check_rest,
    check_values,
    count_values,
)

FORMAT = "dreadtable-save"
VERSION = 2
ENDING = ".dread"


class SaveError(Exception):
    """A game cannot be saved or opened. The message names the file and the cause."""


class ChangedElsewhere(SaveError):
    """Another running copy, or another program, has put something else in the file."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} has been changed since it was opened here.")


class StoryLine(Struct, frozen=True):
    """A typed line of the journal, which follows `after` of the history's events."""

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


def not_a_save(path: Path) -> SaveError:
    return SaveError(f"{path.name} is not a Dreadtable save.")


def newer(path: Path, version: object = None) -> SaveError:
    number = f" (format {version})" if version else ""
    return SaveError(f"{path.name} was saved by a newer Dreadtable{number}. Update to open it.")


@contextmanager
def failing_to_be(done: str, path: Path) -> Iterator[None]:
    """Put the system's refusals in plain words."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"{path} could not be {done}: {reason(error)}.") from error
    except ValueError as error:
        raise SaveError(f"{str(path)!r} cannot be the name of a file.") from error


def check_reopens(path: Path, save: Save, length: int, values: int) -> None:
    """`length` and `values` measure its JSON. Raises SaveError if that is past a limit."""
    if length > MAX_BYTES:
        raise SaveError(f"{path} could not be saved: over {MAX_BYTES >> 20} MB, it would not open again.")
    try:
        check_values(values)
        for record in filter(None, (save.table, save.gm)):
            check_history(record.state, len(record.events) + len(save.story))
        check_rest(len(json.encode((save.notes, save.texts, save.story))), save.cards)
    except DAMAGE as error:
        raise SaveError(f"{path} could not be saved: {damage(error)}, and would not open again.") from error


def write_save(path: Path, save: Save, *, keep_last: bool = True) -> bytes:
    """Returns what it wrote. With `keep_last`, the file that it replaces becomes the backup."""
    data = json.encode(replace(save, table=save.table.trimmed(), gm=save.gm and save.gm.trimmed()))
    check_reopens(path, save, len(data), count_values(data))
    with failing_to_be("saved", path):
        write_whole(path, data, keep_last=keep_last)
    return data


def save_bytes(path: Path) -> bytes:
    with failing_to_be("opened", path):
        return read_bytes(path, MAX_BYTES)


def decode_save(data: bytes, path: Path) -> Save:
    return decode_versioned(data, path)[0]


def decode_versioned(data: bytes, path: Path) -> tuple[Save, int]:
    """The save in the present format, and the version that it was written in. Raises SaveError."""
    if not data.strip():
        raise SaveError(f"{path.name} is empty.")
    try:
        check_limits(data)
        data, version = versioned(data, FORMAT, VERSION)
        if version < VERSION:
            # The home screen should not wait for it.
            from dreadtable.storage.migrations import migrated

            data = migrated(data, version)
        return json.decode(data, type=Save), version
    except Foreign:
        raise not_a_save(path) from None
    except Newer as error:
        raise newer(path, error) from None
    except DAMAGE as error:
        raise damaged(path, error) from error
