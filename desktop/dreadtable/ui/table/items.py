"""A card on the table: where it is, how it gets there, and how it is painted on the way."""

from math import cos, pi, sin
from typing import Literal, cast

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import (
    FADE_MS,
    LIFT_MS,
    TURN_MS,
    Clock,
    Span,
    between,
    eased,
    paced,
    settling,
)
from dreadtable.ui.drawing.painting import SMOOTH, Art, draw_box, draw_exactly, inset
from dreadtable.ui.table.art import corner
from dreadtable.ui.table.base_item import BaseItem
from dreadtable.ui.table.layout import Spot
from dreadtable.ui.table.pixmaps import Kept, is_painted
from dreadtable.ui.table.shadow import Shadow, shadow_for

Glow = Literal["", "playable", "focus", "chosen"]
# Room around a card for its glow, and below and to the right for its shadow when lifted.
_MARGINS = QMarginsF(9, 9, 13, 19)
# Above the cards that lie still, however many they are.
LEAVING, _FLYING, _HELD = 10_000, 20_000, 30_000
_TILT, _SLANT = 3.5, 0.1
# The share of a move that is spent in the air, and the longest move that slides instead of flying.
_AIRBORNE, _SHORT = 0.7, 0.15


def _centre_and_size(rect: QRectF) -> tuple[float, float, float, float]:
    """As plain numbers, which are much faster to calculate with than a QRectF."""
    x, y, width, height = cast("tuple[float, float, float, float]", rect.getRect())
    return x + width / 2, y + height / 2, width, height


