"""Writing a new pack, all or nothing.

with new_pack(folder, "doom-pilgrim", "My scans") as pack:
    card = pack.free_id("Toll Gate")
    pack.add_card({"id": card, "name": "Toll Gate", "picture": pack.add_picture(card, data)})
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from dreadtable.core.cards import Written
from dreadtable.core.file_names import DEVICES
from dreadtable.core.files import claim
from dreadtable.packs.loading.listing import HEADER
from dreadtable.packs.loading.pack import FORMAT
from dreadtable.packs.loading.picture_checks import known_ending
from dreadtable.packs.parsing.encoder import as_yaml
from dreadtable.packs.staging import staged_folder

_FILE_BYTES = 256 * 1024


def slug(name: str, otherwise: str) -> str:
    """An id, and a file's name on any system, made from a title."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(one for one in letters if not unicodedata.combining(one) and one not in "'’")
    words = "-".join(re.findall("[a-z0-9]+", letters))[:60].strip("-") or otherwise
    return f"{words}-{otherwise}" if re.fullmatch(DEVICES, words) else words


class PackWriter:
    """Get one from `new_pack`. Pictures go straight to the disk, so any number of them fit in memory."""

    def __init__(self, folder: Path) -> None:
        # Where the pack is being made; it moves when the block ends.
        self.folder = folder
        self._cards: list[str] = []
        self._ids: set[str] = set()
        self._stems: set[str] = set()

    def free_id(self, name: str) -> str:
        """An id made from a card's name, which this writer has not given out before."""
        return claim(slug(name, "card"), self._ids)

    def add_picture(self, name: str, data: bytes) -> str:
        """Keep a PNG, JPEG or WebP (else ValueError). The result is for a card's `picture` or `reverse`."""
        path = f"pictures/{claim(slug(name, 'picture'), self._stems)}{known_ending(data)}"
        (self.folder / "pictures").mkdir(exist_ok=True)
        (self.folder / path).write_bytes(data)
        return path

    def add_card(self, card: Mapping[str, object] | Written) -> None:
        """A game's struct, or a dict with the keys that an author writes. Structs may stand inside it."""
        self._cards.append(as_yaml({"cards": [card]}).partition("\n")[2])

    def write_cards(self) -> None:
        """Put the cards so far into `folder`. `new_pack` does this at the end."""
        files: list[list[str]] = []
        size = _FILE_BYTES
        for card in self._cards:
            if size >= _FILE_BYTES:
                files.append([])
                size = 0
            files[-1].append(card)
            size += len(card.encode())
        for number, cards in enumerate(files, 1):
            name = "cards.yaml" if len(files) == 1 else f"cards-{number:02}.yaml"
            (self.folder / name).write_text("cards:\n" + "\n".join(cards), encoding="utf-8")


@contextmanager
def new_pack(folder: Path, game: str, name: str, about: str = "") -> Iterator[PackWriter]:
    """The pack appears at `folder` when the block ends. Any exception in it leaves nothing behind.

    Raises PackError if `folder` holds anything already, or the disk fails. The cards are not checked.
    """
    with staged_folder(folder) as stage:
        header = {"game": game, "name": name, "format": FORMAT} | ({"about": about} if about else {})
        (stage / HEADER).write_text(as_yaml(header), encoding="utf-8")
        writer = PackWriter(stage)
        yield writer
        writer.write_cards()
