"""`dreadtable pack import`."""

import argparse
import math
import re
from pathlib import Path

from dreadtable.cli.common import GAMES, Commands, add_encoding, fail
from dreadtable.packs.importing.plan import BACKS

_TURNS = {"right": 1, "half": 2, "left": 3}


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "import",
        help="make a pack from a PDF, pictures of cards or a spreadsheet",
        description="Make a pack from your own cards. The grid, the pages and the backs are found from the "
        "files; the flags are for when they cannot be, or are found wrongly.",
    )
    add = parser.add_argument
    add(
        "source",
        type=Path,
        metavar="SOURCE",
        help="a PDF, a sheet of cards in one picture, a folder or zip of scans, a spreadsheet, "
        "a Tabletop Simulator save, or a pack",
    )
    add("--game", choices=GAMES, help="needed for a PDF and for pictures")
    add("--out", type=Path, metavar="DIR", help="a new or an empty folder (default: among your own packs)")
    add("--name", help="the pack's title (default: the source's name)")
    # This was short for --name before --no-headings came.
    add("--n", dest="name", help=argparse.SUPPRESS)
    add("--kind", default="", help="Drawn to Evil: the kind of every card, such as ability")
    add(
        "--read",
        action="store_true",
        help="read each scan's name, text and values; SOURCE may be a pack that you have imported",
    )
    add("--dry-run", action="store_true", help="list the cards that are found, and write nothing")
    add_encoding(parser)

    add = parser.add_argument_group("spreadsheets").add_argument
    add(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="HEADING=COLUMN",
        help='read the column with this heading as one of ours, such as "Card title=name"; '
        "with nothing after the =, leave it out",
    )
    add("--no-headings", action="store_true", help="the first row is a card; give columns by letter: A=name")

    add = parser.add_argument_group(
        "finding the cards", "Lengths are millimetres in a PDF, and pixels in a picture."
    ).add_argument
    add("--pages", default="", metavar="RANGE", help="such as 2-9,12; in a folder, the pictures in order")
    add("--grid", type=_grid, metavar="COLUMNSxROWS", help="such as 3x3 or 10x7")
    add("--photos", action="store_true", help="the pictures are photographs of cards on a table")
    add("--margins", type=_margins, metavar="L,T,R,B", help="round the grid: one length, two or four")
    add("--gutters", type=_gutters, metavar="X,Y", help="between columns and rows: one length or two")

    add = parser.add_argument_group("finding the backs").add_argument
    add(
        "--backs",
        choices=BACKS,
        metavar="WAY",
        help="; ".join(f"{way}: {words.lower()}" for way, words in BACKS.items()),
    )
    add("--back-file", type=Path, metavar="FILE", help="a second file with the backs, or one back for all")
    add("--partial", action="store_true", help="go on despite unreadable files and sides with no partner")

    add = parser.add_argument_group(
        "corrections", "CARDS is “all”, or numbers from --dry-run such as 3,7-9."
    ).add_argument
    add(
        "--swap",
        type=_cards,
        nargs="?",
        const="all",
        action="append",
        default=[],
        metavar="CARDS",
        help="exchange the sides of these cards, or of all",
    )
    add(
        "--turn",
        type=_turn,
        action="append",
        default=[],
        metavar="CARDS[:WAY][:SIDE]",
        help="WAY is right (the default), left or half; SIDE is front, back or both (the default)",
    )
    add(
        "--sideways", choices=("right", "left", "none"), help="which way to turn the fronts that lie sideways"
    )
    add("--drop", type=_cards, action="append", default=[], metavar="CARDS", help="leave these cards out")
    parser.set_defaults(run=_import)


def _column(text: str) -> tuple[str, str]:
    heading, _, column = text.rpartition("=")
    if not heading.strip():
        raise argparse.ArgumentTypeError(f'give a heading and a column such as "Title=name", not {text!r}')
    return heading.strip(), column.strip().casefold()


def _grid(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([1-9]\d?)\s*[xX×]\s*([1-9]\d?)", text)):
        raise argparse.ArgumentTypeError(f"give columns and rows such as 3x3, not {text!r}")
    return int(match[1]), int(match[2])


def _lengths(text: str, wanted: int) -> list[float]:
    try:
        lengths = [float(part) for part in text.split(",")]
    except ValueError:
        lengths = []
    if not lengths or wanted % len(lengths) or not all(0 <= length < math.inf for length in lengths):
        raise argparse.ArgumentTypeError(f"give one length or {wanted} with commas between, not {text!r}")
    return lengths * (wanted // len(lengths))


def _margins(text: str) -> tuple[float, ...]:
    return tuple(_lengths(text, 4))


def _gutters(text: str) -> tuple[float, ...]:
    return tuple(_lengths(text, 2))


def _cards(text: str) -> set[int] | None:
    """None is all of them."""
    if text == "all":
        return None
    numbers: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part.strip())
        if not match or not (span := range(int(match[1]), int(match[2] or match[1]) + 1)):
            raise argparse.ArgumentTypeError(f"give “all”, or numbers such as 3,7-9, not {text!r}")
        numbers.update(span)
    return numbers


def _turn(text: str) -> tuple[set[int] | None, int, str]:
    cards, *words = text.split(":")
    turns, side = 1, "both"
    for word in words:
        if word in _TURNS:
            turns = _TURNS[word]
        elif word in ("front", "back", "both"):
            side = word
        else:
            raise argparse.ArgumentTypeError(f"give something like 7, 7:left or all:half:back, not {text!r}")
    return _cards(cards), turns, side


def _import(options: argparse.Namespace) -> int:
    from dreadtable.cli.importer import run
    from dreadtable.packs.importing.plan import CannotImport
    from dreadtable.packs.problems import PackError

    try:
        return run(options)
    except (CannotImport, PackError) as error:
        return fail(error)
    except (KeyboardInterrupt, EOFError):
        fail("Stopped. Nothing was written.")
        return 130
