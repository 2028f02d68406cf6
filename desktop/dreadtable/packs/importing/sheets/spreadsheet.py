"""Making a pack from a spreadsheet, one row a card."""

import re
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from dreadtable.core.files import is_inside
from dreadtable.core.progress import Progress, unwatched
from dreadtable.games.evil.cards import Card
from dreadtable.games.pilgrim.cards import Encounter
from dreadtable.packs.editing.create import PackWriter, new_pack
from dreadtable.packs.importing import PICTURE_ENDINGS
from dreadtable.packs.importing.plan import CannotImport, Page, Side
from dreadtable.packs.importing.scans.cutting import as_jpeg
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.packs.importing.sheets.cells import TEXTS, WORKBOOKS, read_sheets
from dreadtable.packs.importing.sheets.columns import COLUMNS, HeadedSheet, Row, bare, known_headings
from dreadtable.packs.importing.sheets.rows import KINDS, encounter, evil_card, has_words
from dreadtable.packs.limits import MAX_CARDS
from dreadtable.packs.loading.pack import read_words
from dreadtable.packs.loading.pictures import Finder
from dreadtable.packs.problems import PackError
from dreadtable.views.evil import ASPECTS
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES, counted, listed

ENDINGS = (*TEXTS, *WORKBOOKS)
_PICTURE_FOLDERS = ("", "pictures/", "images/")


def import_spreadsheet(
    source: Path, game: str, name: str, out: Path, progress: Progress = unwatched, encoding: str | None = None
) -> Path:
    """Write a pack in the new folder `out`: all of it or nothing. With no `game`, the columns say which.

    Raises CannotImport, whose message has a line for each bad cell. `progress` may raise to cancel.
    What was left out or assumed is told in the pack's `about`. `encoding` is for text not in Unicode.
    """
    tables, skipped = _tables(source, encoding)
    game = _game(source, tables, game)
    for table in tables:
        table.keep_to(game)
    rows = [row for table in tables for row in table.rows()]
    if len(rows) > MAX_CARDS:
        raise CannotImport(f"{source.name} has over {MAX_CARDS:,} cards. Split it into several.")
    wordless = game == DRAWN_TO_EVIL and not any(map(has_words, rows))
    cards = [
        evil_card(row, place, wordless) if game == DRAWN_TO_EVIL else encounter(row, place)
        for place, row in enumerate(rows, 1)
    ]
    try:
        with new_pack(out, game, name.strip() or source.stem, _about(source, tables, skipped)) as pack:
            pictures, ids = _Pictures(source.parent, pack), _ids(rows, cards, pack)
            for done, (row, card, key) in enumerate(zip(rows, cards, ids, strict=True), 1):
                picture = pictures.add(row, "picture", key)
                reverse = pictures.add(row, "reverse", f"{key}-reverse")
                pack.add_card(replace(card, id=key, picture=picture, reverse=reverse))
                progress(done, len(rows))
            _refuse_faults(source, tables)
            if not rows:
                raise CannotImport(f"{source.name} has headings, but no cards. Add a row for each.")
            pack.write_cards()
            if errors := read_words(pack.folder).errors:
                raise CannotImport(f"{source.name} cannot be one pack. {errors[0].message} {errors[0].mend}")
    except PackError as error:
        raise CannotImport("\n".join(problem.in_short for problem in error.problems)) from error
    return out


def _tables(source: Path, encoding: str | None) -> tuple[list[HeadedSheet], list[str]]:
    """The sheets that hold cards, and the names of the others that hold anything."""
    sheets = [sheet for sheet in read_sheets(source, known_headings, encoding) if any(map(any, sheet.rows))]
    tables, skipped = [], []
    for sheet in sheets:
        table = HeadedSheet.find(
            sheet, f"{source.name}, sheet “{sheet.name}”" if len(sheets) > 1 else source.name
        )
        if table and (len(table.places) > 1 or (len(sheets) == 1 and {"name", "picture"} & {*table.places})):
            tables.append(table)
        else:
            skipped.append(f"“{sheet.name}”")
    if not tables:
        raise CannotImport(
            f"{source.name} has no row of headings. Above the cards, put one such as name, kind, "
            "copies and text, or start from a template."
        )
    for table in tables:
        if not {"name", "picture"} & {*table.places}:
            raise CannotImport(f"{table.where}, row {table.top + 1}: No column is headed “name”. Add one.")
    return tables, skipped