class CardItem(BaseItem):
    """Travel, turning and fading each run by themselves, so that one can be redirected in mid-air."""

    def __init__(self, spot: Spot, clock: Clock, at: QRectF) -> None:
        self._bounds = QRectF(at.toRect()) + _MARGINS
        super().__init__(self._bounds)
        self.spot = spot
        self.glow: Glow = ""
        self.lifted = False
        self.leaving = False
        # Milliseconds until it lies still.
        self.left = 0.0
        # Its place in the order of the layout.
        self._level = 0.0
        self._clock = clock
        self.rect = self._from = self._to = QRectF(at.toRect())
        self._size = self._other_size = spot.rect.toRect().size()
        self._travel, self._turn, self._fade, self._unseen = Span(), Span(), Span(), Span()
        self._stale = Span()
        self._pose = self._travel, 1.0, 1.0, False
        self._height = self._height_from = self._far = 0.0
        self._other: Art | None = None
        self._face, self._other_face = Kept(), Kept()
        self._tilt: QTransform | None = None
        self._shadow: Shadow | None = None

    @property
    def waiting(self) -> float:
        """Milliseconds until it sets off."""
        return self._travel.wait

    @property
    def moving(self) -> bool:
        return self.left > 0

    @property
    def landed(self) -> bool:
        return self._travel.share >= _AIRBORNE

    @property
    def turning(self) -> bool:
        """It has begun to turn over, or has finished."""
        return not self._turn.wait

    @property
    def face_up(self) -> bool:
        return self.showing is self.spot.art

    @property
    def showing(self) -> Art:
        return self._other if self._other and self._turn.share < 0.5 else self.spot.art

    def glide(self, to: QRectF, milliseconds: int, wait: float = 0) -> None:
        """Go there from wherever it is. `milliseconds` is at the usual speed: the pace is applied here."""
        to, length = QRectF(to.toRect()), paced(milliseconds)
        if to == self._to and not (self.lifted or self._height or self.moving):
            return
        if self.lifted:
            self._turn, self._fade, self._unseen = Span(), Span(), Span()
            self._travel.advance(self.waiting)
        if not self.leaving:
            self._size = to.size().toSize()
        if to != self._to or not length or not self._travel.left:
            still = to == self.rect and self._height == self.lifted
            self._travel = Span(0 if still else length, max(wait, self._travel.wait) if length else 0)
            self._from, self._to, self._height_from = self.rect, to, self._height
        self._start()

    def turn_over(self, was: Art, wait: float = 0, length: int = TURN_MS) -> None:
        """Flip from the given art to its own. If interrupted before halfway, it flips back."""
        if self._other == self.spot.art and self._turn.share < 0.5:
            turn = Span(paced(length))
            turn.advance((1 - self._turn.share) * turn.left)
        else:
            turn = Span(paced(length), wait)
        self._face, self._other_face = Kept(), self._other_face if was is self._other else self._face
        # At its present size, which the pile that it comes from has already painted.
        self._other, self._other_size, self._turn = was, self.rect.toRect().size(), turn
        self._start()

    def take_face_of(self, other: "CardItem") -> None:
        if other.spot.art == self.spot.art:
            self._face = other._face

    def keep_face_for(self, wait: float) -> None:
        """Go on showing the old face for a while, so that the new one is painted in a later frame."""
        self._stale = Span(wait)
        self._start()

    def hide_for(self, wait: float) -> None:
        self._unseen = Span(wait)
        self._start()

    def fade(self, wait: float = 0) -> None:
        """Fade in, or fade out if it is leaving."""
        self._fade = Span(paced(FADE_MS), wait)
        self._start()

    def finish(self) -> None:
        if self.moving:
            self.tick(self.left)

    def drop(self) -> None:
        """Make the place that it was dragged to its position."""
        self.rect = self._from = self._to = self.rect.translated(self.pos())
        self._travel, self._height_from = Span(paced(LIFT_MS)), self._height
        self.setPos(0, 0)
        self._start()

    def _start(self) -> None:
        if self.tick(0):
            self._clock.move(self)

    def tick(self, milliseconds: float) -> bool:
        spans, was_moving = (self._travel, self._turn, self._fade, self._unseen, self._stale), self.moving
        self.left = max([span.advance(milliseconds) for span in spans])
        if was_moving and not self.left:
            self.update()
        if self._other and not self._turn.left:
            self._other, self._other_face = None, Kept()
        # Many cards are only waiting or fading, and need not be moved.
        pose = self._travel, self._travel.share, self._turn.share, self.lifted
        if pose != self._pose:
            self._pose = pose
            self._fly()
            self._place()
        flying = (self._travel.left and self._far > 0.05) or self._turn.left
        layer = _HELD if self.lifted else 0 if not flying else LEAVING if self.leaving else _FLYING
        # Of those that wait on a pile, the next to be dealt is uppermost.
        self.setZValue(LEAVING - self.waiting if self.waiting else self._level + layer)
        self.setOpacity(
            0 if self._unseen.left else 1 - self._fade.share if self.leaving else self._fade.share
        )
        return self.moving

    def _fly(self) -> None:
        travelled = self._travel.share
        start, end, moved = self._from, self._to, settling(travelled)
        # It lands at its final size and slides the rest of the way, which is sharper and faster to paint.
        airborne = between(travelled, 0, _AIRBORNE)
        grown = settling(airborne)
        (x, y, width, height), (to_x, to_y, to_width, to_height) = (
            _centre_and_size(start),
            _centre_and_size(end),
        )
        # The farther it goes, the higher it is thrown.
        self._far = min(1, (abs(to_x - x) + abs(to_y - y)) / (3 * max(1, to_width)))
        x, y = x * (1 - moved) + to_x * moved, y * (1 - moved) + to_y * moved
        width, height = width * (1 - grown) + to_width * grown, height * (1 - grown) + to_height * grown
        self.rect = QRectF(x - width / 2, y - height / 2, width, height)
        self._height = self._height_from * (1 - grown) + self.lifted * grown
        if airborne < 1 and not (self.lifted or self._height_from) and self._far > _SHORT:
            self._height += self._far * sin(pi * airborne)

    def _place(self) -> None:
        rect, tilt = self.rect, None
        lean = 0 if self.spot.flat or not paced(TURN_MS) else self._height
        if lean or 0 < self._turn.share < 1:
            over, middle = eased(self._turn.share), rect.center()
            tilt = QTransform.fromTranslate(middle.x(), middle.y()).rotate(-_TILT * lean)
            # Narrowed and sheared, since true perspective takes three times as long to paint.
            angle = pi * (over if over < 0.5 else over - 1)
            tilt = QTransform(cos(angle), -_SLANT * sin(angle), 0, 1, 0, 0) * tilt
            tilt.translate(-middle.x(), -middle.y())
        bounds = tilt.mapRect(rect + _MARGINS) if tilt else rect + _MARGINS
        if bounds != self._bounds or tilt != self._tilt:
            self.set_bounds(bounds)
            self._bounds, self._tilt = bounds, tilt

    def set_spot(self, spot: Spot) -> None:
        if (spot.art, spot.flat) != (self.spot.art, self.spot.flat):
            self.update()
        self.spot = spot

    def set_level(self, level: float) -> None:
        if level != self._level:
            self.setZValue(self.zValue() + level - self._level)
            self._level = level

    def set_glow(self, glow: Glow) -> None:
        if glow != self.glow:
            self.glow = glow
            self.update()

    def prepare(self, ratio: float) -> bool:
        """Paint the face that it will land with, unless that is cached. Returns whether it painted."""
        wanted = (self.spot.art, self._size, ratio)
        if self.lifted or self._face.has(*wanted):
            return False
        self._face.pixmap(*wanted)
        self.update()
        return True

    def covers(self, rect: QRectF) -> bool:
        return self.rect == rect and self.opacity() == 1 and not (self._tilt or self.lifted)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        ratio, rect = painter.device().devicePixelRatioF(), self.rect
        art = self.showing
        kept, size = (
            (self._face, self._size) if art is self.spot.art else (self._other_face, self._other_size)
        )
        if self._travel.left and not (self._travel.share or kept.made or is_painted(art, size, ratio)):
            # It has not started moving, so its face can be painted in a later frame.
            return
        exact = self._tilt is None and rect.size() == self._size.toSizeF()
        self.clip(painter)
        if self._tilt:
            painter.setTransform(self._tilt, combine=True)
        turned, travelled = self._turn.share, self._travel.share
        # Cards that fly into a pile need no shadow, since the pile has one.
        swept = self.leaving and self._far > _SHORT and travelled > 0.1
        if not (self.spot.flat or swept or 0.1 < turned < 0.9):
            if self._shadow is None or self._shadow.made_for != (self._size, ratio):
                self._shadow = shadow_for(self._size, ratio)
            self._shadow.paint(painter, rect.translated(1 + 3 * self._height, 3 + 7 * self._height))
        # Filtering doubles the cost, and cannot be seen on a card at speed.
        flung = self._far > _SHORT and travelled < _AIRBORNE and not self.waiting
        swift = flung or 0.1 < turned < 0.85
        painter.setRenderHints(SMOOTH, not swift)
        pixmap = kept.pixmap(art, size, ratio, roughly=self.moving)
        if exact and kept.fits(self._size):
            draw_exactly(painter, rect.topLeft(), pixmap)
        else:
            painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
        if self._turn.left:
            edge_on = between(sin(pi * eased(turned)), 0.3, 1)
            if edge_on:
                draw_box(painter, rect, corner(rect), theme.faded("black", 0.4 * edge_on))
        elif self.glow and not (self.leaving or swift):
            painter.setRenderHints(SMOOTH)
            _draw_glow(painter, rect, self.glow, flat=self.spot.flat)


def _draw_glow(painter: QPainter, rect: QRectF, glow: Glow, *, flat: bool) -> None:
    """Told apart by shape, not colour: a thin line, a double line and a thick one."""
    radius = min(corner(rect), 8) if flat else corner(rect)
    if glow == "chosen":
        draw_box(painter, inset(rect, -5), radius + 3, edge=theme.GOLD_BRIGHT, width=5)
    elif glow == "focus":
        draw_box(painter, inset(rect, -7), radius + 6, edge=theme.BONE, width=2)
        draw_box(painter, inset(rect, -3), radius + 2, edge=theme.GOLD_BRIGHT, width=2)
    elif flat:
        draw_box(painter, rect, radius, edge=theme.faded(theme.GOLD, 0.7), width=1)
    else:
        draw_box(painter, inset(rect, -3), radius + 2, edge=theme.GOLD, width=1.5)
