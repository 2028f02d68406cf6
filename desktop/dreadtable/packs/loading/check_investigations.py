"""Reporting the proofs of the mysteries that run themselves, and finding their pictures."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.proofs import flaws
from dreadtable.packs.parsing.decoder import Decoder

T = TypeVar("T")
_MAX_IN_A_PACK = 20


def check_investigations(contents: Contents, decoder: Decoder) -> None:
    seen: set[str] = set()
    for number, mystery in enumerate(contents.investigations):
        if number == _MAX_IN_A_PACK:
            decoder.report(mystery, f"A pack can have {_MAX_IN_A_PACK} investigations.", "Split the pack.")
            return
        if mystery.id in seen:
            message = f"Another investigation has the id “{mystery.id}”."
            decoder.report(mystery, message, "Give it another.", key="id")
        seen.add(mystery.id)
        # A part that could not be read would fail the proofs for no fault of its own.
        if not decoder.lost:
            for flaw in flaws(mystery):
                decoder.report(flaw.about, flaw.message, flaw.fix, key=flaw.key)


def with_cover_for_places(mystery: Investigation) -> Investigation:
    """A place with no picture takes the mystery's, which suits it better than the stock cottage."""
    places = tuple(replace(one, picture=one.picture or mystery.picture) for one in mystery.places)
    end = replace(mystery.confrontation, picture=mystery.confrontation.picture or mystery.picture)
    return replace(mystery, places=places, confrontation=end)


def with_pictures(value: T, picture_id: Callable[[Any], str]) -> T:
    """A copy in which every `picture`, at any depth, is the id that `picture_id` gives for its holder."""
    changed: Any = value
    if isinstance(value, tuple):
        changed = tuple(with_pictures(one, picture_id) for one in value)
    elif isinstance(value, dict):
        changed = {key: with_pictures(one, picture_id) for key, one in value.items()}
    elif isinstance(value, Struct):
        fields = {name: with_pictures(one, picture_id) for name, one in asdict(value).items()}
        changed = replace(value, **fields | ({"picture": picture_id(value)} if fields.get("picture") else {}))
    result: T = changed
    return result
