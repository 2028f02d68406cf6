"""Finding a pack's folder, and the files in it that hold cards."""

import os
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from dreadtable import folders
from dreadtable.core.files import is_file, is_inside
from dreadtable.packs import limits
from dreadtable.packs.loading.listing import (
    HEADER,
    find_bundled,
    find_listed,
    list_packs,
    listing_problem,
    nested_packs,
    unreadable_folder,
)
from dreadtable.packs.problems import PackError, Problem, suggest
from dreadtable.views.table import GAME_TITLES

_ENDINGS = (".yaml", ".yml")


def find_pack(path: Path) -> Path:
    """`path` is the folder, its header, a folder above it, a zip, or an installed pack's name or id."""
    folder = path.parent if path.name == HEADER else path
    if is_file(folder / HEADER):
        return folder
    if is_zip(path):
        from dreadtable.packs.loading.archive import unzipped

        return _pack_within(unzipped(path), path)
    if folder.is_dir() and nested_packs(folder):
        return _pack_within(folder, folder)
    if str(path) in GAME_TITLES:
        return folders.bundled_pack(str(path))
    if not path.is_absolute() and (listed := find_listed(str(path)) or find_bundled(str(path))):
        return listed.folder
    if folder.is_dir():
        return _pack_within(folder, folder)
    fix = f"Name the folder that holds {HEADER}, a zip of it, or one of your packs."
    if folder.exists():
        fix += " To make a pack from a PDF, pictures or a spreadsheet, import it."
        raise PackError.at(folder, 1, "This is a file, and a pack is a folder or a zip.", fix)
    if not path.is_absolute() and (problem := listing_problem()):
        raise PackError([problem])
    names = [*folders.bundled_pack_ids(), *(pack.name for pack in list_packs())]
    raise PackError.at(folder, 1, "There is no such folder or pack.", suggest(str(path), names, fix))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 (Path's may raise)


def _pack_within(folder: Path, shown: Path) -> Path:
    nested = nested_packs(folder)
    if len(nested) == 1:
        return nested[0]
    zipped = folder != shown
    fix = "Add one, with the lines “game: …” and “name: …”, or import the pictures."
    if nested:
        names = ", ".join(str(shown / one.relative_to(folder)) for one in nested)
        fix = f"{'Unzip it, and name' if zipped else 'Name'} one of the packs inside it: {names}."
    elif alike := sorted(file.name for file in folder.iterdir() if file.name.lower().startswith("pack.y")):
        fix = f"Rename {alike[0]} to {HEADER}."
    elif deep := next(folder.glob(f"*/*/*/{HEADER}"), None):
        fix = f"The one in {shown / deep.parent.relative_to(folder)} is too deep. Name that folder."
    raise PackError.at(shown / HEADER, 1, f"The {'zip' if zipped else 'folder'} has no {HEADER}.", fix)


def card_files(folder: Path, files: list[Path], problems: list[Problem]) -> list[Path]:
    """The YAML files beside the header. One that seems meant for the pack, but is not read, is a warning."""
    found = []
    # `files` omits broken links and links that lead outside, but such a card file needs its error.
    for file in sorted({*folder.iterdir(), *(one for one in files if ".y" in one.name.lower())}):
        name, beside = file.name.lower(), file.parent == folder
        if name.startswith(".") or name == HEADER:
            continue
        if name.endswith(_ENDINGS) and beside:
            found.append(file)
        elif name.removesuffix(".txt").endswith(_ENDINGS):
            fix = "Take “.txt” off its name." if beside else f"Move it beside {HEADER}."
            problems.append(Problem(str(file), 1, "This file is not read.", fix, "warning"))
    return found


def pack_files(folder: Path, problems: list[Problem] | None = None) -> list[Path]:
    """Every file of a pack, except hidden ones and links that lead out. Raises PackError past the limit.

    A folder that cannot be read is skipped, with a warning in `problems`.
    """
    files, entries, waiting = [], 0, [folder]
    while waiting:
        here = waiting.pop()
        try:
            with os.scandir(here) as listing:
                found = list(islice(listing, limits.MAX_FILES + 1))
        except OSError as error:
            if problems is not None and here != folder:
                problems.append(replace(unreadable_folder(here, error), severity="warning"))
            continue
        if (entries := entries + len(found)) > limits.MAX_FILES:
            message = f"The pack has over {limits.MAX_FILES:,} files."
            raise PackError.at(folder, 1, message, "Give the pack a folder of its own, or split it.")
        for entry in found:
            path = here / entry.name
            if entry.name.startswith(".") or (entry.is_symlink() and not _is_safe_link(folder, path)):
                continue
            if entry.is_dir():
                waiting.append(path)
            elif entry.is_file():
                files.append(path)
    return sorted(files, key=str)


def _is_safe_link(folder: Path, link: Path) -> bool:
    return os.path.exists(link) and is_inside(folder, link) and not is_inside(link, link.parent)  # noqa: PTH110


def inside(folder: Path, file: Path) -> Path:
    if not is_inside(folder, file) or not file.is_file():
        raise PackError.at(file, 1, "This is not a file inside the pack.", "Put a copy of it there.")
    return file
