"""All that some Doom Pilgrim packs hold. It is full of spoilers: show only what has been found."""

from msgspec import Struct

from dreadtable.views.pilgrim import PilgrimCard, RoadView


class ChoiceEntry(Struct, frozen=True):
    """A further choice has the key “first/further”."""

    key: str
    label: str


class CardEntry(Struct, frozen=True):
    key: str
    road: str
    name: str
    picture: str
    seen: str
    choices: tuple[ChoiceEntry, ...]


class EndingEntry(Struct, frozen=True):
    id: str
    road: str
    name: str
    picture: str
    seen: str


class DoomEntry(Struct, frozen=True):
    """`card` is the key of the card that it is written on, if any."""

    id: str
    road: str
    name: str
    epitaph: str
    card: str = ""
    picture: str = ""


class Catalogue(Struct, frozen=True):
    roads: tuple[RoadView, ...]
    cards: tuple[CardEntry, ...]
    scenes: tuple[CardEntry, ...]
    endings: tuple[EndingEntry, ...]
    dooms: tuple[DoomEntry, ...]
    pilgrims: tuple[PilgrimCard, ...]
