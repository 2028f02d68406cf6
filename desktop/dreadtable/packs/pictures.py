"""Finding each card's picture, and giving it an id that outlives the pack's folder."""

import re
import unicodedata
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path

from dreadtable import folders
from dreadtable.games.evil.cards import Card
from dreadtable.games.pilgrim.cards import Encounter
from dreadtable.packs.folder import is_inside
from dreadtable.packs.problems import suggest
from dreadtable.packs.reader import Reader

PICTURE_ENDINGS = (".webp", ".png", ".jpg", ".jpeg")
_SIGNATURES = {".png": rb"\x89PNG", ".jpg": rb"\xff\xd8\xff", ".webp": rb"RIFF.{4}WEBP"}


def picture_ending(data: bytes) -> str:
    for ending, start in _SIGNATURES.items():
        if re.match(start, data, re.DOTALL):
            return ending
    raise ValueError("It is not a WebP, PNG or JPEG file.")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Pictures:
    def __init__(self, folder: Path, game: str, reader: Reader) -> None:
        self.files: dict[str, Path] = {}
        self._folder = folder.resolve()
        self._bundled = game if self._folder == folders.bundled_pack(game).resolve() else None
        self._reader = reader
        self._listings: dict[Path, dict[str, str]] = {}
        self._ids: dict[Path, str] = {}

    def id_for(self, card: Card | Encounter) -> str:
        """Nothing for a card that has no picture."""
        if card.picture:
            return self._named(card, card.picture)
        usual = [f"pictures/{stem}{ending}" for stem in (card.id, card.kind) for ending in PICTURE_ENDINGS]
        if name := next((name for name in usual if self._find(name)), None):
            return self._named(card, name)
        if isinstance(card, Encounter) and self._reader.whole(card):
            self._reader.report(card, f"{card.name} has no picture.", f"Add {usual[0]}.", warning=True)
        return ""

    def reverse_for(self, card: Card | Encounter) -> str:
        return self._named(card, card.reverse, "reverse") if card.reverse else ""

    def _named(self, card: Card | Encounter, name: str, key: str = "picture") -> str:
        name = name.replace("\\", "/").replace("\0", "")
        file = self._find(name)
        if re.match(r"/|[A-Za-z]+:/", name) or not is_inside(self._folder, file or self._folder / name):
            fault, mend = "is outside the pack", "Copy it into the pack, and give its path from there."
        elif file is None:
            there = [f"pictures/{one}" for one in self._list(self._folder / "pictures").values()]
            alike = [one for one in there if Path(one).stem.casefold() == Path(name).stem.casefold()]
            fault, mend = "is missing", suggest(name, alike, "Add the file, or mend the path.")
        else:
            try:
                return self._identify(file)
            except OSError as error:
                fault, mend = f"cannot be read: {error.strerror}", "Check that it is a readable file."
            except ValueError:
                fault, mend = "is not a WebP, PNG or JPEG file", "Save it as one of those."
        # One spoilt file must not stop an installed game.
        self._reader.report(
            card, f"The picture “{name}” {fault}.", mend, key=key, warning=bool(self._bundled)
        )
        return ""

    def _identify(self, file: Path) -> str:
        if file not in self._ids:
            if not file.is_file():
                raise ValueError(file)
            with file.open("rb") as data:
                picture_ending(data.read(12))
                data.seek(0)
                if self._bundled:
                    self._ids[file] = f"{self._bundled}/{file.stem}"
                else:
                    self._ids[file] = f"sha256/{file_digest(data, 'sha256').hexdigest()}"
            self.files.setdefault(self._ids[file], file.resolve())
        return self._ids[file]

    def _find(self, name: str) -> Path | None:
        """In any case and any form of accent, so that a pack made on one system plays on another."""
        found = self._folder
        for part in Path(name).parts:
            names = self._list(found)
            match = part if part == ".." else names.get(part) or names.get(_folded(part))
            if match is None:
                return None
            found /= match
        return found

    def _list(self, folder: Path) -> dict[str, str]:
        """Each name in a folder, under itself and under its folded form."""
        if folder not in self._listings:
            names = []
            with suppress(OSError):
                names = sorted(file.name for file in folder.iterdir())
            self._listings[folder] = {_folded(name): name for name in names} | {name: name for name in names}
        return self._listings[folder]
