"""`dreadtable export`."""

import argparse
from pathlib import Path

from dreadtable.cli.common import Commands, fail, say


def add_to(commands: Commands) -> None:
    export = commands.add_parser(
        "export",
        help="write the chronicle of a game",
        description="Write a saved game as a story, with its pictures and notes.",
    )
    export.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    export.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .md, .html or .pdf file")
    export.add_argument(
        "--gm", action="store_true", help="Drawn to Evil: the Game Master’s version, with every secret"
    )
    export.set_defaults(run=_export)


def _export(options: argparse.Namespace) -> int:
    from dreadtable.controller.opening import open_game
    from dreadtable.export.chronicle import write_chronicle
    from dreadtable.export.errors import ExportError
    from dreadtable.storage.save import SaveError

    try:
        write_chronicle(open_game(options.save), options.out, secrets=options.gm)
    except (SaveError, ExportError) as error:
        return fail(error)
    return say(f"The chronicle is in {options.out}.")
