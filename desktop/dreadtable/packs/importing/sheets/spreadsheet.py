"""Making a pack from a spreadsheet, one row a card."""

import re
from contextlib import closing
from itertools import islice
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
from dreadtable.packs.importing.sheets.columns import HeadedSheet, Row
from dreadtable.packs.importing.sheets.headings import (
    COLUMNS,
    KNOWN,
    Heading,
    SheetOptions,
    bare,
    heading_key,
    likely_column,
)
from dreadtable.packs.importing.sheets.rows import (
    KINDS,
    encounter,
    evil_card,
    find_ambience,
    has_foreign_kinds,
    has_words,
)
from dreadtable.packs.limits import MAX_CARDS
from dreadtable.packs.loading.pack import read_words
from dreadtable.packs.loading.pictures import Finder
from dreadtable.packs.problems import PackError, suggest
from dreadtable.views.evil import ASPECTS
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES, counted, listed

ENDINGS = (*TEXTS, *WORKBOOKS)
_PICTURE_FOLDERS = ("", "pictures/", "images/")


def find_headings(source: Path, game: str, encoding: str | None, headed: bool = True) -> list[Heading]:
    """Every column that holds something, once, with the use that an import would make of it."""
    tables, found = _sheets(source, encoding, SheetOptions(headed=headed)), dict[str, Heading]()
    for table in tables:
        _keep_to(table, game)
        if len(tables) == 1 or len(table.headings) > 1 or _has_cards(table):
            for heading in table.found():
                found.setdefault(heading_key(heading.title), heading)
    return list(found.values())


def import_spreadsheet(
    source: Path,
    game: str,
    name: str,
    out: Path,
    progress: Progress = unwatched,
    encoding: str | None = None,
    options: SheetOptions | None = None,
) -> Path:
    """Write a pack in the new folder `out`: all of it or nothing. With no `game`, the columns say which.

    Raises CannotImport, whose message has a line for each bad cell. `progress` may raise to cancel.
    What was left out or assumed is told in the pack's `about`. `encoding` is for text not in Unicode.
    """
    options = options or SheetOptions()
    sheets = _sheets(source, encoding, options)
    _require_chosen(source, sheets, options)
    tables = _with_cards(sheets)
    skipped = [f"“{one.sheet.name}”" for one in sheets if not any(one is table for table in tables)]
    game = _game(source, tables, game or (DRAWN_TO_EVIL if options.kind else ""))
    _require_usable(options, game)
    for table in tables:
        _keep_to(table, game)
    foreign = {table.where: has_foreign_kinds(table) for table in tables}
    rows = [row for table in tables for row in table.rows()]
    if len(rows) > MAX_CARDS:
        raise CannotImport(f"{source.name} has over {MAX_CARDS:,} cards. Split it into several.")
    wordless = game == DRAWN_TO_EVIL and not any(map(has_words, rows))
    cards = [
        evil_card(row, place, wordless, foreign[row.table.where])
        if game == DRAWN_TO_EVIL
        else encounter(row, place)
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


def _sheets(source: Path, encoding: str | None, options: SheetOptions) -> list[HeadedSheet]:
    sheets = [sheet for sheet in read_sheets(source, options.count, encoding) if any(map(any, sheet.rows))]
    if not sheets:
        raise CannotImport(f"{source.name} is empty. Give it a row of headings, and a row for each card.")
    return [
        HeadedSheet.find(sheet, source.name + f", sheet “{sheet.name}”" * (len(sheets) > 1), options)
        for sheet in sheets
    ]


def _keep_to(table: HeadedSheet, game: str) -> None:
    # Doom Pilgrim's cards are all of one kind, so any other word there is somebody's own.
    kinds = table.cells_under(table.places["kind"]) if "kind" in table.places else ()
    if game == DOOM_PILGRIM and any(bare(kind) not in ("encounter", "kind", "type") for kind in kinds):
        del table.places["kind"]
    find_ambience(table)
    table.keep_to(game)


def _has_cards(table: HeadedSheet) -> bool:
    if len(table.places) != 1:
        return bool(table.places)
    # A sheet that explains the columns has “name” in it too, with the other headings below.
    below = [bare(cell) in KNOWN for cell in table.cells_under(*table.places.values())]
    return "name" in table.places and 2 * sum(below) < len(below)


def _with_cards(sheets: list[HeadedSheet]) -> list[HeadedSheet]:
    tables = list(filter(_has_cards, sheets)) or [max(sheets, key=lambda one: len(one.sheet.rows))]
    for table in tables:
        if not {"name", "picture"} & {*table.places}:
            raise CannotImport(_which_is_the_name(table))
    return tables


def _which_is_the_name(table: HeadedSheet) -> str:
    titles = [one.title[:40] for one in islice(table.found(), 30)] or [
        one[:40] for one in table.headings[:30]
    ]
    likely = next((title for title in titles if likely_column(title) == "name"), titles[0])
    seen = f"The headings in row {table.top + 1} are" if table.top >= 0 else "Its columns are"
    return (
        f"{table.where}: No column is headed “name”. {seen} {listed([f'“{one}”' for one in titles])}. "
        f'Which has the cards’ names? Head it “name”, or choose it: --column "{likely}=name". '
        "If there is no row of headings, choose by letter: --no-headings --column A=name."
    )


def _require_chosen(source: Path, sheets: list[HeadedSheet], options: SheetOptions) -> None:
    keys = {key for table in sheets for key in table.keys}
    for heading in options.columns:
        if heading_key(heading) not in keys:
            titles = [one.title[:40] for table in sheets for one in islice(table.found(), 30)]
            raise CannotImport(f"{source.name} has no column “{heading}”. {suggest(heading, titles)}")


def _require_usable(options: SheetOptions, game: str) -> None:
    for column in filter(None, options.columns.values()):
        if column not in COLUMNS[game]:
            fix = suggest(column, COLUMNS[game])
            raise CannotImport(f"A {GAME_TITLES[game]} card has no “{column}”. {fix}")
    if options.kind and game == DOOM_PILGRIM:
        raise CannotImport("Doom Pilgrim’s cards have no kinds. Leave out --kind.")
    if options.kind and bare(options.kind) not in KINDS:
        fix = suggest(options.kind, dict.fromkeys(KINDS.values()))
        raise CannotImport(f"“{options.kind}” is no kind. {fix}")


def _game(source: Path, tables: list[HeadedSheet], game: str) -> str:
    headed = {name for table in tables for name in table.places}
    kinds = {
        bare(row.cells.get("kind", ""))
        for table in tables
        if not has_foreign_kinds(table)
        for row in table.rows()
    }
    evil = bool(headed & {*ASPECTS, "stop", "skull", "activate"} or kinds & {*KINDS})
    encounters = any(bare(row.cells.get("kind", "")) == "encounter" for one in tables for row in one.rows())
    pilgrim = bool(headed & {*COLUMNS[DOOM_PILGRIM]} - {*COLUMNS[DRAWN_TO_EVIL]}) or encounters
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
