"""A pack: a folder with `pack.yaml`, more YAML files beside it, and pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

from msgspec.structs import asdict, replace

from dreadtable import folders
from dreadtable.core.cards import Written
from dreadtable.games.evil import cards as evil
from dreadtable.games.pilgrim import cards as pilgrim
from dreadtable.packs.limits import MAX_COPIES
from dreadtable.packs.loading import advise_pilgrim, check_evil, check_investigations, check_pilgrim
from dreadtable.packs.loading.folder import card_files, find_pack, inside, is_zip, pack_files
from dreadtable.packs.loading.listing import HEADER
from dreadtable.packs.loading.pictures import Pictures
from dreadtable.packs.loading.references import with_old_names_as_ids
from dreadtable.packs.loading.size_checks import OverLimit, Problems, Tally, at_most, check_file_sizes
from dreadtable.packs.parsing.decoder import Decoder
from dreadtable.packs.parsing.nodes import Node, mapping, read_nodes
from dreadtable.packs.problems import PackError, Problem
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL

FORMAT = 1
Contents = evil.Contents | pilgrim.Contents
C = TypeVar("C", evil.Contents, pilgrim.Contents)
_GAMES: dict[str, tuple[Any, Any]] = {
    DRAWN_TO_EVIL: (evil.Contents, check_evil.check),
    DOOM_PILGRIM: (pilgrim.Contents, check_pilgrim.check),
}
_LISTS = {*evil.Contents.__struct_encode_fields__, *pilgrim.Contents.__struct_encode_fields__}


class Header(Written, frozen=True):
    game: Literal["drawn-to-evil", "doom-pilgrim"]
    # Required, but its absence does not stop the cards from being checked.
    name: str = ""
    format: Literal["1", "1.0"] = "1"
    about: str = ""


@dataclass
class Pack:
    """`contents` names each picture by an id that outlives the folder; `pictures` has their files."""

    folder: Path
    game: str | None = None
    contents: Contents | None = None
    pictures: dict[str, Path] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    name: str = ""
    about: str = ""
    # The file and line of each card, by its id.
    places: dict[str, tuple[Path, int]] = field(default_factory=dict)

    # The files of its mysteries' own sounds, by id.
    sounds: dict[str, Path] = field(default_factory=dict)

    @property
    def media(self) -> dict[str, Path]:
        return self.pictures | self.sounds

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def refuse_errors(self) -> None:
        if self.errors:
            raise PackError(self.errors)


def read_pack(
    path: Path, encoding: str | None = None, *, advise: bool = False, without: frozenset[str] = frozenset()
) -> Pack:
    """Read all that can be read; what is wrong is in `problems`. `encoding` is for files not in Unicode.

    `advise` adds warnings about the story, which only its author needs. `without` names files to skip.
    """
    return _read_safely(path, {}, encoding, with_pictures=True, advise=advise, without=without)


def read_words(path: Path, drafts: Mapping[Path, Path] | None = None) -> Pack:
    """The same without reading the pictures, which stay paths. `drafts` replace their files."""
    return _read_safely(path, drafts or {}, None, with_pictures=False)


def _read_safely(
    path: Path,
    drafts: Mapping[Path, Path],
    encoding: str | None,
    *,
    with_pictures: bool,
    advise: bool = False,
    without: frozenset[str] = frozenset(),
) -> Pack:
    pack = Pack(path)
    fatal: list[Problem] = []
    try:
        pack.folder = find_pack(path)
        pack.problems = Problems(pack.folder)
        _read(pack, drafts, encoding, with_pictures, advise, without)
    except PackError as error:
        fatal += error.problems
    except OSError as error:
        message = f"It cannot be read: {error.strerror}."
        fatal.append(Problem(str(error.filename or path), 1, message, "Check its name and permissions."))
    problems = sorted(dict.fromkeys([*pack.problems, *fatal]), key=lambda one: (one.file, one.line))
    pack.problems = [_in_zip(problem, path) for problem in problems] if is_zip(path) else problems
    return pack


def _in_zip(problem: Problem, archive: Path) -> Problem:
    """Reports the path inside the zip, and not in the folder where it was unpacked."""
    if not Path(problem.file).is_relative_to(folders.unzipped_packs()):
        return problem
    inner = Path(problem.file).relative_to(folders.unzipped_packs()).parts[1:]
    return replace(problem, file=str(archive.joinpath(*inner)))


def _read(
    pack: Pack,
    drafts: Mapping[Path, Path],
    encoding: str | None,
    with_pictures: bool,
    advise: bool,
    without: frozenset[str],
) -> None:
    decoder, first, tally = Decoder(pack.problems), pack.folder / HEADER, Tally(pack.folder)

    def nodes(file: Path) -> Node:
        return tally.add(read_nodes(inside(pack.folder, drafts.get(file, file)), pack.problems, encoding))

    files = pack_files(pack.folder, pack.problems)
    written = [file for file in card_files(pack.folder, files, pack.problems) if file.name not in without]
    check_file_sizes(pack.folder, files, [first, *written])
    top = nodes(first)
    if (header := _header(first, top, decoder)) is None:
        return
    pack.game, pack.name, pack.about = header.game, header.name, header.about
    tops = {first: mapping(top.line, [pair for pair in top.pairs if pair[0].text in _LISTS])}
    for file in written:
        try:
            tops[file] = nodes(file)
        except OverLimit:
            raise
        except PackError as error:
            pack.problems += error.problems
            decoder.lost_a_file = True
        if file in tops and not file.stat().st_size:
            pack.problems.append(
                Problem(str(file), 1, "The file is empty.", "Fill it or delete it.", "warning")
            )
    kind, check = _GAMES[header.game]
    parts = [decoder.read(str(file), node, kind) for file, node in tops.items()]
    contents = merged(kind, [part for part in parts if part is not None])
    at_most(MAX_COPIES, sum(card.copies for card in contents.cards), "cards, counting copies", pack.folder)
    _place_cards(pack, contents, decoder)
    check(contents, decoder, header)
    if advise and isinstance(contents, pilgrim.Contents) and not pack.errors:
        advise_pilgrim.advise(contents, decoder)
    if with_pictures:
        pictures = Pictures(pack.folder, decoder)
        cards = [
            replace(card, picture=pictures.id_for(card), reverse=pictures.reverse_for(card))
            for card in contents.cards
        ]
        contents, pack.pictures = replace(contents, cards=tuple(cards)), pictures.files
        if isinstance(contents, evil.Contents):
            mysteries = tuple(one.with_pictures(pictures.in_mystery) for one in contents.mysteries)
            mysteries = tuple(one.with_sound_files(pictures.sound) for one in mysteries)
            pack.sounds = pictures.sounds
            self_run = check_investigations.with_pictures(contents.investigations, pictures.in_mystery)
            self_run = tuple(map(check_investigations.with_cover_for_places, self_run))
            contents = replace(contents, mysteries=mysteries, investigations=self_run)
        else:
            contents = pictures.in_world(contents)
    pack.contents = with_old_names_as_ids(contents) if isinstance(contents, evil.Contents) else contents


def _header(file: Path, top: Node, decoder: Decoder) -> Header | None:
    own = [pair for pair in top.pairs if pair[0].text not in _LISTS]
    for key, value in own:
        if key.text == "format" and value.text[:9].isdecimal() and int(value.text[:9]) > FORMAT:
            message = f"The pack is in format {value.text}, and this Dreadtable reads format {FORMAT}."
            raise PackError.at(file, key.line, message, f"Update Dreadtable, or write “format: {FORMAT}”.")
    header = decoder.read(str(file), mapping(top.line, own), Header)
    if header and not header.name and decoder.whole(header):
        decoder.report(header, "“name” is missing.", "Add a line “name: …”.")
    return header


def _place_cards(pack: Pack, contents: Contents, decoder: Decoder) -> None:
    for card in contents.cards:
        if card.id in pack.places:
            other, line = pack.places[card.id]
            message = f"The card on line {line} of {other.name} has the id “{card.id}” too."
            decoder.report(card, message, "Give it another, or use “copies”.", key="id")
        else:
            file, line = decoder.place(card)
            pack.places[card.id] = (Path(file), line)


def merged(kind: type[C], parts: Sequence[C]) -> C:
    whole = asdict(kind())
    for part in parts:
        for name, value in asdict(part).items():
            whole[name] = value | whole[name] if isinstance(value, dict) else whole[name] + value
    return kind(**whole)
