"""What the name of a file says: which side, of which card, of which kind."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from dreadtable.games.evil.cards import FULL_SET
from dreadtable.packs.importing.plan import Page
from dreadtable.packs.importing.scans.files import readable

_FRONT = {"front", "face", "obverse", "recto", "picture", "pic", "art"}
_BACK = {"back", "reverse", "rear", "verso", "text", "cardback", "backside"}
_LETTERS = {"a": False, "f": False, "b": True, "r": True}
_MEANINGLESS = {
    "card", "img", "image", "scan", "scanned", "photo", "dsc", "dscn", "dscf", "pxl", "page", "side",
    "untitled", "screenshot", "sheet", "file", "p", "c", "mp", "wa", "whatsapp", "at", "pm", "am",
}  # fmt: skip
_OTHER_KINDS = {"moves": "basic-move", "blessings": "bless"}
_WORD = re.compile(r"\d+|[^\W\d_]+")


@dataclass(frozen=True)
class Name:
    # These two omit the word for the side, so that a front and its back have equal values.
    folders: tuple[str, ...]
    words: tuple[str, ...]
    # None if the name does not give the side.
    is_back: bool | None
    title: str
    kind: str

    @property
    def key(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.folders, self.words

    @property
    def number(self) -> str:
        return next((word for word in self.words if word.isdecimal()), "")


def read_names(pages: Iterable[Page], *, literal: bool = False) -> dict[Page, Name]:
    """`literal` takes “Back Alley” for a title, and not for the back of “Alley”."""
    paths = {page: PurePosixPath(readable(page.member)) for page in pages}
    # 12a and 12b are sides only if most of the names end so.
    endings = (re.search(r"(?<![^\W\d_])[abfr]$", path.stem.casefold()) for path in paths.values())
    letters = [ending[0] for ending in endings if ending]
    lettered = 2 * len(letters) > len(paths) and len(set(letters)) == 2
    common = set.intersection(*(set(path.parts[:-1]) for path in paths.values()))
    return {page: _read(path, common, lettered, literal) for page, path in paths.items()}


def _read(path: PurePosixPath, common: set[str], lettered: bool, literal: bool) -> Name:
    *folders, _ = path.parts
    stem = re.sub(r"(?<=[a-z])(?=Front|Back)", " ", path.stem)
    # A folder that holds every file does not name a side, whatever it is called.
    sides = {folder: None if folder in common else _side(*_WORD.findall(folder)) for folder in folders}
    is_back = next((side for side in reversed(sides.values()) if side is not None), None)
    if not literal:
        words = [
            word for word in _WORD.finditer(stem) if _means_something(word[0]) and not word[0].isdecimal()
        ]
        # In the middle of a name it is part of the title: “No Way Back Home”.
        for word in (*words[-1:], *words[:1]):
            side = _LETTERS.get(word[0].casefold()) if lettered and word is words[-1] else _side(word[0])
            if side is not None:
                is_back, stem = is_back or side, f"{stem[: word.start()]} {stem[word.end() :]}"
                break
    keys = tuple(word.lstrip("0") or "0" for word in _WORD.findall(stem.casefold()) if _means_something(word))
    title = " ".join(re.sub(r"^\s*\d+[\s._-]+|_|(?<!\s)-(?!\s)", " ", stem).strip(" -.").split())
    title = "" if all(map(str.isdecimal, keys)) else title[:1].upper() + title[1:]
    kind = next(filter(None, map(kind_named, reversed(folders))), "")
    return Name(tuple(folder for folder in folders if sides[folder] is None), keys, is_back, title, kind)


def kind_named(name: str) -> str:
    word = "-".join(re.findall("[a-z]+", name.casefold())).removesuffix("-cards")
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
    return next((form for form in forms if form in FULL_SET), _OTHER_KINDS.get(word, ""))


def _means_something(word: str) -> bool:
    return word.casefold().removesuffix("s") not in _MEANINGLESS


def _side(*words: str) -> bool | None:
    """Whether they name a back or a front. “Fronts and backs” names neither."""
    singular = {word.casefold().removesuffix("s") for word in words}
    back, front = bool(singular & _BACK), bool(singular & _FRONT)
    return None if back == front else back
