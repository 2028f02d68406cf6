"""Where the keyboard is on the table: on a card, on a lit place, or on the table as a whole."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from dreadtable.ui.table.layout import Layout, Spot, Zone
from dreadtable.ui.table.navigation import Direction, nearest, towards

if TYPE_CHECKING:
    from dreadtable.ui.table.view import TableView


def stops(laid: Layout) -> list[Spot]:
    """The spots that can take the focus: all but the labels of cards."""
    return [spot for spot in laid.spots if spot.pile or spot.loose]


class Focus:
    def __init__(self, view: "TableView") -> None:
        self._view = view
        self.spot: Spot | None = None
        # Where the card that is held would be put.
        self.place: Zone | None = None
        # The focus is hidden while the player uses the pointer.
        self._in_use = False
        self._last = QRectF()
        self._last_tile = ""

    @property
    def _laid(self) -> Layout:
        return self._view.table.laid

    @property
    def _playable(self) -> list[Spot]:
        return [spot for spot in stops(self._laid) if self._laid.actions_of(spot)]

    def put_away(self) -> None:
        self.spot, self.place, self._in_use = None, None, False

    def go_to(self, spot: Spot | None) -> None:
        """Move there, and show the card large."""
        self._in_use = True
        self._land(spot)
        self._view.let_go()
        self._view.hover(spot)

    def aim_at(self, place: Zone | None) -> None:
        self.place = place
        self._view.show_focus()

    def follow_pointer(self, spot: Spot) -> None:
        """So that a key never acts on one card while another is marked."""
        if self.spot and spot in stops(self._laid):
            self._land(spot)
            self._view.show_focus()

    def step(self, direction: Direction) -> None:
        if held := self._view.held:
            places = self._laid.places_for(held)
            if self.place is None:
                self.aim_at(nearest(held.rect, places))
            else:
                self.aim_at(towards(direction, self.place.rect, places) or self.place)
        elif self.spot:
            self.go_to(towards(direction, self.spot.rect, stops(self._laid)) or self.spot)
        else:
            self.go_to(self._likeliest() or nearest(self._last, stops(self._laid)))

    def skip(self, by: int) -> None:
        """Go to the next card that can be played, or the next place that is lit."""
        if held := self._view.held:
            if places := self._laid.places_for(held):
                at = places.index(self.place) + by if self.place in places else 0
                self.aim_at(places[at % len(places)])
        elif spots := self._playable:
            self.go_to(spots[(spots.index(self.spot) + by) % len(spots) if self.spot in spots else 0])

    def follow_layout(self, before: Layout) -> None:
        """Stay on the same card if that makes sense, or else go to where the next move is likeliest."""
        if not self._in_use:
            return
        laid, was = self._laid, self.spot
        same = next((spot for spot in laid.spots if was and spot.key == was.key), None)
        # Enter then belongs to the gold button, and must not spend a card that happens to be playable.
        button_wanted = any(not action.target for action in laid.actions)
        if laid.actions == before.actions and (same or not was):
            stay = True
        elif same and was and laid.actions_of(same):
            stay = not button_wanted or (same.card is None and bool(before.actions_of(was)))
        else:
            stay = bool(same and same.pile.startswith("seat/") and not button_wanted)
        self._land(same if stay else None if button_wanted else self._likeliest())

    def _likeliest(self) -> Spot | None:
        spots = self._playable
        usual = [spot for spot in spots if spot.card is None] or [
            spot for spot in spots if spot.key == self._last_tile
        ]
        return nearest(self._last, usual or spots)

    def _land(self, spot: Spot | None) -> None:
        self.spot = spot
        if spot:
            self._last = spot.rect
            if spot.flat and self._laid.actions_of(spot):
                self._last_tile = spot.key
