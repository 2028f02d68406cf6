"""Checking a whole pack against the limits, each before the work that it would make slow."""

from collections import Counter
from pathlib import Path

from dreadtable.packs import limits
from dreadtable.packs.parsing.nodes import MAX_BYTES, Node
from dreadtable.packs.problems import PackError, Problem

_SPLIT = "Split it into several packs, which can be played together."
_AGAIN = "Fix these, and check it again."


class OverLimit(PackError):
    """Nothing more of the pack is read."""


def at_most(most: int, found: int, what: str, where: Path, fix: str = _SPLIT) -> None:
    if found > most:
        raise OverLimit.at(where, 1, f"The pack has over {most:,} {what}.", fix)


def check_file_sizes(folder: Path, files: list[Path], written: list[Path]) -> None:
    """`written` are the YAML files that will be read."""
    sizes = {file: file.stat().st_size for file in files}
    at_most(limits.MAX_BYTES // limits.MB, _megabytes(sum(sizes.values())), "MB of files", folder)
    at_most(limits.MAX_YAML_FILES, len(written), "YAML files", folder, "Put more cards in each.")
    # A file that is too large by itself is not read, and has its own message.
    text = sum(size for file in written if (size := sizes.get(file, 0)) <= MAX_BYTES)
    at_most(limits.MAX_YAML_BYTES // limits.MB, _megabytes(text), "MB of YAML", folder)


def _megabytes(size: int) -> int:
    return -(-size // limits.MB)


class Tally:
    """What a pack's files add up to, with their aliases written out."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sums: Counter[str] = Counter()

    def add(self, top: Node) -> Node:
        sums, folder = self._sums, self._folder
        sums.update(values=top.size, letters=top.letters)
        for key, value in top.pairs:
            sums["cards" if key.text.casefold() == "cards" else "entries"] += len(value.items)
        at_most(limits.MAX_CARDS, sums["cards"], "different cards", folder)
        at_most(limits.MAX_ENTRIES, sums["entries"], "entries in lists other than “cards”", folder)
        at_most(limits.MAX_VALUES, sums["values"], "values, with aliases written out", folder)
        text = _megabytes(sums["letters"])
        at_most(limits.MAX_YAML_BYTES // limits.MB, text, "MB of text, with aliases written out", folder)
        return top


class Problems(list[Problem]):
    """Stops the reading at the limit of errors, since each suggested fix takes a search."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._errors = 0

    def append(self, problem: Problem) -> None:
        self._errors += problem.severity == "error"
        at_most(limits.MAX_ERRORS, self._errors, "errors", self._folder, _AGAIN)
        super().append(problem)
