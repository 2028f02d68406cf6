"""Finding a pack's pictures and sounds, and giving each an id that outlives its folder."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from posixpath import normpath
from typing import Any
from urllib.parse import unquote

from msgspec.structs import replace

from dreadtable import folders
from dreadtable.core.file_names import folded, with_underscores
from dreadtable.core.files import is_inside
from dreadtable.core.sound_formats import BadSound
from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.mystery import Pictured, Sound
from dreadtable.games.pilgrim.cards import Contents, Encounter
from dreadtable.packs.loading.picture_checks import BadPicture, known_ending, picture_hash, sound_id
from dreadtable.packs.parsing.decoder import Decoder

PICTURE_ENDINGS = (".webp", ".png", ".jpg", ".jpeg")
# The lists besides cards that have pictures, and how the usual name of each one's file begins.
_PREFIXES = {
    "roads": "road",
    "things": "thing",
    "counts": "count",
    "endings": "ending",
    "pilgrims": "pilgrim",
    "climax": "scene",
    "rules": "scene",
}
_COPY_IT = "Copy it into the pack, and give its path from there."


def _is_found_by(picture: str, file: Path) -> bool:
    found = folders.picture_file(picture)
    return found is not None and found.samefile(file)


class Finder:
    """Finds a file in any case and any form of accent, so that a pack made on one system plays on another.

    A name that Windows forbids is found as it was escaped, or as an unzipping program changed it.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, name: str) -> Path | None:
        found = self.folder
        for part in name.split("/"):
            if part in ("", "."):
                continue
            names = self.names_in(found)
            spellings = (part, folded(part), folded(with_underscores(part)))
            match = part if part == ".." else next(filter(None, map(names.get, spellings)), None)
            if match is None:
                return None
            found /= match
        return found

    def names_in(self, folder: Path) -> dict[str, str]:
        """Each name in a folder, under itself, unescaped and folded. Nothing outside is listed."""
        if folder not in self._listings:
            names = []
            with suppress(OSError):
                if is_inside(self.folder, folder):
                    names = sorted(file.name for file in folder.iterdir())
            # Of two that unescape alike, the longer was escaped to keep it apart from the other.
            exact = {unquote(name): name for name in sorted(names, key=len)} | {name: name for name in names}
            self._listings[folder] = {folded(one): exact[one] for one in sorted(exact)} | exact
        return self._listings[folder]


