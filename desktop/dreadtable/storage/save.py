"""The `.dread` file: one JSON document that records outcomes, not commands."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct, json
from msgspec.structs import replace

from dreadtable.core.files import check_name, reason
from dreadtable.core.history import Record
from dreadtable.storage import embedded_pictures
from dreadtable.storage.document import DAMAGE, Foreign, Newer, damage, versioned
from dreadtable.storage.files import write_whole
from dreadtable.storage.limits import (
    MAX_BYTES,
    check_history,
    check_limits,
    check_rest,
    check_values,
    count_values,
)
from dreadtable.storage.picture_ids import picture_ids
from dreadtable.storage.pictures import kept_size, read_kept

FORMAT = "dreadtable-save"
VERSION = 2
ENDING = ".dread"


class SaveError(Exception):
    """A game cannot be saved or opened. The message names the file and the cause."""


class NotASave(SaveError):
    """The file is something else."""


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
    return NotASave(f"{path.name} is not a Dreadtable save.")


def newer(path: Path, version: object = None) -> SaveError:
    number = f" (format {version})" if version else ""
    return SaveError(f"{path.name} was saved by a newer Dreadtable{number}. Update to open it.")


@contextmanager
def failing_to_be(done: str, path: Path) -> Iterator[None]:
    """Turn an error from the system into a SaveError that names the file and the cause."""
    try:
        check_name(path)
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


def write_save(
    path: Path, save: Save, *, keep_last: bool = True, pictures: Mapping[str, bytes] | None = None
) -> bytes:
    """Returns what it wrote. With `keep_last`, the file that it replaces becomes the backup."""
    data = json.encode(_trimmed(save))
    check_reopens(path, save, len(data), count_values(data))
    data = embedded_pictures.joined(data, pictures or {})
    with failing_to_be("saved", path):
        write_whole(path, data, keep_last=keep_last)
    return data


def _trimmed(save: Save) -> Save:
    return replace(save, table=save.table.trimmed(), gm=save.gm and save.gm.trimmed())


def pictures_to_embed(
    path: Path, save: Save, wanted: bool | None = None, held: Mapping[str, bytes] | None = None
) -> dict[str, bytes] | None:
    """Those of the game's pictures that are `held`, in the store, or in the file that is to be replaced.

    None if the file is to have none. Unless `wanted` says, it has them if it had them. Raises SaveError.
    """
    if wanted is False or not (used := picture_ids(_trimmed(save))):
        return None
    at_hand = dict(held or {})
    with suppress(OSError, *DAMAGE):
        if old := embedded_pictures.split(embedded_pictures.read_file(path))[1]:
            wanted = True
            at_hand |= embedded_pictures.decode_pictures(old)
    if not wanted:
        return None
    try:
        embedded_pictures.check_sizes({one: len(at_hand.get(one, b"")) or kept_size(one) for one in used})
    except ValueError as error:
        cause = f"{error}. Save it under another name without them, and share the pack"
        raise SaveError(f"{path} could not be saved with its pictures, since {cause}.") from error
    return {one: data for one in used if (data := at_hand.get(one) or read_kept(one))}


def file_bytes(path: Path) -> bytes:
    with failing_to_be("opened", path):
        return embedded_pictures.read_file(path)


def split_file(data: bytes, path: Path) -> tuple[bytes, memoryview | None]:
    """The game's JSON, and that of any pictures. Raises SaveError."""
    game, pictures = embedded_pictures.split(data)
    if len(game) > MAX_BYTES:
        raise damaged(path, f"it holds over {MAX_BYTES >> 20} MB besides its pictures")
    return game, pictures


def save_bytes(path: Path) -> bytes:
    """The game's JSON, without any pictures."""
    return split_file(file_bytes(path), path)[0]


def decode_save(data: bytes, path: Path) -> Save:
    return decode_versioned(data, path)[0]


def decode_versioned(data: bytes, path: Path) -> tuple[Save, int]:
    """The save in the present format, and the version that it was written in. Raises SaveError."""
    if not data.strip():
        raise NotASave(f"{path.name} is empty.")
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
