"""The `dreadtable` command. Each part loads what it needs, so that `--help` is quick."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from dreadtable import __version__
from dreadtable.cli.common import OutputError, describe, fail, say, write_error
from dreadtable.cli.window import open_window

_COMMANDS = ("export", "module", "pack", "simulate")
# What a shell reports for any other program that a closed pipe has ended.
_PIPE_CLOSED = 141


def _parser() -> argparse.ArgumentParser:
    from dreadtable.cli import export, module, pack, simulate

    parser = argparse.ArgumentParser(
        prog="dreadtable",
        usage="dreadtable [SAVE]\n       dreadtable COMMAND ...",
        description="A tabletop for Drawn to Evil and Doom Pilgrim. With no command it opens the window, "
        "and the saved game SAVE if one is named.",
    )
    parser.add_argument("--version", action="version", version=f"dreadtable {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="dreadtable")
    for command in (export, module, pack, simulate):
        command.add_to(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    has_console = sys.stderr is not None
    _prepare_streams()
    try:
        try:
            return _run(words, has_console)
        finally:
            # Flush what argparse has written.
            write_error("")
            say("", end="")
    except OutputError as error:
        if error.pipe_closed:
            return _PIPE_CLOSED
        return fail(f"The output could not be written. {describe(error.cause)}")


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # A Windows program with no console has neither.
            setattr(sys, name, Path(os.devnull).open("w", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(words: list[str], has_console: bool) -> int:
    if not words or (len(words) == 1 and words[0] not in _COMMANDS and not words[0].startswith("-")):
        save = Path(words[0]) if words else None
        # With no console, the window reports the missing file.
        if has_console and save and not os.path.exists(save):  # noqa: PTH110 (pathlib raises on a long name)
            return fail(f"There is no saved game at {save}. See dreadtable --help.")
        return open_window(save)
    options = _parser().parse_args(words)
    if "run" not in options:
        return open_window(None)
    try:
        return int(options.run(options))
    except OSError as error:
        return fail(describe(error))
