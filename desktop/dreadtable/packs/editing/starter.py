"""A small pack that plays as it is, for an author to change."""

import shutil
from pathlib import Path

from dreadtable import folders
from dreadtable.packs.editing.create import new_pack
from dreadtable.packs.loading.pack import read_words
from dreadtable.views.table import DRAWN_TO_EVIL


def write_starter(folder: Path, game: str, name: str) -> None:
    """Raises PackError if `folder` holds anything. The pictures are borrowed from the bundled pack."""
    bundled = folders.bundled_pack(game)
    with new_pack(folder, game, name) as pack:
        files = list(folders.resource(f"starters/{game}").glob("*.yaml"))
        for file in [*files, bundled / "base.yaml"] if game == DRAWN_TO_EVIL else files:
            shutil.copyfile(file, pack.folder / file.name)
        contents = read_words(pack.folder).contents
        (pack.folder / "pictures").mkdir()
        for card in contents.cards if contents else ():
            picture = card.picture or f"pictures/{card.id if card.kind == 'base' else card.kind}.webp"
            shutil.copyfile(bundled / picture, pack.folder / picture)
