"""Which pack each part of a game came from, and so which road it belongs to."""

from collections.abc import Sequence
from typing import Any

from dreadtable.games.pilgrim.cards import Contents, Mixed, Road, epitaphs_of


class Decks:
    """Packs are numbered from 0. One with no road of its own adds to the first road there is."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._owners = contents.owners if isinstance(contents, Mixed) else {}
        self.roads: dict[int, Road] = dict(self.items("roads"))
        self.first = next(iter(self.roads), 0)

    def owner(self, listed: str, index: int) -> int:
        owners = self._owners.get(listed, ())
        return owners[index] if index < len(owners) else 0

    def items(self, listed: str) -> Sequence[tuple[int, Any]]:
        """One of the lists, with each item's pack."""
        return [
            (self.owner(listed, index), item) for index, item in enumerate(getattr(self._contents, listed))
        ]

    def home(self, pack: int) -> int:
        """The pack whose road this one's cards lie on."""
        return pack if pack in self.roads else self.first

    def road_id(self, pack: int) -> str:
        road = self.roads.get(self.home(pack))
        return road.id if road else ""

    def epitaphs(self, pack: int) -> dict[str, str]:
        """Those of this pack's own road, or with one road those of the whole game."""
        contents = self._contents
        if isinstance(contents, Mixed) and len(self.roads) > 1:
            return contents.road_epitaphs.get(self.road_id(pack), {})
        return epitaphs_of(contents)

    def reach(self, owner: int, pack: int) -> bool:
        """Whether `owner`'s climax and endings can follow a card of `pack`."""
        return owner not in self.roads or owner == self.home(pack)

    def scoped(self, pack: int, name: str) -> str:
        """A card's or a person's id, as the history keeps it: two roads may both have a “ferryman”."""
        return name if self.home(pack) == self.first else f"{self.road_id(pack)}--{name}"
