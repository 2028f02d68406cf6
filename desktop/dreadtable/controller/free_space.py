"""What can be deleted from the user's folder: deleted games, removed packs and unused pictures and sounds."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from dreadtable import folders
from dreadtable.core.files import patiently
from dreadtable.core.progress import Progress, unwatched
from dreadtable.packs.loading.folder import pack_files
from dreadtable.packs.loading.listing import list_packs, listing_problem
from dreadtable.packs.loading.picture_checks import kept_id
from dreadtable.packs.problems import PackError, Problem
from dreadtable.storage import saved_games
from dreadtable.storage.pictures_in_use import stored_references
from dreadtable.storage.save import SaveError, failing_to_be

Kind = Literal["games", "packs", "pictures"]


class Clutter(NamedTuple):
    # Each game, pack or picture, with the bytes that deleting it frees.
    sizes: dict[Path, int]
    # While anything is here, `sizes` is empty.
    unreadable: tuple[Path, ...] = ()


def survey(in_memory: set[str], progress: Progress = unwatched) -> dict[Kind, Clutter]:
    """`in_memory` is the pictures of the open game and of Memories, which may be on no disk yet."""
    return {
        "games": _deleted_games(),
        "packs": _removed_packs(),
        "pictures": _unused_pictures(in_memory, progress),
    }


def delete(kind: Kind, agreed: Clutter, in_memory: set[str], progress: Progress = unwatched) -> int:
    """Delete what was agreed to, unless it has come into use since. Returns the bytes freed.

    Raises SaveError for the first that could not be deleted, once it has deleted all that it can.
    """
    if kind == "pictures":
        now = _unused_pictures(in_memory, progress)
    else:
        now = _deleted_games() if kind == "games" else _removed_packs()
    doomed = {path: size for path, size in now.sizes.items() if path in agreed.sizes}
    failures = []
    for done, path in enumerate(doomed):
        progress(done, len(doomed))
        try:
            _delete(kind, path)
        except SaveError as failure:
            failures.append(failure)
    if failures:
        raise failures[0]
    return sum(doomed.values())


def _delete(kind: Kind, path: Path) -> None:
    with failing_to_be("deleted", path):
        if kind == "games":
            saved_games.destroy(path)
        elif path.is_dir() and not path.is_symlink():
            patiently(shutil.rmtree, path)
        else:
            patiently(path.unlink)


def _size(path: Path) -> int:
    """What a link leads to is not deleted, and so is not counted."""
    with suppress(OSError):
        if path.is_dir() and not path.is_symlink():
            return sum(map(_size, path.iterdir()))
        return path.lstat().st_size
    return 0


def _listing(folder: Path) -> Clutter:
    try:
        return Clutter({path: _size(path) for path in folder.iterdir() if not path.name.startswith(".")})
    except OSError:
        return Clutter({}, (folder,) if os.path.lexists(folder) else ())


def _deleted_games() -> Clutter:
    files, unreadable = _listing(saved_games.deleted_folder())
    games = [path for path in files if path.suffix in saved_games.ENDINGS]
    return Clutter({one: sum(map(_size, (one, *saved_games.companions(one)))) for one in games}, unreadable)


def _removed_packs() -> Clutter:
    files, unreadable = _listing(folders.removed_packs())
    return Clutter({path: size for path, size in files.items() if os.path.isdir(path)}, unreadable)  # noqa: PTH112


def id_in_store(path: Path) -> str:
    """Empty for a file that Dreadtable did not put there."""
    if not re.fullmatch(r"[0-9a-f]{64}", path.stem):
        return ""
    if path.parent == folders.kept_sounds():
        return folders.SOUND_ID + path.stem if path.suffix in folders.SOUND_ENDINGS else ""
    return f"sha256/{path.stem}" if path.suffix in (".png", ".jpg", ".webp") else ""


def _unused_pictures(in_memory: set[str], progress: Progress) -> Clutter:
    # Listed first, so that a picture which arrives during the search is left alone.
    pictures, sounds = _listing(folders.kept_pictures()), _listing(folders.kept_sounds())
    files = pictures.sizes | sounds.sizes
    unused = {
        path: size for path, size in files.items() if (kept := id_in_store(path)) and kept not in in_memory
    }
    if not unused:
        return Clutter({}, pictures.unreadable + sounds.unreadable)
    unreadable: list[Path] = []
    used: set[str] = set()
    for references in (stored_references(unreadable), _in_packs(unreadable)):
        for found in references:
            used |= found
            progress(min(len(used), len(files)), len(files))
    if unreadable:
        return Clutter({}, tuple(dict.fromkeys(unreadable)))
    return Clutter({path: size for path, size in unused.items() if id_in_store(path) not in used})


def _in_packs(unreadable: list[Path]) -> Iterator[set[str]]:
    if listing_problem():
        unreadable.append(folders.user_packs())
    for pack in list_packs():
        closed: list[Problem] = []
        try:
            for file in pack_files(pack.folder, closed):
                yield {kept_id(file)}
        except (PackError, OSError) as error:
            unreadable.append(Path(getattr(error, "filename", None) or pack.folder))
        unreadable += [Path(problem.file) for problem in closed]
