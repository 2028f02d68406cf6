"""`dreadtable export`."""

import argparse
from pathlib import Path

from dreadtable.cli.common import Commands, fail, say, warn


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
    from dreadtable.controller.lost_pictures import HOW_TO_GET_THEM
    from dreadtable.controller.opening import restore
    from dreadtable.export.chronicle import write_chronicle
    from dreadtable.export.errors import ExportError
    from dreadtable.storage.loading import open_save
    from dreadtable.storage.pictures import PictureError, keep_all
    from dreadtable.storage.save import SaveError

    advice = HOW_TO_GET_THEM
    try:
        save, _, pictures = open_save(options.save)
        game = restore(save, options.save)
        try:
            keep_all(pictures)
        except PictureError as error:
            advice = str(error)
        missing = write_chronicle(game, options.out, secrets=options.gm, warn=warn)
    except (SaveError, ExportError) as error:
        return fail(error)
    if missing:
        warn(f"{missing} {advice}")
    return say(f"The chronicle is in {options.out}.")