class Pictures:
    def __init__(self, folder: Path, decoder: Decoder) -> None:
        self.files: dict[str, Path] = {}
        self.sounds: dict[str, Path] = {}
        self._finder = Finder(folder)
        self._folder = self._finder.folder
        self._bundled = folders.bundled_pack_id(folder)
        self._decoder = decoder
        self._ids: dict[Path, str] = {}

    def id_for(self, card: Card | Encounter) -> str:
        """Empty for a card that has no picture."""
        if card.picture:
            return self._named(card, card.picture)
        usual = [f"pictures/{stem}{ending}" for stem in (card.id, card.kind) for ending in PICTURE_ENDINGS]
        if name := next(filter(self._finder.find, usual), None):
            return self._named(card, name)
        if isinstance(card, Encounter) and self._decoder.whole(card):
            self._decoder.report(card, f"{card.name} has no picture.", f"Add {usual[0]}.", warning=True)
        return ""

    def reverse_for(self, card: Card | Encounter) -> str:
        return self._named(card, card.reverse, "reverse") if card.reverse else ""

    def in_world(self, contents: Contents) -> Contents:
        """A Doom Pilgrim pack, with ids for all its pictures but the cards'. None of these needs one."""

        def pictured(part: Any, prefix: str) -> Any:
            usual = (f"pictures/{prefix}-{part.id}{ending}" for ending in PICTURE_ENDINGS)
            name = part.picture or next(filter(self._finder.find, usual), None)
            return replace(part, picture=self._named(part, name)) if name else part

        lists = {
            listed: tuple(pictured(part, prefix) for part in getattr(contents, listed))
            for listed, prefix in _PREFIXES.items()
        }
        return replace(contents, **lists)

    def in_mystery(self, part: Pictured) -> str:
        """A mystery may name a bundled picture by its id, which needs no file in the pack."""
        if not part.picture.startswith("sha256/") and folders.picture_file(part.picture):
            return part.picture
        return self._named(part, part.picture)

    def sound(self, sound: Sound) -> str:
        name = sound.file.replace("\\", "/").replace("\0", "")
        try:
            if not (file := self._file(name, "sounds")).is_file():
                raise BadSound("is not a file", "Name an MP3, Ogg, FLAC or WAV file.")
            self.sounds.setdefault(found := sound_id(file), file.resolve())
            return found
        except OSError as error:
            fault, fix = f"cannot be read: {error.strerror}", "Check that it is a readable file."
        except (BadPicture, BadSound) as error:
            fault, fix = error.fault, error.fix
        self._decoder.report(sound, f"The sound “{name}” {fault}.", fix, key="file")
        return ""

    def _named(self, card: Card | Encounter | Pictured, name: str, key: str = "picture") -> str:
        name = name.replace("\\", "/").replace("\0", "")
        try:
            return self._identify(self._file(name))
        except OSError as error:
            fault, fix = f"cannot be read: {error.strerror}", "Check that it is a readable file."
        except BadPicture as error:
            fault, fix = error.fault, error.fix
        # One damaged picture must not make a bundled pack unplayable.
        self._decoder.report(
            card, f"The picture “{name}” {fault}.", fix, key=key, warning=bool(self._bundled)
        )
        return ""

    def _file(self, name: str, usual: str = "pictures") -> Path:
        if len(name) > 1000:
            raise BadPicture("has too long a path", _COPY_IT)
        file = self._finder.find(name)
        # A path that leaves the folder and comes back would break when the pack is renamed.
        leaves = re.match(r"/|[A-Za-z]+:/", name) or normpath(name).partition("/")[0] == ".."
        if leaves or not is_inside(self._folder, file or self._folder / with_underscores(name)):
            raise BadPicture("is outside the pack", _COPY_IT)
        if (
            file is None
            and usual == "pictures"
            and (pack := name.partition("/")[0]) in folders.bundled_pack_ids()
        ):
            ours = (f"{pack}/{one.stem}" for one in (folders.bundled_pack(pack) / "pictures").iterdir())
            raise BadPicture("is missing", self._decoder.suggest(name, [*ours], "Name one of our pictures."))
        if file is None:
            alike = self._by_stem[usual].get(folded(Path(name).stem))
            fix = f"Did you mean “{usual}/{alike}”?" if alike else "Add the file, or fix the path."
            raise BadPicture("is missing", fix)
        if re.search(r"(^|/)\.[^/]", normpath(name)):
            raise BadPicture("is hidden, and would be left out of a copy", "Take the first dot off its name.")
        return file

    @cached_property
    def _by_stem(self) -> dict[str, dict[str, str]]:
        return {
            usual: {
                folded(Path(name).stem): name for name in self._finder.names_in(self._folder / usual).values()
            }
            for usual in ("pictures", "sounds")
        }

    def _identify(self, file: Path) -> str:
        if file not in self._ids:
            if not file.is_file():
                raise BadPicture("is not a file", "Name a WebP, PNG or JPEG file.")
            short_id = f"{self._bundled}/{file.stem}"
            # A bundled picture that its short id would not find is treated like a user's.
            if self._bundled and _is_found_by(short_id, file):
                with file.open("rb") as data:
                    known_ending(data.read(12))
                self._ids[file] = short_id
            else:
                self._ids[file] = f"sha256/{picture_hash(file)}"
            self.files.setdefault(self._ids[file], file.resolve())
        return self._ids[file]
