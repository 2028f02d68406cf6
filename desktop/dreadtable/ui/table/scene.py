"""The scene that both games share. It brings its items into line with each new layout."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtWidgets import QGraphicsScene, QWidget

from dreadtable.ui import theme
from dreadtable.ui.table.items import GLIDE_MS, CaptionItem, CardItem, ZoneItem
from dreadtable.ui.table.layout import Layout, Spot, Zone


def paint_table(painter: QPainter, whole: QRectF) -> None:
    glow = QRadialGradient(whole.center(), max(whole.width(), whole.height()) * 0.65)
    glow.setColorAt(0, QColor(theme.TABLE_LIT))
    glow.setColorAt(1, QColor(theme.TABLE))
    painter.fillRect(whole, glow)


class TableScene(QGraphicsScene):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # The default index crashes on items whose bounds have changed, and is no faster for so few.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.laid = Layout()
        self.cards: dict[str, CardItem] = {}
        self.zones: list[ZoneItem] = []
        self._captions: list[CaptionItem] = []

    def lay_out(self, layout: Layout, unit: float, *, animate: bool) -> None:
        self.laid = layout
        for old in (*self.zones, *self._captions):
            self.removeItem(old)
        self.zones = [ZoneItem(zone, unit) for zone in layout.zones]
        self._captions = [CaptionItem(caption, unit) for caption in layout.captions]
        for new in (*self.zones, *self._captions):
            self.addItem(new)
        for key in self.cards.keys() - {spot.key for spot in layout.spots}:
            gone = self.cards.pop(key)
            gone.retire()
            self.removeItem(gone)
        for height, spot in enumerate(layout.spots, 1):
            if spot.key not in self.cards:
                self.cards[spot.key] = CardItem(spot, self)
                self.addItem(self.cards[spot.key])
            item = self.cards[spot.key]
            item.spot = spot
            item.setZValue(height)
            item.glide(spot.rect, GLIDE_MS if animate else 0)

    def spot_at(self, point: QPointF) -> Spot | None:
        # By where cards are going, so that input never waits for an animation.
        return next((spot for spot in reversed(self.laid.spots) if spot.rect.contains(point)), None)

    def zone_at(self, point: QPointF) -> Zone | None:
        return next(
            (zone for zone in reversed(self.laid.zones) if zone.name and zone.rect.contains(point)), None
        )

    def highlight(self, held: Spot | None, focus: Spot | None, pointer: QPointF | None) -> None:
        """Mark what can be played, and light the places where the held card may go."""
        targets = {action.target for action in self.laid.actions_of(held)} if held else set()
        under = self.zone_at(pointer) if pointer is not None else None
        for item in self.zones:
            name = item.zone.name
            is_open = name in targets or bool(held and name and self.laid.free and name != held.pile)
            item.set_light("" if not is_open else "under" if item.zone is under else "open")
        for card in self.cards.values():
            playable = bool(self.laid.actions_of(card.spot))
            card.set_glow(
                "chosen" if card.spot in (held, focus) else "playable" if playable and not held else ""
            )

    def light(self, name: str) -> None:
        """For something that is being dragged in from outside the table."""
        for item in self.zones:
            item.set_light("open" if name and item.zone.name == name else "")

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_table(painter, self.sceneRect())
