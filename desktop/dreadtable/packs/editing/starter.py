"""A small pack that plays as it is, for an author to change."""

import shutil
from pathlib import Path

from dreadtable import folders
from dreadtable.packs.editing.create import new_pack
from dreadtable.packs.loading.pack import read_words
from dreadtable.views.table import DRAWN_TO_EVIL

MYSTERY_FILE = "mystery.yaml"


def write_mystery_starter(folder: Path, name: str) -> None:
    """A mystery that runs itself. Raises PackError if `folder` holds anything."""
    with new_pack(folder, DRAWN_TO_EVIL, name) as pack:
        shutil.copyfile(folders.resource(f"starters/mystery/{MYSTERY_FILE}"), pack.folder / MYSTERY_FILE)


def write_starter(folder: Path, game: str, name: str) -> None:
    """Raises PackError if `folder` holds anything. The pictures are borrowed from the bundled pack."""
    bundled = folders.bundled_pack(game)
    with new_pack(folder, game, name) as pack:
        files = list(folders.resource(f"starters/{game}").glob("[!.]*.yaml"))
        for file in [*files, bundled / "base.yaml"] if game == DRAWN_TO_EVIL else files:
            shutil.copyfile(file, pack.folder / file.name)
        contents = read_words(pack.folder).contents
        (pack.folder / "pictures").mkdir()
        for card in contents.cards if contents else ():
            picture = card.picture or f"pictures/{card.id if card.kind == 'base' else card.kind}.webp"
            shutil.copyfile(bundled / picture, pack.folder / picture)
