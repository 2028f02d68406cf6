"""The scene that both games share. It updates its items to match each new layout."""

from collections.abc import Iterable
from typing import TypeVar, cast

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QGraphicsScene, QWidget

from dreadtable.ui.drawing.animation import Clock, is_reduced
from dreadtable.ui.drawing.image_cache import decode_ahead, shrink_cache
from dreadtable.ui.drawing.painting import SMOOTH, inset, paint_table
from dreadtable.ui.table.banner import Banner
from dreadtable.ui.table.items import CardItem, Glow
from dreadtable.ui.table.layout import Layout, Moment, Spot, Zone
from dreadtable.ui.table.markings import CaptionItem, Outline, ZoneItem, outlines
from dreadtable.ui.table.piles import PileItem
from dreadtable.ui.table.pixmaps import is_painted, picture_in
from dreadtable.ui.table.sounds import Cue, TableSounds
from dreadtable.ui.table.transitions import Transitions
from dreadtable.views.sound import Effect

T = TypeVar("T")


def _taken(items: list[T], values: list[object], wanted: object) -> T | None:
    return items.pop(values.index(wanted)) if wanted in values else None


class TableScene(QGraphicsScene):
    laid_out = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # WORKAROUND (Qt 6.12): the default index can crash on removing an item whose bounds have changed.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.laid = Layout()
        self.cards: dict[str, CardItem] = {}
        self.zones: list[ZoneItem] = []
        self.captions: list[CaptionItem] = []
        self.piles: dict[str, PileItem] = {}
        # Cards that are no longer in the layout, on their way out.
        self.leavers: list[CardItem] = []
        self.clock = Clock(self)
        self.clock.ticked.connect(self._after_frame)
        self.clock.rested.connect(shrink_cache)
        self.banner = Banner(parent, self.clock)
        self.sounds = TableSounds(self)
        self._table = parent
        self._unit = 0.0
        self._outlines: list[Outline] = []

    def lay_out(self, layout: Layout, unit: float, *, animate: bool) -> None:
        old, self.laid = self.laid, layout
        self._decode_ahead(old)
        self._update_markings(unit)
        dealer = Transitions(self, old, layout)
        dealer.deal()
        for level, spot in enumerate(layout.spots, 1):
            self.cards[spot.key].set_level(level)
        self._update_piles(old, dealer)
        if animate:
            self.sounds.add(*dealer.cues)
        if not animate or is_reduced():
            self.finish()
        # After the items: before them, it would have the table painted twice.
        were, self._outlines = self._outlines, outlines(layout.zones, unit)
        for changed in set(were) ^ set(self._outlines):
            self.invalidate(inset(changed.rect, -2), QGraphicsScene.SceneLayer.BackgroundLayer)
        known = {moment.key for moment in old.moments}
        new = [moment for moment in layout.moments if animate and moment.key not in known]
        self.tell(layout.moments, new)
        if layout.ominous != old.ominous:
            self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)
        self.laid_out.emit()

    def tell(self, true: list[Moment], new: list[Moment]) -> None:
        """The new moments wait for the cards to land."""
        self.laid.moments = true
        self.banner.tell(true, new, max((item.left for item in self.cards.values()), default=0))
        for moment in new:
            if moment.sound:
                self._sound_moment(moment, moment.sound)

    def _sound_moment(self, moment: Moment, sound: Effect) -> None:
        banner = self.banner
        self.sounds.add(Cue(sound, lambda: banner.showing == moment, lambda: moment in banner.telling))

    def sound_when_face_up(self, effects: Iterable[Effect]) -> None:
        """So that no sound tells what a card has done before it has turned."""
        cards = self.cards.values()
        new = {effect for effect in effects if not self.sounds.has(effect)}
        if self.sounds.has("deal"):
            # There is paper enough to be heard.
            new.discard("turn")
        self.sounds.add(*(Cue(effect, lambda: all(card.face_up for card in cards)) for effect in new))

    def finish(self) -> None:
        """Put every card where it is going."""
        for card in (*self.cards.values(), *self.leavers):
            card.finish()
        for pile in self.piles.values():
            pile.finish()
        self.clock.advance(0)

    def add_card(self, spot: Spot, at: QRectF) -> CardItem:
        item = self.cards[spot.key] = CardItem(spot, self.clock, at)
        self.addItem(item)
        return item

    def remove_card(self, item: CardItem) -> None:
        if item in self.leavers:
            self.leavers.remove(item)
        self.removeItem(item)

    def _decode_ahead(self, old: Layout) -> None:
        ratio = self._table.devicePixelRatioF()
        shown = {spot.key: (spot.art, spot.rect.size()) for spot in old.spots}
        new = (spot for spot in self.laid.spots if shown.get(spot.key) != (spot.art, spot.rect.size()))
        decode_ahead(
            (picture, size * ratio)
            for art, size in ((spot.art, spot.rect.toRect().size()) for spot in new)
            if (picture := picture_in(art)) and not is_painted(art, size, ratio)
        )

    def _after_frame(self) -> None:
        self.sounds.look()
        for item in [item for item in self.leavers if not item.moving]:
            self.remove_card(item)
        # One face a frame is painted ahead, so that no frame has a whole row to paint.
        ratio = self._table.devicePixelRatioF()
        if self.clock.has_the_turn:
            any(item.moving and item.prepare(ratio) for item in self.cards.values())

    def _update_markings(self, unit: float) -> None:
        """Zones and captions that have not changed keep their items, and are not painted again."""
        zones, captions = (list(self.zones), list(self.captions)) if unit == self._unit else ([], [])
        before = {*self.zones, *self.captions}
        self.zones = [
            _taken(zones, [item.zone for item in zones], zone) or ZoneItem(zone, unit)
            for zone in self.laid.zones
        ]
        self.captions = [
            _taken(captions, [item.caption for item in captions], caption) or CaptionItem(caption, unit)
            for caption in self.laid.captions
        ]
        self._unit = unit
        for gone in before - {*self.zones, *self.captions}:
            self.removeItem(gone)
        for place, zone_item in enumerate(self.zones):
            zone_item.setZValue(place - len(self.zones))
        for item in (*self.zones, *self.captions):
            if item not in before:
                self.addItem(item)

    def _covered(self, place: QRectF) -> bool:
        return any(card.covers(place) for card in (*self.cards.values(), *self.leavers))

    def _update_piles(self, old: Layout, dealer: Transitions) -> None:
        tops = {spot.pile: spot for spot in self.laid.spots if spot.depth > 1 or spot in dealer.shuffled}
        for name in self.piles.keys() - tops.keys():
            self.removeItem(self.piles.pop(name))
        for name, spot in tops.items():
            was = next((one for one in old.spots if one.pile == name and one.rect == spot.rect), None)
            if fresh := name not in self.piles:
                self.piles[name] = PileItem(replace(spot, depth=1), self.clock, self._covered)
                self.addItem(self.piles[name])
            if spot in dealer.shuffled:
                self.piles[name].set_spot(spot, dealer.gathering)
                self._riffle(self.piles[name], dealer)
            elif spot != was or fresh:
                growing = was is None or was.depth < spot.depth
                self.piles[name].set_spot(spot, self.cards[spot.key].left if growing else 0)

    def _riffle(self, pile: PileItem, dealer: Transitions) -> None:
        pile.riffle(dealer.gathering)
        dealer.cues.append(Cue("shuffle", lambda: not pile.gathering))

    def spot_at(self, point: QPointF) -> Spot | None:
        # It goes by each card's destination, so that input never waits for an animation.
        return next((spot for spot in reversed(self.laid.spots) if spot.rect.contains(point)), None)

    def zone_at(self, point: QPointF) -> Zone | None:
        return next(
            (zone for zone in reversed(self.laid.zones) if zone.name and zone.rect.contains(point)), None
        )

    def highlight(self, held: Spot | None, focus: Spot | None, pointer: QPointF | None) -> None:
        """Mark what can be played, and light the places where the held card may go."""
        places = self.laid.places_for(held) if held else []
        under = self.zone_at(pointer) if pointer is not None else None
        for item in self.zones:
            item.set_light("" if item.zone not in places else "under" if item.zone == under else "open")
        for card in self.cards.values():
            playable = bool(self.laid.actions_of(card.spot))
            usual: Glow = "playable" if playable and not held else ""
            if any(zone.name == card.spot.covers for zone in places):
                usual = "chosen"
            card.set_glow("chosen" if card.spot == held else "focus" if card.spot == focus else usual)

    def light(self, name: str) -> None:
        """For something that is being dragged in from outside the table."""
        for item in self.zones:
            item.set_light("open" if name and item.zone.name == name else "")

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        # Clipped to several rectangles at once, Qt paints three times as slowly.
        region = painter.clipRegion() if painter.hasClipping() else QRegion(QRectF(rect).toAlignedRect())
        for part in cast("Iterable[QRect]", region):
            painter.setClipRect(part)
            paint_table(painter, self.sceneRect(), ominous=self.laid.ominous)
            painter.setRenderHints(SMOOTH)
            for outline in self._outlines:
                if outline.rect.intersects(part):
                    outline.paint(painter)
