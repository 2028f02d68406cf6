"""What the commands share."""

import argparse
import errno
import os
import re
import shlex
import sys
from typing import TextIO, TypeAlias

GAMES = ("doom-pilgrim", "drawn-to-evil")
Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number, 1 or more, not {text!r}")
    return int(text)


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="of text files that are not Unicode, such as windows-1251 (default: windows-1252)",
    )


def _encoding(name: str) -> str:
    from dreadtable.core.text import encoding_name

    try:
        return encoding_name(name)
    except LookupError:
        raise argparse.ArgumentTypeError(
            f"there is no encoding {name!r}; give one such as windows-1251, windows-1250 or shift-jis"
        ) from None


def command_line(*words: object) -> str:
    """A command of ours, as the user can paste it into this system's shell."""
    if sys.platform == "win32":
        program = "dreadtable-cli" if getattr(sys, "frozen", False) else "dreadtable"
        return " ".join([program, *(_quoted_for_windows(str(word)) for word in words)])
    return shlex.join(["dreadtable", *map(str, words)])


def _quoted_for_windows(word: str) -> str:
    """cmd.exe keeps single quotes. subprocess.list2cmdline would leave & and ^ for it to act on."""
    if re.fullmatch(r"[\w.:\\/-]+", word):
        return word
    # A backslash before the closing quote would escape it.
    return '"' + re.sub(r"\\+\Z", r"\g<0>\g<0>", word) + '"'


class OutputError(Exception):
    """Standard output failed. It is no OSError, so that it is never taken for a failure of a user's file."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause

    @property
    def pipe_closed(self) -> bool:
        """The reading program has closed the pipe, as `head` does. Windows calls that an invalid argument."""
        on_windows = sys.platform == "win32" and self.cause.errno == errno.EINVAL
        return on_windows or isinstance(self.cause, BrokenPipeError)


def _harmless(words: object) -> str:
    """Text from a file must not send control codes to the terminal."""
    return re.sub("[\0-\t\v-\x1f\x7f-\x9f]", " ", str(words))


def one_line(words: object) -> str:
    return str(words).replace("\n", " ")


def say(words: object, end: str = "\n") -> int:
    try:
        print(_harmless(words), end=end, flush=True)
    except OSError as error:
        _discard(sys.stdout)
        raise OutputError(error) from error
    return 0


def write_error(text: str) -> None:
    """If standard error fails there is nowhere to say so, and the command carries on."""
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def warn(message: object) -> None:
    write_error(f"{_harmless(message)}\n")


def fail(message: object) -> int:
    warn(message)
    return 1


def _discard(stream: TextIO) -> None:
    """Python flushes each stream once more as it exits, which would fail again."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def describe(error: OSError) -> str:
    cause = f"{error.strerror or error}."
    return f"{error.filename}: {cause}" if error.filename else cause
