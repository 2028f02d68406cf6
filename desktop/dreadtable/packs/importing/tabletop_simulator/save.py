"""The decks in a Tabletop Simulator save, mod or saved object."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct, field

from dreadtable.core.files import is_file
from dreadtable.core.text import decode_text
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.limits import MB

MAX_BYTES = 64 * MB
# A card's id is its sheet's number, followed by two digits for its place there.
_PLACES = 100
_MARKUP = re.compile(r"\[(/?([bius]|sub|sup)|-|[0-9a-f]{6}|[0-9a-f]{8})\]", re.IGNORECASE)


class Sheet(Struct, frozen=True, rename="pascal"):
    face: str = field(default="", name="FaceURL")
    back: str = field(default="", name="BackURL")
    num_width: int = 1
    num_height: int = 1
    unique_back: bool = False


class _Thing(Struct, rename="pascal"):
    name: str = ""
    nickname: str | None = None
    card_id: int | None = field(default=None, name="CardID")
    deck_ids: list[int] | None = field(default=None, name="DeckIDs")
    custom_deck: dict[int, Sheet] | None = None
    contained_objects: "list[_Thing] | None" = None
    child_objects: "list[_Thing] | None" = None

    @property
    def title(self) -> str:
        return " ".join(_MARKUP.sub("", self.nickname or "").split())


class _Save(Struct, rename="pascal"):
    object_states: list[_Thing]


@dataclass(frozen=True)
class Card:
    # None for one of Tabletop Simulator's own playing cards.
    sheet: Sheet | None
    place: int
    name: str
    # The name of its deck, or else of the bag that holds it.
    deck: str


def read_cards(source: Path) -> list[Card]:
    """Every card, in the order of the save, and once for each copy."""
    try:
        if not is_file(source):
            raise CannotImport(f"There is no file {source}. Check its name.")
        if source.stat().st_size > MAX_BYTES:
            fix = "Save only the decks, as a saved object."
            raise CannotImport(f"{source.name} is over {MAX_BYTES // MB} MB. {fix}")
        save = msgspec.json.decode(decode_text(source.read_bytes()).text, type=_Save, strict=False)
        return [card for thing in save.object_states for card in _cards(thing, "")]
    except OSError as error:
        raise CannotImport(f"{source.name} cannot be read: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CannotImport(
            f"{source.name} is not a Tabletop Simulator save, or is damaged ({error}). "
            "Choose a .json file from its Saves or Mods/Workshop folder."
        ) from error


def _cards(thing: _Thing, within: str) -> Iterator[Card]:
    inside = thing.contained_objects or []
    if thing.deck_ids:
        # The deck's list decides the pictures: a card in it may still have the id that it had outside.
        faces = inside if len(inside) == len(thing.deck_ids) else [_Thing()] * len(thing.deck_ids)
        for key, one in zip(thing.deck_ids, faces, strict=True):
            sheet = (thing.custom_deck or {}).get(key // _PLACES) or _own_sheet(one)
            yield Card(sheet, key % _PLACES, one.title, thing.title or within)
    elif thing.card_id is not None and thing.name.startswith("Card"):
        yield Card(_own_sheet(thing), thing.card_id % _PLACES, thing.title, within)
    else:
        for one in inside:
            yield from _cards(one, thing.title or within)
    for child in thing.child_objects or ():
        yield from _cards(child, within)


def _own_sheet(card: _Thing) -> Sheet | None:
    sheets = card.custom_deck or {}
    return next(iter(sheets.values())) if len(sheets) == 1 else sheets.get((card.card_id or 0) // _PLACES)
