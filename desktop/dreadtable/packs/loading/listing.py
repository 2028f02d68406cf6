"""What packs the user has, by their headers alone."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dreadtable import folders
from dreadtable.core.files import is_inside, reason
from dreadtable.packs.parsing.nodes import read_nodes
from dreadtable.packs.problems import PackError, Problem
from dreadtable.views.table import GAME_TITLES

HEADER = "pack.yaml"
MYSTERY_FILE = "mystery.yaml"


class Listed(NamedTuple):
    """`game` is None if the header cannot be read; `read_pack(folder)` then says why."""

    name: str
    game: str | None
    folder: Path
    about: str = ""


def read_header(folder: Path) -> Listed:
    """Never raises: a broken pack is still listed, under its folder's name, so that it can be removed."""
    keys: dict[str, str] = {}
    header = folder / HEADER
    with suppress(PackError, OSError):
        if header.is_file() and is_inside(folder, header):
            keys = {key.text: value.text for key, value in read_nodes(header, []).pairs}
    game = keys.get("game", "").casefold().replace(" ", "-").replace("_", "-")
    name = keys.get("name") or folder.name
    return Listed(name, game if game in GAME_TITLES else None, folder, keys.get("about", ""))


def nested_packs(folder: Path) -> list[Path]:
    """Unzipping often adds a folder or two."""
    for pattern in (HEADER, f"*/{HEADER}", f"*/*/{HEADER}"):
        found = sorted(header.parent for header in folder.glob(pattern))
        if shown := [one for one in found if not any(p[0] == "." for p in one.relative_to(folder).parts)]:
            return shown
    return []


def read_nested_header(folder: Path) -> Listed:
    with suppress(OSError):
        if len(inner := nested_packs(folder)) == 1:
            return read_header(inner[0])
    return read_header(folder)


def list_packs(place: Path | None = None) -> list[Listed]:
    """The user's packs, or those in another place such as the bin, by name. See `listing_problem` too."""
    packs = []
    with suppress(OSError):
        shown = (one for one in (place or folders.user_packs()).iterdir() if not one.name.startswith("."))
        packs = [read_nested_header(folder) for folder in shown if os.path.isdir(folder)]  # noqa: PTH112
    return sorted(packs, key=lambda pack: (pack.name.casefold(), pack.folder))


def listing_problem(place: Path | None = None) -> Problem | None:
    """Why `list_packs` cannot list this place. One that does not exist yet is only empty."""
    place = place or folders.user_packs()
    try:
        # The final dot needs permission to enter the folder, as well as to list it.
        os.scandir(f"{place}{os.sep}.").close()
    except FileNotFoundError:
        return None
    except OSError as error:
        return unreadable_folder(place, error)
    return None


def unreadable_folder(folder: Path, error: OSError) -> Problem:
    return Problem(str(folder), 1, f"The folder cannot be read: {reason(error)}.", "Check its permissions.")


def list_bundled() -> list[Listed]:
    """The packs that come with the program, with each game's first pack before the others."""
    ids = sorted(folders.bundled_pack_ids(), key=lambda pack_id: pack_id not in GAME_TITLES)
    return [read_header(folders.bundled_pack(pack_id)) for pack_id in ids]


def find_bundled(name: str) -> Listed | None:
    """By its id or, in any case, its title."""
    packs = list_bundled()
    return next((one for one in packs if _folded(name) in (one.folder.name, _folded(one.name))), None)


def find_listed(name: str, place: Path | None = None) -> Listed | None:
    """By its folder's name or, in any case, its title. Raises PackError if several packs have the title."""
    home, packs = place or folders.user_packs(), list_packs(place)
    found = [pack for pack in packs if short_name(pack, home) == name] or [
        pack for pack in packs if _folded(pack.name) == _folded(name)
    ]
    if len(found) > 1:
        fix = f"Name one by its folder: {', '.join(short_name(pack, home) for pack in found)}."
        raise PackError.at(name, 1, f"{len(found)} of your packs have this name.", fix)
    return found[0] if found else None


def short_name(pack: Listed, place: Path) -> str:
    return pack.folder.relative_to(place).parts[0]


def _folded(name: str) -> str:
    # The name may have come by way of a path, which tidies its slashes.
    return unicodedata.normalize("NFC", str(Path(name))).casefold()


def holds_only_a_mystery(folder: Path) -> bool:
    """Whether its files are those that the editor saves, so that it has no cards to offer a game."""
    return {file.name for file in folder.glob("[!.]*.y*ml")} == {HEADER, MYSTERY_FILE}
