"""The `dreadtable` command. Each part loads what it needs, so that `--help` is quick."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from dreadtable import __version__
from dreadtable.cli.common import fail

_COMMANDS = ("export", "pack", "simulate")


def _parser() -> argparse.ArgumentParser:
    from dreadtable.cli import export, pack, simulate

    parser = argparse.ArgumentParser(
        prog="dreadtable",
        usage="dreadtable [SAVE]\n       dreadtable COMMAND ...",
        description="A tabletop for Drawn to Evil and Doom Pilgrim. With no command it opens the window, "
        "and the saved game SAVE if one is named.",
    )
    parser.add_argument("--version", action="version", version=f"dreadtable {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="dreadtable")
    for command in (export, pack, simulate):
        command.add_to(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if not words or (len(words) == 1 and words[0] not in _COMMANDS and not words[0].startswith("-")):
        return _open_window(Path(words[0]) if words else None)
    options = _parser().parse_args(words)
    return int(options.run(options)) if "run" in options else _open_window(None)


def _open_window(save: Path | None) -> int:
    from dreadtable.ui.preflight import problem

    if save is not None and not save.exists():
        return fail(f"There is no saved game at {save}. See dreadtable --help.")
    if obstacle := problem():
        return fail(obstacle)
    from dreadtable.ui.application import run

    return run(save)
