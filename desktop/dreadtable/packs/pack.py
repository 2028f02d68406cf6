"""A pack: a folder with `pack.yaml`, more YAML files beside it, and pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import file_digest
from os.path import isfile
from pathlib import Path
from typing import Any, Literal, TypeVar

from msgspec.structs import asdict, replace

from dreadtable import folders
from dreadtable.core.cards import Words, Written
from dreadtable.games.evil import cards as evil
from dreadtable.games.pilgrim import cards as pilgrim
from dreadtable.packs import check_evil, check_pilgrim
from dreadtable.packs.nodes import Node, read_nodes
from dreadtable.packs.problems import PackError, Problem
from dreadtable.packs.reader import Reader
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES

HEADER = "pack.yaml"
PICTURE_ENDINGS = (".webp", ".png", ".jpg", ".jpeg")
Contents = evil.Contents | pilgrim.Contents
C = TypeVar("C", evil.Contents, pilgrim.Contents)
_GAMES: dict[str, tuple[Any, Any]] = {
    DRAWN_TO_EVIL: (evil.Contents, check_evil.check),
    DOOM_PILGRIM: (pilgrim.Contents, check_pilgrim.check),
}


class Header(Written, frozen=True):
    game: Literal["drawn-to-evil", "doom-pilgrim"]
    name: Words
    format: Literal["1"] = "1"
    about: str = ""


@dataclass
class Pack:
    """`contents` names each picture by an id that outlives the folder; `pictures` has their files."""

    folder: Path
    game: str | None = None
    contents: Contents | None = None
    pictures: dict[str, Path] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def read_pack(path: Path) -> Pack:
    """Read all that can be read. Whatever is wrong is in `problems`."""
    pack = Pack(path.parent if path.name == HEADER else path)
    try:
        pack.folder = _find(pack.folder)
        _read(pack)
    except PackError as error:
        pack.problems += error.problems
    pack.problems = sorted(dict.fromkeys(pack.problems), key=lambda problem: (problem.file, problem.line))
    return pack


def _find(folder: Path) -> Path:
    if (folder / HEADER).is_file():
        return folder
    if not folder.is_dir():
        raise PackError(
            [Problem(str(folder), 1, "There is no such folder.", f"Name the folder that holds {HEADER}.")]
        )
    # Unzipping often adds a folder.
    if len(nested := list(folder.glob(f"*/{HEADER}"))) == 1:
        return nested[0].parent
    mend = (
        "Name one of the packs inside it." if nested else "Add one, with the lines “game: …” and “name: …”."
    )
    raise PackError([Problem(str(folder / HEADER), 1, f"The folder has no {HEADER}.", mend)])


def _read(pack: Pack) -> None:
    reader, first = Reader(pack.problems), pack.folder / HEADER
    top = read_nodes(_inside(pack, first), pack.problems)
    own = (
        [pair for pair in top.pairs if pair[0].text in Header.__struct_encode_fields__]
        if top.shape == "mapping"
        else []
    )
    header = reader.read(
        str(first), Node(top.line, "mapping", items=[node for pair in own for node in pair]), Header
    )
    if header is None:
        return
    pack.game = header.game
    kind, check = _GAMES[header.game]
    top.items = [node for pair in top.pairs if pair not in own for node in pair]
    parts = [reader.read(str(first), top, kind)]
    for file in sorted(pack.folder.iterdir()):
        if file.suffix.lower() in (".yaml", ".yml") and file != first and not file.name.startswith("."):
            try:
                parts.append(reader.read(str(file), read_nodes(_inside(pack, file), pack.problems), kind))
            except PackError as error:
                pack.problems += error.problems
    contents = merged(kind, [part for part in parts if part is not None])
    seen = set()
    for card in contents.cards:
        if card.id in seen:
            reader.report(card, f"Another card has the id “{card.id}”.", "Give it another.")
        seen.add(card.id)
    # What could not be read would only be reported again, as missing.
    if not pack.errors:
        check(contents, reader, header)
    cards = tuple(replace(card, picture=_picture(pack, card, reader)) for card in contents.cards)
    pack.contents = replace(contents, cards=cards)


def _inside(pack: Pack, file: Path) -> Path:
    if not file.resolve().is_relative_to(pack.folder.resolve()) or not file.is_file():
        raise PackError(
            [Problem(str(file), 1, "This is not a file inside the pack.", "Put a copy of it there.")]
        )
    return file


def _picture(pack: Pack, card: evil.Card | pilgrim.Encounter, reader: Reader) -> str:
    usual = [f"pictures/{stem}{ending}" for stem in (card.id, card.kind) for ending in PICTURE_ENDINGS]
    for name in [card.picture.replace("\\", "/").replace("\0", "")] if card.picture else usual:
        file = pack.folder / name
        if not isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            continue
        if (
            not file.resolve().is_relative_to(pack.folder.resolve())
            or file.suffix.lower() not in PICTURE_ENDINGS
        ):
            reader.report(
                card, f"“{name}” is not a picture inside the pack.", "Put a WebP, PNG or JPEG file there."
            )
            return ""
        if pack.game and pack.folder.resolve() == folders.bundled_pack(pack.game):
            key = f"{pack.game}/{file.stem}"
        else:
            with file.open("rb") as data:
                key = f"sha256/{file_digest(data, 'sha256').hexdigest()}"
        pack.pictures[key] = file.resolve()
        return key
    if card.picture:
        reader.report(card, f"The picture “{card.picture}” is missing.", "Add the file, or mend the path.")
    elif isinstance(card, pilgrim.Encounter):
        reader.report(card, f"{card.name} has no picture.", f"Add {usual[0]}.", warning=True)
    return ""


def merged(kind: type[C], parts: Sequence[C]) -> C:
    whole = asdict(kind())
    for part in parts:
        for name, value in asdict(part).items():
            whole[name] = value | whole[name] if isinstance(value, dict) else whole[name] + value
    return kind(**whole)


@cache
def _bundled(game: str) -> Pack:
    return read_pack(folders.bundled_pack(game))


def contents_for(game: str, kind: type[C], paths: Sequence[Path] | None) -> C:
    """The cards of these packs together, or with None the bundled ones. Raises PackError."""
    parts = []
    for pack in [_bundled(game)] if paths is None else map(read_pack, paths):
        if pack.errors:
            raise PackError(pack.errors)
        if not isinstance(pack.contents, kind):
            message = f"This pack is not for {GAME_TITLES[game]}."
            raise PackError([Problem(str(pack.folder / HEADER), 1, message, "Leave it out.")])
        parts.append(pack.contents)
    return merged(kind, parts)
