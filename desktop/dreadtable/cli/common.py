"""What the commands share."""

import argparse
import re
import sys
from typing import TypeAlias

GAMES = ("doom-pilgrim", "drawn-to-evil")
Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number, 1 or more, not {text!r}")
    return int(text)


def _harmless(words: object) -> str:
    """A stranger's file must not send commands to the terminal."""
    return re.sub("[\0-\t\v-\x1f\x7f-\x9f]", " ", str(words))


def one_line(words: object) -> str:
    return str(words).replace("\n", " ")


def say(words: object) -> int:
    print(_harmless(words))
    return 0


def fail(message: object) -> int:
    print(_harmless(message), file=sys.stderr)
    return 1