def _game(source: Path, tables: list[HeadedSheet], game: str) -> str:
    headed = {name for table in tables for name in table.places}
    kinds = {bare(row.cells.get("kind", "")) for table in tables for row in table.rows()}
    evil = bool(headed & {*ASPECTS, "stop", "skull", "activate"} or kinds & {*KINDS})
    pilgrim = bool(headed - {*COLUMNS[DRAWN_TO_EVIL]} or "encounter" in kinds)
    seems = DRAWN_TO_EVIL if evil and not pilgrim else DOOM_PILGRIM if pilgrim and not evil else ""
    if not game and not seems:
        raise CannotImport(f"The columns of {source.name} would suit either game. Say which it is for.")
    if game and seems and game != seems:
        raise CannotImport(
            f"{source.name} has the columns of {GAME_TITLES[seems]}, not of {GAME_TITLES[game]}. "
            "Choose the other game, or start from a template."
        )
    return game or seems


def _ids(rows: list[Row], cards: list[Card | Encounter], pack: PackWriter) -> list[str]:
    """The ids that are given are claimed first, so that none of them goes to another card."""
    given: dict[str, Row] = {}
    for row, card in zip(rows, cards, strict=True):
        if card.id and (other := given.setdefault(card.id, row)) is not row:
            row.fail(
                "id", f"Row {other.number} has the id “{card.id}” too. Give it another, or use “copies”."
            )
    claimed = {key: pack.free_id(key) for key in given}
    return [claimed.get(card.id) or pack.free_id(card.name) for card in cards]


def _about(source: Path, tables: list[HeadedSheet], skipped: list[str]) -> str:
    unused = list(dict.fromkeys(heading for table in tables for heading in table.unused))
    left = [
        f"the {what}{'s' * (len(names) > 1)} {listed(names)}"
        for what, names in (("column", unused), ("sheet", skipped))
        if names
    ]
    read_as = f", read as {tables[0].sheet.encoding}" if tables[0].sheet.encoding else ""
    return f"Imported from {source.name}{read_as}" + (f", without {', and '.join(left)}." if left else ".")


def _refuse_faults(source: Path, tables: list[HeadedSheet]) -> None:
    faults = [
        table.faults[place]
        for table in tables
        for place in sorted(table.faults, key=lambda place: (place[0], f"{place[1]:>9}"))
    ]
    if faults:
        heading = f"Nothing was imported: {source.name} has {counted(len(faults), 'cell')} to fix."
        raise CannotImport("\n".join([heading, *faults]))


def _converted(file: Path) -> bytes:
    with closing(Sources()) as sources:
        return as_jpeg(sources, Side(Page(file)))


class _Pictures:
    """Each file is converted once, however many rows name it."""

    def __init__(self, folder: Path, pack: PackWriter) -> None:
        self._finder = Finder(folder)
        self._pack = pack
        self._added: dict[Path, str] = {}

    def add(self, row: Row, column: str, stem: str) -> str:
        if not (name := row.text(column)):
            return ""
        try:
            file = self._find(name)
            if file not in self._added:
                self._added[file] = self._pack.add_picture(stem, _converted(file))
        except CannotImport as error:
            row.fail(column, str(error))
            return ""
        return self._added[file]

    def _find(self, name: str) -> Path:
        folder, path = self._finder.folder, name.strip('"').replace("\\", "/")
        if re.match(r"\w\w+://", path):
            raise CannotImport("Nothing is downloaded. Save the picture beside the spreadsheet, and name it.")
        path = path.removeprefix(f"{folder.as_posix()}/")
        tries = (f"{place}{path}{ending}" for place in _PICTURE_FOLDERS for ending in ("", *PICTURE_ENDINGS))
        file = next(filter(None, map(self._finder.find, tries)), None)
        if re.match(r"/|[A-Za-z]:/", path) or not is_inside(folder, file or folder / path):
            raise CannotImport(
                f"“{name}” is outside the spreadsheet’s folder. Copy it there, and name the copy."
            )
        if file is None or not file.is_file():
            raise CannotImport(f"There is no picture “{name}”. Give its path from the spreadsheet’s folder.")
        return file
