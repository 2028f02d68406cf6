"""A mistake in a mystery, before it is given its line."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

_MAX_COMPARED = 10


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


def unknown_keys(keys: Mapping[str, object], among: Collection[str], what: str) -> Iterator[Flaw]:
    """Each on its own line, with the unused name that it most resembles."""
    unused = [one for one in islice(among, _MAX_COMPARED) if one not in keys]
    for number, flaw in enumerate(flaw for key in keys for flaw in unknown(keys, key, [key], among, what)):
        close = get_close_matches(flaw.key[:80], unused, 1) if number < _MAX_COMPARED else []
        yield flaw._replace(fix=f"Did you mean “{close[0]}”? {flaw.fix}") if close else flaw
