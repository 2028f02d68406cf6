"""Works out, from two layouts, how each card gets from the one to the other.

It knows nothing but the layouts, which hold nothing secret, so no movement can hint at a secret.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from dreadtable.ui.drawing.animation import (
    DEAL_MS,
    FADE_MS,
    FRAME_MS,
    GLIDE_MS,
    LONGEST_RIPPLE_MS,
    LONGEST_STAGGER_MS,
    RIPPLE_MS,
    SHUFFLE_MS,
    STAGGER_MS,
    paced,
)
from dreadtable.ui.drawing.painting import Art
from dreadtable.ui.table.art import BackArt
from dreadtable.ui.table.items import LEAVING, CardItem
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.table.sounds import Cue
from dreadtable.views.sound import Effect

if TYPE_CHECKING:
    from dreadtable.ui.table.scene import TableScene


class Transitions:
    """One change of layout. `shuffled` is the piles to riffle, and `gathering` the wait before they do."""

    def __init__(self, scene: "TableScene", old: Layout, new: Layout) -> None:
        self._scene, self._old, self._new = scene, old, new
        self._before = {spot.key: spot for spot in old.spots}
        self._after = {spot.key: spot for spot in new.spots}
        self._changed = 0
        self.cues: list[Cue] = []
        # Those that go from one pile to another, which are all heard as one.
        self._laid: list[CardItem] = []
        # Cards that were shuffled into a pile, and where that is.
        self._gathered: dict[str, QRectF] = {}
        self.shuffled = [spot for spot in new.spots if self._was_shuffled(spot)]
        self.gathering = paced(GLIDE_MS) if self._gathered.keys() & self._before.keys() else 0
        self._riffled = self.gathering + paced(SHUFFLE_MS) if self.shuffled else 0

    def _was_shuffled(self, spot: Spot) -> bool:
        was = self._before.get(spot.key)
        if was is None or not was.shuffles_in:
            return was is not None and spot.shuffles > was.shuffles
        gone = was.shuffles_in - self._after.keys() - self._new.stowed.keys()
        dealt = {one.key for one in self._new.spots if one.comes_from == spot.rect and not one.browse}
        # One card that leaves a discard for somewhere else is no shuffle.
        stirred = spot.depth != was.depth or dealt - self._before.keys()
        if gone and stirred and was.shuffles_in <= gone | dealt:
            self._gathered |= dict.fromkeys(was.shuffles_in, spot.rect)
            return True
        return spot.shuffles > was.shuffles

    def deal(self) -> None:
        cards = self._scene.cards
        leavers = [cards.pop(key) for key in list(cards) if key not in self._after or key in self._gathered]
        arriving = [spot for spot in self._new.spots if spot.key not in cards]
        for spot in self._new.spots:
            if spot.key in cards:
                self._move(cards[spot.key], spot)
        dealt = [spot for spot in arriving if spot.comes_from and not self._stowed(spot)]
        # After any cards still waiting from an earlier deal, so that quick draws keep their order.
        first = max([self._riffled, *(item.waiting for item in cards.values())])
        gap = paced(min(STAGGER_MS, LONGEST_STAGGER_MS // max(1, len(dealt))))
        if any(
            self._after.get(one.key, one).comes_from == one.rect for one in self._old.spots if one.depth > 1
        ):
            # The pile's own top card goes first.
            first += gap
        waits = {spot.key: first + place * gap for place, spot in enumerate(dealt)}
        for spot in dealt:
            self._deal(spot, waits[spot.key], leavers)
        brought = [spot for spot in arriving if spot.key not in waits]
        gap = paced(min(RIPPLE_MS, LONGEST_RIPPLE_MS // max(1, len(brought))))
        for place, spot in enumerate(brought):
            self._bring(spot, place * gap)
        for spot in self.shuffled:
            cards[spot.key].hide_for(self._riffled)
        for item in leavers:
            self._dismiss(item, max(waits.values(), default=0))
        if self._laid and not (self.cues or self._scene.sounds.has("drop")):
            first_laid = self._laid[0]
            self.cues.append(Cue("drop", lambda: first_laid.landed))

    def _turn_over(self, item: CardItem, back: Art, wait: float = 0, effect: Effect = "turn") -> None:
        item.turn_over(back, wait)
        # A spot that is no card is a page, or a large copy of a card that is heard already.
        if item.spot.card or not self.cues:
            self._cue(item, effect, lambda: item.turning)
        if accent := self._new.accents.get(item.spot.card or ""):
            self._cue(item, accent, lambda: item.face_up)

    def _cue(self, item: CardItem, effect: Effect, due: Callable[[], bool]) -> None:
        cards = self._scene.cards
        self.cues.append(Cue(effect, due, lambda: cards.get(item.spot.key) is item))

    def _stowed(self, spot: Spot) -> QRectF | None:
        return None if spot.key in self._gathered else self._old.stowed.get(spot.key)

    def _move(self, item: CardItem, spot: Spot) -> None:
        was, showing = item.spot, item.showing
        item.set_spot(spot)
        if spot.card and spot.pile != was.pile:
            if spot.comes_from and spot.comes_from.contains(was.rect.center()):
                # A pile's top card, which was already on show.
                self._cue(item, "deal", lambda: True)
            else:
                self._laid.append(item)
        if not (spot.flat or was.flat) and type(spot.art) is not type(was.art):
            item.turn_over(showing)
        elif spot.art != was.art:
            # Repaint one each frame, so that six tiles of odds do not delay the response to a move.
            self._changed += 1
            item.keep_face_for(self._changed * FRAME_MS)
        item.glide(spot.rect, GLIDE_MS)

    def _deal(self, spot: Spot, wait: float, leavers: list[CardItem]) -> None:
        start = spot.comes_from
        assert start is not None
        # The back that was dragged off a deck is this card: it carries on from where it was let go.
        for top in (*self._scene.cards.values(), *leavers):
            if not wait and top.spot.card is None and top.spot.rect == start and top.moving:
                start = top.rect
                top.finish()
        item = self._scene.add_card(spot, start)
        # A back waits inside its deck. A picture is already on show, if its pile is not being shuffled.
        item.hide_for(wait if spot.back else min(wait, self._riffled))
        item.glide(spot.rect, DEAL_MS, wait)
        if spot.back:
            self._turn_over(item, spot.back, wait, "deal" if spot.card else "turn")
        elif spot.key == spot.card:
            self._cue(item, "deal", lambda: not item.waiting)

    def _bring(self, spot: Spot, wait: float) -> None:
        start = self._stowed(spot) or spot.rect
        # An undo may call back a card that is still on its way out.
        ghost = next((one for one in self._scene.leavers if one.spot.key == spot.key), None)
        if ghost:
            start = ghost.rect
            self._scene.remove_card(ghost)
        item = self._scene.add_card(spot, start)
        item.glide(spot.rect, GLIDE_MS, 0 if ghost else wait)
        if ghost:
            item.take_face_of(ghost)
            return
        if spot.back and not self._stowed(spot):
            self._turn_over(item, spot.back, wait)
        elif not any(start == one.rect and one.depth > 1 for one in self._old.spots):
            # Only a card from inside a pile was there all along.
            item.fade(wait)
        else:
            # The card that lay on it has not moved yet, and meanwhile its picture can be decoded.
            item.hide_for(paced(FRAME_MS))

    def _dismiss(self, item: CardItem, last_dealt: float) -> None:
        spot, stowed = item.spot, self._new.stowed.get(item.spot.key)
        goal = self._gathered.get(spot.key) or stowed or spot.goes_to or spot.comes_from or spot.rect
        if not item.opacity():
            self._scene.remove_card(item)
            return
        self._scene.leavers.append(item)
        item.leaving, item.lifted = True, False
        # Over the rest of a pile, and under its top card.
        item.set_level(0.5 + self._old.spots.index(spot) / LEAVING)
        if goal == spot.rect:
            # It lies there until the last card has been dealt from it, or has landed on it.
            covering = [one.left for one in self._scene.cards.values() if one.spot.rect == goal]
            dealing = any(one.comes_from == goal for one in self._new.spots)
            item.fade(max([last_dealt if dealing else 0, *(covering if stowed else ())]))
            item.glide(goal, GLIDE_MS)
            return
        if spot.card:
            self._laid.append(item)
        back = (spot.back or BackArt()) if spot.key in self._gathered else None if stowed else spot.back
        if back and back != item.showing:
            showing = item.showing
            item.set_spot(replace(spot, art=back))
            item.turn_over(showing, length=GLIDE_MS)
        item.fade(paced(GLIDE_MS - FADE_MS // 2))
        item.glide(goal, GLIDE_MS)
