"""Memories as a collection. What has not been found has no name, words or picture here."""

from msgspec import Struct

from dreadtable.views.memories import Memory, Run
from dreadtable.views.table import Line


class Exhibit(Struct, frozen=True):
    """A card, a scene, an ending, a doom or a pilgrim. Only a card or a scene has a `key` and a `memory`."""

    title: str
    lines: tuple[Line, ...] = ()
    picture: str = ""
    seen: str = ""
    found: bool = True
    key: str = ""
    memory: Memory | None = None
    tried: int = 0
    untried: int = 0


class Section(Struct, frozen=True):
    """What has been found comes first. `total` is None if it is not known how many there are."""

    exhibits: tuple[Exhibit, ...] = ()
    found: int = 0
    total: int | None = None

    @property
    def tally(self) -> str:
        return str(self.found) if self.total is None else f"{self.found} of {self.total}"


class Collection(Struct, frozen=True):
    cards: Section
    endings: Section
    dooms: Section
    pilgrims: Section
    runs: tuple[Run, ...]

    @property
    def untried(self) -> int:
        """On the cards that have been walked."""
        return sum(one.untried for one in self.cards.exhibits)
