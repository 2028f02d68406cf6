"""What `dreadtable pack import` does, once its flags have been read."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from dreadtable.cli import reading
from dreadtable.cli.bars import passing_bar
from dreadtable.cli.common import fail, say, warn, write_error
from dreadtable.cli.encodings import warn_of_encoding, warn_of_pack_encoding
from dreadtable.core.files import without_finder_files
from dreadtable.packs.editing import library
from dreadtable.packs.importing import import_cards, survey
from dreadtable.packs.importing.plan import CannotImport, Doubt, Grid, Options, Plan
from dreadtable.packs.importing.scans.files import list_pictures, readable
from dreadtable.packs.importing.sheets import spreadsheet
from dreadtable.packs.importing.sheets.cells import non_unicode_text
from dreadtable.packs.importing.sheets.headings import SheetOptions
from dreadtable.packs.loading.folder import is_zip
from dreadtable.packs.loading.listing import HEADER, find_listed, list_packs
from dreadtable.packs.loading.pack import Pack, read_pack
from dreadtable.views.table import DOOM_PILGRIM, GAME_TITLES, counted

_FOR_PICTURES = (
    "dry_run", "pages", "grid", "margins", "gutters", "backs", "back_file", "partial", "swap", "turn",
    "sideways", "drop", "photos",
)  # fmt: skip
_FOR_SPREADSHEETS = ("column", "no_headings")


def run(flags: Namespace) -> int:
    source: Path = flags.source
    out: Path | None = flags.out
    with suppress(OSError):
        if out and out.exists() and (not out.is_dir() or without_finder_files(out)):
            return fail(f"Something is at {out} already. Give --out a new or an empty folder.")
    stem = source.resolve().name if source.is_dir() else source.stem
    name = (flags.name or "").strip() or readable(stem).strip() or "Imported cards"
    with _stopping_cleanly():
        if flags.read and not out and (imported := _imported(flags)):
            reading.need_reader()
            return reading.read(imported)
        if flags.read and not flags.dry_run and source.exists():
            reading.need_reader()
        if source.suffix.lower() in spreadsheet.ENDINGS and not source.is_dir():
            _refuse_flags(flags, "a spreadsheet", *_FOR_PICTURES)
            options = SheetOptions(dict(flags.column), flags.kind, not flags.no_headings)
            with passing_bar("Reading") as progress:
                out = spreadsheet.import_spreadsheet(
                    source,
                    flags.game or "",
                    name,
                    out or library.free_folder(name),
                    progress,
                    flags.encoding,
                    options,
                )
            if not flags.encoding and (data := non_unicode_text(source)):
                warn_of_encoding(source, data)
        elif _is_pack(source):
            _refuse_flags(flags, "a pack", *_FOR_PICTURES, *_FOR_SPREADSHEETS, "kind", "name")
            before, out = [one.folder for one in list_packs()], _add(source, flags.game, out, flags.encoding)
            warn_of_pack_encoding(out)
            if out in before:
                say(f"That pack is among yours already, in {out}.")
                return reading.read(out) if flags.read else 0
        else:
            _refuse_flags(flags, "pictures", *_FOR_SPREADSHEETS)
            return _import_pictures(flags, name)
    pack = read_pack(out)
    cards = pack.contents.cards if pack.contents else ()
    say(f"{pack.about}\n{counted(sum(card.copies for card in cards), 'card')} imported to {out}.".strip())
    if flags.read:
        with _stopping_cleanly():
            return reading.read(out)
    if unsorted := sum(card.copies for card in cards if card.kind == "unsorted"):
        say(
            f"A card cannot be dealt until it has a kind, and {unsorted} of these have none. "
            "Sort them in the window, under Your cards, or import them again with --kind."
        )
    return 0


def _refuse_flags(flags: Namespace, what: str, *names: str) -> None:
    if given := [name for name in names if getattr(flags, name)]:
        raise CannotImport(f"--{given[0].replace('_', '-')} does not apply to {what}. Leave it out.")


def _imported(flags: Namespace) -> Path | None:
    """The pack that the source names by its folder or its title, to be read where it is."""
    source: Path = flags.source
    if source.exists() and (is_zip(source) or not (source.name == HEADER or (source / HEADER).exists())):
        return None
    if not source.exists() and not find_listed(str(source)):
        return None
    _refuse_flags(flags, "a pack", *_FOR_PICTURES, *_FOR_SPREADSHEETS, "kind", "name", "encoding")
    return _pack_for(source, flags.game, None).folder


def _is_pack(source: Path) -> bool:
    if source.name == HEADER or (source.is_dir() and (source / HEADER).exists()):
        return True
    if not source.is_dir() and not (source.suffix.lower() == ".zip" and source.is_file()):
        return False
    return any(PurePosixPath(name).name == HEADER for name in list_pictures(source)[1])


def _pack_for(source: Path, game: str | None, encoding: str | None) -> Pack:
    pack = read_pack(source, encoding)
    pack.refuse_errors()
    if game and pack.game and game != pack.game:
        raise CannotImport(f"{source} is a pack for {GAME_TITLES[pack.game]}. Leave out --game.")
    return pack


def _add(source: Path, game: str | None, out: Path | None, encoding: str | None) -> Path:
    pack = _pack_for(source, game, encoding)
    with passing_bar("Copying") as progress:
        if out:
            return library.copy_pack(pack, out, progress, encoding)
        return library.add_pack(source, progress, encoding).folder


def _import_pictures(flags: Namespace, name: str) -> int:
    options = _options(flags)
    while True:
        with passing_bar("Looking") as progress:
            plan = survey(flags.source, options, progress)
        if not plan.doubts or flags.dry_run or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            break
        options = _ask(plan.doubts[0])
    for note in plan.notes:
        say(note)
    if flags.dry_run or not plan.doubts:
        plan = _corrected(plan, flags)
    if flags.dry_run:
        for pair in plan.pairs:
            sides = (readable(str(side.page)) for side in (pair.front, pair.back) if side)
            say(f"{pair.number:4}  {pair.caption}: {' and '.join(sides)}")
    if plan.doubts:
        return fail("\n".join([*map(_with_flags, plan.doubts), "Nothing was written."]))
    backed = sum(pair.copies for pair in plan.pairs if pair.back)
    cards = counted(plan.total, "card") + (f" ({backed} with a back)" if backed else "")
    if flags.dry_run:
        say(f"{cards} found. Nothing was written.")
        return 0
    with passing_bar("Cutting") as progress:
        out = import_cards(plan, flags.game, name, flags.out or library.free_folder(name), progress)
    say(f"{cards} imported to {out}.")
    if backed and plan.adjustable:
        say("If the sides are paired or turned wrongly, import again with --backs, --swap or --turn.")
    return reading.read(out) if flags.read else 0


def _options(flags: Namespace) -> Options:
    if not flags.game:
        raise CannotImport("Say which game the cards are for: --game doom-pilgrim or --game drawn-to-evil.")
    if flags.encoding:
        raise CannotImport("--encoding does not apply to pictures. Leave it out.")
    if flags.kind and flags.game == DOOM_PILGRIM:
        raise CannotImport("Doom Pilgrim’s cards have no kinds. Leave out --kind.")
    if (flags.margins or flags.gutters) and not flags.grid:
        raise CannotImport(
            "Margins and gutters belong to a grid. Give --grid too: 1x1 for a card to a picture."
        )
    if flags.photos and flags.grid:
        raise CannotImport("The cards in a photograph are found by their outlines. Leave out --grid.")
    if flags.back_file and flags.backs not in (None, "long-edge", "short-edge", "unmirrored"):
        raise CannotImport("With --back-file, --backs can only be long-edge, short-edge or unmirrored.")
    grid = flags.grid and Grid(flags.grid[0], flags.grid[1], flags.margins, flags.gutters or (0, 0))
    return Options(
        flags.game,
        grid,
        flags.pages,
        flags.backs,
        flags.back_file,
        flags.sideways,
        flags.kind,
        flags.partial,
        flags.photos,
    )


def _corrected(plan: Plan, flags: Namespace) -> Plan:
    for cards in flags.swap:
        plan = plan.swapped(cards)
    for cards, turns, side in flags.turn:
        plan = plan.turned(cards, turns, side)
    every = {pair.number for pair in plan.pairs}
    return plan.dropped({number for cards in flags.drop for number in cards or every})


def _with_flags(doubt: Doubt) -> str:
    width = max(len(answer.flag) for answer in doubt.answers)
    answers = (f"  {answer.flag:{width}}  {answer.label}" for answer in doubt.answers)
    return "\n".join([doubt.question, *answers, doubt.otherwise]).strip()


def _ask(doubt: Doubt) -> Options:
    answers = {str(number): answer for number, answer in enumerate(doubt.answers, 1)}
    lines = (f"  {number}. {answer.label}" for number, answer in answers.items())
    warn("\n".join([doubt.question, *lines, "  0. Stop", doubt.otherwise]).strip())
    while True:
        write_error(f"Choose from 0 to {len(answers)}: ")
        reply = input().strip()
        if reply == "0":
            raise KeyboardInterrupt
        if reply in answers:
            return answers[reply].options


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """Treats SIGTERM like Ctrl+C, so that the unfinished pack is deleted."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
