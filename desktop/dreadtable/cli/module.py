"""`dreadtable module`."""

import argparse
from pathlib import Path

from dreadtable.cli.common import Commands, fail, say, warn


def add_to(commands: Commands) -> None:
    module = commands.add_parser(
        "module",
        help="write a mystery as a module for a Game Master",
        description="Deal one truth of a mystery that runs itself, and write it out to print.",
    )
    module.add_argument("mystery", metavar="ID", help="the mystery, such as low-water")
    module.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .pdf, .html or .md file")
    module.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same truth")
    module.add_argument("--pack", type=Path, metavar="PACK", help="the pack that holds it, if it is not ours")
    module.set_defaults(run=_module)


def _module(options: argparse.Namespace) -> int:
    from dreadtable.controller.self_run import fetch
    from dreadtable.core.chance import new_seed
    from dreadtable.core.errors import Refused
    from dreadtable.export.errors import ExportError
    from dreadtable.export.module import write_module
    from dreadtable.packs.problems import PackError
    from dreadtable.storage.pictures import PictureError

    seed = new_seed() if options.seed is None else options.seed
    try:
        missing = write_module(fetch(options.mystery, options.pack), seed, options.out, warn)
    except (Refused, PackError, PictureError, ExportError) as error:
        return fail(error)
    if missing:
        warn(missing)
    return say(f"The module is in {options.out}. Its seed is {seed}.")
