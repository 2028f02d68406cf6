"""A mistake in a mystery, before it is given its line."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple


class Flaw(NamedTuple):
    """`about` is the part of the mystery at fault, and `key` the line within it."""

    about: object
    key: str
    message: str
    fix: str


def unknown(
    about: object, key: str, names: Iterable[str], among: Collection[str], what: str
) -> Iterator[Flaw]:
    fix = f"Use one of: {', '.join(among)}." if among else "Take it out."
    for name in dict.fromkeys(names):
        if name and name not in among:
            yield Flaw(about, key, f"“{name}” is no {what}.", fix)
