"""Finding a pack's folder, and the files in it that hold cards."""

import os
from contextlib import suppress
from pathlib import Path

from dreadtable import folders
from dreadtable.packs import limits
from dreadtable.packs.listing import HEADER as HEADER
from dreadtable.packs.problems import PackError, Problem
from dreadtable.views.table import GAME_TITLES

_ENDINGS = (".yaml", ".yml")


def find_pack(path: Path) -> Path:
    """`path` is the folder, its header, a folder above it, or a game's name for its bundled pack."""
    folder = path.parent if path.name == HEADER else path
    if (folder / HEADER).is_file():
        return folder
    if str(path) in GAME_TITLES and not path.exists():
        return folders.bundled_pack(str(path))
    if not folder.is_dir():
        message = "This is a file, and a pack is a folder." if folder.exists() else "There is no such folder."
        unzip = "Unzip it. " if folder.suffix.lower() == ".zip" else ""
        raise PackError.at(folder, 1, message, f"{unzip}Name the folder that holds {HEADER}.")
    # Unzipping often adds a folder or two.
    nested = sorted(folder.glob(f"*/{HEADER}")) or sorted(folder.glob(f"*/*/{HEADER}"))
    if len(nested) == 1:
        return nested[0].parent
    mend = "Add one, with the lines “game: …” and “name: …”."
    if nested:
        mend = f"Name one of the packs inside it: {', '.join(str(one.parent) for one in nested)}."
    elif alike := sorted(file.name for file in folder.iterdir() if file.name.lower().startswith("pack.y")):
        mend = f"Rename {alike[0]} to {HEADER}."
    raise PackError.at(folder / HEADER, 1, f"The folder has no {HEADER}.", mend)


def card_files(folder: Path, problems: list[Problem]) -> list[Path]:
    """The YAML files beside the header. One that seems meant for the pack, but is not read, is a warning."""
    files = []
    for file in sorted([*folder.iterdir(), *folder.glob("*/*")]):
        name, parts = file.name.lower(), file.relative_to(folder).parts
        if any(part.startswith(".") for part in parts) or name == HEADER:
            continue
        if name.endswith(_ENDINGS) and len(parts) == 1:
            files.append(file)
        elif name.removesuffix(".txt").endswith(_ENDINGS):
            mend = f"Move it beside {HEADER}." if len(parts) > 1 else "Take “.txt” off its name."
            problems.append(Problem(str(file), 1, "This file is not read.", mend, "warning"))
    return files


def pack_files(folder: Path) -> list[Path]:
    """Every file of a pack, but for hidden ones and links that lead out. Raises PackError past the limits."""
    files, entries, waiting = [], 0, [folder]
    while waiting:
        with suppress(OSError), os.scandir(waiting.pop()) as listing:
            for entry in listing:
                if entry.name.startswith("."):
                    continue
                if (entries := entries + 1) > limits.MOST_FILES:
                    message = f"The folder holds over {limits.MOST_FILES:,} files."
                    raise PackError.at(folder, 1, message, "Give the pack a folder of its own, or split it.")
                path = Path(entry.path)
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(path)
                elif is_inside(folder, path) and path.is_file() if entry.is_symlink() else entry.is_file():
                    files.append(path)
    return sorted(files)


def is_inside(folder: Path, file: Path) -> bool:
    # Unlike Path.resolve, realpath does not raise on a loop of links.
    return Path(os.path.realpath(file)).is_relative_to(os.path.realpath(folder))


def inside(folder: Path, file: Path) -> Path:
    if not is_inside(folder, file) or not file.is_file():
        raise PackError.at(file, 1, "This is not a file inside the pack.", "Put a copy of it there.")
    return file
